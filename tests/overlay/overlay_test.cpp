#include "game/glimmer.hpp"
#include "game/original.hpp"
#include "history/stride.hpp"
#include "overlay/coverage.hpp"
#include "overlay/drawings.hpp"
#include "overlay/painter.hpp"
#include "overlay/render.hpp"
#include "overlay/style.hpp"
#include "support/catch.hpp"
#include "support/programs.hpp"

namespace waka::overlay {
namespace {

/// The middle of the outline that has this ghost's colour and shape.
std::optional<Point> find_marker(const DisplayList& list, std::size_t ghost) {
  for (const Stroke& stroke : items_of<Stroke>(list)) {
    if (stroke.closed && stroke.colour.rgb == test::original().ghosts[ghost].colour &&
        stroke.points.size() == ghost_shape(ghost, {}, 5).size()) {
      return middle_of(stroke);
    }
  }
  return std::nullopt;
}

DisplayList draw_decision(const board::State& state, Layers layers) {
  const game::Decision decision = *game::read_decision(test::original(), state);
  game::Notes notes;
  notes[decision.ghost] = {decision};
  if (decision.offers_choice()) {
    notes[decision.ghost].junction = {state.now(), state.frame(), decision};
  }
  return draw({test::original(), state, notes, layers});
}

std::string panel_at(u64 frame) {
  return words_in(draw({test::original(), test::state_at(frame), {}, {}}));
}

} // namespace

TEST_CASE("each recorded target is marked on its tile, or pointed at from the margin") {
  if (test::recorded_decisions().empty()) {
    SKIP(test::no_recordings);
  }
  const Layers targets = parse_layers("targets");
  int pointed_at = 0;
  for (const test::RecordedDecision& record : test::recorded_decisions()) {
    CAPTURE(record.frame);
    board::State state = record.exit;
    std::fill_n(&state.work_ram[0x100], 10, 0); // The actors go out of sight, and hide no mark.
    state.tile_ram = {};
    const DisplayList list = draw_decision(state, targets);
    const auto mark = find_marker(list, game::read_decision(test::original(), record.exit)->ghost);
    REQUIRE(mark.has_value() == record.truth.target.has_value());
    if (!mark) {
      continue;
    }
    const auto [column, row] = *record.truth.target;
    if (column >= -2 && column < 30 && row >= -2 && row < 38) {
      const Point centre{static_cast<float>(8 * column + 4), static_cast<float>(8 * row + 4)};
      REQUIRE((*mark - centre).length() < 0.01F);
    } else {
      ++pointed_at;
      REQUIRE_FALSE(style::picture.contains(*mark));
      REQUIRE(list.bounds.grown(-10).contains(*mark));
      REQUIRE(words_in(list).ends_with(" farther|"));
    }
  }
  CHECK(pointed_at > 100);
}

TEST_CASE("the facing-up bug and ties are named when they happen, and all text fits") {
  if (test::recorded_decisions().empty()) {
    SKIP(test::no_recordings);
  }
  for (const test::RecordedDecision& record : test::recorded_decisions()) {
    CAPTURE(record.frame);
    const DisplayList list = draw_decision(record.exit, {});
    const std::string words = words_in(list);
    const auto tagged = [&](const char* tag) { return std::ranges::count(record.tags, tag) > 0; };
    REQUIRE((words.find("Facing-up bug") != std::string::npos) == tagged("up_bug"));
    REQUIRE((words.find(" tie|") != std::string::npos) == tagged("tie"));
    REQUIRE(std::ranges::all_of(items_of<Text>(list), [&](const Text& text) {
      const Point size{text_width(text.text, text.height), text.height};
      return list.bounds.contains(text.top_left) && list.bounds.contains(text.top_left + size);
    }));
  }
}

TEST_CASE("the marks turn with the picture on a cocktail table") {
  if (test::recorded_decisions().empty()) {
    SKIP(test::no_recordings);
  }
  board::State state = test::recorded_decisions()[0].exit; // Blinky, after his corner at (25, -1).
  state.latch = 1U << static_cast<unsigned>(board::LatchBit::Flip);
  const auto mark = find_marker(draw_decision(state, parse_layers("targets")), 0);
  CHECK((*mark - Point{2 * 8 + 4, 36 * 8 + 4}).length() < 0.01F);
}

TEST_CASE("the panel follows the original's state machine") {
  if (test::recorded_timeline().empty()) {
    SKIP(test::no_recordings);
  }
  CHECK_THAT(panel_at(50), test::contains("|Waiting|"));
  CHECK_THAT(panel_at(679), test::contains("|Scatter|6.9 s left|"));
  CHECK_THAT(panel_at(679), test::contains("|dots eaten|0 of 30|"));
  CHECK_THAT(panel_at(1098), test::contains("|Chase|19.8 s left|"));
  CHECK_THAT(panel_at(1134), test::contains("|Frightened|5.9 s left|The chase timer is paused|"));
  CHECK_THAT(panel_at(2803), test::contains("|shared dots|0 of 17|"));
  CHECK_THAT(panel_at(5240), test::contains("|Elroy 1: faster|"));
}

TEST_CASE("each layer adds to the drawing of the bundled game") {
  const auto [setting, layer] = GENERATE(table<std::string, std::string>({
      {"hunters=classic", "targets"},
      {"hunters=classic", "aiming"},
      {"hunters=classic", "junctions"},
      {"hunters=classic", "paths"},
      {"hunters=classic", "state"},
      {"hunters=scent", "scent"},
  }));
  CAPTURE(layer);
  history::Timeline timeline(test::glimmer_machine(setting));
  game::Journal journal(test::glimmer_profile());
  test::wander_for(timeline, 600);
  const DisplayList bare = draw_now(timeline, journal, parse_layers(""));
  CHECK(draw_now(timeline, journal, parse_layers(layer)).items.size() > bare.items.size());
  CHECK((draw_now(timeline, journal, parse_layers("scent")) == bare) == (layer != "scent"));
}

TEST_CASE("the drawing after a rewind is the one from before") {
  history::Timeline timeline(test::glimmer_machine());
  game::Journal journal(test::glimmer_profile());
  test::wander_for(timeline, 600);
  const DisplayList first = draw_now(timeline, journal);
  test::wander_for(timeline, 900);
  CHECK(draw_now(timeline, journal) != first);
  timeline.seek(history::frames_before(timeline.now(), 900));
  CHECK(draw_now(timeline, journal) == first);
}

TEST_CASE("an autopilot's rays are not drawn over an earlier moment") {
  session::Session session({romset::bundled_game()}, board::no_outputs);
  session.engage({});
  session.advance(board::end_of_frame(600));
  const auto has_rays = [&] {
    return draw(session, parse_layers("pilot"), {}).value().items.size() >
           draw(session, parse_layers("scent"), {}).value().items.size();
  };
  CHECK(has_rays());
  session.rewind(100);
  CHECK_FALSE(has_rays());
}

TEST_CASE("an autopilot's rays and state are drawn in their own layer") {
  board::Machine machine = test::glimmer_machine();
  test::wander_for(machine, 300);
  const pilot::Notes pilot{"rays", "UNSAFE", "dodging", true, 0.5F, {{{1, 4}, {5, 4}}}, {}};
  const auto with = [&](const char* layers) {
    return draw({*test::glimmer_profile(), machine.state(), {}, parse_layers(layers), &pilot});
  };
  CHECK_THAT(words_in(with("state,pilot")), test::contains("|UNSAFE|dodging|"));
  CHECK_THAT(words_in(with("state")), !test::contains("UNSAFE"));
  CHECK(items_of<Stroke>(with("pilot")).back().points == std::vector<Point>{{12, 36}, {44, 36}});
}

TEST_CASE("one ghost can be shown alone, and the field without the panel") {
  history::Timeline timeline(test::glimmer_machine());
  game::Journal journal(test::glimmer_profile());
  test::wander_for(timeline, 600);
  const auto marks_of = [&](std::size_t ghost, const Options& options) {
    const DisplayList list = draw_now(timeline, journal, {}, options);
    CHECK(list.bounds == style::field);
    return std::ranges::count(items_of<Stroke>(list), journal.profile().ghosts[ghost].colour,
                              [](const Stroke& stroke) { return stroke.colour.rgb; });
  };
  CHECK(marks_of(0, {.panel = false}) > 0);
  CHECK(marks_of(0, {.ghost = 1, .panel = false}) == 0);
  CHECK(marks_of(1, {.ghost = 1, .panel = false}) > 0);
}

TEST_CASE("noise in RAM can be drawn") {
  const game::Profile& profile = test::original();
  test::Random random(1);
  for (int round = 0; round < 30; ++round) {
    board::State state;
    random.fill(state.work_ram);
    random.fill(state.tile_ram);
    // A game in play, with a ghost at the end of a choice.
    for (const auto& [address, value] : {std::pair{0x200, 3},
                                         {0x204, 3},
                                         {0x209, 0},
                                         {0x270, 0},
                                         {0x272, 0},
                                         {0x1A5, 0},
                                         {0x3BC, 0xEA},
                                         {0x3BD, 0x27}}) {
      state.work_ram[address] = low_byte(value);
    }
    state.cpu.registers = {.a = random.byte(), .sp = 0x4FBC, .pc = profile.decisions.at[0]};
    REQUIRE(game::read_status(profile, state).in_play());
    CHECK(render(draw_decision(state, {}), {}, 0.5F).width == 208);
  }
}

TEST_CASE("a wrong layer lists the right ones") {
  CHECK_THROWS_WITH(parse_layers("targets,path"), test::contains("no layer 'path'; use targets,"));
}

} // namespace waka::overlay
