// Real key events. They arrive in order, so most tests pause the game, and never race with it.
#include "desktop/x_session.hpp"
#include "history/files.hpp"
#include "host/files.hpp"
#include "overlay/style.hpp"
#include "romset/romset.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/png.hpp"

#include <algorithm>

namespace waka::desktop {
namespace {

using base::Image;
using test::contains;
using test::XSession;

constexpr const char* no_x = "Xvfb, xdotool or ImageMagick is not installed";
constexpr u32 card_rgb = 0x101222;
constexpr u32 accent_rgb = 0xFFD040;

/// How much of the window is covered by the menu, notices and badges.
double card_share(const Image& window) {
  return static_cast<double>(std::ranges::count(window.pixels, card_rgb)) /
         static_cast<double>(window.pixels.size());
}

bool shows_badge(const Image& window) {
  return card_share(window) > 0.001 && card_share(window) < 0.03;
}

bool shows_menu(const Image& window) {
  return card_share(window) > 0.15;
}

/// Compares all but the lowest rows, where the badge is.
int wrong_pixels(const Image& window, const Image& picture, bool turned_right) {
  int wrong = 0;
  for (unsigned y = 0; y < 3 * (picture.height - 16); ++y) {
    for (unsigned x = 0; x < 3 * picture.width; ++x) {
      const unsigned shown =
          turned_right ? x * window.width + window.width - 1 - y : y * window.width + x;
      wrong += window.pixels.at(shown) != picture.pixels[y / 3 * picture.width + x / 3] ? 1 : 0;
    }
  }
  return wrong;
}

board::Machine bundled_machine() {
  return board::Machine(romset::bundled_game().chips);
}

const history::SetLabel bundled_label{"glimmer", true};

TEST_CASE("Keys reach the board one way at a time, and taps are stretched") {
  if (!XSession::available()) {
    SKIP(no_x);
  }
  XSession x;
  x.start({"--record", x.home / "keys.replay"});
  x.look("first-start", [](const Image& window) { return card_share(window) > 0.04; });
  x.send("key p keydown Left key period keydown w key period keyup w key period keyup Left");
  x.send("key period key Down period period key 5 period period period period period");
  x.send("keydown Escape");
  REQUIRE(x.wait_for_exit().status == 0);

  const auto replay = history::decode_replay(host::read_file(x.home / "keys.replay"),
                                             bundled_machine(), bundled_label);
  using Change = std::pair<u64, board::Controls>; // Frames since the first, and what is held.
  std::vector<Change> changes;
  u64 first = 0;
  for (const history::Event& event : replay.events) {
    if (event.kind == history::Event::Kind::Controls) {
      first = changes.empty() ? board::frame_at(event.time) : first;
      changes.emplace_back(board::frame_at(event.time) - first, event.value);
    }
  }
  using namespace board::control;
  CHECK(changes ==
        std::vector<Change>{
            {0, left}, {1, up}, {2, left}, {3, 0}, {4, down}, {5, 0}, {6, coin}, {10, 0}});
}

TEST_CASE("With integer scaling the window holds the board's pixels, upright or turned") {
  if (!XSession::available()) {
    SKIP(no_x);
  }
  const std::string rotation = GENERATE("none", "right");
  const std::string renderer = GENERATE("software", "opengl");
  CAPTURE(rotation, renderer);
  XSession x;
  x.home.write("config/waka/settings.toml",
               "[video]\nscaling = 'integer'\nrotation = '" + rotation + "'\n");
  REQUIRE(test::run_waka({"run", "--frames", "300", "--save-state", x.home / "s"}).status == 0);
  x.start({"play", "--load-state", x.home / "s", "--screenshot", x.home / "last.png"},
          {"SDL_RENDER_DRIVER=" + renderer});
  const bool turned = rotation == "right";
  x.send(turned ? "windowsize WINDOW 864 672 key p" : "windowsize WINDOW 672 864 key p");
  const Image window = x.look(renderer + "-rotation-" + rotation, [](const Image& shown) {
    return std::min(shown.width, shown.height) == 672 && shows_badge(shown);
  });
  x.send("keydown Escape");
  REQUIRE(x.wait_for_exit().status == 0);
  CHECK(wrong_pixels(window, test::read_png(x.home / "last.png"), turned) == 0);
}

TEST_CASE("The menu changes switches, keys and video, and they are kept") {
  if (!XSession::available()) {
    SKIP(no_x);
  }
  XSession x;
  x.start({});
  x.send("key Tab");
  const Image window = x.look("menu", shows_menu);
  CHECK(window.width * 4 == window.height * 3);
  x.send("key d Return l Right Escape");
  x.send("key c Return c Delete Return k Escape");
  x.send("key v Return c Return Escape q keydown Return");
  REQUIRE(x.wait_for_exit().status == 0);
  CHECK(host::read_text_file(x.home / "data/waka/sets/glimmer/set.toml") ==
        "[switches]\nlives = \"5\"\n");
  CHECK(host::read_text_file(x.home / "config/waka/settings.toml") ==
        "[controls]\ncoin = [ \"K\" ]\n\n[video]\ncrt = true\n");
}

TEST_CASE("The mouse opens the menu, and works it") {
  if (!XSession::available()) {
    SKIP(no_x);
  }
  XSession x;
  x.start({});
  x.send("key p mousemove --window WINDOW 300 300");
  x.look("mouse", shows_badge);
  x.send("click 3");
  const Image window = x.look("mouse", shows_menu);
  const auto last = std::ranges::find(window.pixels.rbegin(), window.pixels.rend(), card_rgb);
  const auto quit_row = (window.pixels.rend() - last) / window.width - 80;
  x.send("mousemove --window WINDOW 300 " + std::to_string(quit_row) + " click 1");
  CHECK(x.wait_for_exit().status == 0);
}

TEST_CASE(
    "A state is saved and loaded by its keys, and rewinding goes back while its key is held") {
  if (!XSession::available()) {
    SKIP(no_x);
  }
  XSession x;
  x.start({"--json"});
  x.send("key p period period shift+F7 period period");
  SECTION("load") {
    x.send("key F7 keydown Escape");
    const std::string summary = x.wait_for_exit().out;
    const board::Machine saved =
        history::decode_state(host::read_file(x.home / "data/waka/sets/glimmer/slot1.state"),
                              bundled_machine(), bundled_label)
            .machine;
    CHECK_THAT(summary, contains("\"t_states\":" + std::to_string(saved.state().now()) + ","));
  }
  SECTION("rewind") {
    x.send("keydown BackSpace");
    x.look("rewound", [](const Image& window) {
      const auto middle = std::span(window.pixels).subspan(window.pixels.size() / 4);
      return shows_badge(window) &&
             std::ranges::all_of(middle.first(middle.size() / 2), [](u32 rgb) { return rgb == 0; });
    });
    x.send("sleep 0.5 keyup BackSpace keydown Escape");
    CHECK_THAT(x.wait_for_exit().out, contains("\"frames\":0,"));
  }
}

TEST_CASE("The practice page picks a level, and one key retries it") {
  if (!XSession::available()) {
    SKIP(no_x);
  }
  XSession x;
  x.start({"--json"});
  x.send("key Tab p Return Left t Return");
  x.look("practice", shows_menu);
  x.send("key Home Return p F5 p period keydown Escape");
  CHECK_THAT(x.wait_for_exit().out, contains("\"level\":256,\"score\":0"));
  CHECK_THAT(host::read_text_file(x.home / "config/waka/settings.toml"), contains("strip = true"));
}

TEST_CASE("A replay waits while its seek bar is held, even at its end") {
  if (!XSession::available()) {
    SKIP(no_x);
  }
  XSession x;
  x.start({"--replay", test::source_path("tests/practice/fixtures/pattern.replay")});
  const Image window = x.look("seek-bar", shows_badge);
  const auto knob_is_near = [&](unsigned place) {
    return [place](const Image& seen) {
      const auto bar =
          std::span(seen.pixels).subspan(std::size_t{seen.height - 17} * seen.width, seen.width);
      return std::ranges::count(bar.subspan(place - 60, 120), accent_rgb) > 3;
    };
  };
  const auto move_to = [&](unsigned place) {
    x.send("mousemove --window WINDOW " + std::to_string(place) + " " +
           std::to_string(window.height - 16));
  };
  move_to(window.width - 5);
  x.send("mousedown 1");
  x.look("seek-bar", knob_is_near(window.width - 70));
  move_to(window.width / 2);
  x.look("seek-bar", knob_is_near(window.width / 2));
  x.send("mouseup 1 keydown Escape");
  CHECK(x.wait_for_exit().status == 0);
}

TEST_CASE("The trainer stops the game at a missed turn") {
  if (!XSession::available()) {
    SKIP(no_x);
  }
  XSession x;
  x.start({"--replay", test::source_path("tests/practice/fixtures/pattern.replay")});
  x.send("key Tab p Return p Return t Return");
  const auto shows = [](u32 rgb) {
    return [rgb](const Image& window) { return std::ranges::count(window.pixels, rgb) > 50; };
  };
  x.look("trainer-missed", shows(overlay::style::danger.rgb));
  x.send("key F5 p");
  x.look("trainer", std::not_fn(shows(overlay::style::danger.rgb)));
  x.send("keydown Escape");
  CHECK(x.wait_for_exit().status == 0);
}

TEST_CASE("One key shows the overlay in a wider window, and hides it again") {
  if (!XSession::available()) {
    SKIP(no_x);
  }
  XSession x;
  const auto state = x.home / "game.state";
  REQUIRE(test::run_waka({"run", "--autopilot", "rays", "--frames", "900", "--save-state", state})
              .status == 0);
  x.start({"--load-state", state});
  x.send("key p i period o");
  x.look("overlay", [](const Image& window) {
    constexpr u32 first_hunter_rgb = 0xB868FF;
    int on_panel = 0;
    for (std::size_t index = 0; index < window.pixels.size(); ++index) {
      const bool in_panel = index % window.width > window.width * 2 / 3;
      on_panel += in_panel && window.pixels[index] == first_hunter_rgb ? 1 : 0;
    }
    return window.width > window.height && on_panel > 20;
  });
  x.send("key o");
  const Image plain = x.look("paused", [](const Image& window) {
    return window.width < window.height && shows_badge(window);
  });
  CHECK(plain.width * 4 == plain.height * 3);
}

TEST_CASE("With run's options, play gives what run gives, even with no sound device") {
  if (!XSession::available()) {
    SKIP(no_x);
  }
  XSession x;
  x.home.write("config/waka/settings.toml", "[sound]\nvolume = 'loud'\n");
  const auto script = x.home.write("inputs.txt", "5 coin\n10\n15 start1\n");
  const auto arguments = [&](const std::string& command) {
    return std::vector<std::string>{command,      "--frames",
                                    "40",         "--inputs",
                                    script,       "--dip",
                                    "lives=1",    "--poke",
                                    "30:4000=55", "--json",
                                    "--dump-ram", x.home / (command + ".ram"),
                                    "--wav",      x.home / (command + ".wav")};
  };
  const test::Finished played = x.run(arguments("play"), {"SDL_AUDIODRIVER=none"});
  const test::Finished ran = test::run_waka(arguments("run"));
  REQUIRE(played.status == 0);
  CHECK_THAT(played.err, contains("no sound device") && contains("settings.toml:2"));
  CHECK(played.out == ran.out);
  CHECK(host::read_file(x.home / "play.ram") == host::read_file(x.home / "run.ram"));
  CHECK(host::read_file(x.home / "play.wav") == host::read_file(x.home / "run.wav"));
}

TEST_CASE("Esc once too often loses nothing: the game and the window's size come back") {
  if (!XSession::available()) {
    SKIP(no_x);
  }
  XSession x;
  const auto state = x.home / "game.state";
  REQUIRE(test::run_waka({"run", "--autopilot", "rays", "--frames", "900", "--save-state", state})
              .status == 0);
  x.start({"--load-state", state});
  x.send("windowsize WINDOW 700 600 key Tab");
  x.look("resized", [](const Image& window) { return window.width == 700 && shows_menu(window); });
  x.send("key Escape keydown Escape");
  REQUIRE(x.wait_for_exit().status == 0);
  const auto kept =
      history::decode_state(host::read_file(x.home / "data/waka/sets/glimmer/resume.state"),
                            bundled_machine(), bundled_label);

  x.send("keyup Escape");
  x.start({});
  CHECK(x.look("offer", shows_menu).width == 700);
  x.send("key Return shift+F7 keydown Escape");
  REQUIRE(x.wait_for_exit().status == 0);
  CHECK(history::decode_state(host::read_file(x.home / "data/waka/sets/glimmer/slot1.state"),
                              bundled_machine(), bundled_label)
            .machine.state() == kept.machine.state());
}

} // namespace
} // namespace waka::desktop
