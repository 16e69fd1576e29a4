#include "base/text.hpp"
#include "fake_frontend.hpp"
#include "game/profile/profiles.hpp"
#include "history/bytes.hpp"
#include "history/raw_state.hpp"
#include "host/files.hpp"
#include "romset/romset.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/rom_images.hpp"
#include "support/temporary_folder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace waka::test {
namespace {

constexpr unsigned pad_up = RETRO_DEVICE_ID_JOYPAD_UP;
constexpr unsigned pad_left = RETRO_DEVICE_ID_JOYPAD_LEFT;
constexpr unsigned pad_select = RETRO_DEVICE_ID_JOYPAD_SELECT;
constexpr unsigned pad_start = RETRO_DEVICE_ID_JOYPAD_START;

/// The core, running a program that keeps copying IN0, IN1 and DSW to 4C00-4C02.
class PortWatcher : public FakeFrontend {
public:
  PortWatcher() {
    constexpr std::array<u8, 23> program{
        0x3A, 0x00, 0x50, 0x32, 0x00, 0x4C, // LD A,(5000)  LD (4C00),A
        0x3A, 0x40, 0x50, 0x32, 0x01, 0x4C, // LD A,(5040)  LD (4C01),A
        0x3A, 0x80, 0x50, 0x32, 0x02, 0x4C, // LD A,(5080)  LD (4C02),A
        0x32, 0xC0, 0x50, 0x18, 0xE9,       // LD (50C0),A  JR 0000
    };
    REQUIRE(load(TemporaryFolder().write("ports.bin", base::text_of(program)).string()));
  }

  /// What the program sees in a frame with these buttons held.
  unsigned closed_with(const std::set<unsigned>& buttons) {
    run(1, buttons);
    return ~(memory()[0xC00] | memory()[0xC01] << 8U) & board::control::all;
  }

