// Commands that find a variable, follow it and hold it.
#include "debug/console/command.hpp"
#include "debug/variables/cells.hpp"
#include "debug/words.hpp"

#include <fmt/format.h>

namespace waka::debug {
namespace {

void say_frozen(Console& console, u16 address, u8 value) {
  console.say(fmt::format("{} is frozen at {}", describe_address(console.symbols(), address),
                          describe_value(value)));
}

void freeze_byte(Console& console, std::string_view arguments) {
  Freezer& freezer = console.debugger().inspector().freezer();
  if (arguments.empty()) {
    if (freezer.frozen().empty()) {
      console.say("Nothing is frozen");
    }
    for (const auto& [address, hold] : freezer.frozen()) {
      say_frozen(console, address, hold.value);
    }
    return;
  }
  const auto [place, byte] = first_word(arguments);
  const u16 address = console.workspace().address_of(place);
  const auto value = static_cast<u8>(byte.empty() ? console.machine().peek(address)
                                                  : number_in(console, byte, 0, 0xFF));
  freezer.freeze(address, value);
  say_frozen(console, address, value);
}

void thaw_byte(Console& console, std::string_view arguments) {
  Freezer& freezer = console.debugger().inspector().freezer();
  if (arguments == "all") {
    freezer.thaw_all();
  } else if (const u16 address = console.workspace().address_of(arguments);
             !freezer.thaw(address)) {
    throw InputError(fmt::format("${:04X} is not frozen; 'freeze' lists what is", address));
  }
}

void say_plot(Console& console, const Plot& plot, std::size_t number) {
  constexpr std::size_t most_changes_said = 20;
  constexpr double bar_width = 40;
  const std::span changes(plot.changes());
  const auto [least, most] = std::ranges::minmax(changes, {}, &Plot::Change::value);
  console.say(fmt::format(
      "Plot {}: {} is {} to {} in frames {} to {}{}", number, plot.title(), least.value, most.value,
      changes.front().frame, plot.last_frame(),
      changes.size() > most_changes_said
          ? fmt::format("; the last {} of {} changes:", most_changes_said, changes.size() - 1)
          : ""));
  const auto above_least = [low = least.value](Value value) {
    return static_cast<double>(value) - static_cast<double>(low);
  };
  for (const auto [frame, value] : changes.last(std::min(changes.size(), most_changes_said))) {
    const double share = above_least(value) / std::max(above_least(most.value), 1.0);
    console.say(fmt::format("{:>8} {:>6}  |{}", frame, value,
                            std::string(static_cast<std::size_t>(share * bar_width), '#')));
  }
}

void show_plot(Console& console, std::string_view arguments) {
  std::vector<Plot>& plots = console.debugger().inspector().plots();
  Plot wanted(arguments, console.workspace());
  const auto index = static_cast<std::size_t>(
      std::ranges::find(plots, wanted.title(), &Plot::title) - plots.begin());
  if (index == plots.size()) {
    plots.push_back(std::move(wanted));
  }
  console.debugger().work_on([&console, &plots, index] {
    const bool done = plots[index].go_on(console.timeline(), console.timeline().latest());
    if (done) {
      say_plot(console, plots[index], index + 1);
    }
    return done;
  });
}

void remove_plot(Console& console, std::string_view arguments) {
  std::vector<Plot>& plots = console.debugger().inspector().plots();
  const u64 number = arguments == "all" ? 0 : count_or(console, arguments, 1);
  if (number > plots.size()) {
    throw InputError(fmt::format("there is no plot {}", number));
  }
  if (console.debugger().searching()) {
    console.debugger().pause(); // It may be sampling this one.
  }
  if (number == 0) {
    plots.clear();
  } else {
    plots.erase(plots.begin() + static_cast<std::ptrdiff_t>(number - 1));
  }
}

void show_pixel(Console& console, std::string_view arguments) {
  const auto words = base::words(arguments, " ,");
  if (words.size() != 2) {
    throw InputError("write it as 'pixel X Y'");
  }
  const auto x = static_cast<unsigned>(number_in(console, words[0], 0, video::upright_width - 1));
  const auto y = static_cast<unsigned>(number_in(console, words[1], 0, video::upright_height - 1));
  for (const Drawn& drawn : drawn_at(console.machine(), x, y)) {
    console.say(drawn.title());
    for (const auto [purpose, address] : drawn.cells) {
      console.say(fmt::format("  {:<7}who ${:04X}", purpose, address));
    }
  }
}

void dump_memory(Console& console, std::string_view arguments) {
  constexpr u64 per_row = 16;
  const auto [start, count] = address_and_count(arguments);
  u16 address = console.workspace().address_of(start);
  for (u64 left = count.empty() ? 64 : number_in(console, count, 1, 0x10000); left > 0;) {
    std::string row = fmt::format("{:04X} ", address);
    std::string letters;
    bool has_registers = false;
    for (; letters.size() < per_row && left > 0; --left, ++address) {
      const u8 byte = held_value(console.machine(), address);
      row += fmt::format(" {:02X}", byte);
      letters += as_letter(byte);
      has_registers = has_registers || written_value(console.machine().state(), address);
    }
    console.say(fmt::format("{:<{}}  {}{}", row, 5 + 3 * per_row, letters,
                            has_registers ? "  (as written)" : ""));
  }
}

} // namespace

ConsoleCommands variable_commands() {
  return {
      {"search", "", "[TEST]", "Find a variable, or bytes; see 'help search'", search_memory},
      {"freeze", "", "[ADDRESS [BYTE]]", "Hold a byte of RAM, or list those that are held",
       freeze_byte},
      {"unfreeze", "", "ADDRESS|all", "Let it go", thaw_byte},
      {"plot", "", "ADDRESS", "Show a byte, or a {word}, frame by frame", show_plot},
      {"unplot", "", "N|all", "Remove a plot", remove_plot},
      {"pixel", "", "X Y", "Show the sprites and the tile there, and their cells", show_pixel},
      {"dump", "", "ADDRESS [N]", "Show N bytes with their text, and registers as written",
       dump_memory},
  };
}

} // namespace waka::debug
