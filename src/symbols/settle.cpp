// Telling labels from constants, where a symbol file does not, by where the code really is.
#include "board/address_map.hpp"
#include "symbols/table.hpp"
#include "z80/disassembler.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace waka::symbols {
namespace {

/// What is known of an address, from the least like a label's to the most.
enum class Sign : u8 {
  WithinInstruction,
  None,
  Mentioned, ///< Its number is an operand or lies in a table, and no code was found there.
  Entered,   ///< By a jump or a call, or at reset.
};

/// Follows the code from reset. What only a table or an interrupt leads to stays unseen.
class CodeMap {
public:
  explicit CodeMap(std::span<const u8, 0x10000> memory) : memory_(memory) {
    const auto rom = memory.first<0x4000>();
    const auto last_used =
        std::ranges::find_if(rom.rbegin(), rom.rend(), [&](u8 byte) { return byte != rom.back(); });
    end_ = static_cast<std::size_t>(rom.rend() - last_used);
    follow(0, true);
    for (std::size_t at = 0; at < end_ && at + 1 < rom.size(); ++at) {
      if (!cells_[at].is_code) {
        cells_[make_word(rom[at + 1], rom[at])].is_mentioned = true;
      }
    }
  }

  /// Takes a mentioned address for a routine. It may be data, so nothing is ruled out by it.
  void try_as_code(u16 address) { follow(address, false); }

  Sign sign_at(u16 address) const {
    const Cell& cell = cells_[address];
    if (cell.is_entered) {
      return Sign::Entered;
    }
    if (cell.is_code) {
      return cell.begins_instruction ? Sign::None : Sign::WithinInstruction;
    }
    return cell.is_mentioned && address <= end_ ? Sign::Mentioned : Sign::None;
  }

private:
  struct Cell {
    bool is_visited = false;
    bool is_code = false;
    bool begins_instruction = false;
    bool is_entered = false;
    bool is_mentioned = false;
  };

  bool may_be_code(u16 address) const { return (address & 0x4000) == 0 && !is_blank(address); }
  bool is_blank(u16 address) const { return address > end_ && address < 0x4000; }

  void follow(u16 start, bool is_sure) {
    const z80::Labels note_operand = [this](u16 value, z80::WordUse /*use*/) {
      cells_[value].is_mentioned = true;
      return std::string();
    };
    std::vector<u16> entries{start};
    while (!entries.empty()) {
      u16 at = entries.back();
      entries.pop_back();
      (is_sure ? cells_[at].is_entered : cells_[at].is_mentioned) = true;
      while (may_be_code(at) && !cells_[at].is_visited) {
        const auto instruction = z80::disassemble(memory_.subspan(at), at, note_operand);
        cells_[at].is_visited = true;
        cells_[at].begins_instruction = is_sure;
        for (unsigned i = 0; i < instruction.length; ++i, ++at) {
          cells_[at].is_code |= is_sure;
        }
        if (instruction.target && instruction.flow != z80::Flow::Repeat) {
          entries.push_back(*instruction.target);
        }
        if (!instruction.conditional &&
            (instruction.flow == z80::Flow::Jump || instruction.flow == z80::Flow::Return)) {
          break;
        }
      }
    }
  }

  std::span<const u8, 0x10000> memory_;
  std::size_t end_; ///< The rest of the first 16 KB is blank.
  std::vector<Cell> cells_ = std::vector<Cell>(0x10000);
};

/// What the names that are spelled one way, in capitals or not, have proved to be.
struct Habit {
  std::size_t labels = 0;
  std::size_t constants = 0;
  bool labels_by_custom = false;

  bool makes_labels() const {
    return labels + constants == 0 ? labels_by_custom : labels >= 4 * constants;
  }
};

} // namespace

bool is_all_capitals(std::string_view name) {
  return std::ranges::none_of(name, [](char letter) { return letter >= 'a' && letter <= 'z'; });
}

bool is_ram_or_port(u16 address) {
  return address >= board::tile_ram_start && address <= board::watchdog_start;
}

// Whatever is jumped to has a label, so the only name for such an address is one. A value within an
// instruction is a constant. The other names go the way of those that are spelled like them.
void Table::settle(std::span<const u8, 0x10000> memory) {
  if (unsettled_.empty()) {
    return;
  }
  CodeMap code(memory);
  std::map<u16, std::size_t> names_at;
  for (const auto& [name, likely_label] : unsettled_) {
    ++names_at[values_.at(name)];
  }
  for (const auto& [value, count] : names_at) {
    if (code.sign_at(value) == Sign::Mentioned) {
      code.try_as_code(value);
    }
  }
  const auto is_proved_label = [&](const std::string& name, u16 value) {
    const auto local = unsettled_.lower_bound(name + '.');
    const bool has_locals = local != unsettled_.end() && local->first.starts_with(name + '.');
    return code.sign_at(value) == Sign::Entered && (names_at.at(value) == 1 || has_locals);
  };

  std::array<Habit, 2> habits{};
  const auto habit_of = [&](std::string_view name) -> Habit& {
    return habits.at(is_all_capitals(name) ? 1 : 0);
  };
  for (const auto& [name, likely_label] : unsettled_) {
    const u16 value = values_.at(name);
    Habit& habit = habit_of(name);
    habit.labels += value != 0 && is_proved_label(name, value) ? 1 : 0; // Reset needs no label.
    habit.constants += code.sign_at(value) == Sign::WithinInstruction ? 1 : 0;
    habit.labels_by_custom |= likely_label;
  }
  const bool spelling_tells = std::ranges::any_of(habits, &Habit::makes_labels);

  for (const auto& [name, likely_label] : std::map(unsettled_)) {
    const u16 value = values_.at(name);
    const Sign sign = code.sign_at(value);
    const bool is_pointed_to = !spelling_tells && sign >= Sign::Mentioned && value != 0;
    const bool is_label = is_proved_label(name, value) || is_pointed_to ||
                          (sign != Sign::WithinInstruction && habit_of(name).makes_labels());
    if (is_label != likely_label) {
      is_label ? add_label(name, value) : add_constant(name, value);
    }
  }
  unsettled_.clear();
}

} // namespace waka::symbols
