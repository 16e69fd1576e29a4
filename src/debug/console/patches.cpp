// Commands that change the program.
#include "base/error.hpp"
#include "board/address_map.hpp"
#include "debug/console/command.hpp"
#include "debug/hacking/assembler.hpp"
#include "debug/hacking/self_test.hpp"
#include "debug/listing.hpp"
#include "debug/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace waka::debug {
namespace {

/// ADDRESS, or ROM:OFFSET.
patch::Place place_named(Console& console, std::string_view text) {
  if (text.find(':') == std::string_view::npos) {
    const u16 address = console.workspace().address_of(text);
    return patch::place_at(console.machine(), address)
        .value_or(patch::Place{patch::Area::Program, address});
  }
  const auto [area, offset] = cut(text, ":");
  return {patch::area_named(area), console.workspace().address_of(offset)};
}

void say_decimal_place(Console& console, std::string_view text) {
  say_decimal_addresses(console, text.substr(text.find(':') + 1));
}

void patch_bytes(Console& console, std::string_view arguments) {
  const auto [start, values] = first_word(arguments);
  const patch::Place first = place_named(console, start);
  base::Bytes bytes;
  for (const std::string_view value : base::words(values, " ,")) {
    bytes.push_back(static_cast<u8>(number_in(console, value, 0, 0xFF)));
  }
  if (bytes.empty()) {
    throw InputError("give a byte to write, as in 'patch 0123 $C9'");
  }
  Patcher& patcher = console.debugger().patcher();
  const std::string what = fmt::format("patch {}", describe(first));
  if (start.find(':') == std::string_view::npos) {
    patcher.write(console.workspace().address_of(start), bytes, what);
  } else {
    patcher.write(first, bytes, what);
  }
  say_decimal_place(console, start);
}

/// Some instructions have several encodings. The one that is there stays, if it is the same.
bool is_there_already(const board::Machine& machine, u16 address, std::span<const u8> bytes) {
  const z80::Instruction wanted = z80::disassemble(bytes, address);
  return wanted.length == bytes.size() && wanted.documented &&
         wanted.text == list_instruction(machine, {}, address).text;
}

/// How far the instructions that `size` bytes overwrite reach beyond them.
unsigned overhang(const board::Machine& machine, u16 address, std::size_t size) {
  std::size_t covered = 0;
  while (covered < size) {
    covered += list_instruction(machine, {}, static_cast<u16>(address + covered)).length;
  }
  return static_cast<unsigned>(covered - size);
}

void store_code(Console& console, u16 address, std::span<const u8> bytes) {
  if (!board::is_ram(address)) {
    console.debugger().patcher().write(address, bytes, fmt::format("asm ${:04X}", address));
    return;
  }
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    if (!board::is_ram(static_cast<u16>(address + i))) {
      throw InputError("that would run past the end of the RAM");
    }
  }
  for (const u8 byte : bytes) {
    console.timeline().poke(address++, byte);
  }
}

void say_assembled(Console& console, u16 address, const Assembled& code) {
  constexpr std::size_t per_line = 8;
  for (std::size_t done = 0; done < code.bytes.size();) {
    const auto next = static_cast<u16>(address + done);
    const auto count = static_cast<unsigned>(std::min(per_line, code.bytes.size() - done));
    const ListedInstruction listed =
        code.has_data ? list_bytes(console.machine(), next, count)
                      : list_instruction(console.machine(), console.symbols(), next);
    say_listed(console, listed);
    done += listed.length;
  }
}

void assemble_in_place(Console& console, std::string_view arguments) {
  const auto [start, text] = first_word(arguments);
  const u16 address = console.workspace().address_of(start);
  const Assembled code = assemble(text, address, console.symbols(), console.machine());
  if (code.bytes.empty()) {
    throw InputError("give an instruction, as in 'asm 0123 ld a,5'");
  }
  const bool same = !code.has_data && is_there_already(console.machine(), address, code.bytes);
  const unsigned left = same ? 0 : overhang(console.machine(), address, code.bytes.size());
  if (!same) {
    store_code(console, address, code.bytes);
  }
  for (const auto& [name, value] : code.labels) {
    console.workspace().add_label(name, value);
  }
  say_assembled(console, address, code);
  if (left > 0 && !code.has_data) {
    console.say(fmt::format("Part of an old instruction is left at ${:04X}: {} byte{}",
                            static_cast<u16>(address + code.bytes.size()), left,
                            left == 1 ? "" : "s"));
  }
}

