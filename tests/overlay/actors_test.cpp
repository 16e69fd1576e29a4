// The overlay against the picture that the video circuit drew.
#include "game/glimmer.hpp"
#include "overlay/drawings.hpp"
#include "overlay/render.hpp"
#include "overlay/view.hpp"
#include "pilot/stick.hpp"
#include "support/catch.hpp"

namespace waka::overlay {
namespace {

using game::Direction;

/// Glimmer with blank tiles, and sprites that are solid squares.
board::Chips silhouettes() {
  board::Chips chips = romset::bundled_game().chips;
  chips.graphics.tiles.fill(0);
  chips.graphics.sprites.fill(0xFF);
  chips.graphics.colours.fill(0);
  for (std::size_t colour = 1; colour < video::colour_count; ++colour) {
    chips.graphics.colours[4 * colour + 3] = 1;
  }
  return chips;
}

/// As play begins on a cocktail table, for the first player or for the one on the far side.
board::State start_of_turn(bool flipped) {
  const game::Profile& profile = *test::glimmer_profile();
  board::Machine machine = test::glimmer_machine("cabinet=cocktail");
  const auto begun = [&] {
    const game::Status status = game::read_status(profile, machine.state());
    return status.mode == game::Mode::Game && status.in_play() && (status.turn == 1) == flipped;
  };
  for (int frame = 0; frame < 3000 && !begun(); ++frame) {
    machine.set_controls(game::controls_to_start(profile, machine.state()));
    machine.run_frame();
    machine.poke(*profile.symbols.find("two_players"), 1);
    if (game::read_status(profile, machine.state()).turn == 0) {
      machine.poke(*profile.symbols.find("waiting_lives"), 3);
    }
  }
  REQUIRE(begun());
  REQUIRE(machine.state().latched(board::LatchBit::Flip) == flipped);
  return machine.state();
}

void poke_pair(board::Machine& machine, game::Variable variable, u16 pair) {
  machine.poke(variable.address, low_byte(pair));
  machine.poke((variable + 1).address, high_byte(pair));
}

/// Makes the maze one corridor with a tunnel, and sets everyone going left along it.
void line_up(board::Machine& machine, int row) {
  const game::Profile& profile = *test::glimmer_profile();
  for (int y = game::Maze::first_row; y <= game::Maze::last_row; ++y) {
    for (int x = 0; x < game::screen_columns; ++x) {
      const unsigned offset = video::upright_tile_offset(x, y);
      machine.poke(static_cast<u16>(board::tile_ram_start + offset),
                   y == row ? 0x40 : profile.maze.first_wall);
      machine.poke(static_cast<u16>(board::colour_ram_start + offset), 0);
    }
  }
  const auto place = [&](const auto& actor, int column) {
    // By the program's own sums, not the profile's.
    poke_pair(machine, actor.position,
              make_word(low_byte(236 - 8 * column), low_byte(8 * row - 12)));
    poke_pair(machine, actor.tile, profile.coordinates.pair({column, row}));
    machine.poke(actor.direction.address, 2);
  };
  // Each takes its turn at the mouth of the tunnel.
  const auto column_of = [&](std::size_t actor) {
    return static_cast<int>(1 + (actor + row) % 5 * 6);
  };
  place(profile.player, column_of(4));
  for (std::size_t index = 0; index < profile.ghosts.size(); ++index) {
    const game::Profile::Ghost& ghost = profile.ghosts[index];
    place(ghost, column_of(index));
    poke_pair(machine, ghost.look_ahead, profile.coordinates.pair({column_of(index) - 1, row}));
    machine.poke(ghost.next_direction.address, 2);
    machine.poke(ghost.house.address, 1);
  }
}

/// The ring that each ghost gets as it reverses, and the place that is kept clear for the player.
std::vector<Point> marks_of_actors(const board::State& state) {
  game::Notes notes;
  for (game::GhostNotes& ghost : notes) {
    ghost.reversal = {state.now(), state.frame(), game::Reversal{}};
  }
  const Subject subject{*test::glimmer_profile(), state,   notes,
                        parse_layers("state"),    nullptr, nullptr,
                        {.panel = false}};
  DisplayList list = draw(subject);
  std::vector<Point> marks;
  for (const Stroke& stroke : items_of<Stroke>(list)) {
    if (stroke.closed && stroke.colour == style::bright) {
      marks.push_back(middle_of(stroke));
    }
  }
  const View view(subject, list);
  marks.push_back(view.centre_of(view.reading.player.position));
  return marks;
}

/// Pixels that are lit away from every centre, or dark at one. The line buffer wraps at 256.
int stray_pixels(const base::Image& picture, std::span<const Point> centres, float slack) {
  int strays = 0;
  for (unsigned y = 16; y < 272; ++y) {
    const float middle = static_cast<float>(y) + 0.5F;
    const float down = std::abs(std::remainder(middle - centres.front().y, 256.0F));
    const auto line = std::span(picture.pixels).subspan(y * picture.width, picture.width);
    if (down > 8 + slack) {
      strays += static_cast<int>(line.size() - std::ranges::count(line, 0U));
      continue;
    }
    for (unsigned x = 0; x < picture.width; ++x) {
      float across = 1000;
      for (const Point centre : centres) {
        across = std::min(across, std::abs(static_cast<float>(x) + 0.5F - centre.x));
      }
      const bool stray = line[x] != 0 ? across > 8 + slack : std::max(across, down) < 8 - slack;
      strays += stray ? 1 : 0;
    }
  }
  return strays;
}

/// Whether the overlay has left the pixels within `radius` of a place as they were.
bool is_untouched(const base::Image& picture, const base::Image& drawn, Point centre, int radius) {
  const auto margin = static_cast<int>(-style::field.left);
  bool same = true;
  for (int down = -radius; down < radius; ++down) {
    for (int across = -radius; across < radius; ++across) {
      const int x = static_cast<int>(centre.x) + across;
      const int y = static_cast<int>(centre.y) + down;
      const Point middle{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
      if (style::picture.grown(-1).contains(middle) &&
          (middle - centre).length() < static_cast<float>(radius)) {
        same = same && picture.pixels[y * picture.width + x] ==
                           drawn.pixels[(y + margin) * drawn.width + x + margin];
      }
    }
  }
  return same;
}

} // namespace

TEST_CASE("each actor's mark is on its sprite in every row and tunnel, flipped or not") {
  const bool flipped = GENERATE(false, true);
  const game::Profile& profile = *test::glimmer_profile();
  const board::State start = start_of_turn(flipped);
  board::Machine machine(silhouettes());
  for (int row = game::Maze::first_row; row <= game::Maze::last_row; ++row) {
    machine.restore(start);
    line_up(machine, row);
    machine.set_controls(pilot::stick_for(Direction::Left, start));
    bool came_round = false;
    for (int frame = 0; frame < 78; ++frame) {
      CAPTURE(flipped, row, frame);
      const board::State before = machine.state();
      machine.run_frame();
      if (frame % 13 != 12) {
        continue;
      }
      const game::Reading game = game::read_game(profile, before);
      REQUIRE(game.in_play());
      REQUIRE(game::tile_at(game.player.position) == game.player.tile);
      REQUIRE(game.player.tile.row == row);
      came_round = came_round || game.player.tile.column > 26 ||
                   std::ranges::any_of(game.ghosts(), [](const game::Ghost& ghost) {
                     return ghost.tile.column > 26;
                   });

      // The picture shows the positions of the frame before.
      const base::Image picture = base::upright_image(machine);
      const std::vector<Point> marks = marks_of_actors(before);
      REQUIRE(marks.size() == 5);
      for (const Point mark : marks) {
        REQUIRE(std::abs(mark.y - static_cast<float>(8 * (flipped ? 35 - row : row) + 4)) < 0.01F);
      }
      REQUIRE(stray_pixels(picture, marks, 1) == 0);
      REQUIRE(stray_pixels(picture, sprite_centres(machine.state()), 0) == 0);
    }
    CAPTURE(flipped, row);
    CHECK(came_round);
  }
}

TEST_CASE("no mark or label covers a sprite or an energizer") {
  history::Timeline timeline(test::glimmer_machine(GENERATE("hunters=classic", "hunters=scent")));
  game::Journal journal(test::glimmer_profile());
  test::wander_for(timeline, 400);
  timeline.poke(*journal.profile().symbols.find("bonus_timer") + 1, 3);
  std::size_t most_sprites = 0;
  for (int look = 0; look < 12; ++look) {
    test::wander_for(timeline, 47);
    const base::Image picture = base::upright_image(timeline.portrait());
    const Subject subject =
        subject_now(timeline, journal, {}, {.panel = false, .dimming = full_dimming});
    const base::Image drawn = render(draw(subject), picture, 1);
    const std::vector<Point> sprites = sprite_centres(timeline.state());
    most_sprites = std::max(most_sprites, sprites.size());
    for (const Point sprite : sprites) {
      CAPTURE(look, sprite.x, sprite.y);
      REQUIRE(is_untouched(picture, drawn, sprite, 7));
    }
    if (game::Maze(subject.profile, subject.state).at({26, 6}) == game::Cell::Energizer) {
      REQUIRE(is_untouched(picture, drawn, {212, 52}, 3));
    }
  }
  CHECK(most_sprites == 6); // With the fruit.
}

TEST_CASE("dimming darkens the dots, by as much as it says, and nothing else") {
  history::Timeline timeline(test::glimmer_machine());
  game::Journal journal(test::glimmer_profile());
  test::wander_for(timeline, 400);
  const int dimming = GENERATE(0, 25, 100);
  const game::Maze maze(journal.profile(), timeline.state());
  unsigned dimmed = 0;
  for (const Box& box :
       items_of<Box>(draw_now(timeline, journal, parse_layers(""), {.dimming = dimming}))) {
    if (box.rect.overlaps(style::picture)) {
      const Point centre = box.rect.centre();
      REQUIRE(box.rect == Rect::around(centre, 4));
      REQUIRE(maze.at({static_cast<int>(centre.x) / 8, static_cast<int>(centre.y) / 8}) ==
              game::Cell::Dot);
      REQUIRE(box.colour == Colour{0, static_cast<float>(dimming) / 100});
      ++dimmed;
    }
  }
  CHECK((dimming == 0 ? dimmed == 0 : dimmed + 25 > maze.count_food()));
}

} // namespace waka::overlay
