#include "base/error.hpp"
#include "base/lines.hpp"
#include "base/text.hpp"
#include "suites/fuse.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::suites {
namespace {

using FuseWords = std::vector<std::string_view>;

/// The longest published case takes a few thousand.
constexpr u64 most_fuse_t_states = 100'000;

/// The lines of a file that are not blank, as words.
class FuseLines {
public:
  explicit FuseLines(const VectorText& file) : source_(file.source) {
    base::Lines lines(file.text);
    while (const auto line = lines.next()) {
      if (!base::trim(*line).empty()) {
        lines_.emplace_back(lines.number(), *line);
      }
    }
  }

  /// Empty at the end of the file.
  FuseWords peek() const {
    return next_ < lines_.size() ? base::words(lines_[next_].second) : FuseWords();
  }

  FuseWords take(std::string_view wanted) {
    FuseWords words = peek();
    if (words.empty()) {
      fail(fmt::format("the file ends where {} should follow; get a fresh copy", wanted));
    }
    line_number_ = lines_[next_++].first;
    return words;
  }

  u64 decimal(std::string_view word, u64 most) const {
    return checked(base::parse_decimal(word), most, word, fmt::format("a number up to {}", most));
  }

  u8 byte(std::string_view word) const {
    return static_cast<u8>(checked(base::parse_hex(word), 0xFF, word, "a byte in hex"));
  }

  u16 word(std::string_view word) const {
    return static_cast<u16>(checked(base::parse_hex(word), 0xFFFF, word, "a word in hex"));
  }

  [[noreturn]] void fail(std::string_view cause) const {
    throw InputError(fmt::format("{}: line {}: {}", source_, line_number_, cause));
  }

private:
  u64 checked(std::optional<u64> value, u64 most, std::string_view word,
              std::string_view wanted) const {
    if (!value || *value > most) {
      fail(fmt::format("'{}' should be {}", base::printable(word, 20), wanted));
    }
    return *value;
  }

  std::string source_;
  std::vector<std::pair<std::size_t, std::string>> lines_; ///< With their numbers.
  std::size_t next_ = 0;
  std::size_t line_number_ = 1; ///< Of the last line taken.
};

std::string read_fuse_name(FuseLines& lines, std::string_view wanted) {
  const FuseWords words = lines.take(wanted);
  if (words.size() != 1) {
    lines.fail(fmt::format("{} should stand alone on this line", wanted));
  }
  return base::printable(words[0]);
}

/// Returns whether there is a MEMPTR column.
bool read_register_pairs(FuseLines& lines, z80::Registers& registers) {
  const FuseWords words = lines.take("the registers");
  if (words.size() != 12 && words.size() != 13) {
    lines.fail(fmt::format("there should be 12 or 13 register pairs, not {}", words.size()));
  }
  registers.set_af(lines.word(words[0]));
  const std::array others{&registers.bc,     &registers.de,     &registers.hl,
                          &registers.af_alt, &registers.bc_alt, &registers.de_alt,
                          &registers.hl_alt, &registers.ix,     &registers.iy,
                          &registers.sp,     &registers.pc,     &registers.wz};
  for (std::size_t column = 1; column < words.size(); ++column) {
    *others[column - 1] = lines.word(words[column]);
  }
  return words.size() == 13;
}

void read_control_state(FuseLines& lines, FuseState& state) {
  constexpr std::string_view columns = "I, R, IFF1, IFF2, IM, halted and the T-states";
  const FuseWords words = lines.take(columns);
  if (words.size() != 7) {
    lines.fail(fmt::format("this line should give {}", columns));
  }
  z80::Registers& registers = state.registers;
  registers.i = lines.byte(words[0]);
  registers.r = lines.byte(words[1]);
  registers.iff1 = lines.decimal(words[2], 1) == 1;
  registers.iff2 = lines.decimal(words[3], 1) == 1;
  registers.interrupt_mode = static_cast<u8>(lines.decimal(words[4], 2));
  if (lines.decimal(words[5], 1) == 1) {
    registers.boundary = z80::Boundary::Halted;
  }
  state.t_states = lines.decimal(words[6], most_fuse_t_states);
}

void read_memory_lines(FuseLines& lines, FuseState& state) {
  while (lines.peek().size() > 1) {
    const FuseWords words = lines.take("memory");
    if (words.back() != "-1") {
      lines.fail("a line of memory should end with -1");
    }
    u16 address = lines.word(words[0]);
    for (const std::string_view word : std::span(words).subspan(1, words.size() - 2)) {
      state.memory.push_back({address++, lines.byte(word)});
    }
  }
}

void read_events(FuseLines& lines, std::vector<FuseEvent>& events) {
  const auto is_event = [](const FuseWords& words) {
    constexpr std::array types{"MR", "MW", "MC", "PR", "PW", "PC"};
    return words.size() > 1 && std::ranges::find(types, words[1]) != types.end();
  };
  while (is_event(lines.peek())) {
    const FuseWords words = lines.take("an event");
    FuseEvent event{lines.decimal(words[0], most_fuse_t_states), std::string(words[1])};
    if (words.size() != (event.is_contention() ? 3U : 4U)) {
      lines.fail("an event should be a time, a type, an address and, unless MC or PC, a byte");
    }
    event.address = lines.word(words[2]);
    if (!event.is_contention()) {
      event.data = lines.byte(words[3]);
    }
    events.push_back(event);
  }
}

void read_setup(FuseLines& lines, FuseCase& test) {
  test.name = read_fuse_name(lines, "the name of a case");
  test.has_memptr = read_register_pairs(lines, test.initial.registers);
  read_control_state(lines, test.initial);
  read_memory_lines(lines, test.initial);
  if (lines.take("the closing -1")[0] != "-1") {
    lines.fail("a case should close with -1");
  }
}

void read_outcome(FuseLines& lines, FuseCase& test) {
  const std::string wanted = fmt::format("case {}", test.name);
  if (read_fuse_name(lines, wanted) != test.name) {
    lines.fail(fmt::format("{} should come next; use two files of one edition", wanted));
  }
  read_events(lines, test.events);
  if (read_register_pairs(lines, test.final.registers) != test.has_memptr) {
    lines.fail("only one of the two files has MEMPTR; use two files of one edition");
  }
  read_control_state(lines, test.final);
  read_memory_lines(lines, test.final);
}

} // namespace

std::vector<FuseCase> parse_fuse(const VectorText& input, const VectorText& expected) {
  FuseLines setups(input);
  FuseLines outcomes(expected);
  std::vector<FuseCase> cases;
  while (!setups.peek().empty() || !outcomes.peek().empty()) {
    FuseCase& test = cases.emplace_back();
    read_setup(setups, test);
    read_outcome(outcomes, test);
  }
  return cases;
}

} // namespace waka::suites
