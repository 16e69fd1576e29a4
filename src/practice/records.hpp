// A set's best games, and its best time on each level. docs/formats.md specifies their text.
#pragma once

#include "game/state/level_tally.hpp"
#include "history/event.hpp"

namespace waka::practice {

/// Only records in the same league are compared.
struct League {
  u16 switches = 0; ///< As `history::pack_switches` gives them.
  bool assisted = false;

  bool operator==(const League&) const = default;
};

struct Record {
  enum class Kind : u8 { Game, Level };

  Kind kind = Kind::Game;
  League league;
  bool clean = false;
  unsigned level = 0; ///< For a game, the last that it reached.
  u64 points = 0;

  // Of a level.
  game::Splits splits{};
  bool perfect = false;

  std::string date{};
  std::string name{}; ///< Of its replay: its kind's, and perhaps a dash and a number.

  unsigned frames() const { return splits.back(); }
  bool operator==(const Record&) const = default;
};

std::string_view name_of(Record::Kind kind);

class Records {
public:
  static constexpr std::size_t games_kept = 10;

  Records() = default;

  /// Throws an `InputError` that names `file` and the line.
  Records(std::string_view text, std::string_view file);

  std::string text() const;

  /// Games with the best first, or levels in their order.
  std::vector<Record> table(Record::Kind kind, League league) const;

  std::optional<Record> best_time(League league, unsigned level) const;

  bool has_name(std::string_view name) const {
    return std::ranges::find(all_, name, &Record::name) != all_.end();
  }

  /// From 1, or nothing if it would not be kept.
  std::optional<std::size_t> place_for(const Record& record) const;

  /// For one that has a place. Returns the one that it pushed out.
  std::optional<Record> add(const Record& record);

private:
  std::vector<Record> rivals_of(const Record& record) const;

  std::vector<Record> all_;
};

} // namespace waka::practice
