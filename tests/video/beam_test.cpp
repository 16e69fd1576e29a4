// Pictures of memory that changes under the beam, held against a second, naive model of the video
// circuit that shares no code with the first.
#include "screen.hpp"
#include "support/catch.hpp"
#include "support/programs.hpp"

#include <algorithm>
#include <vector>

namespace waka::video {
namespace {

struct Write {
  Tick time;
  unsigned address;
  u8 value;
};

class NaiveVideo {
public:
  NaiveVideo(const GraphicsChips& chips, const VideoMemory& memory, std::span<const Write> writes)
      : chips_(chips), memory_(memory), writes_(writes) {}

  Picture draw() {
    Picture picture{};
    for (unsigned y = 0; y < 224; ++y) {
      line_buffer_ = {};
      for (unsigned sprite = 1; sprite <= 6; ++sprite) {
        fill_line_buffer(y, sprite);
      }
      for (unsigned column = 0; column < 36; ++column) {
        show_tile(picture, y, column);
      }
    }
    return picture;
  }

private:
  unsigned read(unsigned address, Tick time) {
    for (; !writes_.empty() && writes_.front().time < time; writes_ = writes_.subspan(1)) {
      memory_[writes_.front().address] = writes_.front().value;
    }
    return memory_[address];
  }

  Ink ink(unsigned byte, unsigned u, unsigned colour) const {
    const unsigned pen = 2 * (byte >> (7 - u % 4) & 1) + (byte >> (3 - u % 4) & 1);
    return chips_.colours[4 * (colour & 0x1F) + pen] & 0x0F;
  }

  void fill_line_buffer(unsigned y, unsigned n) {
    constexpr std::array<unsigned, 4> groups{8, 16, 24, 0};
    const Tick slot = n <= 2 ? time_of(y, 176 + 8 * (n - 1)) - 192 : time_of(y, 8 * (n - 3));
    unsigned q = 0;
    for (unsigned half = 0; half < 2; ++half) {
      const unsigned attribute = read(0x4FF0 + 2 * n, slot + 4 * half + 1);
      const unsigned p = read(0x5060 + 2 * n, slot + 4 * half + 1);
      const unsigned colour = read(0x4FF1 + 2 * n, slot + 4 * half + 3);
      q = half == 0 ? read(0x5061 + 2 * n, slot + 3) : q;
      const unsigned line = (y - (p - (n <= 2 ? 30 : 31))) % 256;
      for (unsigned i = 8 * half; line < 16 && i < 8 * half + 8; ++i) {
        const unsigned u = (attribute & 1) != 0 ? 15 - i : i;
        const unsigned v = (attribute & 2) != 0 ? 15 - line : line;
        const u8 byte = chips_.sprites[64 * (attribute >> 2) + groups[u / 4] + v % 8 + v / 8 * 32];
        Ink& cell = line_buffer_[(256 - q + i) % 256];
        cell = cell != 0 ? cell : ink(byte, u, colour);
      }
    }
  }

  static unsigned map_offset(unsigned y, unsigned column, bool flipped) {
    const unsigned c = flipped ? 35 - column : column;
    const unsigned r = (flipped ? 223 - y : y) / 8 + 2;
    return c >= 2 && c < 34 ? 32 * r + c - 2 : (0x3C0 + 32 * c + r) % 0x400;
  }

  bool flipped_at(Tick time) { return (read(0x5003, time) & 1) != 0; }

  void show_tile(Picture& picture, unsigned y, unsigned column) {
    const Tick time = time_of(y, 33 + 4 * column);
    const unsigned code = read(0x4000 + map_offset(y, column, flipped_at(time)), time);
    const bool backwards = flipped_at(time + 2);
    const unsigned colour = read(0x4400 + map_offset(y, column, backwards), time + 2);
    for (unsigned x = 8 * column; x < 8 * column + 8; ++x) {
      const bool first_half = x % 8 < 4;
      const bool flipped = first_half ? backwards : flipped_at(time + 4);
      const unsigned address = 16 * code + (((first_half ? 8 : 0) + y % 8) ^ (flipped ? 15 : 0));
      const Ink tile = ink(chips_.tiles[address], backwards ? 287 - x : x, colour);
      const Ink sprite = x >= 16 && x < 272 ? line_buffer_[x - 16] : 0;
      picture[288 * y + x] = sprite != 0 ? sprite : tile;
    }
  }

  const GraphicsChips& chips_;
  VideoMemory memory_;
  std::span<const Write> writes_;
  std::array<Ink, 256> line_buffer_{};
};

/// Writes on even T-states through one frame, up to `longest_gap` apart.
std::vector<Write> random_writes(test::Random& random, unsigned longest_gap) {
  std::vector<Write> writes;
  for (Tick time = 0; time < t_states_per_frame; time += 2 + 2 * random.below(longest_gap / 2)) {
    const std::array addresses{0x4000 + random.below(0x400), 0x4400 + random.below(0x400),
                               0x4FF0 + random.below(16), 0x5060 + random.below(16), 0x5003U};
    writes.push_back({time, addresses[random.below(addresses.size())], random.byte()});
  }
  return writes;
}

/// The picture when the raster catches up only as far as it says that it must.
Picture draw_lazily(const Graphics& graphics, VideoMemory memory, std::span<const Write> writes) {
  Raster raster;
  ShownTiles shown;
  draw_lines(raster.picture, memory.scene(graphics), 0, visible_lines, shown); // The frame before.
  for (const auto& [time, address, value] : writes) {
    if (address < 0x4800) {
      raster.draw_past_tile(time, address % 0x400, memory.scene(graphics), shown);
    } else {
      raster.draw_until(time, memory.scene(graphics), shown);
    }
    memory[address] = value;
  }
  raster.draw_until(t_states_per_frame, memory.scene(graphics), shown);
  return raster.picture;
}

TEST_CASE("every read of the beam sees the writes before it, and no others") {
  const unsigned longest_gap = GENERATE(2U, 6U, 20U, 200U, 2000U, 20'000U);
  const u32 seed = GENERATE(1U, 2U, 3U);
  CAPTURE(longest_gap, seed);
  test::Random random(seed + longest_gap);
  const GraphicsChips chips = test::random_chips(seed).graphics;
  const Graphics graphics(chips);
  VideoMemory memory;
  random.fill(memory.bytes);
  const std::vector<Write> writes = random_writes(random, longest_gap);
  const Picture expected = NaiveVideo(chips, memory, writes).draw();

  CHECK((draw_lazily(graphics, memory, writes) == expected));

  Raster raster;
  for (const auto& [time, address, value] : writes) {
    raster.scan_until(time, memory.scene(graphics));
    memory[address] = value;
  }
  raster.scan_until(t_states_per_frame, memory.scene(graphics));
  CHECK((raster.picture == expected));
}

TEST_CASE("a flip between the fetches of a tile counts from the next fetch") {
  const GraphicsChips chips = test::random_chips(4).graphics;
  const unsigned line = GENERATE(0U, 223U);
  const unsigned t = GENERATE(34U, 36U, 174U, 176U); // Within the first tile, or the last.
  VideoMemory memory;
  test::Random(4).fill(memory.bytes);
  memory[0x5003] = GENERATE(u8{0}, u8{1});
  const std::array<Write, 1> writes{{{time_of(line, t), 0x5003, low_byte(memory[0x5003] ^ 1U)}}};
  CHECK((draw_lazily(Graphics(chips), memory, writes) == NaiveVideo(chips, memory, writes).draw()));
}

} // namespace
} // namespace waka::video
