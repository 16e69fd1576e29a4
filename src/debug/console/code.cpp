// Commands that tell code from data, and keep notes on it.
#include "debug/code/references.hpp"
#include "debug/console/command.hpp"
#include "debug/words.hpp"

#include <fmt/format.h>

namespace waka::debug {
namespace {

/// A command that the workspace's notes take whole.
ConsoleCommand note_command(std::string_view name, std::string_view usage, std::string_view help) {
  return {name, "", usage, help, [name](Console& console, std::string_view arguments) {
            console.workspace().add_note(name, arguments);
            say_decimal_addresses(console, first_word(arguments).first);
          }};
}

void list_notes(Console& console, std::string_view /*arguments*/) {
  const Notes& notes = console.workspace().notes();
  std::string text = notes.to_text();
  if (const auto& profile = console.workspace().profile()) {
    for (const auto& [routine, after] : profile->after_call) {
      if (!notes.calls().contains(routine)) {
        text += fmt::format("arguments ${:04X} {}  # from the profile\n", routine, describe(after));
      }
    }
  }
  console.sink()(text.empty() ? "There are no comments or marks\n" : text);
}

void say_references(Console& console, const Inspector::References& references) {
  const std::string place = describe_address(console.symbols(), references.address);
  console.say(references.found.empty() ? fmt::format("Nothing that is known refers to {}", place)
                                       : fmt::format("References to {}:", place));
  const Listing listing = console.debugger().inspector().listing();
  for (const Reference& reference : references.found) {
    console.say(fmt::format("  {:<26} {:<20} {}",
                            describe_address(console.symbols(), reference.from),
                            listing.row_at(reference.from).text, describe(reference)));
  }
}

void show_references(Console& console, std::string_view arguments) {
  const u16 address = console.workspace().address_of(arguments.empty() ? "pc" : arguments);
  console.debugger().work_on([&console, address,
                              search = ReferenceSearch(console.timeline(), address)]() mutable {
    Inspector& inspector = console.debugger().inspector();
    if (!inspector.log().go_on() || !search.go_on(console.timeline())) {
      return false;
    }
    say_references(console, inspector.references().emplace(
                                Inspector::References{address, search.result(inspector.map())}));
    return true;
  });
}

void say_coverage(Console& console) {
  Inspector& inspector = console.debugger().inspector();
  const CodeMap& map = inspector.map();
  constexpr std::array titles{"ran", "only read", "code that has not run", "data that was not read",
                              "unknown"};
  std::array<unsigned, titles.size()> counts{};
  const std::vector<u16> areas = rom_areas(console.machine().roms());
  for (const u16 area : areas) {
    for (unsigned address = area; address < area + rom_area_size; ++address) {
      const CodeLog::Use use = inspector.log().use_of(static_cast<u16>(address));
      const CodeMap::Role role = map.role(static_cast<u16>(address));
      if (use != CodeLog::Use::None) {
        ++counts[use == CodeLog::Use::Read ? 1 : 0];
      } else if (role != CodeMap::Role::Unknown) {
        ++counts[role < CodeMap::Role::Data ? 2 : 3];
      } else {
        ++counts.back();
      }
    }
  }
  for (std::size_t i = 0; i < titles.size(); ++i) {
    console.say(fmt::format("{:>6} bytes {:>5.1f}%  {}", counts[i],
                            100.0 * counts[i] / static_cast<double>(areas.size() * rom_area_size),
                            titles[i]));
  }
}

void show_coverage(Console& console, std::string_view arguments) {
  if (arguments == "clear") {
    console.debugger().inspector().log().clear(console.timeline().now());
    console.say("The log of code and data starts again from here");
  } else if (arguments.empty()) {
    after_gathering(console, [&console] { say_coverage(console); });
  } else {
    throw InputError("write it as 'coverage' or 'coverage clear'");
  }
}

} // namespace

void after_gathering(Console& console, std::function<void()> action) {
  console.debugger().work_on([&console, action = std::move(action)] {
    const bool done = console.debugger().inspector().log().go_on();
    if (done) {
      action();
    }
    return done;
  });
}

ConsoleCommands code_commands() {
  return {
      {"xref", "x", "[ADDRESS]", "List what calls, jumps to, reads or writes an address",
       show_references},
      {"coverage", "", "[clear]", "Count the bytes that ran, and that were only read",
       show_coverage},
      note_command("comment", "ADDRESS [TEXT]", "Comment on an address; with no text, remove that"),
      note_command("code", "RANGE", "List these bytes as instructions, and follow them"),
      note_command("data", "RANGE", "List them as bytes"),
      note_command("words", "RANGE", "List them as addresses"),
      note_command("unmark", "RANGE", "Leave it to the debugger again"),
      note_command("arguments", "ROUTINE FORM",
                   "Say what follows its calls: N, 'until BYTE', 'table' or 'none'"),
      {"notes", "", "", "List the comments and marks", list_notes},
  };
}

} // namespace waka::debug
