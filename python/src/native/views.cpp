// Looking at a machine, and editing it.
#include "base/ram_dump.hpp"
#include "debug/registers.hpp"
#include "episode/observation.hpp"
#include "game/state/maze.hpp"
#include "machine.hpp"
#include "overlay/overlay.hpp"
#include "overlay/render.hpp"
#include "session/switch_table.hpp"

#include <fmt/core.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

namespace waka::python {
namespace {

using session::Session;

/// Makes a method of a function that takes a session first.
template <class Result, class... Arguments> auto method(Result (*use)(Session&, Arguments...)) {
  return [use](Machine& machine, Arguments... arguments) {
    return machine.briefly([&](Session& session) { return use(session, arguments...); });
  };
}

const game::Profile& profile_of(const Session& session) {
  if (!session.profile()) {
    throw InputError(fmt::format("{}: there is no profile for this program, so its game cannot be "
                                 "read; give one with profile=",
                                 session.set().name));
  }
  return *session.profile();
}

u16 address_of(Session& session, const std::string& text) {
  return debug::evaluate_address(text, session.symbols(), session.machine());
}

u8 peek(Session& session, u16 address) {
  return session.machine().peek(address);
}

void poke(Session& session, u16 address, u8 value) {
  if (!board::on_shared_bus(address)) {
    throw InputError(fmt::format("${:04X} is in ROM, which cannot be written", address));
  }
  session.timeline().poke(address, value);
}

nb::bytes ram(Session& session) {
  return to_python(base::ram_of(session.machine()));
}

std::map<std::string, u16, std::less<>> symbol_values(Session& session) {
  return session.symbols().values();
}

std::map<std::string_view, u16> registers(Session& session) {
  std::map<std::string_view, u16> values;
  for (const std::string_view name : {"af", "bc", "de", "hl", "ix", "iy", "sp", "pc", "af'", "bc'",
                                      "de'", "hl'", "wz", "i", "r", "im", "iff1", "iff2"}) {
    values[name] = debug::find_register(name)->read(session.state().cpu.registers);
  }
  return values;
}

void set_switches(Session& session, const std::vector<std::string>& settings) {
  episode::set_switches(session, settings);
}

std::map<std::string, std::string> switches(Session& session) {
  std::map<std::string, std::string> choices;
  const session::SwitchTable table(session);
  for (const game::DipSwitch& dip : table.switches()) {
    choices[dip.name] = dip.read(session.state().switches);
  }
  return choices;
}

std::tuple<u64, Tick, bool> position(Session& session) {
  return {session.state().frames_done(), session.state().now(), session.timeline().has_future()};
}

void picture(Session& session, const Room<u8>& room) {
  episode::write_rgb(session.machine(), span_of(room, 3 * sizeof(video::Picture)));
}

void maze_cells(Session& session, const Room<u8>& room) {
  const game::Maze maze(profile_of(session), session.state());
  auto next = span_of(room, std::size_t{game::screen_rows} * game::screen_columns).begin();
  for (int row = 0; row < game::screen_rows; ++row) {
    for (int column = 0; column < game::screen_columns; ++column) {
      *next++ = static_cast<u8>(maze.at({column, row}));
    }
  }
}

using ActorRow = std::tuple<int, int, std::pair<int, int>, std::string_view>;
using GhostRow = std::tuple<ActorRow, std::string, std::string_view>;
using GameRow = std::tuple<std::string_view, std::string_view, unsigned, unsigned, u32, unsigned,
                           std::string_view, ActorRow, std::vector<GhostRow>>;

ActorRow actor_row(const game::Actor& actor) {
  return {actor.position.x, actor.position.y, std::pair(actor.tile.column, actor.tile.row),
          name_of(actor.direction)};
}

GameRow game_row(Session& session) {
  constexpr std::array modes{"boot", "attract", "credit", "game"};
  constexpr std::array stages{"other", "ready",   "playing",  "paused",
                              "dying", "cleared", "game_over"};
  constexpr std::array states{"in_house", "leaving", "scatter", "chase", "frightened", "eyes"};
  const game::Profile& profile = profile_of(session);
  const game::Reading read = game::read_game(profile, session.state());
  std::vector<GhostRow> ghosts;
  for (const game::Ghost& ghost : read.ghosts()) {
    ghosts.emplace_back(actor_row(ghost), profile.ghosts[ghosts.size()].name,
                        states.at(static_cast<std::size_t>(ghost.state)));
  }
  return {modes.at(static_cast<std::size_t>(read.mode)),
          stages.at(static_cast<std::size_t>(read.stage)),
          read.level,
          read.lives,
          read.score,
          read.dots_left,
          name_of(read.ghost_mode),
          actor_row(read.player),
          std::move(ghosts)};
}

/// The width, and the pixels as words of 0xRRGGBB.
std::pair<unsigned, nb::bytes> overlay_pixels(Machine& machine,
                                              const std::optional<std::string>& layers, u8 scale) {
  const base::Image image = machine.at_length([&](Session& session, Unlocked&) {
    const auto list =
        overlay::draw(session, layers ? overlay::parse_layers(*layers) : overlay::Layers());
    if (!list) {
      throw InputError(std::string(*game::why_no_ghosts(session.profile().get())));
    }
    return overlay::render(*list, base::upright_image(session.machine()),
                           std::max<float>(scale, 1));
  });
  return {image.width, nb::bytes(image.pixels.data(), image.pixels.size() * sizeof(u32))};
}

} // namespace

void bind_views(nb::class_<Machine>& machine) {
  machine.def("address_of", method(address_of))
      .def("peek", method(peek))
      .def("poke", method(poke))
      .def("ram", method(ram))
      .def("symbols", method(symbol_values))
      .def("registers", method(registers))
      .def("set_switches", method(set_switches))
      .def("switches", method(switches))
      .def("position", method(position))
      .def("picture", method(picture))
      .def("maze", method(maze_cells))
      .def("game", method(game_row))
      .def("overlay", &overlay_pixels, nb::arg("layers").none(), nb::arg("scale"));
}

} // namespace waka::python
