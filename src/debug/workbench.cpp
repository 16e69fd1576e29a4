#include "debug/workbench.hpp"

#include "game/profiles.hpp"
#include "host/error.hpp"
#include "host/text.hpp"
#include "host/user_folders.hpp"

#include <fmt/core.h>

namespace waka::debug {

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
    host::create_folder(folder_);
    host::write_file(file_, text);
    saved_text_ = text;
  } catch (const InputError& error) {
    say(error.what());
  }
}

std::filesystem::path user_workspace_folder() {
  return host::data_folder() / "debugger";
}

} // namespace waka::debug
