#include "debug/code/source.hpp"

#include "base/text.hpp"
#include "board/address_map.hpp"
#include "debug/code/rows.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace waka::debug {
namespace {

/// The words that pasmo keeps for itself, in any case.
constexpr std::string_view reserved_words =
    " a adc add af and b bc bit c call ccf cp cpd cpdr cpi cpir cpl d daa db de dec defb defined "
    "defl defm defs defw di djnz ds dw e ei else end endif endm endp eq equ ex exitm exx f ge gt h "
    "halt high hl i if im in inc incbin include ind indr ini inir irp ix ixh ixl iy iyh iyl jp jr "
    "l ld ldd lddr ldi ldir le local low lt m macro mod nc ne neg nop not nul nz or org otdr otir "
    "out outd outi p pe po pop proc public push r rept res ret reti retn rl rla rlc rlca rld rr "
    "rra rrc rrca rrd rst sbc scf set shl shr sla sll sp sra srl sub xor z ";

constexpr unsigned bytes_in_a_line = 8;
constexpr unsigned shortest_fill = 32;
constexpr std::size_t most_callers = 6;

class SourceWriter {
public:
  SourceWriter(const board::Machine& machine, const CodeLog& log, const Workspace& workspace)
      : machine_(machine), notes_(workspace.notes()), map_(machine, log, workspace) {
    for (const auto& [address, name] : workspace.symbols().labels()) {
      if (workspace.symbols().label_at(address) == name) {
        add_name(name, address);
      }
    }
    name_targets();
  }

  Source write() {
    for (const u16 area : rom_areas(machine_.roms())) {
      body_ += fmt::format("\n        org ${:04X}\n", area);
      for (unsigned address = area; address < area + rom_area_size;) {
        address += write_row(static_cast<u16>(address), area + rom_area_size - address);
      }
    }
    source_.text = fmt::format("{} To assemble it: pasmo THIS.asm PROGRAM.bin\n{}{}",
                               source_heading, definitions(), body_);
    return source_;
  }

private:
  using Role = CodeMap::Role;

  void add_name(std::string name, u16 address) {
    const auto is_plain = [](char c) {
      return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    };
    std::ranges::replace_if(name, std::not_fn(is_plain), '_');
    if (name.empty() || name.front() <= '9') {
      name.insert(0, "_");
    }
    while (names_.find(name) ||
           reserved_words.find(" " + base::to_lower(name) + " ") != std::string_view::npos) {
      name += '_';
    }
    names_.add_label(name, address);
  }

  /// Gives a name to each place in the ROM that the code refers to.
  void name_targets() {
    for (const Reference& reference : map_.references()) {
      if (reference.kind == Reference::Kind::Call) {
        callers_[reference.to].push_back(reference.from);
      }
    }
    for (const Reference& reference : map_.references()) {
      const u16 to = reference.to;
      const bool is_code = map_.role(to) == Role::Opcode;
      // A number that is loaded may only happen to lie in the code.
      const bool doubtful =
          reference.kind == Reference::Kind::Pointer && (is_code || map_.role(to) == Role::Operand);
      if (board::on_shared_bus(to) || lowest_mirror(machine_.roms(), to) != to || doubtful ||
          !names_.label_at(to).empty()) {
        continue;
      }
      const char* code_prefix = callers_.contains(to) ? "sub" : "loc";
      add_name(fmt::format("{}_{:04X}", is_code ? code_prefix : "data", to), to);
    }
  }

  /// How many of `wanted` bytes come before the next thing that must begin a line.
  unsigned data_length(u16 address, unsigned wanted) const {
    unsigned length = 1;
    for (; length < wanted; ++length) {
      const auto next = static_cast<u16>(address + length);
      const Role role = map_.role(next);
      if (role == Role::Opcode || role == Role::Word || map_.is_edge(next) ||
          !names_.label_at(next).empty() || notes_.comments().contains(next)) {
        break;
      }
    }
    return length;
  }

