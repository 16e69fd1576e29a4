#include "disassembler.hpp"

#include "detail/forms.hpp"
#include "opcode.hpp"

#include <algorithm>
#include <cstdlib>

namespace waka::z80 {
namespace {

using detail::Form;

constexpr std::array register_names{"b", "c", "d", "e", "h", "l", "(hl)", "a"};
constexpr std::array pair_names{"bc", "de", "hl", "sp"};
constexpr std::array condition_names{"nz", "z", "nc", "c", "po", "pe", "p", "m"};
constexpr std::array operation_names{"add a,", "adc a,", "sub ", "sbc a,",
                                     "and ",   "xor ",   "or ",  "cp "};
constexpr std::array shift_names{"rlc", "rrc", "rl", "rr", "sla", "sra", "sll", "srl"};
constexpr std::array mode_names{"0", "0", "1", "2"};

std::string hex(unsigned value, int digits) {
  std::string text = "$";
  for (int digit = digits - 1; digit >= 0; --digit) {
    text += "0123456789ABCDEF"[(value >> (4 * digit)) & 0xFU];
  }
  return text;
}

class Decoder {
public:
  Decoder(std::span<const u8> bytes, u16 address, const Labels& labels)
      : bytes_(bytes), address_(address), labels_(labels) {}

  Instruction decode() {
    read_index_prefix();
    const Form& form = read_opcode();
    has_memory_operand_ = form.text.find('M') != std::string_view::npos;
    if (has_memory_operand_ && indexed() && !displacement_) {
      displacement_ = next_signed();
      // Adding it takes 5 T, of which 3 overlap the reading of an immediate operand.
      extra_t_states_ += form.text.ends_with('N') ? 5 : 8;
    }
    for (const char symbol : form.text) {
      result_.text += expand(symbol);
    }
    result_.flow = form.flow;
    result_.conditional = form.t_states_taken != 0;
    result_.t_states = form.t_states + extra_t_states_;
    result_.t_states_taken = std::max(form.t_states, form.t_states_taken) + extra_t_states_;
    result_.documented = result_.documented && form.documented;
    if (form.flow == Flow::Repeat) {
      result_.target = static_cast<u16>(address_ + result_.length - 2);
    }
    return result_;
  }

private:
  u8 byte_at(std::size_t offset) const { return offset < bytes_.size() ? bytes_[offset] : u8{0}; }
  u8 next_byte() { return byte_at(result_.length++); }
  int next_signed() { return static_cast<std::int8_t>(next_byte()); }

  u16 next_word() {
    const u8 low = next_byte();
    return make_word(next_byte(), low);
  }

  bool indexed() const { return pointer_ != "hl"; }

  void read_index_prefix() {
    if (!is_index_prefix(byte_at(0)) || is_index_prefix(byte_at(1))) {
      return;
    }
    const u8 prefix = next_byte();
    extra_t_states_ = 4;
    if (uses_index(byte_at(1))) {
      pointer_ = prefix == prefix_ix ? "ix" : "iy";
    } else {
      result_.documented = false;
    }
  }

  const Form& read_opcode() {
    std::span<const Form> page = detail::main_forms;
    opcode_ = next_byte();
    if (opcode_ == prefix_extended) {
      page = detail::extended_forms;
      opcode_ = next_byte();
    } else if (opcode_ == prefix_bit) {
      page = detail::bit_forms;
      if (indexed()) {
        page = detail::indexed_bit_forms;
        displacement_ = next_signed();
        extra_t_states_ += 4;
      }
      opcode_ = next_byte();
    }
    return *std::ranges::find_if(page, [this](const Form& form) { return form.matches(opcode_); });
  }

  std::string expand(char symbol) {
    const Fields op(opcode_);
    switch (symbol) {
    case 'Y': return register_name(op.y);
    case 'Z': return register_name(op.z);
    case 'P': return pair_name(op.p);
    case 'Q': return op.p == 3 ? "af" : pair_name(op.p);
    case 'H': return pointer_;
    case 'M': return memory_name();
    case 'C': return condition_names[op.y];
    case 'J': return condition_names[op.y % 4];
    case 'O': return operation_names[op.y];
    case 'S': return shift_names[op.y];
    case 'I': return mode_names[op.y % 4];
    case 'B': return std::to_string(op.y);
    case 'X': return hex(opcode_, 2);
    case 'N': return hex(next_byte(), 2);
    case 'W': return word(next_word(), WordUse::Immediate, 4);
    case 'A': return word(next_word(), WordUse::Memory, 4);
    case 'T': return target(next_word(), 4);
    case 'V': return target(op.y * 8, 2);
    case 'E': {
      const int offset = next_signed();
      return target(address_ + result_.length + offset, 4);
    }
    default: return {symbol};
    }
  }

  /// An index prefix turns H and L into halves of its register, except beside (IX+d).
  std::string register_name(int field) {
    if (field / 2 == 2 && indexed() && !has_memory_operand_) {
      result_.documented = false;
      return pointer_ + register_names[field];
    }
    return register_names[field];
  }

  std::string pair_name(int field) const { return field == 2 ? pointer_ : pair_names[field]; }

  std::string memory_name() const {
    if (!displacement_) {
      return "(hl)";
    }
    return "(" + pointer_ + (*displacement_ < 0 ? "-" : "+") + hex(std::abs(*displacement_), 2) +
           ")";
  }

  std::string word(u16 value, WordUse use, int digits) const {
    const std::string label = labels_ ? labels_(value, use) : std::string();
    return label.empty() ? hex(value, digits) : label;
  }

  std::string target(unsigned address, int digits) {
    result_.target = static_cast<u16>(address);
    return word(*result_.target, WordUse::Target, digits);
  }

  std::span<const u8> bytes_;
  u16 address_;
  const Labels& labels_;
  Instruction result_;
  u8 opcode_ = 0;
  std::string pointer_ = "hl";
  std::optional<int> displacement_;
  bool has_memory_operand_ = false;
  unsigned extra_t_states_ = 0;
};

} // namespace

Instruction disassemble(std::span<const u8> bytes, u16 address, const Labels& labels) {
  return Decoder(bytes, address, labels).decode();
}

} // namespace waka::z80
