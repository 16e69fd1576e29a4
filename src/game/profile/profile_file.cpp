// From the tables of a profile's file to a `Profile`.
#include "base/error.hpp"
#include "base/text.hpp"
#include "game/profile/profile_node.hpp"
#include "game/profile/profiles.hpp"

#include <fmt/core.h>

namespace waka::game {
namespace {

constexpr u32 profile_version = 1;
constexpr unsigned most_ancestors = 8;

void check_version(const ProfileNode& root) {
  if (!root["version"]) {
    root.fail(fmt::format("a profile begins with 'version = {}'", profile_version));
  }
  if (const u32 version = root["version"].word(); version != profile_version) {
    root["version"].fail(fmt::format("this waka reads only version {}, not {}; use a newer waka",
                                     profile_version, version));
  }
}

/// A file, laid over the profile that it inherits from.
ProfileNode open_profile(std::string_view text, std::string_view file, const FileReader& read,
                         const symbols::Table& symbols, unsigned ancestors = 0) {
  ProfileNode root(text, file, symbols, read);
  check_version(root);
  const ProfileNode inherits = root["inherits"];
  if (!inherits) {
    return root;
  }
  if (ancestors == most_ancestors) {
    inherits.fail("the profiles inherit in a circle, or through too many files");
  }
  const std::string parent = inherits.text();
  if (const std::string name = base::to_lower(parent);
      std::ranges::find(built_in_profiles, name) != built_in_profiles.end()) {
    return root.over(open_profile(base::decode_text(read_built_in(name + ".toml")), name + ".toml",
                                  read_built_in, symbols, ancestors + 1));
  }
  if (parent.find('.') == std::string::npos) {
    inherits.fail(fmt::format("there is no built-in profile '{}'; name a file, or use {}",
                              base::printable(parent),
                              base::join_choices(std::vector<std::string>(
                                  built_in_profiles.begin(), built_in_profiles.end()))));
  }
  const auto read_beside =
      [read, folder = parent.substr(0, parent.find_last_of("/\\") + 1)](const std::string& name) {
        const bool absolute = name.starts_with('/') || name.find(':') == 1;
        return read(absolute ? name : folder + name);
      };
  return root.over(open_profile(base::decode_text(inherits.file()), base::printable(parent, 1000),
                                read_beside, symbols, ancestors + 1));
}

/// The key of a label, a switch or a choice, which menus and messages show as it is.
std::string read_shown_key(const ProfileNode& entry) {
  if (entry.key().empty() || base::printable(entry.key()) != entry.key()) {
    entry.fail("a name is one short line, with no control characters");
  }
  return entry.key();
}

void read_symbols(const ProfileNode& root, symbols::Table& symbols) {
  for (const ProfileNode& file : root["symbol_file"].items()) {
    const std::string text = base::decode_text(file.file());
    symbols.merge(symbols::parse_symbols(text, base::printable(file.text())));
  }
  for (const ProfileNode& label : root["labels"].entries()) {
    symbols.add_label(read_shown_key(label), label.word());
  }
}

std::map<u16, AfterCall> read_calls(const ProfileNode& list) {
  std::map<u16, AfterCall> calls;
  for (const ProfileNode& item : list.items()) {
    item.allow({"routine", "bytes", "until", "then"});
    if (item.entries().size() != 2) {
      item.fail("give 'routine', and one of 'bytes', 'until' and 'then'");
    }
    AfterCall& after = calls[item.required("routine").word()];
    if (item["then"]) {
      item["then"].choice({"table"});
      after = {AfterCall::Kind::Table};
    } else if (item["until"]) {
      after = {AfterCall::Kind::Until, item["until"].byte()};
    } else {
      after = {AfterCall::Kind::Bytes, item["bytes"].byte()};
    }
  }
  return calls;
}

std::vector<Checksum> read_checksums(const ProfileNode& list) {
  std::vector<Checksum> checksums;
  for (const ProfileNode& item : list.items()) {
    item.allow({"first", "last", "crc32"});
    checksums.push_back({item.required("first").word(), item.required("last").word(),
                         item.required("crc32").number(0xFFFFFFFF)});
    if (checksums.back().last < checksums.back().first) {
      item.fail("'last' comes before 'first'");
    }
  }
  return checksums;
}

void read_recognition(const ProfileNode& table, Profile& profile) {
  table.allow({"program", "checksums", "any_checksums", "aim_checksums"});
  profile.checksums = read_checksums(table["checksums"]);
  profile.any_checksums = read_checksums(table["any_checksums"]);
  read_checksums(table["aim_checksums"]); // Older files have it. Aims are checked as they are seen.
  std::size_t next = 0;
  for (const ProfileNode& file : table["program"].items()) {
    const base::Bytes chip = file.file();
    if (chip.empty() || next + chip.size() > board::tile_ram_start) {
      file.fail("the files must not be empty, and must fit in 16 KiB together");
    }
    profile.checksums.push_back(
        {static_cast<u16>(next), static_cast<u16>(next + chip.size() - 1), base::crc32_of(chip)});
    next += chip.size();
  }
}

/// A switch of the profile's displaces the standard ones that share its name or a bit.
std::vector<DipSwitch> read_switches(const ProfileNode& table) {
  std::vector<DipSwitch> switches(standard_switches().begin(), standard_switches().end());
  for (const ProfileNode& entry : table.entries()) {
    DipSwitch dip{base::to_lower(read_shown_key(entry)), 0, {}};
    for (const ProfileNode& choice : entry.entries()) {
      dip.choices.push_back({base::to_lower(read_shown_key(choice)), choice.byte()});
      dip.mask |= choice.byte();
    }
    if (dip.mask == 0) {
      entry.fail("give each choice its bits, as in { on = 0x40, off = 0 }");
    }
    std::erase_if(switches, [&](const DipSwitch& other) {
      return other.name == dip.name || (other.mask & dip.mask) != 0;
    });
    switches.push_back(std::move(dip));
  }
  return switches;
}

Profile::Coordinates read_coordinates(const ProfileNode& table) {
  table.allow({"corner_tile", "corner_pixel", "x_grows", "directions"});
  Profile::Coordinates coordinates{table["corner_tile"].word(), table["corner_pixel"].word(),
                                   table["x_grows"].choice({"right", "left"}) == 0 ? 1 : -1};
  if (const ProfileNode list = table["directions"]) {
    std::vector<Direction> named;
    for (const ProfileNode& item : list.items()) {
      named.push_back(static_cast<Direction>(item.choice({"right", "down", "left", "up"})));
    }
    if (!std::ranges::is_permutation(named, tie_order)) {
      list.fail("list right, down, left and up once each, in the order of their numbers");
    }
    std::ranges::copy(named, coordinates.directions.begin());
  }
  return coordinates;
}

Profile::When read_when(const ProfileNode& table) {
  table.allow({"memory_valid", "attract", "credit", "game", "ready", "playing", "paused", "dying",
               "cleared", "game_over"});
  return {table["memory_valid"].condition(), table["attract"].condition(),
          table["credit"].condition(),       table["game"].condition(),
          table["ready"].condition(),        table["playing"].condition(),
          table["paused"].condition(),       table["dying"].condition(),
          table["cleared"].condition(),      table["game_over"].condition()};
}

Profile::Game read_game_table(const ProfileNode& table) {
  table.allow({"level", "lives", "score", "score2", "turn", "credits", "dots_eaten", "random",
               "dot_total"});
  return {table["level"].variable(),      table["lives"].variable(),  table["score"].variable(),
          table["score2"].variable(),     table["turn"].variable(),   table["credits"].variable(),
          table["dots_eaten"].variable(), table["random"].variable(), table["dot_total"].byte()};
}

ScoreFormat read_score_format(const ProfileNode& root) {
  const ProfileNode table = root["score_format"];
  if (!table) {
    return {};
  }
  table.allow({"encoding", "bytes", "order"});
  const ScoreFormat format{table.required("encoding").choice({"bcd", "binary"}) == 1,
                           table.required("bytes").word(),
                           table["order"].choice({"little", "big"}) == 1};
  if (format.bytes == 0 || format.bytes > ScoreFormat::most_bytes) {
    table["bytes"].fail(fmt::format("a score has 1 to {} bytes", ScoreFormat::most_bytes));
  }
  for (const ProfileNode& score :
       {root["game"]["score"], root["game"]["score2"], root["high_score"]["value"]}) {
    if (score && !board::is_ram((score.variable() + (format.bytes - 1)).address)) {
      score.fail(fmt::format("{} bytes from here run past the end of RAM", format.bytes));
    }
  }
  return format;
}

Profile::HighScore read_high_score_table(const ProfileNode& table) {
  table.allow({"value", "restore_when", "digits", "zero_tile", "blank_tile"});
  return {table.required("value").variable(), table.required("restore_when").condition(),
          table["digits"].variable(), table["zero_tile"].byte(), table["blank_tile"].byte()};
}

Profile::StartLevel read_start_level(const ProfileNode& table) {
  table.allow({"when", "pointer", "first", "last"});
  return {table.required("when").condition(), table["pointer"].variable(), table["first"].word(),
          table["last"].word()};
}

Profile::Maze read_maze(const ProfileNode& table) {
  table.allow({"first_wall", "dot", "energizer", "tunnel_colour", "no_up_colour"});
  const auto colour = [&](std::string_view key) {
    return table[key] ? std::optional{table[key].byte()} : std::nullopt;
  };
  return {table.required("first_wall").byte(), table.required("dot").byte(),
          table.required("energizer").byte(), colour("tunnel_colour"), colour("no_up_colour")};
}

Profile::Player read_player(const ProfileNode& table) {
  table.allow({"position", "tile", "direction", "caught_by"});
  return {table.required("position").variable(), table.required("tile").variable(),
          table.required("direction").variable(), table["caught_by"].variable()};
}

Profile::Phases read_phases(const ProfileNode& table) {
  table.allow({"index", "timer", "ends", "count", "last_index"});
  return {table.required("index").variable(), table.required("timer").variable(),
          table.required("ends").variable(), table.required("count").number(max_phases),
          table["last_index"] ? std::optional{table["last_index"].number(max_phases)}
                              : std::nullopt};
}

Profile::Fright read_fright(const ProfileNode& table) {
  table.allow({"active", "timer", "duration", "ticks_per_frame"});
  return {table.required("active").variable(), table["timer"].variable(),
          table["duration"].variable(), std::max(table["ticks_per_frame"].number(0xFF), 1U)};
}

Profile::House read_house(const ProfileNode& table) {
  table.allow({"shared_active", "shared_counter", "idle_timer", "idle_limit", "door"});
  return {table["shared_active"].variable(), table["shared_counter"].variable(),
          table["idle_timer"].variable(), table["idle_limit"].variable(),
          table["door"] ? std::optional{table["door"].word()} : std::nullopt};
}

Profile::Scent read_scent(const ProfileNode& table) {
  table.allow({"grid", "left", "top", "columns", "rows", "noise"});
  return {table.required("grid").variable(),
          {table["left"].byte(), table["top"].byte()},
          table.required("columns").byte(),
          table.required("rows").byte(),
          table["noise"].byte()};
}

u32 read_colour(const ProfileNode& node) {
  const std::string text = node.text();
  const auto colour =
      text.size() == 7 && text[0] == '#' ? base::parse_hex(text.substr(1)) : std::nullopt;
  if (!colour) {
    node.fail("write a colour as \"#RRGGBB\"");
  }
  return static_cast<u32>(*colour);
}

std::string read_ghost_name(const ProfileNode& node) {
  std::string name = base::to_lower(node.text());
  if (name.empty() || name.size() > 10 ||
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") != std::string::npos) {
    node.fail("a ghost's name is 1 to 10 of the letters A to Z, digits, _ and -");
  }
  return name;
}

/// `arrays` gives the variables of the first ghost.
Profile::Ghost read_ghost(const ProfileNode& table, const ProfileNode& arrays, std::size_t index) {
  table.allow({"name", "title", "colour", "aim", "reach", "corner", "dot_counter", "dot_limit",
               "shared_limit", "elroy", "elroy_dots", "elroy_total", "returns"});
  const auto element = [&](const ProfileNode& array, std::size_t size) {
    return array.variable() + index * (arrays["stride"] ? arrays["stride"].byte() : size);
  };
  return {
      .name = read_ghost_name(table.required("name")),
      .title = table["title"] ? read_ghost_name(table["title"]) : "",
      .colour = read_colour(table.required("colour")),
      .aim = static_cast<Aim>(table["aim"].choice({"unknown", "player", "ahead", "pincer", "shy"})),
      .reach = table["reach"].byte(),
      .random_corner = table["corner"].choice({"fixed", "random"}) == 1,
      .position = element(arrays.required("position"), 2),
      .tile = element(arrays.required("tile"), 2),
      .look_ahead = element(arrays.required("look_ahead"), 2),
      .direction = element(arrays.required("direction"), 1),
      .next_direction = element(arrays.required("next_direction"), 1),
      .house = element(arrays["house"], 1),
      .frightened = element(arrays["frightened"], 1),
      .eyes = element(arrays["eyes"], 1),
      .reversal = element(arrays["reversal"], 1),
      .dot_counter = table["dot_counter"].variable(),
      .dot_limit = table["dot_limit"].variable(),
      .shared_limit = table["shared_limit"].byte(),
      .elroy = table["elroy"].variable(),
      .elroy_dots = table["elroy_dots"].variable(),
      .elroy_total = table["elroy_total"].byte()};
}

void read_callers(const ProfileNode& table, u8 ghost, Profile::Decisions& decisions) {
  const std::initializer_list<std::string_view> branches{"corner",     "hunt",  "eyes",
                                                         "frightened", "scent", "shun"};
  table.allow(branches);
  for (const ProfileNode& entry : table.entries()) {
    const auto branch = std::ranges::find(branches, entry.key()) - branches.begin();
    decisions.callers.push_back({entry.word(), ghost, static_cast<Branch>(branch)});
  }
}

void read_ghosts(const ProfileNode& root, Profile& profile) {
  const ProfileNode arrays = root["ghosts"];
  arrays.allow({"position", "tile", "look_ahead", "direction", "next_direction", "house",
                "frightened", "eyes", "reversal", "stride"});
  for (const ProfileNode& table : root["ghost"].items()) {
    const std::size_t index = profile.ghosts.size();
    if (index == max_ghosts) {
      table.fail(fmt::format("there can be only {} ghosts", max_ghosts));
    }
    if (!arrays || !root["maze"] || !root["player"]) {
      table.fail("a ghost needs the tables [ghosts], [maze] and [player] too");
    }
    profile.ghosts.push_back(read_ghost(table, arrays, index));
    read_callers(table["returns"], static_cast<u8>(index), profile.decisions);
  }
}

Profile::Decisions read_decisions(const ProfileNode& table) {
  table.allow({"at", "when", "origin", "target"});
  Profile::Decisions decisions{.when = table["when"].condition(),
                               .origin = table.required("origin").variable(),
                               .target = table.required("target").variable()};
  for (const ProfileNode& address : table.required("at").items()) {
    decisions.at.push_back(address.word());
  }
  return decisions;
}

} // namespace

Profile parse_profile(std::string_view text, std::string_view file, const FileReader& read) {
  Profile profile;
  const ProfileNode root = open_profile(text, file, read, profile.symbols);
  root.allow({"version",    "name",        "inherits",    "symbol_file", "labels",
              "recognise",  "switches",    "coordinates", "when",        "game",
              "high_score", "start_level", "maze",        "player",      "phases",
              "fright",     "house",       "scent",       "ghosts",      "ghost",
              "decisions",  "call",        "self_test",   "cheat",       "score_format",
              "points"});
  profile.name = base::printable(root.required("name").text(), 40);
  read_symbols(root, profile.symbols);
  read_recognition(root["recognise"], profile);
  profile.switches = read_switches(root["switches"]);
  profile.coordinates = read_coordinates(root["coordinates"]);
  profile.when = read_when(root["when"]);
  profile.game = read_game_table(root["game"]);
  profile.score_format = read_score_format(root);
  profile.high_score = read_high_score_table(root["high_score"]);
  profile.start_level = read_start_level(root["start_level"]);
  if (root["start_level"] && !(profile.game.level && profile.when.game)) {
    root["start_level"].fail("this needs 'level' in [game] and 'game' in [when] too");
  }
  profile.maze = read_maze(root["maze"]);
  profile.player = read_player(root["player"]);
  profile.phases = read_phases(root["phases"]);
  profile.fright = read_fright(root["fright"]);
  profile.house = read_house(root["house"]);
  profile.scent = read_scent(root["scent"]);
  profile.decisions = read_decisions(root["decisions"]);
  read_ghosts(root, profile);
  profile.points = read_points(root["points"], profile.ghosts.size());
  if (profile.points && !(profile.game.dots_eaten && root["maze"] && root["player"])) {
    root["points"].fail("this needs [maze], [player], and 'dots_eaten' in [game] too");
  }
  profile.after_call = read_calls(root["call"]);
  profile.self_test = read_self_test(root["self_test"]);
  profile.cheats = read_cheats(root["cheat"]);
  return profile;
}

} // namespace waka::game
