#include "host/run/debugger_files.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "debug/console/export.hpp"
#include "debug/console/what_if.hpp"
#include "host/files.hpp"
#include "host/folder_lock.hpp"
#include "host/loader/symbol_files.hpp"
#include "host/media/png.hpp"
#include "host/run/run_files.hpp"
#include "host/run/saved_files.hpp"

#include <fmt/core.h>

#include <set>

namespace waka::host {
namespace {

/// Two texts of a workspace that both grew from `common`, with the changes of each. Ours come last,
/// so they win where both give one label an address.
std::string merge_workspaces(std::string_view common, std::string_view ours,
                             std::string_view theirs) {
  const auto lines_of = [](std::string_view text) {
    const auto lines = base::words(text, "\n");
    return std::set(lines.begin(), lines.end());
  };
  const auto in_common = lines_of(common);
  const auto in_ours = lines_of(ours);
  const auto in_theirs = lines_of(theirs);
  const std::size_t heading_end = ours.find('\n') + 1;
  std::string merged(ours.substr(0, heading_end));
  for (const std::string_view line : base::words(theirs, "\n")) {
    if (!in_common.contains(line) && !in_ours.contains(line)) {
      merged += fmt::format("{}\n", line);
    }
  }
  for (const std::string_view line : base::words(ours.substr(heading_end), "\n")) {
    if (!in_common.contains(line) || in_theirs.contains(line)) {
      merged += fmt::format("{}\n", line);
    }
  }
  return merged;
}

void add_file_commands(debug::Console& console, const MachineOptions& options, const Warn& warn,
                       const std::shared_ptr<OutputGuard>& guard) {
  using debug::Console;
  using Text = std::string_view;
  using enum debug::ConsoleCommand::Group;
  console.add(Marks, {"symbols", "", "FILE", "Read a symbol file of pasmo, sjasmplus or SDCC",
                      [guard](Console& c, Text file) {
                        const symbols::Table read = read_symbols(from_utf8(file));
                        guard->add_input("'symbols'", from_utf8(file));
                        c.session().add_symbols(read);
                        const std::size_t files = read.source().files().size();
                        c.say(fmt::format("Read {} symbols{}", read.values().size(),
                                          files == 0 ? "" : ", and source lines"));
                      }});
  console.add(Edits, debug::reload_command([options, warn](session::Session& session) {
                options.reload(session, warn);
              }));
  console.add(Edits, {"save", "", "FILE", "Save the state", [guard](Console& c, Text file) {
                        guard->write("'save'", from_utf8(file), FileFormat::State,
                                     c.session().save_state());
                      }});
  console.add(Edits, {"load", "", "FILE", "Load a state", [guard](Console& c, Text file) {
                        c.debugger().inspector().gather(debug::frames_gathered_unasked);
                        load_state(c.session(), from_utf8(file));
                        guard->add_input("'load'", from_utf8(file), FileFormat::State);
                        c.debugger().pause("");
                      }});
  console.add(Edits, {"record", "", "FILE", "Save the history, up to now, as a replay",
                      [guard](Console& c, Text file) {
                        guard->write("'record'", from_utf8(file), FileFormat::Replay,
                                     c.session().save_replay());
                      }});
  console.add(Edits, {"replay", "", "FILE", "Load a replay, and go to its start",
                      [guard](Console& c, Text file) {
                        c.debugger().inspector().gather(debug::frames_gathered_unasked);
                        load_replay(c.session(), from_utf8(file));
                        guard->add_input("'replay'", from_utf8(file), FileFormat::Replay);
                        c.debugger().pause("");
                      }});
  console.add(Edits, {"screenshot", "", "FILE", "Save the picture as a PNG",
                      [guard](Console& c, Text file) {
                        guard->write("'screenshot'", from_utf8(file), FileFormat::Picture,
                                     encode_png(base::upright_image(c.timeline().portrait())));
                      }});
  console.add(Edits, {"compare", "", "FILE", "After 'whatif', save both runs' pictures as a PNG",
                      [guard](Console& c, Text file) {
                        guard->write("'compare'", from_utf8(file), FileFormat::Picture,
                                     encode_png(c.debugger().what_if().pictures()));
                      }});
  console.add(Edits, debug::export_command([guard](Text file, std::span<const u8> bytes) {
                guard->write("'export'", from_utf8(file), format_named(from_utf8(file)), bytes);
              }));
}

} // namespace

DebuggerFiles::DebuggerFiles(debug::Console& console, const MachineOptions& options,
                             std::filesystem::path folder, const Warn& warn, const RunFiles* run)
    : console_(console), folder_(std::move(folder)),
      guard_(std::make_shared<OutputGuard>(run ? run->guard() : OutputGuard())) {
  guard_->warn_with(warn);
  if (!run) {
    options.list_inputs(console.session(), *guard_);
  }
  if (!run || run->options().trace.empty()) { // A trace has read them already.
    options.read_symbols(console.session(), warn);
  }
  add_file_commands(console, options, warn, guard_);
  sync();
}

DebuggerFiles::~DebuggerFiles() {
  save_workspace();
  edits_.sync(console_);
  if (!log_file_.empty()) {
    console_.debugger().inspector().gather(debug::frames_gathered_unasked);
    save_code_log();
  }
}

void DebuggerFiles::sync() {
  follow_set();
  save_workspace();
  edits_.sync(console_);
}

void DebuggerFiles::sync_in_passing() {
  constexpr std::size_t always_saved = 64;
  follow_set();
  const debug::Workspace& workspace = console_.workspace();
  if (workspace.size() <= always_saved ||
      workspace.revision() - saved_revision_ > workspace.size() / 8) {
    save_workspace();
  }
}

void DebuggerFiles::follow_set() {
  console_.debugger().follow_program();
  if (std::string set = romset::lasting_name(console_.session().set().name); set != set_) {
    save_workspace();
    set_ = std::move(set);
    open_workspace();
    edits_.open(console_, folder_, set_);
    open_code_log();
  }
}

void DebuggerFiles::open_code_log() {
  debug::CodeLog& log = console_.debugger().inspector().log();
  log.clear(0);
  log_file_ = folder_.empty() ? folder_ : folder_ / from_utf8(set_ + ".codelog");
  guard_->add_input("the log of code and data", log_file_);
  std::error_code ignored;
  try {
    if (exists(log_file_, ignored)) {
      log.add_text(read_text_file(log_file_), to_utf8(log_file_));
    }
  } catch (const InputError& error) {
    console_.say(
        fmt::format("{}\nThe file is left as it is, so the log will not be kept", error.what()));
    log_file_.clear();
  }
  saved_log_ = log.to_text();
}

void DebuggerFiles::save_code_log() {
  const std::string text = console_.debugger().inspector().log().to_text();
  if (log_file_.empty() || text == saved_log_) {
    return;
  }
  try {
    const FolderLock lock(folder_);
    write_file(log_file_, text);
    saved_log_ = text;
  } catch (const InputError& error) {
    console_.say(error.what());
  }
}

void DebuggerFiles::open_workspace() {
  console_.workspace().clear();
  file_ = folder_.empty() ? folder_ : folder_ / from_utf8(set_ + ".txt");
  guard_->add_input("the file of your labels", file_);
  std::error_code ignored;
  std::filesystem::path source = file_;
  if (!file_.empty() && !exists(file_, ignored)) {
    source.replace_filename(
        from_utf8(romset::lasting_name(console_.session().set().former_name) + ".txt"));
  }
  if (exists(source, ignored)) {
    try {
      console_.workspace().add_text(read_text_file(source), to_utf8(source));
      console_.say(fmt::format("Your labels and breakpoints are from {}", to_utf8(source)));
    } catch (const InputError& error) {
      console_.say(
          fmt::format("{}\nThe file is left as it is, so changes will not be kept", error.what()));
      file_.clear();
    }
  }
  saved_text_ = console_.workspace().to_text();
}

void DebuggerFiles::save_workspace() {
  const unsigned revision = console_.workspace().revision();
  if (std::exchange(saved_revision_, revision) == revision || file_.empty()) {
    return;
  }
  const std::string text = console_.workspace().to_text();
  if (text == saved_text_) {
    return;
  }
  try {
    const FolderLock lock(folder_);
    debug::Workspace on_disk(console_.machine()); // Another debugger may have changed it.
    std::error_code ignored;
    on_disk.add_text(exists(file_, ignored) ? read_text_file(file_) : saved_text_, to_utf8(file_));
    write_file(file_, merge_workspaces(saved_text_, text, on_disk.to_text()));
    saved_text_ = text;
  } catch (const InputError& error) {
    console_.say(error.what());
  }
}

} // namespace waka::host
