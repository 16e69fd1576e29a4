#include "debug/workbench.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "game/profile/profiles.hpp"
#include "host/files.hpp"
#include "host/folder_lock.hpp"
#include "host/user_folders.hpp"

#include <fmt/core.h>

#include <set>

namespace waka::debug {
namespace {

/// Two texts of a workspace that both grew from `base`, with the changes of each. Ours come last,
/// so they win where both give one label an address.
std::string merge_workspaces(std::string_view base, std::string_view ours,
                             std::string_view theirs) {
  const auto lines_of = [](std::string_view text) {
    const auto lines = base::words(text, "\n");
    return std::set(lines.begin(), lines.end());
  };
  const auto in_base = lines_of(base);
  const auto in_ours = lines_of(ours);
  const auto in_theirs = lines_of(theirs);
  const std::size_t heading_end = ours.find('\n') + 1;
  std::string merged(ours.substr(0, heading_end));
  for (const std::string_view line : base::words(theirs, "\n")) {
    if (!in_base.contains(line) && !in_ours.contains(line)) {
      merged += fmt::format("{}\n", line);
    }
  }
  for (const std::string_view line : base::words(ours.substr(heading_end), "\n")) {
    if (!in_base.contains(line) || in_theirs.contains(line)) {
      merged += fmt::format("{}\n", line);
    }
  }
  return merged;
}

} // namespace

Workbench::Workbench(history::Timeline& timeline, Loader loader, std::filesystem::path folder,
                     TextSink say)
    : debugger_(timeline), loader_(std::move(loader)), folder_(std::move(folder)),
      say_(std::move(say)) {
  sync();
}

const game::Profile& Workbench::profile() const {
  const auto& profile = debugger_.workspace().profile();
  if (!profile) {
    throw InputError(std::string(*game::why_no_ghosts(nullptr)));
  }
  return *profile;
}

void Workbench::hold(board::Controls controls) {
  held_ = controls;
  timeline().set_controls(controls);
}

void Workbench::say(std::string_view line) const {
  say_(fmt::format("{}\n", line));
}

void Workbench::reload() {
  loader_.reload();
  if (!debugger_.running_freely()) {
    debugger_.pause("");
  }
  say("Reloaded the ROMs");
  sync();
}

void Workbench::sync() {
  if (roms_ != machine().shared_roms()) {
    roms_ = machine().shared_roms();
    if (debugger_.running() && !debugger_.running_freely()) {
      debugger_.pause("");
    }
    if (const std::string set = lasting_name(label().name); set != set_) {
      set_ = set;
      open_workspace();
    }
    workspace().set_program(loader_.program());
  }
  if (saved_revision_ != workspace().revision()) {
    saved_revision_ = workspace().revision();
    save_workspace();
  }
}

void Workbench::open_workspace() {
  workspace() = Workspace(machine());
  file_ = folder_.empty() ? folder_ : folder_ / host::from_utf8(set_ + ".txt");
  std::error_code ignored;
  if (exists(file_, ignored)) {
    try {
      workspace().add_text(host::read_text_file(file_), host::to_utf8(file_));
      say(fmt::format("Your labels and breakpoints are from {}", host::to_utf8(file_)));
    } catch (const InputError& error) {
      say(fmt::format("{}\nThe file is left as it is, so changes will not be kept", error.what()));
      file_.clear();
    }
  }
  saved_text_ = workspace().to_text();
}

void Workbench::save_workspace() {
  const std::string text = workspace().to_text();
  if (file_.empty() || text == saved_text_) {
    return;
  }
  try {
    const host::FolderLock lock(folder_);
    Workspace on_disk(machine()); // Another debugger may have changed it.
    std::error_code ignored;
    on_disk.add_text(exists(file_, ignored) ? host::read_text_file(file_) : saved_text_,
                     host::to_utf8(file_));
    host::write_file(file_, merge_workspaces(saved_text_, text, on_disk.to_text()));
    saved_text_ = text;
  } catch (const InputError& error) {
    say(error.what());
  }
}

std::filesystem::path user_workspace_folder() {
  return host::data_folder() / "debugger";
}

} // namespace waka::debug
