#include "debug/hacking/patcher.hpp"

namespace waka::debug {

const board::Chips& Patcher::originals() const {
  const romset::RomSet& set = session_.set();
  return set.parent_chips ? *set.parent_chips : session_.timeline().origin().roms().chips();
}

void Patcher::change(const board::Chips& chips, std::string what) {
  std::vector<patch::Change> made = patch::changes_between(this->chips(), chips);
  if (made.empty()) {
    return;
  }
  session_.patch(chips);
  ++edits_made_;
  follow_timeline();
  edits_.push_back({std::move(what), std::move(made), session_.timeline().now()});
}

void Patcher::write(u16 address, std::span<const u8> bytes, std::string what) {
  board::Chips changed = chips();
  for (const u8 byte : bytes) {
    const patch::Place in_program{patch::Area::Program, address};
    patch::write(changed, patch::place_at(session_.machine(), address++).value_or(in_program),
                 byte);
  }
  change(changed, std::move(what));
}

void Patcher::write(patch::Place first, std::span<const u8> bytes, std::string what) {
  board::Chips changed = chips();
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    patch::write(changed, first + i, bytes[i]);
  }
  change(changed, std::move(what));
}

const std::vector<patch::Change>& Patcher::changes() const {
  if (listed_roms_ != session_.machine().shared_roms()) {
    listed_roms_ = session_.machine().shared_roms();
    changes_ = patch::changes_between(originals(), chips());
  }
  return changes_;
}

std::optional<u8> Patcher::original_at(u16 address) const {
  const auto place = patch::place_at(session_.machine(), address);
  return place ? original_at(*place) : std::nullopt;
}

std::optional<u8> Patcher::original_at(patch::Place place) const {
  const u8 original = patch::read(originals(), place);
  return original == patch::read(chips(), place) ? std::nullopt : std::optional(original);
}

/// Forgets what was done in a future that has been discarded.
void Patcher::follow_timeline() {
  const history::Timeline& timeline = session_.timeline();
  const Tick cut = timeline.unchanged_until(std::exchange(timeline_revision_, timeline.revision()));
  std::erase_if(edits_, [cut](const Edit& edit) { return edit.made > cut; });
  for (Edit& edit : edits_) {
    edit.undone = edit.undone > cut ? history::never : edit.undone;
  }
}

Patcher::Edit* Patcher::edit_in_force() {
  follow_timeline();
  const Tick now = session_.timeline().now();
  const auto still_there = [this](const patch::Change& change) {
    return std::ranges::any_of(change.after, [&, i = std::size_t{0}](u8 byte) mutable {
      return patch::read(chips(), change.first + i++) == byte;
    });
  };
  for (std::size_t i = edits_.size(); i-- > 0;) {
    Edit& edit = edits_[i];
    if (edit.made <= now && now < edit.undone && std::ranges::any_of(edit.changes, still_there)) {
      return &edit;
    }
  }
  return nullptr;
}

std::string Patcher::last_edit() {
  const Edit* edit = edit_in_force();
  return edit ? edit->what : "";
}

std::string Patcher::undo() {
  if (!edit_in_force()) {
    throw InputError(changes().empty() ? "there is no patch to undo"
                                       : "there is no edit to undo; 'unpatch' restores any byte");
  }
  session_.timeline().discard_future();
  Edit& edit = *edit_in_force();
  board::Chips restored = chips();
  for (const patch::Change& change : edit.changes) {
    for (std::size_t i = 0; i < change.before.size(); ++i) {
      patch::write(restored, change.first + i, change.before[i]);
    }
  }
  session_.patch(restored);
  ++edits_made_;
  edit.undone = session_.timeline().now();
  return edit.what;
}

} // namespace waka::debug
