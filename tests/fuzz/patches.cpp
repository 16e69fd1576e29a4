// Patches, and the assembler.
#include "debug/hacking/assembler.hpp"
#include "fuzz/onlookers.hpp"
#include "fuzz/target.hpp"
#include "patch/fields.hpp"
#include "patch/share.hpp"
#include "z80/disassembler.hpp"

namespace waka::fuzz {
namespace {

void fuzz_patch(std::span<const u8> file) {
  const romset::RomSet parent = romset::bundled_game();
  romset::RomSet hack = parent;
  patch::apply_patch(hack, file, "fuzz");
  if (hack.chips == parent.chips) {
    return;
  }
  for (const patch::Format format : {patch::Format::Ips, patch::Format::Bps}) {
    romset::RomSet again = parent;
    patch::apply_patch(again, make_patch(parent, parent.chips, hack.chips, format, "a").bytes, "a");
    require(again.chips == hack.chips, "what a patch changed can be exported again");
  }
}

std::string seed_patch(patch::Format format, bool two_chips) {
  const romset::RomSet set = romset::bundled_game();
  board::Chips after = set.chips;
  std::fill_n(&after.program[0x1230], 40, 0x76);
  after.graphics.palette[3] ^= two_chips ? 1 : 0;
  return std::string(base::text_of(make_patch(set, set.chips, after, format, "a").bytes));
}

void fuzz_ips(std::string_view input) {
  fuzz_patch(base::bytes_of(input));
}

Seeds ips_seeds() {
  using namespace std::string_literals;
  return {seed_patch(patch::Format::Ips, false), seed_patch(patch::Format::Ips, true),
          "PATCH\0\0\x20\0\0\0\3\x77\0\x40\0\0\1\xFF"s + "EOF\0\x62\x20"s};
}

/// The input lacks the patch's own checksum, which no mutant would get right.
void fuzz_bps(std::string_view input) {
  base::Bytes file(input.begin(), input.end());
  patch::append_little_endian(file, base::crc32_of(file), 4);
  fuzz_patch(file);
}

Seeds bps_seeds() {
  Seeds seeds{seed_patch(patch::Format::Bps, false), seed_patch(patch::Format::Bps, true)};
  for (std::string& seed : seeds) {
    seed.resize(seed.size() - 4);
  }
  // The same, with notes in it: these are bytes that may change without a refusal.
  const std::size_t notes = 8;
  seeds.push_back(seeds.front().replace(notes, 1, "\xA8" + std::string(40, 'n')));
  return seeds;
}

void fuzz_assembler(std::string_view input) {
  constexpr u16 address = 0x1000;
  symbols::Table known;
  known.add_label("lives", 0x4E14);
  const base::Bytes code = debug::assemble(input, address, known, game_in_play()).bytes;
  if (const z80::Instruction first = z80::disassemble(code, address);
      first.documented && first.length <= code.size()) {
    require(std::ranges::equal(debug::assemble(first.text, address, {}, game_in_play()).bytes,
                               std::span(code).first(first.length)),
            "what the disassembler prints assembles to the same bytes");
  }
}

Seeds assembler_seeds() {
  return {"top: ld (ix-3),'a'+%101 : djnz top : jp nz,(lives>>8)*2+$ ; Why\nex af,af'",
          "set 3,(iy+[lives]&7),b : rst 38h : sub a,ixh : in f,(c) : out ($FE),a",
          "db \"a:b\",-1,$FF : dw end,{4E00} : end:"};
}

} // namespace

std::vector<Target> patch_targets() {
  return {{"ips", fuzz_ips, ips_seeds},
          {"bps", fuzz_bps, bps_seeds},
          {"assembler", fuzz_assembler, assembler_seeds}};
}

} // namespace waka::fuzz
