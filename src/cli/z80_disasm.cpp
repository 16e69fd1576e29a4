#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/z80.hpp"
#include "cli/z80_code_file.hpp"
#include "host/files.hpp"
#include "suites/cpm.hpp"
#include "z80/disassembler.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <memory>

namespace waka::cli {
namespace {

struct Z80DisasmOptions {
  std::filesystem::path file;
  std::string origin;
};

u16 listing_origin(const Z80DisasmOptions& options) {
  if (options.origin.empty()) {
    const std::string extension = base::to_lower(host::to_utf8(options.file.extension()));
    return extension == ".com" || extension == ".cim" ? suites::CpmMachine::program_start : u16{0};
  }
  const std::optional<u64> origin = base::parse_hex(options.origin);
  if (!origin || *origin > 0xFFFF) {
    throw UsageError(fmt::format("--org takes an address from 0 to FFFF, not '{}'",
                                 base::printable(options.origin)));
  }
  return static_cast<u16>(*origin);
}

std::string joined_hex(std::span<const u8> bytes, std::string_view prefix,
                       std::string_view separator) {
  std::string text;
  for (const u8 byte : bytes) {
    text += fmt::format("{}{}{:02X}", text.empty() ? "" : separator, prefix, byte);
  }
  return text;
}

/// Whether this is a relative jump across an end of memory, which assemblers refuse.
bool wraps_around(const z80::Instruction& instruction, u16 address) {
  const bool relative = instruction.flow == z80::Flow::Jump && instruction.length == 2;
  return relative && instruction.target && std::abs(*instruction.target - address) > 0x100;
}

/// Prints the first instruction of `code`, and returns its length. One that would not assemble to
/// the same bytes becomes `db`, with its text in the comment.
std::size_t print_listing_line(std::span<const u8> code, u16 address) {
  const z80::Instruction instruction = z80::disassemble(code, address);
  const bool whole = instruction.length <= code.size();
  const std::span<const u8> bytes = whole ? code.first(instruction.length) : code;
  if (whole && instruction.documented && !wraps_around(instruction, address)) {
    fmt::print("        {:<24}; {:04X}  {}\n", instruction.text, address,
               joined_hex(bytes, "", " "));
  } else {
    fmt::print("        db {:<21}; {:04X}  {}\n", joined_hex(bytes, "$", ","), address,
               whole ? instruction.text : "cut off");
  }
  return bytes.size();
}

ExitStatus print_listing(const Z80DisasmOptions& options) {
  const u16 usual_origin = listing_origin(options);
  const auto [code, own_origin] = read_code_file(options.file);
  const u16 origin = options.origin.empty() ? own_origin.value_or(usual_origin) : usual_origin;
  if (const std::size_t room = 0x10000 - origin; code.empty() || code.size() > room) {
    throw InputError(fmt::format("{}: code at {:04X} has 1 to {} bytes, and this has {}",
                                 host::to_utf8(options.file), origin, room, code.size()));
  }
  fmt::print("        org ${:04X}\n", origin);
  for (std::size_t offset = 0; offset < code.size();) {
    offset +=
        print_listing_line(std::span(code).subspan(offset), static_cast<u16>(origin + offset));
  }
  return ExitStatus::Done;
}

} // namespace

void add_z80_disasm_command(Command z80) {
  const auto options = std::make_shared<Z80DisasmOptions>();
  Command disasm = z80.subcommand("disasm", "Disassemble a file of machine code");
  disasm.option("file", options->file, "FILE", "Up to 64 KB of code, as a binary or Intel HEX")
      .required();
  disasm.option("--org", options->origin, "ADDR",
                "Its address, in hex; by default 0, 100 for CP/M, or what Intel HEX says");
  disasm.action([options] { return print_listing(*options); });
}

} // namespace waka::cli
