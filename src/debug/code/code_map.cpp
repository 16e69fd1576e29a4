#include "debug/code/code_map.hpp"

#include "board/address_map.hpp"
#include "debug/listing.hpp"

#include <deque>

namespace waka::debug {

class CodeMap::Builder {
public:
  Builder(CodeMap& map, const board::Machine& machine, const CodeLog& log,
          const Workspace& workspace)
      : map_(map), machine_(machine), log_(log), workspace_(workspace),
        calls_(workspace.notes().calls()) {
    if (workspace.profile()) {
      calls_.insert(workspace.profile()->after_call.begin(), workspace.profile()->after_call.end());
    }
  }

  void build() {
    take_marks();
    take_log();
    take_vectors();
    while (!to_follow_.empty() || !tables_.empty()) {
      // A table ends where code begins, so all the code that can be found comes first.
      if (to_follow_.empty()) {
        read_table(tables_.front());
        tables_.pop_front();
      } else {
        follow(to_follow_.front());
        to_follow_.pop_front();
      }
    }
    take_named_data();
    find_pointers();
    fill_gaps();
  }

private:
  static constexpr unsigned longest_table = 128;
  static constexpr unsigned longest_gap = 48;

  Role& role(unsigned address) {
    return map_.roles_[lowest_mirror(machine_.roms(), static_cast<u16>(address))];
  }

  static bool in_rom(unsigned address) { return !board::on_shared_bus(static_cast<u16>(address)); }
  bool may_be_data(unsigned address) {
    return in_rom(address) && (role(address) == Role::Unknown || role(address) == Role::Data);
  }
  unsigned length_at(u16 address) const { return list_instruction(machine_, {}, address).length; }

  void each_rom_address(const auto& visit) {
    for (const u16 area : rom_areas(machine_.roms())) {
      for (unsigned address = area; address < area + rom_area_size; ++address) {
        visit(static_cast<u16>(address));
      }
    }
  }

  /// Returns the instruction's length.
  unsigned take_instruction(u16 address) {
    const unsigned length = length_at(address);
    role(address) = Role::Opcode;
    for (unsigned offset = 1; offset < length; ++offset) {
      if (role(address + offset) == Role::Unknown) {
        role(address + offset) = Role::Operand;
      }
    }
    to_follow_.push_back(address);
    return length;
  }

  /// For a place that code leads to. It is code too, unless that contradicts what is known.
  void reach(u16 address) {
    if (!in_rom(address) || role(address) != Role::Unknown) {
      return;
    }
    for (unsigned offset = length_at(address) - 1; offset > 0; --offset) {
      if (role(address + offset) != Role::Unknown) {
        return;
      }
    }
    take_instruction(address);
  }

  void take_word(u16 address) {
    role(address) = Role::Word;
    role(address + 1) = Role::WordEnd;
    map_.references_.push_back(
        {address, peek_word(machine_, address), Reference::Kind::TableEntry});
  }

  void take_marks() {
    unsigned code_end = 0;
    for (const auto& [address, mark] : workspace_.notes().marks()) {
      if (mark == Notes::Mark::Code && address >= code_end) {
        code_end = address + take_instruction(address);
      } else if (mark == Notes::Mark::Data) {
        role(address) = Role::Data;
      } else if (mark == Notes::Mark::Word) {
        take_word(address);
      }
    }
  }

  void take_log() {
    const auto& marks = workspace_.notes().marks();
    each_rom_address([&](u16 address) {
      if (log_.use_of(address) == CodeLog::Use::Opcode && !marks.contains(address)) {
        take_instruction(address);
      }
    });
    each_rom_address([&](u16 address) {
      if (log_.use_of(address) == CodeLog::Use::Read && role(address) == Role::Unknown) {
        role(address) = Role::Data;
      }
    });
    for (const auto& [to, from] : log_.computed_jumps()) {
      map_.references_.push_back({from, to, Reference::Kind::Jump});
    }
  }

  void take_vectors() {
    const board::State& state = machine_.state();
    reach(0);
    reach(state.cpu.registers.pc);
    const u16 vector = make_word(state.cpu.registers.i, state.interrupt_vector);
    if (state.cpu.registers.interrupt_mode == 2 && may_be_data(vector) && may_be_data(vector + 1)) {
      take_word(vector);
      reach(peek_word(machine_, vector));
    }
  }

  void follow(u16 address) {
    const ListedInstruction instruction = list_instruction(machine_, {}, address);
    if (instruction.operand) {
      add_reference(address, instruction, *instruction.operand, instruction.use);
    }
    if (instruction.text == "im 1") {
      reach(0x0038);
    }
    const auto next = static_cast<u16>(address + instruction.length);
    const bool leaves =
        instruction.flow == z80::Flow::Jump || instruction.flow == z80::Flow::Return;
    const auto after = instruction.flow == z80::Flow::Call
                           ? calls_.find(lowest_mirror(machine_.roms(), *instruction.target))
                           : calls_.end();
    if (after != calls_.end()) {
      pass_arguments(next, after->second);
    } else if (!leaves || instruction.conditional) {
      reach(next);
    }
    if (instruction.target) {
      reach(*instruction.target);
    }
  }