  unsigned dsw() const { return memory()[0xC02]; }
};

void start_a_game(FakeFrontend& frontend) {
  frontend.run(10);
  frontend.run(1, {pad_select});
  frontend.run(20);
  frontend.run(1, {pad_start});
  frontend.run(200);
}

base::Bytes high_score_in(const FakeFrontend& frontend) {
  const auto bytes = frontend.memory().subspan(
      *game::built_in_profile("glimmer").symbols.find("high_score") - 0x4000, 3);
  return {bytes.begin(), bytes.end()};
}

TEST_CASE("The core describes the board, and its info file agrees") {
  const FakeFrontend frontend;
  retro_system_av_info av{};
  WAKA_CALL(frontend, retro_get_system_av_info)(&av);
  CHECK(av.geometry.base_width == 224);
  CHECK(av.geometry.base_height == 288);
  CHECK(av.geometry.aspect_ratio == 0.75F);
  CHECK(av.timing.fps == Approx(60.606).margin(0.0001));
  CHECK(frontend.runs_without_content);

  retro_system_info system{};
  WAKA_CALL(frontend, retro_get_system_info)(&system);
  CHECK_THAT(host::read_text_file(build_path("waka_libretro.info")),
             contains(fmt::format("supported_extensions = \"{}\"", system.valid_extensions)) &&
                 contains(fmt::format("display_version = \"{}\"", system.library_version)));
}

TEST_CASE("Without content it shows the bundled game, with as much sound as it promises") {
  FakeFrontend frontend;
  REQUIRE(frontend.load());
  frontend.run(100);
  CHECK(frontend.picture == picture_after(romset::bundled_game().chips, 100));
  retro_system_av_info av{};
  WAKA_CALL(frontend, retro_get_system_av_info)(&av);
  CHECK(static_cast<double>(frontend.sound.size()) ==
        Approx(2 * 100 * av.timing.sample_rate / av.timing.fps).margin(2));

  frontend.sound.clear();
  start_a_game(frontend);
  const auto [lowest, highest] = std::ranges::minmax(frontend.sound);
  CHECK(lowest < -1000);
  CHECK(highest > 1000);
  const double sum = std::accumulate(frontend.sound.begin(), frontend.sound.end(), 0.0);
  CHECK(std::abs(sum / static_cast<double>(frontend.sound.size())) < 100);
}

TEST_CASE("Content is an archive, whose parent may be in the system folder") {
  const TemporaryFolder folder;
  Files split = glimmer_as_pacman();
  const Files parent{{"pm1-1.7f", split.extract("82s123.7f").mapped()}};
  const std::string zip = folder.write("#1/pacman.zip", pack(split)).string();
  folder.write("system/puckman.7z", pack(parent, Format::SevenZip));

  FakeFrontend frontend;
  CHECK_FALSE(frontend.load(zip));
  CHECK_THAT(frontend.messages, contains("chips are missing"));
  frontend.run(1);
  CHECK(frontend.memory().empty());

  frontend.system_folder = (folder / "system").string();
  REQUIRE(frontend.load(zip + GENERATE("", "#pacman.6e")));
  CHECK_THAT(frontend.messages, contains("wrong checksum"));
  frontend.run(50);
  CHECK(frontend.picture == picture_after(romset::bundled_game().chips, 50));
}

TEST_CASE("The pad acts in the same frame, through a 4-way gate") {
  using namespace board::control;
  PortWatcher core;
  CHECK(core.closed_with({pad_left}) == left);
  CHECK(core.closed_with({pad_left, pad_up}) == up);
  CHECK(core.closed_with({pad_left}) == left);
  CHECK(core.closed_with({}) == 0);

  core.analog_stick = {20'000, 25'000};
  CHECK(core.closed_with({}) == down);
  core.analog_stick = {9'000, -9'000};
  CHECK(core.closed_with({pad_select, pad_start}) == (coin | start1));
  CHECK(core.closed_with({}) == (coin | start1)); // Long enough for a program to believe it.
}

TEST_CASE("The second pad has its own stick only in a cocktail cabinet") {
  PortWatcher core;
  core.second_pad = {pad_up};
  CHECK(core.closed_with({}) == board::control::up);
  core.set_option("waka_dip_cabinet", "cocktail");
  CHECK(core.closed_with({}) == board::control::up2);
}

TEST_CASE("Options set the switches, and outlast the loading of a state") {
  PortWatcher core;
  CHECK(core.declared_options.at("waka_dip_lives").ends_with("; factory|1|2|3|5"));
  core.run(1);
  CHECK(core.dsw() == 0xC9);
  const base::Bytes before = core.save_state();

  core.set_option("waka_dip_lives", "5");
  core.set_option("waka_dip_difficulty", "hard");
  core.set_option("waka_dip_coinage", "nonsense");
  core.set_option("waka_service", "on");
  core.set_option("waka_rack_test", "on");
  CHECK(core.closed_with({}) == (board::control::test | board::control::rack));
  CHECK(core.dsw() == 0x8D);
  REQUIRE(core.load_state(before));
  core.run(1);
  CHECK(core.dsw() == 0x8D);
}

TEST_CASE("Only the program's own switches are shown") {
  FakeFrontend frontend;
  REQUIRE(frontend.load());
  CHECK(frontend.declared_options.contains("waka_dip_hunters"));
  CHECK(frontend.hidden_options == std::set<std::string>{"waka_dip_difficulty", "waka_dip_names"});
}

TEST_CASE("Run-ahead changes no picture, sound or state") {
  const std::string model = GENERATE("digital", "cabinet");
  const auto play = [&](bool run_ahead) {
    FakeFrontend frontend;
    REQUIRE(frontend.load());
    frontend.set_option("waka_sound", model);
    start_a_game(frontend);
    frontend.runs_ahead = run_ahead;
    std::vector<base::Image> pictures;
    for (unsigned frame = 0; frame < 60; ++frame) {
      if (run_ahead) {
        const base::Bytes state = frontend.save_state();
        const std::size_t heard = frontend.sound.size();
        frontend.wants_picture = frame % 2 == 0;
        frontend.run(2, {RETRO_DEVICE_ID_JOYPAD_RIGHT, pad_select});
        frontend.wants_picture = true;
        frontend.sound.resize(heard);
        REQUIRE(frontend.load_state(state));
      }
      frontend.run(1, frame < 20 ? std::set{pad_left} : std::set{pad_left, pad_up});
      pictures.push_back(frontend.picture);
    }
    return std::tuple(pictures, frontend.sound, frontend.save_state());
  };
  CHECK((play(true) == play(false)));
}

TEST_CASE("Options choose the sprites and the sound") {
  const auto play_with = [](const std::string& key, const std::string& value) {
    FakeFrontend frontend;
    REQUIRE(frontend.load());
    frontend.set_option(key, value);
    start_a_game(frontend);
    const history::RawStates states(romset::bundled_game().chips);
    return std::pair(states.load(frontend.save_state()).sprites, frontend.sound);
  };
  const auto [six, cabinet] = play_with("waka_sound", "cabinet");
  const auto [eight, digital] = play_with("waka_sprites", "8");
  CHECK(six == 6);
  CHECK(eight == 8);
  CHECK(cabinet.size() == digital.size());
  CHECK(std::ranges::max(cabinet) > 1000);
  CHECK((cabinet != digital));
}

TEST_CASE("A state has one size, and a wrong one changes nothing") {
  FakeFrontend frontend;
  const std::size_t size = WAKA_CALL(frontend, retro_serialize_size)();
  REQUIRE(frontend.load(TemporaryFolder().write("halt.bin", "\xF3\x76").string()));
  const base::Bytes of_other_chips = frontend.save_state();
  REQUIRE(frontend.load());
  start_a_game(frontend);
  const base::Bytes state = frontend.save_state();
  CHECK(state.size() == size);

  base::Bytes flipped = state;
  flipped[size / 2] ^= 1;
  frontend.run(1);
  const base::Bytes now = frontend.save_state();
  CHECK_FALSE(frontend.load_state(flipped));
  CHECK_FALSE(frontend.load_state(of_other_chips));
  CHECK_FALSE(frontend.load_state(std::span(state).first(size - 1)));
  CHECK_FALSE(frontend.load_state({}));
  CHECK_FALSE(WAKA_CALL(frontend, retro_serialize)(flipped.data(), size - 1));
  CHECK(frontend.save_state() == now);
  CHECK_THAT(frontend.messages, contains("made with other ROMs"));
}

TEST_CASE("A state saved while an image of all chips was taken for a program loads") {
  std::string image(0x8000, '\0');
  image.replace(0, 2, "\x18\xFE");
  image[0x6001] = image[0x6101] = 7;
  const board::Chips as_program = test::read_as_program(image, romset::bundled_game().chips);

  FakeFrontend frontend;
  REQUIRE(frontend.load(TemporaryFolder().write("all.rom", image).string()));
  const base::Bytes today = frontend.save_state();
  base::Bytes old = today;
  history::RawStates(as_program).save({}, old);
  REQUIRE(old != today);
  for (const base::Bytes& state : {old, today}) {
    REQUIRE(frontend.load_state(state));
    CHECK(frontend.save_state() == state);
  }
}

TEST_CASE("A state of version 1 loads, from a buffer of either size") {
  PortWatcher core;
  core.run(5, {pad_left});
  const base::Bytes saved = core.save_state();
  const auto after_machine = [](const base::Bytes& state) {
    return base::Bytes(&state[history::RawStates::size()], state.data() + state.size());
  };
  base::Bytes old(saved.begin(), saved.begin() + 3228); // Version 2 added to the end of the board.
  old[8] = 1;
  history::Writer out;
  const base::Bytes rest = after_machine(saved);
  constexpr std::size_t panel_size = 23;
  constexpr u32 dc_level = 300; // Version 1 held it in fixed point.
  out(old, base::crc32_of(old), std::span(rest).first(panel_size), dc_level << 11, u32{0});
  if (GENERATE(false, true)) {
    out.bytes().resize(saved.size());
  }
  const u8 port = core.memory()[0xC00];
  core.run(5, {pad_up});
  REQUIRE(core.load_state(out.bytes()));
  CHECK(core.memory()[0xC00] == port);
  history::Writer expected;
  expected(std::span(rest).first(panel_size), std::bit_cast<u32>(dc_level + 1.0F), u32{0}, u64{0});
  CHECK(after_machine(core.save_state()) == expected.bytes());
}

TEST_CASE("A state and a save file that the first release wrote go on as they did there") {
  const auto recorded = [](const std::string& name) {
    return host::read_file(source_path("tests/release/recorded/libretro." + name));
  };
  FakeFrontend frontend;
  REQUIRE(frontend.load());
  std::ranges::copy(recorded("srm"), frontend.memory(RETRO_MEMORY_SAVE_RAM).begin());
  frontend.run(10);
  CHECK(high_score_in(frontend) == base::Bytes{0x10, 0x01, 0});

  REQUIRE(frontend.load_state(recorded("state")));
  frontend.run(100, {pad_left});
  CHECK(std::ranges::equal(frontend.memory(), recorded("ram")));
}

TEST_CASE("Whatever follows the machine in a state, the stick settles and the sound is not stuck") {
  PortWatcher core;
  base::Bytes state = core.save_state();
  std::ranges::fill(std::span(state).subspan(history::RawStates::size()), GENERATE(1, 3, 0xFF));
  REQUIRE(core.load_state(state));
  core.run(30);
  CHECK((core.closed_with({pad_up}) & board::control::stick) == board::control::up);
  CHECK(core.sound.back() == 0);
}

TEST_CASE("RAM is mapped at 4000, and what the front end writes there reaches the machine") {
  PortWatcher core;
  REQUIRE(core.memory_map.size() == 1);
  CHECK(core.memory_map[0].start == 0x4000);
  CHECK(core.memory_map[0].ptr == core.memory().data());
  REQUIRE(core.memory().size() == 0x1000);

  const base::Bytes before = core.save_state();
  core.memory()[0xD00] = 42;
  core.run(1);
  CHECK(core.memory()[0xD00] == 42);
  REQUIRE(core.load_state(before));
  CHECK(core.memory()[0xD00] == 0);
}

TEST_CASE("The high score is kept in save RAM, over a reset and a restart") {
  FakeFrontend frontend;
  REQUIRE(frontend.load());
  frontend.run(10);
  const base::Bytes fresh = high_score_in(frontend);
  start_a_game(frontend);
  frontend.run(100, {pad_left});
  const base::Bytes record = high_score_in(frontend);
  REQUIRE(record != fresh);
  const auto save_ram = frontend.memory(RETRO_MEMORY_SAVE_RAM);
  const base::Bytes file(save_ram.begin(), save_ram.end());

  WAKA_CALL(frontend, retro_reset)();
  frontend.run(30);
  CHECK(high_score_in(frontend) == record);

  const bool is_of_this_set = GENERATE(true, false);
  const TemporaryFolder folder;
  REQUIRE(frontend.load(
      is_of_this_set ? "" : folder.write("a.zip", pack(glimmer_as_pacman())).string()));
  std::ranges::copy(file, frontend.memory(RETRO_MEMORY_SAVE_RAM).begin());
  frontend.run(30);
  CHECK(high_score_in(frontend) == (is_of_this_set ? record : fresh));
}

TEST_CASE("A cheat or a rewind sets no record, even by way of a state") {
  const std::string help = GENERATE("none", "cheat", "rewind");
  FakeFrontend frontend;
  REQUIRE(frontend.load());
  frontend.run(10);
  frontend.run(1, {pad_select});
  frontend.run(20);
  frontend.run(1, {pad_start});
  std::vector<base::Bytes> states;
  for (int frame = 0; frame < 20; ++frame) {
    frontend.run(1);
    states.push_back(frontend.save_state());
  }
  if (help == "cheat") {
    frontend.memory()[*game::built_in_profile("glimmer").symbols.find("lives") - 0x4000] = 5;
  }
  for (int frame = 0; frame < (help == "rewind" ? 3 : 1) && help != "cheat"; ++frame) {
    states.pop_back();
    REQUIRE(frontend.load_state(states.back()));
    frontend.run(1);
  }
  const base::Bytes state = frontend.save_state();

  REQUIRE(frontend.load());
  REQUIRE(frontend.load_state(state));
  frontend.run(300, {pad_left});
  REQUIRE(high_score_in(frontend) != base::Bytes(3));
  const u32 record = history::Reader(frontend.memory(RETRO_MEMORY_SAVE_RAM).subspan(8)).next<u32>();
  CHECK((record > 0) == (help == "none"));
}

TEST_CASE("Only a state for run-ahead brings its record with it") {
  FakeFrontend frontend;
  REQUIRE(frontend.load());
  const base::Bytes at_power_on = frontend.save_state();
  start_a_game(frontend);
  frontend.run(100, {pad_left});
  const base::Bytes record = high_score_in(frontend);
  REQUIRE(frontend.load_state(at_power_on));
  const base::Bytes with_record = frontend.save_state();

  REQUIRE(frontend.load()); // As a second instance, with no save file.
  frontend.runs_ahead = GENERATE(true, false);
  REQUIRE(frontend.load_state(with_record));
  frontend.run(30);
  CHECK((high_score_in(frontend) == record) == frontend.runs_ahead);
}

TEST_CASE("Sets that share a save file each have a score, which starts from the first release's") {
  const TemporaryFolder folder;
  std::map<std::string, std::string> paths;
  for (const std::string name : {"one", "two"}) {
    Files files = glimmer_as_pacman();
    files["pacman.5f"].back() = name.front();
    paths[name] = folder.write(name + "/pacman.zip", pack(files)).string();
  }
  history::Writer released;
  released(base::bytes_of("WHS1"), base::crc32_of(base::bytes_of("pacman")), u32{10});
  base::Bytes file = released.bytes();

  FakeFrontend frontend;
  const auto score_of = [&](const std::string& name, bool play) {
    REQUIRE(frontend.load(paths.at(name)));
    const auto save_ram = frontend.memory(RETRO_MEMORY_SAVE_RAM);
    std::ranges::copy(file, save_ram.begin());
    frontend.run(10);
    if (play) {
      start_a_game(frontend);
      frontend.run(100, {pad_left});
    }
    file.assign(save_ram.begin(), save_ram.end());
    return high_score_in(frontend);
  };
  const base::Bytes inherited = score_of("one", false);
  CHECK(inherited == base::Bytes{0x10, 0, 0});
  const base::Bytes record = score_of("one", true);
  REQUIRE(record != inherited);
  CHECK(score_of("two", false) == inherited);
  score_of("two", true);
  CHECK(score_of("one", false) == record);
  CHECK(std::ranges::equal(std::span(file).first(12), released.bytes()));
}

} // namespace
} // namespace waka::test