  ListedInstruction data_at(u16 address, unsigned room) const {
    const u8 byte = machine_.peek(address);
    unsigned same = 1;
    while (same < room && machine_.peek(static_cast<u16>(address + same)) == byte) {
      ++same;
    }
    same = data_length(address, same);
    if (same >= shortest_fill) {
      return {{.text = fmt::format("ds {},${:02X}", same, byte), .length = same}};
    }
    return list_bytes(machine_, address, data_length(address, std::min(room, bytes_in_a_line)));
  }

  /// Bytes stand for an instruction that an assembler would not give back; `note` is then its text.
  ListedInstruction code_at(u16 address, unsigned room, std::string& note) const {
    ListedInstruction listed = list_instruction(machine_, names_, address);
    if (listed.flow == z80::Flow::Call && listed.length == 1) {
      listed = list_instruction(machine_, {}, address); // RST takes no forward reference.
    }
    unsigned length = 1;
    while (length < std::min(room, listed.length) &&
           map_.role(static_cast<u16>(address + length)) != Role::Opcode) {
      ++length;
    }
    constexpr int farthest_relative_jump = 0x100;
    const bool wraps = listed.flow == z80::Flow::Jump && listed.length == 2 && listed.target &&
                       std::abs(*listed.target - address) > farthest_relative_jump;
    if (listed.documented && length == listed.length && !wraps) {
      return listed;
    }
    note = "  " + listed.text;
    return list_bytes(machine_, address, length);
  }

  void write_label(u16 address) {
    const std::string_view label = names_.label_at(address);
    if (label.empty()) {
      return;
    }
    if (const auto callers = callers_.find(address); callers != callers_.end()) {
      const std::size_t count = callers->second.size();
      body_ += fmt::format(
          "\n; Called from ${:04X}{}\n",
          fmt::join(std::span(callers->second).first(std::min(count, most_callers)), ", $"),
          count > most_callers ? fmt::format(" and {} more", count - most_callers) : "");
    }
    body_ += fmt::format("{}:\n", label);
    placed_.set(address);
  }

  /// Returns its length.
  unsigned write_row(u16 address, unsigned room) {
    write_label(address);
    std::string note;
    const Role role = map_.role(address);
    ListedInstruction listed;
    if (role == Role::Opcode) {
      listed = code_at(address, room, note);
    } else if (role == Role::Word && room >= 2) {
      listed = list_word(machine_, names_, address);
    } else {
      listed = data_at(address, room);
    }
    for (unsigned offset = 0; offset < listed.length; ++offset) {
      const auto inside = static_cast<u16>(address + offset);
      if (const std::string_view comment = notes_.comment_at(inside); !comment.empty()) {
        note += fmt::format("  {}", comment);
      }
      const bool unknown = map_.role(inside) == Role::Unknown;
      unsigned& known = role == Role::Opcode ? source_.code_bytes : source_.data_bytes;
      ++(unknown ? source_.unknown_bytes : known);
    }
    body_ += fmt::format("        {:<35} ; {:04X}{}\n", listed.text, address, note);
    return listed.length;
  }

  /// The labels and comments that have no line of their own: those of RAM, above all.
  std::string definitions() const {
    std::map<u16, std::string> lines;
    for (const auto& [address, name] : names_.labels()) {
      if (!placed_[address]) {
        lines[address] = fmt::format("{:<23} equ ${:04X}", name, address);
      }
    }
    for (const auto& [address, comment] : notes_.comments()) {
      if (board::on_shared_bus(address) || lowest_mirror(machine_.roms(), address) != address) {
        lines[address] = fmt::format("{:<43} ; {:04X}  {}", lines[address], address, comment);
      }
    }
    std::string text = lines.empty() ? "" : "\n";
    for (const auto& [address, line] : lines) {
      text += line + "\n";
    }
    return text;
  }

  const board::Machine& machine_;
  const Notes& notes_;
  CodeMap map_;
  symbols::Table names_;
  std::map<u16, std::vector<u16>> callers_;
  board::AddressSet placed_;
  std::string body_;
  Source source_;
};

} // namespace

Source write_source(const board::Machine& machine, const CodeLog& log, const Workspace& workspace) {
  board::State state = machine.state();
  state.decoder_on = true;
  board::Machine decoded(machine.shared_roms(), board::no_outputs);
  decoded.restore(state);
  return SourceWriter(decoded, log, workspace).write();
}

} // namespace waka::debug
