#include "practice/records.hpp"

#include "base/text.hpp"
#include "base/toml.hpp"
#include "game/state/start.hpp"

namespace waka::practice {
namespace {

constexpr std::int64_t records_version = 1;
constexpr std::array split_keys{"quarter", "half", "three_quarters", "frames"};

bool is_better(const Record& one, const Record& other) {
  return one.kind == Record::Kind::Game
             ? one.points > other.points
             : std::pair(one.level, one.frames()) < std::pair(other.level, other.frames());
}

std::size_t places_for(Record::Kind kind) {
  return kind == Record::Kind::Game ? Records::games_kept : 1;
}

template <class Value> Value value_in(const base::TomlEntry& entry, const char* wanted) {
  if (const auto* value = std::get_if<Value>(&entry.value)) {
    return *value;
  }
  throw InputError(std::string("use ") + wanted);
}

template <class Number>
void read_number(Number& number, const base::TomlEntry& entry,
                 u64 most = std::numeric_limits<int>::max()) {
  const auto value = value_in<std::int64_t>(entry, "a whole number");
  if (value < 0 || static_cast<u64>(value) > most) {
    throw InputError("use a number from 0 to " + std::to_string(most));
  }
  number = static_cast<Number>(value);
}

/// The name becomes a file's, so it is held to the form that we write.
Record record_named(const std::string& name) {
  const std::vector<std::string_view> parts = base::split(name, '-');
  for (const Record::Kind kind : {Record::Kind::Game, Record::Kind::Level}) {
    if (parts[0] == name_of(kind) &&
        (parts.size() == 1 || (parts.size() == 2 && base::parse_decimal(parts[1])))) {
      return {.kind = kind, .name = name};
    }
  }
  throw InputError("put it in a table with a name such as [game-2] or [level-7]");
}

void read_field(Record& record, const base::TomlEntry& entry) {
  const auto flag = [&] { return value_in<bool>(entry, "true or false"); };
  if (const auto split = std::ranges::find(split_keys, entry.key); split != split_keys.end()) {
    read_number(record.splits.at(split - split_keys.begin()), entry);
  } else if (entry.key == "switches") {
    read_number(record.league.switches, entry, 0x1FF);
  } else if (entry.key == "level") {
    read_number(record.level, entry, game::last_level);
  } else if (entry.key == "points") {
    read_number(record.points, entry, std::numeric_limits<std::int64_t>::max());
  } else if (entry.key == "assisted") {
    record.league.assisted = flag();
  } else if (entry.key == "clean") {
    record.clean = flag();
  } else if (entry.key == "perfect") {
    record.perfect = flag();
  } else if (entry.key == "date") {
    record.date = value_in<std::string>(entry, "text in quotes");
  } else {
    throw InputError("a record has no such key");
  }
}

} // namespace

std::string_view name_of(Record::Kind kind) {
  return kind == Record::Kind::Game ? "game" : "level";
}

Records::Records(std::string_view text, std::string_view file) {
  for (const base::TomlEntry& entry : base::entries_of(base::parse_toml(text, file))) {
    try {
      if (entry.table == "records" && entry.key == "version") {
        if (value_in<std::int64_t>(entry, "a whole number") != records_version) {
          throw InputError("this waka reads only version 1");
        }
        continue;
      }
      if (all_.empty() || all_.back().name != entry.table) {
        all_.push_back(record_named(entry.table));
      }
      read_field(all_.back(), entry);
    } catch (const InputError& error) {
      throw base::toml_error(file, entry.line, entry.key, error.what());
    }
  }
}

std::string Records::text() const {
  std::vector<base::TomlEntry> entries{{"records", "version", records_version}};
  for (const Record& record : all_) {
    const auto add = [&](std::string key, base::TomlValue value) {
      entries.push_back({record.name, std::move(key), std::move(value)});
    };
    add("date", record.date);
    add("switches", std::int64_t{record.league.switches});
    add("assisted", record.league.assisted);
    add("clean", record.clean);
    add("level", std::int64_t{record.level});
    add("points", static_cast<std::int64_t>(record.points));
    if (record.kind == Record::Kind::Level) {
      add("perfect", record.perfect);
      for (std::size_t split = 0; split < split_keys.size(); ++split) {
        add(split_keys.at(split), std::int64_t{record.splits.at(split)});
      }
    }
  }
  return base::toml_text(entries);
}

std::vector<Record> Records::table(Record::Kind kind, League league) const {
  std::vector<Record> rows;
  for (const Record& record : all_) {
    if (record.kind == kind && record.league == league) {
      rows.insert(std::ranges::upper_bound(rows, record, is_better), record);
    }
  }
  return rows;
}

std::optional<Record> Records::best_time(League league, unsigned level) const {
  const std::vector<Record> times =
      rivals_of({.kind = Record::Kind::Level, .league = league, .level = level});
  return times.empty() ? std::nullopt : std::optional(times.front());
}

std::vector<Record> Records::rivals_of(const Record& record) const {
  std::vector<Record> rivals = table(record.kind, record.league);
  std::erase_if(rivals, [&](const Record& other) {
    return record.kind == Record::Kind::Level && other.level != record.level;
  });
  return rivals;
}

std::optional<std::size_t> Records::place_for(const Record& record) const {
  const std::vector<Record> rivals = rivals_of(record);
  const auto ahead = static_cast<std::size_t>(std::ranges::upper_bound(rivals, record, is_better) -
                                              rivals.begin());
  return ahead < places_for(record.kind) ? std::optional(ahead + 1) : std::nullopt;
}

std::optional<Record> Records::add(const Record& record) {
  all_.push_back(record);
  const std::vector<Record> rivals = rivals_of(record);
  if (rivals.size() <= places_for(record.kind)) {
    return std::nullopt;
  }
  std::erase(all_, rivals.back());
  return rivals.back();
}

} // namespace waka::practice
