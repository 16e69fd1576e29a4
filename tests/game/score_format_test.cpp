#include "game/profile/profiles.hpp"
#include "game/state/high_score.hpp"
#include "game/state/reading.hpp"
#include "support/catch.hpp"

namespace waka::game {
namespace {

Profile profile_with_format(const std::string& format, const std::string& score = "0x4C10") {
  return parse_profile("version = 1\nname = 'Mine'\ngame.score = " + score +
                           "\nhigh_score = { value = 0x4C20, restore_when = '0x4C00 == 0' }\n" +
                           (format.empty() ? "" : "score_format = { " + format + " }"),
                       "mine.toml", [](const std::string&) { return base::Bytes{}; });
}

} // namespace

TEST_CASE("points are counted across the wrap of a score, and never for a fall") {
  const ScoreFormat usual;
  CHECK(usual.points_between(120, 330) == 210);
  CHECK(usual.points_between(999'990, 0) == 10);
  CHECK(usual.points_between(999'000, 600) == 1600);
  CHECK(usual.points_between(990, 900) == 0);
  CHECK(usual.points_between(50, 50) == 0);
  CHECK(usual.change(10, 999'990) == -20);

  const ScoreFormat word{.binary = true, .bytes = 2};
  CHECK(word.points_between(65'530, 4) == 10);
  CHECK(word.points_between(0x1FF, 0x100) == 0);
  const ScoreFormat widest{.binary = true, .bytes = 4};
  CHECK(widest.points_between(10, 2'000'010) == 2'000'000);
  CHECK(widest.points_between(0xFFFF'FFFF, 9) == 10);
}

TEST_CASE("a score is read and written in each format") {
  const auto [format, bytes, points, highest] = GENERATE(table<std::string, base::Bytes, u32, u32>({
      {"", {0x56, 0x34, 0x12}, 123'456, 999'999},
      {"encoding = 'bcd', bytes = 2, order = 'big'", {0x12, 0x34}, 1234, 9999},
      {"encoding = 'bcd', bytes = 4", {0x78, 0x56, 0x34, 0x12}, 12'345'678, 99'999'999},
      {"encoding = 'binary', bytes = 1", {0xFA}, 250, 255},
      {"encoding = 'binary', bytes = 2", {0xCD, 0xAB}, 0xABCD, 65'535},
      {"encoding = 'binary', bytes = 3, order = 'big'", {0xAB, 0xCD, 0xEF}, 0xABCDEF, 0xFFFFFF},
      {"encoding = 'binary', bytes = 4", {1, 2, 3, 0xF4}, 0xF403'0201, 0xFFFF'FFFF},
  }));
  CAPTURE(format);
  const Profile profile = profile_with_format(format);
  board::State state;
  state.work_ram.fill(0x11);
  std::ranges::copy(bytes, &state.work_ram[0x10]);
  CHECK(read_status(profile, state).score == points);

  const auto restore = [&](u32 record) {
    for (const RamWrite write : high_score_writes(profile, record)) {
      state.work_ram.at(write.address - 0x4C00) = write.value;
    }
    return read_high_score(profile, state);
  };
  CHECK(restore(points) == points);
  CHECK(std::ranges::equal(bytes, std::span(&state.work_ram[0x20], bytes.size())));
  CHECK(state.work_ram[0x20 + bytes.size()] == 0x11);
  CHECK(restore(0xFFFF'FFFF) == highest);
}

TEST_CASE("a binary high score is drawn with as many digits as it can have") {
  Profile profile = profile_with_format("encoding = 'binary', bytes = 2");
  profile.high_score.digits = {0x43F0};
  profile.high_score.zero_tile = '0';
  profile.high_score.blank_tile = ' ';
  std::string shown;
  for (const RamWrite write : high_score_writes(profile, 4095)) {
    if (write.address < 0x4400) {
      shown.insert(shown.begin(), static_cast<char>(write.value));
    }
  }
  CHECK(shown == " 4095");
}

TEST_CASE("a wrong score format is refused with its cause") {
  const auto [format, score, cause] = GENERATE(table<std::string, std::string, std::string>({
      {"encoding = 'binary'", "0x4C10", "'bytes' is missing"},
      {"bytes = 2", "0x4C10", "'encoding' is missing"},
      {"encoding = 'hex', bytes = 2", "0x4C10", "binary"},
      {"encoding = 'binary', bytes = 0", "0x4C10", "1 to 4 bytes"},
      {"encoding = 'binary', bytes = 5", "0x4C10", "1 to 4 bytes"},
      {"encoding = 'binary', bytes = 2, order = 'high'", "0x4C10", "big"},
      {"encoding = 'binary', bytes = 2", "0x4FFF", "past the end of RAM"},
      {"encoding = 'binary', bytes = 2", "0x47FF", "past the end of RAM"},
  }));
  CHECK_THROWS_WITH(profile_with_format(format, score),
                    test::contains("mine.toml:") && test::contains(cause));
}

} // namespace waka::game
