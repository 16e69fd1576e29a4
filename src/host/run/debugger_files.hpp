#pragma once

#include "debug/console/console.hpp"
#include "host/run/machine_options.hpp"

namespace waka::host {

class RunFiles;

/// Gives a debugger its files: the symbols, the commands that take a file, and the workspace.
class DebuggerFiles {
public:
  /// Workspaces are kept in `folder`, one for each set; if it is empty, they are not kept. Throws
  /// an `InputError` if a symbol file that was named is unusable. `run` has the session's other
  /// files, if there are any.
  DebuggerFiles(debug::Console& console, const MachineOptions& options,
                std::filesystem::path folder, const Warn& warn = print_warning,
                const RunFiles* run = nullptr);

  /// Call this after anything may have changed. It follows the session to other ROMs, and saves the
  /// workspace.
  void sync();

private:
  void open_workspace();
  void save_workspace();

  debug::Console& console_;
  std::filesystem::path folder_;
  std::shared_ptr<OutputGuard> guard_; ///< Shared with the commands.
  std::string set_;
  std::filesystem::path file_; ///< Empty if the workspace is not being saved.
  std::string saved_text_;
  unsigned saved_revision_ = 0;
};

} // namespace waka::host
