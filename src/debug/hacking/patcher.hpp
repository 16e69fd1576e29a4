#pragma once

#include "patch/place.hpp"
#include "session/session.hpp"

namespace waka::debug {

/// Changes a session's chips, and remembers how, so that each change can be undone.
///
/// A change is an event in the history. What is refused, with an `InputError`, changes nothing.
class Patcher {
public:
  explicit Patcher(session::Session& session) : session_(session) {}

  /// The chips as they are now, and as they were before any patch, `--patch` included.
  const board::Chips& chips() const { return session_.machine().roms().chips(); }
  const board::Chips& originals() const;

  /// `what` is for the list of edits: "asm $0123".
  void change(const board::Chips& chips, std::string what);

  /// Changes what the Z80 would read from `address` on, through any scrambling.
  void write(u16 address, std::span<const u8> bytes, std::string what);
  void write(patch::Place first, std::span<const u8> bytes, std::string what);

  /// Every byte that differs from its original.
  const std::vector<patch::Change>& changes() const;

  /// What the byte was, if it has been changed.
  std::optional<u8> original_at(u16 address) const;
  std::optional<u8> original_at(patch::Place place) const;

  /// What `undo` would take back; empty if there is nothing.
  std::string last_edit();

  /// Takes back the last edit that is in force at this point of the history, and returns its name.
  std::string undo();

  /// Counts the changes and the undoing of them.
  unsigned edits_made() const { return edits_made_; }

private:
  struct Edit {
    std::string what;
    std::vector<patch::Change> changes;
    Tick made;
    Tick undone = history::never;
  };

  void follow_timeline();
  Edit* edit_in_force();

  session::Session& session_;
  std::vector<Edit> edits_;
  unsigned edits_made_ = 0;
  std::size_t timeline_revision_ = 0;

  mutable std::shared_ptr<const board::Roms> listed_roms_; ///< What `changes_` is true of.
  mutable std::vector<patch::Change> changes_;
};

} // namespace waka::debug