  void add_reference(u16 from, const z80::Instruction& instruction, u16 to, z80::WordUse use) {
    using enum Reference::Kind;
    if (use == z80::WordUse::Target) {
      map_.references_.push_back({from, to, instruction.flow == z80::Flow::Call ? Call : Jump});
    } else if (use == z80::WordUse::Memory) {
      map_.references_.push_back({from, to, instruction.text.starts_with("ld (") ? Write : Read});
    } else {
      map_.references_.push_back({from, to, Pointer});
    }
  }

  void pass_arguments(u16 first, const game::AfterCall& after) {
    using enum game::AfterCall::Kind;
    if (after.kind == Table) {
      tables_.push_back(first);
      return;
    }
    u16 address = first;
    for (bool more = after.kind == Until || after.value > 0; more; ++address) {
      if (!may_be_data(address)) {
        return;
      }
      role(address) = Role::Data;
      more = after.kind == Until ? machine_.peek(address) != after.value
                                 : address + 1 - first < after.value;
    }
    map_.edges_.set(lowest_mirror(machine_.roms(), first));
    map_.edges_.set(lowest_mirror(machine_.roms(), address));
    reach(address);
  }

  /// It goes on while its words lead to code, up to the first of those, or a label.
  void read_table(u16 first) {
    unsigned end = first + 2 * longest_table;
    for (u16 address = first;
         address + 2U <= end && may_be_data(address) && may_be_data(address + 1); address += 2) {
      const u16 entry = peek_word(machine_, address);
      const bool is_code = in_rom(entry) && entry == lowest_mirror(machine_.roms(), entry) &&
                           (role(entry) == Role::Opcode || role(entry) == Role::Unknown);
      if (address != first && (!is_code || !workspace_.symbols().label_at(address).empty())) {
        return;
      }
      take_word(address);
      end = entry > address ? std::min<unsigned>(end, entry) : end;
      reach(entry);
    }
  }

  void take_named_data() {
    for (const Reference& reference : map_.references_) {
      if (reference.kind == Reference::Kind::Read && may_be_data(reference.to)) {
        role(reference.to) = Role::Data;
      }
    }
  }

  /// Two bytes that were read, and that give the start of code which nothing else leads to, are an
  /// entry of a table.
  void find_pointers() {
    board::AddressSet led_to;
    for (const Reference& reference : map_.references_) {
      led_to[reference.to] = led_to[reference.to] || reference.kind <= Reference::Kind::Jump;
    }
    const auto begins_block = [&](u16 address) {
      const auto jump = log_.computed_jumps().lower_bound({address, 0});
      return role(address) == Role::Opcode &&
             ((jump != log_.computed_jumps().end() && jump->first == address) ||
              (address >= least_pointer && !led_to[address] && follows_exit(address)));
    };
    each_rom_address([&](u16 address) {
      if (log_.use_of(address) == CodeLog::Use::Read && role(address) == Role::Data &&
          role(address + 1) == Role::Data && !workspace_.notes().marks().contains(address) &&
          begins_block(peek_word(machine_, address))) {
        take_word(address);
      }
    });
  }

  /// Whether nothing runs on into the instruction at `address`.
  bool follows_exit(u16 address) {
    auto before = static_cast<u16>(address - 1);
    while (role(before) == Role::Operand) {
      --before;
    }
    const ListedInstruction last = list_instruction(machine_, {}, before);
    const bool leaves = last.flow == z80::Flow::Jump || last.flow == z80::Flow::Return;
    return (role(before) != Role::Opcode || (leaves && !last.conditional)) &&
           !map_.is_edge(address);
  }

  /// A program seldom reads all of a table, so a short gap between data is data too.
  void fill_gaps() {
    std::optional<u16> last_data;
    each_rom_address([&](u16 address) {
      if (role(address) == Role::Unknown) {
        return;
      }
      const bool is_data = role(address) >= Role::Data;
      if (is_data && last_data && address <= *last_data + longest_gap) {
        std::fill(&role(*last_data) + 1, &role(address), Role::Data);
      }
      last_data = is_data ? std::optional(address) : std::nullopt;
    });
  }

  CodeMap& map_;
  const board::Machine& machine_;
  const CodeLog& log_;
  const Workspace& workspace_;
  std::map<u16, game::AfterCall> calls_;
  std::deque<u16> to_follow_;
  std::deque<u16> tables_;
};

CodeMap::CodeMap(const board::Machine& machine, const CodeLog& log, const Workspace& workspace)
    : roms_(machine.shared_roms()) {
  Builder(*this, machine, log, workspace).build();
  std::ranges::stable_sort(references_, {}, &Reference::from);
}

std::vector<Reference> CodeMap::references_to(u16 address) const {
  std::vector<Reference> found;
  std::ranges::copy_if(references_, std::back_inserter(found), [&](const Reference& reference) {
    return same_cell(*roms_, reference.kind, reference.to, address);
  });
  return found;
}

bool same_cell(const board::Roms& roms, Reference::Kind kind, u16 first, u16 second) {
  if (kind != Reference::Kind::Read && board::is_io(first)) {
    return board::canonical_write(first, true) == board::canonical_write(second, true);
  }
  return lowest_mirror(roms, first) == lowest_mirror(roms, second);
}

std::string_view name_of(Reference::Kind kind) {
  constexpr std::array names{"calls", "jumps", "reads", "writes", "points", "lists"};
  return names.at(static_cast<std::size_t>(kind));
}

} // namespace waka::debug
