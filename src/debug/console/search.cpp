// The command that finds a variable, or a string of bytes.
#include "debug/console/command.hpp"
#include "debug/words.hpp"

#include <fmt/format.h>

namespace waka::debug {
namespace {

constexpr std::size_t most_results_said = 20;

struct SearchWord {
  std::string_view word;
  Criterion::Kind kind;
};

constexpr auto search_words = std::to_array<SearchWord>({
    {"value", Criterion::Kind::Equal},
    {"equal", Criterion::Kind::Equal},
    {"unchanged", Criterion::Kind::Equal},
    {"=", Criterion::Kind::Equal},
    {"==", Criterion::Kind::Equal},
    {"changed", Criterion::Kind::Unequal},
    {"!=", Criterion::Kind::Unequal},
    {"greater", Criterion::Kind::Greater},
    {">", Criterion::Kind::Greater},
    {"less", Criterion::Kind::Less},
    {"<", Criterion::Kind::Less},
    {">=", Criterion::Kind::AtLeast},
    {"<=", Criterion::Kind::AtMost},
});

constexpr auto storages =
    std::to_array<Storage>({{1}, {2}, {1, true}, {2, true}, {3, true}, {4, true}});

/// `[new] [STORAGE] [TEST] [between FRAME FRAME]`
struct Query {
  bool anew = false;
  std::optional<Storage> storage;
  std::optional<Criterion> criterion;
  std::optional<std::pair<u64, u64>> frames;
};

Criterion parse_criterion(Console& console, std::string_view text) {
  const std::size_t sign_end = std::min(text.find_first_not_of("=!<>"), text.size());
  auto [word, rest] = sign_end > 0
                          ? std::pair(text.substr(0, sign_end), base::trim(text.substr(sign_end)))
                          : first_word(text);
  const auto known = std::ranges::find(search_words, base::to_lower(word), &SearchWord::word);
  if (known == search_words.end()) {
    return {.value = console.workspace().value_of(text)};
  }
  Criterion criterion{known->kind};
  const auto [joint, amount] = first_word(rest);
  if (joint == "by") {
    if (known->kind != Criterion::Kind::Greater && known->kind != Criterion::Kind::Less) {
      throw InputError("'by' follows 'greater' or 'less'");
    }
    criterion.by = console.workspace().value_of(amount);
  } else if (!rest.empty() || known->word == "value") {
    if (known->word.ends_with("changed")) {
      throw InputError(fmt::format("only 'between' can follow '{}'", known->word));
    }
    criterion.value = console.workspace().value_of(joint == "than" ? amount : rest);
  }
  return criterion;
}

Query parse_query(Console& console, std::string_view arguments) {
  Query query;
  const std::string padded = fmt::format(" {} ", arguments);
  auto [text, frames] = cut(padded, " between ");
  if (padded.find(" between ") != std::string::npos) {
    auto words = base::words(frames, " ,");
    std::erase(words, "and");
    if (words.size() != 2) {
      throw InputError("give two frames, as in 'search less by 1 between 1200 1400'");
    }
    query.frames = {frame_in_history(console, words[0]), frame_in_history(console, words[1])};
  }
  for (; !text.empty(); text = first_word(text).second) {
    const std::string word = base::to_lower(first_word(text).first);
    const auto storage = std::ranges::find(storages, word, &Storage::name);
    if (storage != storages.end()) {
      query.storage = *storage;
    } else if (word == "new") {
      query.anew = true;
    } else {
      query.criterion = parse_criterion(console, text);
      break;
    }
  }
  if (query.frames && !query.criterion) {
    throw InputError("say what happened between them, as in 'search changed between 1200 1400'");
  }
  return query;
}

/// A plain `bcd` grows to hold the number that is asked for.
Storage storage_for(const Query& query, const RamSearch::Stage* last) {
  Storage storage = query.storage.value_or(last ? last->storage : Storage());
  const bool any_width = storage.bcd && (!query.storage || storage.bytes == 1);
  if (any_width && last != nullptr && last->storage.bcd && !query.anew) {
    storage = last->storage;
  }
  const Value number =
      query.criterion ? query.criterion->value.value_or(query.criterion->by.value_or(0)) : 0;
  while (any_width && number >= storage.range() && storage != storages.back()) {
    ++storage.bytes;
  }
  if (number < 0 || number >= storage.range()) {
    throw InputError(fmt::format("a {} holds 0 to {}, not {}; there are also word, and bcd to bcd8",
                                 storage.name(), storage.range() - 1, number));
  }
  return storage;
}

void narrow(Console& console, const Query& query) {
  RamSearch& search = console.debugger().inspector().search();
  const RamSearch::Stage* last = search.stage();
  const Storage storage = storage_for(query, last);
  const bool goes_on = last != nullptr && !query.anew &&
                       (storage == last->storage || (storage.bcd && last->storage.bcd));
  const auto sample_at = [&](u64 frame) {
    return RamSearch::Sample(console.timeline().revisit(history::start_of_frame(frame)).machine());
  };
  const RamSearch::Sample now(console.machine());
  const RamSearch::Sample later = query.frames ? sample_at(query.frames->second) : now;
  if (!query.criterion) {
    search.go_to(RamSearch::everything(storage, now));
    return;
  }
  if (!query.frames && !query.criterion->value && (last == nullptr || query.anew)) {
    throw InputError("there is nothing to compare with yet; begin with 'search new', or end with "
                     "'between FRAME FRAME'");
  }
  RamSearch::Stage from = goes_on ? *last : RamSearch::everything(storage, later);
  from.storage = storage;
  const RamSearch::Sample& before = last ? last->sample : now;
  RamSearch::Stage next = RamSearch::narrowed(
      from, *query.criterion, query.frames ? sample_at(query.frames->first) : before, later);
  search.go_to(std::move(next));
}

void say_candidates(Console& console, std::size_t most) {
  const RamSearch::Stage* stage = console.debugger().inspector().search().stage();
  if (!stage) {
    console.say("No search has begun");
    return;
  }
  const std::size_t count = stage->candidates.size();
  if (count == 0) {
    console.say("No candidate is left; there is 'search undo', and 'search new'");
    return;
  }
  console.say(fmt::format("{} candidate{} ({}){}", count, count == 1 ? "" : "s",
                          stage->storage.name(), count > most ? "; 'search list' lists them" : ""));
  for (const u16 address : std::span(stage->candidates).first(count > most ? 0 : count)) {
    console.say(fmt::format("  {:<30} {}, was {}", describe_address(console.symbols(), address),
                            stage->sample.text(address, stage->storage),
                            stage->earlier.text(address, stage->storage)));
  }
}

/// Bytes in hexadecimal, `??` for any, and text in quotes.
std::vector<std::optional<u8>> parse_pattern(std::string_view text) {
  const auto parts = base::split(text, '"');
  if (parts.size() % 2 == 0) {
    throw InputError("the text has no closing quote");
  }
  std::vector<std::optional<u8>> pattern;
  for (std::size_t part = 0; part < parts.size(); ++part) {
    if (part % 2 == 1) {
      const auto letters = base::bytes_of(parts[part]);
      pattern.insert(pattern.end(), letters.begin(), letters.end());
      continue;
    }
    for (const std::string_view word : base::words(parts[part], " ,")) {
      const auto byte = base::parse_hex(word);
      if (word != "??" && byte.value_or(0x100) > 0xFF) {
        throw InputError(
            fmt::format("'{}' is not a byte in hexadecimal, or ??", base::printable(word, 40)));
      }
      pattern.push_back(byte ? std::optional(static_cast<u8>(*byte)) : std::nullopt);
    }
  }
  if (pattern.empty()) {
    throw InputError("give the bytes, as in 'search bytes 3A ?? 4E' or 'search \"SCORE\"'");
  }
  return pattern;
}

void search_for_bytes(Console& console, std::string_view text) {
  constexpr std::size_t most_places_said = 200;
  const auto pattern = parse_pattern(text);
  std::string read;
  for (const std::optional<u8> byte : pattern) {
    read += byte ? fmt::format(" ${:02X}", *byte) : " ??";
  }
  const std::vector<u16> places = find_bytes(console.machine(), pattern);
  console.say(fmt::format(
      "{} place{} for{}{}", places.size(), places.size() == 1 ? "" : "s", read,
      places.size() > most_places_said ? fmt::format("; the first {}:", most_places_said) : ""));
  for (const u16 address : std::span(places).first(std::min(places.size(), most_places_said))) {
    console.say(fmt::format("  {}", describe_address(console.symbols(), address)));
  }
  console.debugger().inspector().places() = places;
}

} // namespace

void search_memory(Console& console, std::string_view arguments) {
  RamSearch& search = console.debugger().inspector().search();
  const auto [word, rest] = first_word(arguments);
  if (word == "bytes" || word.starts_with('"')) {
    search_for_bytes(console, word == "bytes" ? rest : arguments);
    return;
  }
  if (arguments == "undo") {
    if (!search.undo()) {
      throw InputError("there is no search to take back");
    }
  } else if (arguments != "list" && (!arguments.empty() || !search.stage())) {
    narrow(console, parse_query(console, arguments));
  }
  console.debugger().inspector().places().reset();
  say_candidates(console, arguments == "list" ? 0x1000 : most_results_said);
}

} // namespace waka::debug
