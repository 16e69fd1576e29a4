// The panel says only what is so.
#include "game/glimmer.hpp"
#include "game/original.hpp"
#include "overlay/coverage.hpp"
#include "overlay/drawings.hpp"
#include "overlay/style.hpp"
#include "overlay/words.hpp"
#include "support/catch.hpp"

namespace waka::overlay {
namespace {

using test::contains;

/// A game in play in the original's RAM, which Ms. Pac-Man shares.
struct MadeUpGame {
  game::Profile profile = game::built_in_profile("mspacman");
  board::State state;
  game::Notes notes;

  MadeUpGame() {
    set("mode", 3);
    set("step", 3);
    set("ghost_house", 1);
    set("phase_ends", 420);
    set("phase_ends", 1620, 2);
    set("phase_ends", 2040, 4);
    set("elroy_dots", make_word(15, 30));
  }

  /// A byte, or a word if it needs one.
  void set(std::string_view name, unsigned value, unsigned offset = 0) {
    const unsigned at = (*profile.symbols.find(name) + offset) & 0x3FFU;
    state.work_ram[at] = low_byte(value);
    if (value > 0xFF) {
      state.work_ram[at + 1] = low_byte(value >> 8U);
    }
  }

  Subject subject() const { return {profile, state, notes, {}}; }
  std::string panel() const { return words_in(draw(subject())); }
};

} // namespace

TEST_CASE_METHOD(MadeUpGame, "Ms. Pac-Man scatters once, reverses once more, and chases for good") {
  CHECK_THAT(panel(), contains("|Scatter|6.9 s left|Then they all reverse, and chase|"));
  set("phase_index", 1);
  set("phase_timer", 1014);
  CHECK_THAT(panel(), contains("|Chase|10.0 s left|Then they all reverse, and chase|"));
  set("phase_timer", GENERATE(1620, 1700, 60000));
  CHECK_THAT(panel(), contains("|Chase|for good|"));
}

TEST_CASE_METHOD(MadeUpGame, "a timer that has run past its phase is not shown") {
  profile = game::built_in_profile("pacman");
  set("phase_index", 1);
  set("phase_timer", 1700);
  CHECK_THAT(panel(), contains("|Chase|") && contains("does not fit") && !contains("s left"));
}

TEST_CASE_METHOD(MadeUpGame, "the dots left are those of this maze, and so is Elroy's threshold") {
  // A maze of 224.
  set("dots_eaten", 220);
  std::fill_n(&state.tile_ram[0x100], 3, profile.maze.dot);
  state.tile_ram[0x3BF] = profile.maze.energizer;
  state.tile_ram[0x3C5] = profile.maze.dot; // Among the scores.
  CHECK(game::read_status(profile, state).dots_left == 4);
  set("dots_eaten", 200);
  std::fill_n(&state.tile_ram[0x200], 20, profile.maze.dot);
  CHECK(ghost_words(subject(), 0).footnote.text == "Elroy 1 at 10 dots; 24 are left");
  set("elroy", 1);
  CHECK(ghost_words(subject(), 0).footnote.text == "Too few dots here for Elroy 2; 24 are left");
}

TEST_CASE_METHOD(MadeUpGame, "a card that has a choice to show does not say that there is none") {
  CHECK(ghost_words(subject(), 0).aim.text == "No choice to make yet");
  game::Decision choice;
  choice.target = game::Tile{};
  choice.exits = {{{game::Verdict::Chosen}, {game::Verdict::Farther}}};
  notes[0].junction =
      GENERATE_COPY(game::GhostEvent{0, 0, choice}, game::GhostEvent{0, 0, game::BarredTurn{}});
  CHECK(ghost_words(subject(), 0).exits.size() == 4);
  CHECK_THAT(ghost_words(subject(), 0).aim.text, !contains("No choice"));
}

TEST_CASE_METHOD(MadeUpGame,
                 "a junction from before a change of aim is not put down to the new one") {
  game::Decision lucky{{}, 0, game::Reason::Frightened};
  lucky.exits = {{{game::Verdict::Chosen}, {game::Verdict::Passed}}};
  notes[0] = {game::Decision{{}, 0, game::Reason::Scatter, game::Tile{}},
              game::GhostEvent{0, 0, lucky}};
  CHECK(ghost_words(subject(), 0).footnote.text == "That choice was made while frightened");
}

TEST_CASE_METHOD(MadeUpGame, "on a flipped picture, words point the way that the arrows do") {
  game::Decision choice{{{9, 8}, game::Direction::Down, game::Direction::Left},
                        1,
                        game::Reason::Chase,
                        game::Tile{5, 12}};
  choice.exits = {
      {{game::Verdict::Farther, 41}, {}, {game::Verdict::Chosen, 25}, {game::Verdict::Reverse}}};
  choice.aiming = {game::Aim::Ahead, {9, 16}, game::Direction::Up, {5, 12}, {9, 12}, {}};
  notes[1] = {choice, game::GhostEvent{0, 0, choice}};
  set("ghost_house", 1, 1);
  state.latch = 1U << static_cast<unsigned>(board::LatchBit::Flip);
  const GhostWords words = ghost_words(subject(), 1);
  CHECK(words.footnote.text == "Facing-up bug: 4 down, but also 4 right");
  CHECK_THAT(words.decision,
             contains("Pinky will go right at (18, 27)") && contains("right 25, left 41"));
  CHECK(words.exits[1].direction == game::Direction::Right);
  CHECK(words.exits[1].text == "25");
}

TEST_CASE("an autopilot's words turn with the picture") {
  board::Machine machine = test::glimmer_machine();
  test::wander_for(machine, 300);
  pilot::Pilot pilot(pilot::Method::Rays, test::glimmer_profile());
  pilot.steer(machine);
  const game::Direction way = pilot.move()->direction;
  CHECK(notes_of(pilot, false).detail.starts_with("goes " + std::string(name_of(way))));
  CHECK(notes_of(pilot, true).detail.starts_with("goes " + std::string(name_of(opposite(way)))));
}

TEST_CASE("while the player dies, the last drawing stays up and names the catcher") {
  history::Timeline timeline(test::glimmer_machine(GENERATE("hunters=classic", "hunters=scent")));
  game::Journal journal(test::glimmer_profile());
  for (int frame = 0;
       frame < 5000 &&
       game::read_status(journal.profile(), timeline.state()).stage != game::Stage::Dying;
       ++frame) {
    test::wander_for(timeline, 1);
  }
  const Subject subject = subject_now(timeline, journal);
  const CaughtWords words = caught_words(subject).value();
  CHECK(words.heading ==
        "Caught by " + ghost_words(subject, *subject.capture->catcher()).name.text);
  REQUIRE_FALSE(words.turns.empty());
  const DisplayList first = draw(subject);
  CHECK_THAT(words_in(first), contains(words.heading) && contains(words.turns.back().action) &&
                                  contains(words.turns.back().cause));
  for (const Text& text : items_of<Text>(first)) {
    CHECK(text.top_left.x + text_width(text.text, text.height) < style::panel.right);
  }

  test::wander_for(timeline, 60);
  CHECK(caught_words(subject_now(timeline, journal))->turns.back().action ==
        words.turns.back().action);
  const auto items_with = [&](const char* layers) {
    return draw_now(timeline, journal, parse_layers(layers)).items.size();
  };
  CHECK(items_with("targets") > items_with(""));
  CHECK_THAT(words_in(draw_now(timeline, journal, parse_layers(""))), contains(words.heading));
  test::wander_for(timeline, 60);
  CHECK_FALSE(caught_words(subject_now(timeline, journal)));
}

} // namespace waka::overlay
