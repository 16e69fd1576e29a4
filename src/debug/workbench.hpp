#pragma once

#include "debug/debugger.hpp"
#include "debug/trace.hpp"
#include "history/files.hpp"

#include <filesystem>

namespace waka::debug {

/// What the debugger needs from whoever loaded the ROMs. Each call may throw an `InputError`.
struct Loader {
  std::function<history::SetLabel()> label;
  std::function<Program()> program; ///< For the ROMs that the timeline has now.
  std::function<void()> reload;     ///< Reads them again, and starts the timeline from power-on.
};

/// A debugger, tied to its files: the ROMs, their symbols and the user's workspace.
class Workbench {
public:
  /// Workspaces are kept in `folder`, one for each set; if it is empty, they are not kept. `say`
  /// takes all that there is to tell the user.
  Workbench(history::Timeline& timeline, Loader loader, std::filesystem::path folder, TextSink say);

  Debugger& debugger() { return debugger_; }
  Workspace& workspace() { return debugger_.workspace(); }
  history::Timeline& timeline() { return debugger_.timeline(); }
  const board::Machine& machine() const { return debugger_.machine(); }
  const symbols::Table& symbols() const { return debugger_.symbols(); }
  history::SetLabel label() const { return loader_.label(); }

  /// Throws an `InputError` for a program that has none.
  const game::Profile& profile() const;

  /// Holds controls from now on. Whoever sets the controls for each frame must add those `held`.
  void hold(board::Controls controls);
  std::optional<board::Controls> held() const { return held_; }

  void say(std::string_view line) const;
  const TextSink& sink() const { return say_; }

  /// Takes up rebuilt ROMs and their symbols. If they cannot be read, the old ones run on.
  void reload();

  /// Call this after anything may have changed. It follows the timeline to other ROMs, and saves
  /// the workspace.
  void sync();

private:
  void open_workspace();
  void save_workspace();

  Debugger debugger_;
  Loader loader_;
  std::filesystem::path folder_;
  TextSink say_;
  std::shared_ptr<const board::Roms> roms_;
  std::optional<board::Controls> held_;
  std::string set_;
  std::filesystem::path file_; ///< Empty if the workspace is not being saved.
  std::string saved_text_;
  unsigned saved_revision_ = 0;
};

std::filesystem::path user_workspace_folder();

} // namespace waka::debug
