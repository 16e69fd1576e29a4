// Commands that compare two runs.
#include "debug/console/what_if.hpp"

#include "debug/console/command.hpp"
#include "debug/listing.hpp"
#include "game/state/reading.hpp"

#include <fmt/core.h>

namespace waka::debug {
namespace {

std::string describe_difference(const symbols::Table& symbols, const ByteDifference& byte) {
  return fmt::format("{} is ${:02X}, and was ${:02X}", describe_address(symbols, byte.address),
                     byte.second, byte.first);
}

std::string describe_parting(const symbols::Table& symbols, const Comparison::Parting& parting) {
  std::string text = fmt::format("The runs diverge in frame {}: {}", parting.frame,
                                 describe_difference(symbols, parting.byte));
  if (parting.writer) {
    text +=
        fmt::format(parting.writer_in_first ? fmt::runtime(". Only the first run wrote it, at {}")
                                            : fmt::runtime(". {} wrote it"),
                    describe_address(symbols, *parting.writer));
  }
  if (parting.others > 0) {
    text += fmt::format(". {} more {}", parting.others, parting.others == 1 ? "differs" : "differ");
  }
  return text;
}

void say_outcome(Console& console) {
  for (const std::string& line :
       describe_outcome(console.debugger(), *console.debugger().what_if().outcome())) {
    console.say(line);
  }
}

/// Carries the second run through, which a break can cut short, and then acts.
void after_second_run(Console& console, std::function<void()> action) {
  console.debugger().work_on([&console, action = std::move(action)] {
    const bool done = console.debugger().what_if().go_on();
    if (done) {
      action();
    }
    return done;
  });
}

void go_to_parting(Console& console) {
  say_outcome(console);
  const WhatIf::Outcome& outcome = *console.debugger().what_if().outcome();
  const auto& parting = outcome.comparison.parting();
  const auto frame = parting ? parting->frame : outcome.comparison.first_frame_of_other_pictures();
  console.debugger().travel_to(frame ? board::end_of_frame(*frame) : console.timeline().latest());
}

void ask_what_if(Console& console, std::string_view /*arguments*/) {
  if (console.debugger().what_if().outcome()) {
    go_to_parting(console);
    return;
  }
  console.debugger().what_if().run();
  after_second_run(console, [&console] { go_to_parting(console); });
}

void list_differences(Console& console, std::string_view arguments) {
  const u64 most = count_or(console, arguments, 20);
  const WhatIf& what_if = console.debugger().what_if();
  const board::Machine first = what_if.first_run_now(board::no_outputs);
  const auto found =
      what_if.outcome()->comparison.differences(first.state(), console.machine().state());
  for (const ByteDifference& byte :
       std::span(found).first(std::min(static_cast<std::size_t>(most), found.size()))) {
    console.say(describe_difference(console.symbols(), byte));
  }
  if (found.empty()) {
    console.say("No byte differs here");
  } else if (found.size() > most) {
    console.say(fmt::format("and {} more", found.size() - most));
  }
}

} // namespace

std::vector<std::string> describe_outcome(Debugger& debugger, const WhatIf::Outcome& outcome) {
  const history::Timeline& first = outcome.first_run;
  const u64 last = board::frame_at(first.latest()) - 1;
  const auto& parting = outcome.comparison.parting();
  const auto pictures = outcome.comparison.first_frame_of_other_pictures();
  if (board::end_of_frame(last) <= outcome.fork) {
    return {"No frame ended after the change, so there is nothing to compare"};
  }
  std::vector<std::string> lines{
      parting ? describe_parting(debugger.symbols(), *parting)
              : fmt::format("RAM is the same in both runs, to the end of frame {}", last),
      pictures ? fmt::format("The pictures first differ in frame {}", *pictures)
               : fmt::format("The pictures are the same, to the end of frame {}", last)};
  if (const auto& profile = debugger.session().profile(); profile && parting) {
    const auto standing = [&](const history::Timeline& run) {
      const auto status =
          game::read_status(*profile, run.revisit(board::end_of_frame(last)).state());
      return fmt::format("level {}, lives {}, score {}", status.level, status.lives, status.score);
    };
    lines.push_back(fmt::format("After frame {} it is {}, and was {}", last,
                                standing(debugger.timeline()), standing(first)));
  }
  return lines;
}

ConsoleCommand reload_command(std::function<void(session::Session&)> read_again) {
  return {
      "reload", "", "[same]", "Read the ROMs and symbols again; power on, or return to now",
      [read_again = std::move(read_again)](Console& console, std::string_view argument) {
        Debugger& debugger = console.debugger();
        debugger.inspector().gather(frames_gathered_unasked); // This history is about to go.
        if (argument.empty()) {
          read_again(console.session());
          if (!debugger.running_freely()) {
            debugger.pause("");
          }
          console.say("Reloaded the ROMs");
          return;
        }
        if (argument != "same") {
          throw InputError("write it as 'reload' or 'reload same'");
        }
        const Tick stood = debugger.what_if().run_reloaded([&] { read_again(console.session()); });
        debugger.follow_program();
        console.say(console.timeline().earliest() == 0
                        ? "Reloaded the ROMs, and ran the same inputs again"
                        : "Reloaded the ROMs, and ran the same inputs again from the state that "
                          "was loaded, whose RAM is the old program's");
        after_second_run(console, [&console, stood] {
          say_outcome(console);
          console.debugger().travel_to(stood);
        });
      }};
}

ConsoleCommands what_if_commands() {
  return {
      {"whatif", "", "", "After an edit in the past, run the same inputs and compare", ask_what_if},
      {"diff", "", "[N]", "List the bytes in which the two runs differ here", list_differences},
  };
}

} // namespace waka::debug
