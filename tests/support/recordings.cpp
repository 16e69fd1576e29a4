#include "support/recordings.hpp"

#include "base/text.hpp"
#include "host/files.hpp"
#include "support/environment.hpp"

#include <archive.h>
#include <nlohmann/json.hpp>
#include <zlib.h>

#include <functional>
#include <memory>

namespace waka::test {
namespace {

using Record = nlohmann::json;

std::string decompress(const base::Bytes& packed) {
  const std::unique_ptr<archive, int (*)(archive*)> reader(archive_read_new(), archive_read_free);
  archive_read_support_filter_zstd(reader.get());
  archive_read_support_format_raw(reader.get());
  archive_entry* entry = nullptr;
  if (archive_read_open_memory(reader.get(), packed.data(), packed.size()) != ARCHIVE_OK ||
      archive_read_next_header(reader.get(), &entry) != ARCHIVE_OK) {
    throw std::runtime_error(archive_error_string(reader.get()));
  }
  std::string text;
  std::vector<char> block(1 << 16);
  for (la_ssize_t size = 0;
       (size = archive_read_data(reader.get(), block.data(), block.size())) > 0;) {
    text.append(block.data(), size);
  }
  return text;
}

void for_each_record(std::string_view file, const std::function<void(const Record&)>& use) {
  if (const auto path = test_data(file)) {
    const std::string text = decompress(host::read_file(*path));
    for (const std::string_view line : base::words(text, "\n")) {
      use(Record::parse(line));
    }
  }
}

void unpack_hex(const Record& field, std::size_t skipped, std::array<u8, 0x400>& ram) {
  const char* digits = field.get_ref<const std::string&>().c_str() + 2 * skipped;
  const auto nibble = [](char digit) { return digit <= '9' ? digit - '0' : digit - 'a' + 10; };
  for (u8& byte : ram) {
    byte = low_byte(nibble(digits[0]) << 4 | nibble(digits[1]));
    digits += 2;
  }
}

Truth truth_of(const Record& truth) {
  const auto place = [](const Record& tile) {
    return Truth::Place{tile["col"].get<int>(), tile["row"].get<int>()};
  };
  return {truth["ghost"],
          truth["mode"],
          truth["target"].is_null() ? std::nullopt : std::optional{place(truth["target"])},
          place(truth["origin"]),
          truth["heading"],
          truth["chosen"]};
}

board::State exit_state(const Record& record, Truth::Place origin) {
  board::State state;
  const Record& from = record["exit_regs"];
  z80::Registers& registers = state.cpu.registers;
  registers = {.bc = from["bc"],
               .de = from["de"],
               .hl = from["hl"],
               .ix = from["ix"],
               .iy = from["iy"],
               .sp = from["sp"],
               .pc = from["pc"]};
  registers.set_af(from["af"]);
  state.cpu.now = record["cycle"];
  state.reset_frame = state.frame() + 8;
  unpack_hex(record["exit_ram"], 0, state.work_ram);
  const auto [column, row] = origin;
  std::size_t side = 0;
  for (const auto& [x, y] :
       {Truth::Place{column + 1, row}, {column, row + 1}, {column - 1, row}, {column, row - 1}}) {
    if (x >= 0 && x < 28) {
      state.tile_ram[video::upright_tile_offset(x, y)] = record["neighbours"][side];
    }
    ++side;
  }
  return state;
}

} // namespace

const std::vector<RecordedDecision>& recorded_decisions() {
  static const auto decisions = [] {
    std::vector<RecordedDecision> read;
    for_each_record("original/decisions.jsonl.zst", [&](const Record& record) {
      const Truth truth = truth_of(record["truth"]);
      read.push_back({record["frame"], exit_state(record, truth.origin), truth, record["tags"]});
    });
    return read;
  }();
  return decisions;
}

const std::vector<RecordedFrame>& recorded_timeline() {
  static const auto frames = [] {
    std::vector<RecordedFrame> read;
    board::State state;
    for_each_record("original/timeline.jsonl.zst", [&](const Record& record) {
      state.cpu.now = board::end_of_frame(record["frame"]);
      const unsigned ports = record["in0"].get<unsigned>() | record["in1"].get<unsigned>() << 8U;
      state.controls = static_cast<board::Controls>(~ports & board::control::all);
      unpack_hex(record["ram"], 0, state.work_ram);
      if (record.contains("vram")) {
        unpack_hex(record["vram"], 0, state.tile_ram);
        unpack_hex(record["vram"], state.tile_ram.size(), state.colour_ram);
      }
      read.push_back({record["frame"], state, {}});
      for (const Record& truth : record["decisions"]) {
        read.back().decisions.push_back(truth_of(truth));
      }
    });
    return read;
  }();
  return frames;
}

// A CRC is linear, so flipping a bit of the message always flips the same bits of it. Gaussian
// elimination finds which of the 32 free bits to flip.
void forge_crc(board::Chips& chips, u16 first, u16 last, u16 free, u32 crc) {
  const auto checksum = [&] { return crc32_z(0, &chips.program[first], last - first + 1U); };
  const auto flip = [&](unsigned bit) { chips.program[free + bit / 8] ^= low_byte(1U << bit % 8); };
  const u64 before = checksum();
  std::vector<u64> basis; // The effect on the CRC, above the bits that were flipped to have it.
  const auto reduce = [&](u64 row) {
    for (const u64 pivot : basis) {
      row = std::min(row, row ^ pivot);
    }
    return row;
  };
  for (unsigned bit = 0; bit < 32; ++bit) {
    flip(bit);
    basis.push_back(reduce((checksum() ^ before) << 32 | u64{1} << bit));
    flip(bit);
  }
  const u64 flips = reduce((before ^ crc) << 32);
  for (unsigned bit = 0; bit < 32; ++bit) {
    if ((flips >> bit & 1) != 0) {
      flip(bit);
    }
  }
}

board::Chips stand_in_for_original() {
  constexpr u8 ret = 0xC9;
  board::Chips chips;
  chips.program[0x2956] = chips.program[0x29E9] = ret;
  forge_crc(chips, 0x291E, 0x29E9, 0x2920, 0xE14D101A);
  forge_crc(chips, 0x2730, 0x28E2, 0x2730, 0x53F8FEC0);
  return chips;
}

} // namespace waka::test