void say_self_test_problem(Console& console) {
  if (const std::string problem = self_test_problem(console.session()); !problem.empty()) {
    console.say(problem);
  }
}

void say_changes(Console& console, const std::vector<patch::Change>& changes) {
  constexpr std::size_t per_line = 8;
  for (const patch::Change& change : changes) {
    for (std::size_t at = 0; at < change.after.size(); at += per_line) {
      const patch::Place place = change.first + at;
      const std::size_t count = std::min(per_line, change.after.size() - at);
      console.say(fmt::format("{:<28} {:02X}, was {:02X}",
                              place.area == patch::Area::Program
                                  ? describe_address(console.symbols(), place.offset)
                                  : describe(place),
                              fmt::join(std::span(change.after).subspan(at, count), " "),
                              fmt::join(std::span(change.before).subspan(at, count), " ")));
    }
  }
}

void list_patches(Console& console, std::string_view /*arguments*/) {
  const auto& changes = console.debugger().patcher().changes();
  say_changes(console, changes);
  if (changes.empty()) {
    console.say("No byte is changed");
  }
  say_self_test_problem(console);
}

void mend_checksums(Console& console, std::string_view /*arguments*/) {
  const auto mended = mend_sums(console.session(), console.debugger().patcher());
  say_changes(console, mended);
  console.say(mended.empty() ? "The sums are right already" : "The sums are right now");
}

/// The command, and then a word if it has spoiled the self-test.
auto minding_self_test(void (*command)(Console&, std::string_view)) {
  return [command](Console& console, std::string_view arguments) {
    const std::string before = self_test_problem(console.session());
    command(console, arguments);
    if (self_test_problem(console.session()) != before) {
      say_self_test_problem(console);
    }
  };
}

void undo_edit(Console& console, std::string_view /*arguments*/) {
  console.say(fmt::format("Took back '{}'", console.debugger().patcher().undo()));
}

void unpatch(Console& console, std::string_view arguments) {
  Patcher& patcher = console.debugger().patcher();
  if (arguments == "all") {
    patcher.change(patcher.originals(), "unpatch all");
    return;
  }
  const auto [start, count] = first_word(arguments);
  const patch::Place first = place_named(console, start);
  base::Bytes originals;
  for (patch::Place place = first; patch::exists(place); ++place.offset) {
    if (count.empty() ? !patcher.original_at(place)
                      : originals.size() == count_or(console, count, 1)) {
      break;
    }
    originals.push_back(patch::read(patcher.originals(), place));
  }
  if (originals.empty()) {
    throw InputError(fmt::format("{} is not patched", describe(first)));
  }
  patcher.write(first, originals, fmt::format("unpatch {}", describe(first)));
  say_decimal_place(console, start);
}

} // namespace

ConsoleCommands patch_commands() {
  return {
      {"patch", "", "ADDRESS BYTE...", "Change the program, or another ROM as in tiles:$10",
       minding_self_test(patch_bytes)},
      {"asm", "a", "ADDRESS INSTRUCTION", "Assemble in place; colons separate instructions",
       minding_self_test(assemble_in_place)},
      {"patches", "", "", "List the changed bytes", list_patches},
      {"undo", "", "", "Take back the last change to the ROMs", minding_self_test(undo_edit)},
      {"unpatch", "", "ADDRESS [N]|all", "Restore the changed bytes that begin there",
       minding_self_test(unpatch)},
      {"checksum", "", "", "Correct the sums that the program's self-test checks", mend_checksums},
  };
}

} // namespace waka::debug
