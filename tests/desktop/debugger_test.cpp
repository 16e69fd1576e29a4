// The debugger's panels, with real keys and clicks at their places in the default layout.
#include "base/text.hpp"
#include "cli/same_outputs.hpp"
#include "desktop/debugger/debugger_view.hpp"
#include "desktop/debugger/source_rows.hpp"
#include "desktop/x_session.hpp"
#include "host/files.hpp"
#include "play/player.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/programs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace waka::desktop {
namespace {

constexpr const char* needs_x = "Xvfb, xdotool or ImageMagick is not installed";
constexpr u32 next_instruction_rgb = 0x5C4C18;

bool marks_next_instruction(const base::Image& window) {
  return window.width == 1280 && std::ranges::count(window.pixels, next_instruction_rgb) > 2000;
}

TEST_CASE("The debugger's keys do what its text commands do") {
  if (!test::XSession::available()) {
    SKIP(needs_x);
  }
  test::XSession x;
  x.start({"debug", "--save-state", x.home / "keys.state"});
  x.look("debugger", marks_next_instruction);
  x.send("mousemove --window WINDOW 931 71 sleep 0.3 click 1 sleep 0.3"); // Clears Source.
  x.send("key shift+F10 shift+F10 ctrl+i F11 shift+F11 F11 F11 F10 F11 F11 F8 F9");
  const auto workspace = x.home / "data/waka/debugger/glimmer.txt";
  test::wait_until("the breakpoint to be kept", [&] { return exists(workspace); });
  x.send("keydown Escape");
  REQUIRE(x.wait_for_exit().status == 0);

  const test::Finished text =
      test::run_waka({"debug", "--headless", "--save-state", x.home / "text.state"},
                     "frame 2\ninterrupt\nstep\nfinish\nstep 2\nnext\nstep 2\nback\n");
  REQUIRE(text.status == 0);
  CHECK(host::read_file(x.home / "keys.state") == host::read_file(x.home / "text.state"));
  const std::string kept = host::read_text_file(workspace);
  const std::string place(base::words(kept, " \n").back());
  CHECK_THAT(text.out.substr(text.out.rfind("\nframe ")), test::contains(" " + place));
}

TEST_CASE("While the Code panel shows source, the keys and the margin go by line") {
  if (!test::XSession::available()) {
    SKIP(needs_x);
  }
  test::XSession x;
  x.start({"debug", "--save-state", x.home / "keys.state"});
  x.look("debugger-source", marks_next_instruction);
  x.send("mousemove --window WINDOW 601 288 sleep 0.3 click 1 sleep 0.3");
  x.send("key F11 F11 F11 F10 F10 F8 sleep 0.5 key F9");
  test::wait_until("the breakpoints to be kept", [&] {
    const auto workspace = x.home / "data/waka/debugger/glimmer.txt";
    return exists(workspace) &&
           host::read_text_file(workspace).ends_with("break boot.asm:10\nbreak boot.asm:8\n");
  });
  x.send("keydown Escape");
  REQUIRE(x.wait_for_exit().status == 0);
  REQUIRE(test::run_waka({"debug", "--headless", "--save-state", x.home / "text.state"},
                         "until boot.asm:8\n")
              .status == 0);
  CHECK(host::read_file(x.home / "keys.state") == host::read_file(x.home / "text.state"));
}

TEST_CASE("The Code panel scrolls to a stop that comes after the last input") {
  if (!test::XSession::available()) {
    SKIP(needs_x);
  }
  test::XSession x;
  x.home.write("data/waka/debugger/rally.txt",
               "waka-debugger 1\nbreak court.c:93 if frame > 120\n");
  x.start({"debug", test::source_path("roms/rally/chips")});
  const base::Image before = x.look("debugger-at-reset", marks_next_instruction);
  x.send("key F5");
  const auto is_as_before = [&](const base::Image& window, std::size_t row, std::size_t length) {
    return std::ranges::equal(std::span(window.pixels).subspan(row * 1280, length),
                              std::span(before.pixels).subspan(row * 1280, length));
  };
  // The game has drawn its wall, and the first button says Run again.
  CHECK_NOTHROW(x.look("debugger-at-stop", [&](const base::Image& window) {
    return marks_next_instruction(window) && !is_as_before(window, 89, 400) &&
           is_as_before(window, 16, 70);
  }));
}

TEST_CASE("Source is narrowed and wrapped for the panel, with its comments told apart") {
  const auto laid_out = [](const std::string& name, std::string_view text) {
    symbols::SourceFile file{name};
    file.set_text(text);
    std::string all;
    for (const SourceRow& row : lay_out_source(file, 30)) {
      all += fmt::format("{}{}|{}\n", row.line, row.code, row.comment);
    }
    return all;
  };
  CHECK(laid_out("a.asm", "\tcp ';'\t\t\t; Is it?\n\n\tex af,af' ; It's kept for later use") ==
        "1  cp ';'|              ; Is it?\n2|\n3  ex af,af'|\n3|    ; It's kept for later\n"
        "3|      use\n");
  CHECK(laid_out("a.c", "    n = 1; // One") == "1    n = 1;|            // One\n");
}

TEST_CASE("The window writes the same bytes as run, in play and in the debugger") {
  if (!test::XSession::available()) {
    SKIP(needs_x);
  }
  const test::SameOutputs same(GENERATE("script", "replay", "state", "pilot"));
  same.check({"play"}, [](const auto& arguments) { return test::XSession().run(arguments); });
  same.check({"debug"}, [](const auto& arguments) {
    test::XSession x;
    x.start(arguments);
    x.look("debugger-before-running", marks_next_instruction);
    x.send("key F11 shift+F10 shift+F8 keydown F5");
    return x.wait_for_exit();
  });
}

TEST_CASE_METHOD(test::Player, "The console's reload looks for a set where the window did") {
  const auto program = [&](u8 first) {
    return home.write("collection/mine/mine.bin", base::text_of(test::Code{first}.spin().bytes()));
  };
  program(0x00);
  frontend->change_settings([&](play::Settings& to) { to.rom_path = {home / "collection"}; });
  REQUIRE(frontend->open_set("mine"));
  PanelState panels(*frontend);
  program(0xF3);
  panels.command("reload");
  panels.work();
  CHECK(session().machine().peek(0) == 0xF3);
}

TEST_CASE_METHOD(test::Player,
                 "The console's load ends a recording and an autopilot, as the window's does") {
  frontend->perform(play::Action::SaveState);
  frontend->perform(play::Action::Record);
  frontend->perform(play::Action::Autopilot);
  run(20);
  PanelState panels(*frontend);
  panels.command("load " + host::to_utf8(storage().slot(1)));
  panels.work();
  CHECK(session().state().now() == 0);
  CHECK_FALSE(frontend->autopilot());
  CHECK_FALSE(storage().recording());
  REQUIRE(frontend->open_file(home / "data/replays/glimmer.replay"));
  CHECK(board::frame_at(session().timeline().latest()) == 21);
}

TEST_CASE_METHOD(test::Player,
                 "A replay that is out of step pauses the debugger, and ends plain play") {
  run(100);
  history::Replay replay = session().timeline().replay();
  replay.checksums[1] ^= 1;
  host::write_file(home / "bad.replay", history::encode_replay(replay, {"glimmer"}));
  frontend->start({.replay = home / "bad.replay"});
  if (GENERATE(false, true)) {
    CHECK_THROWS_WITH(run(100), test::contains("bad.replay is out of step at frame 64"));
    return;
  }
  DebuggerView debugger(*frontend);
  for (int frame = 0; frame < 100 && !frontend->paused(); ++frame) {
    debugger.run_frame();
  }
  CHECK(session().state().frames_done() == 64);
  CHECK_FALSE(frontend->quitting());
}

TEST_CASE("The debugger opens during play, and each of its tabs can be shown") {
  if (!test::XSession::available()) {
    SKIP(needs_x);
  }
  constexpr u32 front_tab_rgb = 0x424C8C;
  struct Tab {
    const char* name;
    unsigned left; ///< A place in its margin.
    unsigned top;
  };
  test::XSession x;
  x.start({"play"});
  x.send("key grave");
  x.look("debugger-in-play", marks_next_instruction);
  for (const Tab tab : {Tab{"tiles", 642, 48}, Tab{"sprites", 694, 48}, Tab{"palette", 759, 48},
                        Tab{"tile-map", 825, 48}, Tab{"profiler", 898, 48}, Tab{"sound", 633, 559},
                        Tab{"search", 685, 559}, Tab{"plot", 744, 559},
                        Tab{"references", 1109, 559}, Tab{"console", 94, 559}}) {
    x.send(fmt::format("mousemove --window WINDOW {} {} sleep 0.2 click 1", tab.left, tab.top));
    // Once the mouse has left, only the tab in front is lit.
    x.send("sleep 0.2 mousemove --window WINDOW 900 790");
    x.look(fmt::format("debugger-{}", tab.name), [&](const base::Image& window) {
      return window.pixels.at(tab.top * window.width + tab.left) == front_tab_rgb;
    });
  }
  x.send("mousemove --window WINDOW 300 760 sleep 0.2 click 1 sleep 0.2 key q Return");
  CHECK(x.wait_for_exit().status == 0);
}

TEST_CASE("The panels assemble, comment and patch as the text commands do") {
  if (!test::XSession::available()) {
    SKIP(needs_x);
  }
  test::XSession x;
  x.start({"debug", "--save-state", x.home / "mouse.state"});
  x.look("debugger", marks_next_instruction);
  const auto type_at = [&](unsigned left, unsigned top, std::string_view keys) {
    x.send(fmt::format("mousemove --window WINDOW {} {} sleep 0.3 click 1 sleep 0.3 key {} Return",
                       left, top, keys));
  };
  type_at(900, 521, "h i");
  type_at(700, 582, "0 1 0 0");
  type_at(553, 759, "4 1");
  x.send("sleep 0.3 key Escape");
  type_at(720, 521, "e i");
  x.send("sleep 0.3 key Escape");
  x.look("debugger-patched", [](const base::Image& window) {
    constexpr u32 patched_rgb = 0xFF965A;
    return std::ranges::count(window.pixels, patched_rgb) > 0;
  });
  x.send("sleep 0.3 keydown Escape");
  REQUIRE(x.wait_for_exit().status == 0);

  REQUIRE(test::run_waka({"debug", "--headless", "--save-state", x.home / "text.state"},
                         "patch 0100 $41\nasm 0 ei\n")
              .status == 0);
  CHECK(host::read_file(x.home / "mouse.state") == host::read_file(x.home / "text.state"));
  CHECK_THAT(host::read_text_file(x.home / "data/waka/debugger/glimmer.txt"),
             test::contains("comment $0000 hi\n"));
}

TEST_CASE("In a small window the picture gives way to the registers and the code") {
  const float width = GENERATE(900.F, 1012.F, 1268.F);
  const PaneEdges edges = usual_edges({width, 480});
  CHECK(std::lround(width * (1 - edges.right)) == 273);
  CHECK(std::lround(width * (edges.right - edges.left)) == 418);
  CHECK(std::lround(480 * (1 - edges.middle)) == 192);
}

TEST_CASE("A long line of the console is wrapped, and loses nothing but spaces") {
  using Rows = std::vector<std::string_view>;
  CHECK(wrap_line("", 8) == Rows{""});
  CHECK(wrap_line("one two three four", 8) == Rows{"one two", "three", "four"});
  CHECK(wrap_line("a 0123456789", 8) == Rows{"a 012345", "6789"});
  CHECK(wrap_line("0123456\xC3\xA9!", 8) == Rows{"0123456", "\xC3\xA9!"});
}

} // namespace
} // namespace waka::desktop
