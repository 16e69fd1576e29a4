#include "debug/hacking/assembler.hpp"
#include "host/files.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/process.hpp"
#include "support/programs.hpp"
#include "support/temporary_folder.hpp"
#include "z80/disassembler.hpp"

#include <fmt/core.h>

namespace waka::test {
namespace {

base::Bytes code_for(std::string_view text, u16 address = 0x1000) {
  static const board::Machine machine(chips_with({0x12, 0x34}));
  symbols::Table known;
  known.add_label("score", 0x4E80);
  known.add_label("line", 0x4E01);
  known.add_label("p", 0x0123);
  return debug::assemble(text, address, known, machine).bytes;
}

/// Every opcode of every page, each with several operands.
std::vector<base::Bytes> every_instruction() {
  const std::vector<base::Bytes> pages{{},     {0xCB},       {0xED},       {0xDD},
                                       {0xFD}, {0xDD, 0xCB}, {0xFD, 0xCB}, {0xDD, 0xED}};
  std::vector<base::Bytes> all;
  for (const base::Bytes& page : pages) {
    for (unsigned opcode = 0; opcode < 0x100; ++opcode) {
      for (const u16 operand : std::vector<u16>{0x0000, 0x817F, 0xFF80, 0x6251}) {
        base::Bytes bytes = page;
        for (const u8 byte : {low_byte(opcode), low_byte(operand), high_byte(operand), u8{0}}) {
          bytes.push_back(byte);
        }
        if (page.size() == 2 && page[1] == 0xCB) {
          std::swap(bytes[2], bytes[3]);
        }
        bytes.resize(z80::disassemble(bytes, 0).length);
        all.push_back(bytes);
      }
    }
  }
  return all;
}

} // namespace

TEST_CASE("Whatever the disassembler prints assembles to the same instruction") {
  std::size_t same_bytes = 0;
  for (const base::Bytes& bytes : every_instruction()) {
    for (const u16 address : std::vector<u16>{0x0002, 0x2345}) {
      const z80::Instruction printed = z80::disassemble(bytes, address);
      CAPTURE(printed.text);
      if (printed.documented) {
        REQUIRE(code_for(printed.text, address) == bytes);
        ++same_bytes;
      } else {
        // A useless prefix is left out, so what remains begins one byte later.
        const auto next = static_cast<u16>(address + 1);
        REQUIRE(z80::disassemble(code_for(printed.text, next), next).text == printed.text);
      }
    }
  }
  CHECK(same_bytes > 696 * 8);
}

TEST_CASE("The assembler agrees with pasmo") {
  const auto pasmo = find_program("pasmo");
  if (!pasmo) {
    SKIP("pasmo is not installed");
  }
  constexpr u16 origin = 0x1000;
  std::vector<std::string> lines{
      "ld a,'A'+1", "ld (ix-3),-2",     "ld a,%1010",  "ld hl,1+(2+3)*4",
      "jr $",       "db \"Hi: a;b\",0", "dw $+2,1234", "LD A , ( IY + 7 )",
      "ld a,(ix)",  "rst 38h",          "and 0F0h",    "ld bc,-1"};
  base::Bytes ours;
  const auto add = [&](const std::string& line) {
    std::ranges::copy(code_for(line, static_cast<u16>(origin + ours.size())),
                      std::back_inserter(ours));
  };
  std::ranges::for_each(lines, add);
  for (const base::Bytes& bytes : every_instruction()) {
    const auto printed = z80::disassemble(bytes, static_cast<u16>(origin + ours.size()));
    const bool pasmo_knows = printed.documented || printed.text.find("ixh") != std::string::npos ||
                             printed.text.find("iyl") != std::string::npos ||
                             (printed.text.starts_with("sll") && bytes.size() == 2);
    if (pasmo_knows) {
      add(lines.emplace_back(printed.text));
    }
  }
  std::string source = fmt::format(" org {}\n", origin);
  for (const std::string& line : lines) {
    source += fmt::format(" {}\n", line);
  }
  const TemporaryFolder folder;
  const auto binary = folder.path() / "all.bin";
  const Finished run =
      run_program({pasmo->string(), folder.write("all.asm", source).string(), binary.string()});
  REQUIRE_THAT(run.err, !contains("ERROR"));
  CHECK(lines.size() > 3000);
  CHECK((host::read_file(binary) == ours));
}

TEST_CASE("Operands may be labels and expressions") {
  using base::Bytes;
  CHECK(code_for("ld a,(score+1)") == Bytes{0x3A, 0x81, 0x4E});
  CHECK(code_for("ld a,(4E00)") == Bytes{0x3A, 0x00, 0x4E});
  CHECK(code_for("ld bc,1000") == Bytes{0x01, 0xE8, 0x03});
  CHECK(code_for("ld a,(1)+(2)") == Bytes{0x3E, 3});
  CHECK(code_for("ld a,7 % 10") == Bytes{0x3E, 7});
  CHECK(code_for("ld a,score >> 8 ; its page") == Bytes{0x3E, 0x4E});
  CHECK(code_for("ld hl,{0}") == Bytes{0x21, 0x12, 0x34});
  CHECK(code_for("ld hl,line") == Bytes{0x21, 0x01, 0x4E});
  CHECK(code_for("jp p,p") == Bytes{0xF2, 0x23, 0x01});
  CHECK(code_for("sub a,b : add c : ex af,af'") == Bytes{0x90, 0x81, 0x08});
  CHECK(code_for("again: jr z,done : djnz again : done: ret") == Bytes{0x28, 2, 0x10, 0xFC, 0xC9});
}

TEST_CASE("The assembler says what is wrong") {
  const auto [text, cause] = GENERATE(table<const char*, const char*>({
      {"frob a", "no instruction 'frob'"},
      {"ld (bc),b", "no instruction 'ld (bc),b'"},
      {"ld ixh,iyl", "no instruction"},
      {"bit 8,a", "no instruction"},
      {"ld a,256", "not 256"},
      {"ld a,(ix+128)", "not 128"},
      {"jr $+130", "too far"},
      {"call nowhere", "nowhere"},
      {"ld a,b+1", "'b' is not a symbol"},
      {"ld a,1 2", "expected an operator"},
      {"db \"open", "closing quote"},
      {"x: x: nop", "twice"},
  }));
  CHECK_THROWS_WITH(code_for(text), contains(cause));
}

} // namespace waka::test
