#pragma once

#include "debug/console/console.hpp"
#include "host/run/kept_edits.hpp"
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
  DebuggerFiles(const DebuggerFiles&) = delete;
  DebuggerFiles& operator=(const DebuggerFiles&) = delete;
  ~DebuggerFiles();

  /// Call this after anything may have changed. It follows the session to other ROMs, and saves the
  /// workspace.
  void sync();

  /// The same between the lines of a pipe. A large workspace is saved only when an eighth of it
  /// may have changed, and at the end, so that making one takes time in proportion to its size.
  void sync_in_passing();

private:
  void follow_set();
  void open_workspace();
  void save_workspace();
  void open_code_log();
  void save_code_log();

  debug::Console& console_;
  std::filesystem::path folder_;
  std::shared_ptr<OutputGuard> guard_; ///< Shared with the commands.
  std::string set_;
  KeptEdits edits_;
  std::filesystem::path file_; ///< Empty if the workspace is not being saved.
  std::string saved_text_;
  unsigned saved_revision_ = 0;
  std::filesystem::path log_file_; ///< Empty if the log of code and data is not being saved.
  std::string saved_log_;
};

} // namespace waka::host
