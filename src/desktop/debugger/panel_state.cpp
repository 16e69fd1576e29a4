#include "desktop/debugger/panel_state.hpp"

#include "base/error.hpp"
#include "debug/console/console.hpp"
#include "debug/words.hpp"
#include "host/user_folders.hpp"

#include <fmt/core.h>
#include <imgui.h>

namespace waka::desktop {
namespace {

constexpr std::size_t most_console_lines = 5000;

} // namespace

PanelState::PanelState(play::Frontend& frontend)
    : debugger_(frontend.session()),
      console_(debugger_, [this](std::string_view text) { write(text, Line::Kind::Output); }),
      files_(
          console_, frontend.machine_options(), host::workspace_folder(frontend.folders().data),
          [&frontend](const std::string& text) { frontend.notices().complain(text); },
          &frontend.run_files()) {
  console_.say("'help' lists the commands.");
  status_.text = "F5 runs, F11 steps, F8 steps back, and O shows what the ghosts are after";
  const auto& profile = workspace().profile();
  memory_wanted =
      std::max(board::work_ram_start, profile ? profile->player.position.address : u16{});
}

void PanelState::menu_item(const char* title, std::string line) {
  if (ImGui::MenuItem(title)) {
    command(std::move(line));
  }
}

void PanelState::gather_log() {
  constexpr u64 frames_at_once = 1000;
  if (!debugger_.running() || inspector().log().backlog() > board::t_states_per_second) {
    inspector().gather(frames_at_once);
  }
}

void PanelState::run_to_cursor() {
  command(fmt::format("until ${:04X}", cursor));
}

void PanelState::toggle_breakpoint(symbols::Location line) {
  const symbols::SourceMap& source = symbols().source();
  const auto code = source.code_from(line);
  line = code ? code->location : line;
  const debug::Breakpoint* existing = workspace().breakpoint_on(line);
  const std::string& name = source.file_of(line).name;
  const std::string_view quote = name.find_first_of(" #") == std::string::npos ? "" : "\"";
  command(existing ? fmt::format("delete {}", existing->number)
                   : fmt::format("break {0}{1}{0}:{2}", quote, name, line.line));
}

bool PanelState::has_source(u16 address) const {
  const auto line = symbols().source().location_of(address);
  return source_wanted && line &&
         symbols().source().file_of(*line).state != symbols::SourceFile::State::Missing;
}

void PanelState::toggle_breakpoint(u16 address) {
  if (const auto line = symbols().source().location_of(address); line && has_source(address)) {
    toggle_breakpoint(*line);
    return;
  }
  const debug::Breakpoint* existing = workspace().breakpoint_at(address);
  command(existing ? fmt::format("delete {}", existing->number)
                   : "break at " + workspace().text_for(address));
}

bool PanelState::work() {
  bool stay = true;
  last_command_.clear();
  for (const std::string& line : std::exchange(queued_, {})) {
    write("> " + line, Line::Kind::Command);
    status_ = {};
    last_command_ = debug::first_word(line).first;
    attempt([&] { stay = console_.execute(line) && stay; });
    hindsight_.reset();
  }
  attempt([&] { files_.sync(); });
  return stay;
}

void PanelState::report_stop() {
  if (const auto news = console_.report_stop()) {
    status_ = {*news, Line::Kind::Output};
  }
}

std::optional<u16> PanelState::address_of(std::string_view text) {
  std::optional<u16> address;
  status_ = {};
  attempt([&] { address = workspace().address_of(text); });
  return address;
}

const PanelState::Hindsight* PanelState::hindsight() {
  if (debugger().running()) {
    return nullptr;
  }
  const std::pair position(timeline().now(), timeline().revision());
  if (!hindsight_ || hindsight_of_ != position) {
    hindsight_ = {debug::call_stack(timeline()), debugger().last_step()};
    hindsight_of_ = position;
  }
  return &*hindsight_;
}

void PanelState::write(std::string_view text, Line::Kind kind) {
  text.remove_suffix(text.ends_with('\n') ? 1 : 0);
  for (const std::string_view line : base::split(text, '\n')) {
    lines_.push_back({std::string(line), kind});
    ++lines_written_;
    if (lines_.size() > most_console_lines) {
      lines_.pop_front();
    }
  }
}

void PanelState::attempt(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    write(error.what(), Line::Kind::Problem);
    status_ = {std::string(debug::cut(error.what(), "\n").first), Line::Kind::Problem};
  }
}

} // namespace waka::desktop
