#include "romset/catalogue.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <tuple>

namespace waka::embedded {
extern const std::string_view set_catalogue;
} // namespace waka::embedded

namespace waka::romset {
namespace {

using Fields = std::span<const std::string_view>;

constexpr std::array<std::string_view, 5> region_names{"program", "graphics", "palette", "colours",
                                                       "waves"};
constexpr std::array<std::string_view, 3> wiring_names{"plain", "a15", "daughterboard"};

template <class T> T required(std::optional<u64> number) {
  if (!number || *number != static_cast<T>(*number)) {
    throw InputError("a number is wrong");
  }
  return static_cast<T>(*number);
}

template <class Enum> Enum parse_enum(std::string_view word, Fields names) {
  const auto found = std::ranges::find(names, word);
  if (found == names.end()) {
    throw InputError(fmt::format("'{}' is unknown", base::printable(word)));
  }
  return static_cast<Enum>(found - names.begin());
}

/// `field` is a view into `line`.
std::string rest_of_line(std::string_view line, std::string_view field) {
  return std::string(line.substr(static_cast<std::size_t>(field.data() - line.data())));
}

bool fits_region(Region region, Piece piece) {
  const std::size_t end = piece.offset + piece.length;
  switch (region) {
  case Region::Program: return end <= 0x4000 || (piece.offset >= 0x8000 && end <= 0xC000);
  case Region::Graphics: return end <= 0x2000;
  case Region::Palette: return end <= 0x20;
  default: return end <= 0x100;
  }
}

Chip parse_chip(Fields fields) {
  Chip chip{.name = base::to_lower(fields[1]),
            .checksum = required<u32>(base::parse_hex(fields[2])),
            .size = required<u16>(base::parse_decimal(fields[3])),
            .region = parse_enum<Region>(fields[4], region_names)};
  std::size_t used = 0;
  for (const std::string_view place : fields.subspan(5)) {
    const auto parts = base::split(place, '+');
    const Piece piece{required<u16>(base::parse_hex(parts[0])),
                      parts.size() > 1 ? required<u16>(base::parse_hex(parts[1])) : chip.size};
    used += piece.length;
    if (used > chip.size || !fits_region(chip.region, piece)) {
      throw InputError("the chip does not fit");
    }
    chip.pieces.push_back(piece);
  }
  return chip;
}

bool overlap(const Chip& a, const Chip& b) {
  return a.region == b.region && std::ranges::any_of(a.pieces, [&](Piece x) {
           return std::ranges::any_of(b.pieces, [&](Piece y) {
             return x.offset < y.offset + y.length && y.offset < x.offset + x.length;
           });
         });
}

void put_chip(std::vector<Chip>& chips, const Chip& chip) {
  std::erase_if(chips, [&](const Chip& inherited) { return overlap(inherited, chip); });
  chips.push_back(chip);
  std::ranges::sort(chips, {},
                    [](const Chip& c) { return std::tuple(c.region, c.pieces.front().offset); });
}

} // namespace

std::string_view name_of(Region region) {
  return region_names[static_cast<std::size_t>(region)];
}

Catalogue::Catalogue(std::string_view text) {
  int number = 0;
  for (const std::string_view line : base::split(text, '\n')) {
    ++number;
    try {
      parse_line(base::trim(line));
    } catch (const InputError& error) {
      throw InputError(fmt::format("line {} of the catalogue: {}", number, error.what()));
    }
  }
}

void Catalogue::parse_line(std::string_view line) {
  if (line.empty() || line.starts_with('#')) {
    return;
  }
  const auto fields = base::words(line);
  const auto is = [&](std::string_view keyword, std::size_t least_fields) {
    return fields[0] == keyword && fields.size() >= least_fields;
  };
  if (is("set", 5)) {
    sets_.push_back({{.name = std::string(fields[1]),
                      .title = rest_of_line(line, fields[4]),
                      .parent = std::string(fields[2] == "-" ? "" : fields[2]),
                      .wiring = parse_enum<board::Wiring>(fields[3], wiring_names)}});
    sets_.back().unused_chips = {{"82s126.3m", 0x100}};
  } else if (is("timing", 2) && !sets_.empty()) {
    sets_.back().unused_chips = {{std::string(fields[1]), 0x100}};
  } else if (is("logic", 3) && !sets_.empty()) {
    sets_.back().unused_chips.emplace(fields[1], required<u16>(base::parse_decimal(fields[2])));
  } else if (is("other", 4)) {
    other_games_.push_back({std::string(fields[1]), rest_of_line(line, fields[3]),
                            required<u32>(base::parse_hex(fields[2]))});
  } else if (is("like", 2) && find(fields[1])) {
    sets_.back().chips = find(fields[1])->chips;
  } else if (is("switches", 2) && !sets_.empty()) {
    sets_.back().info.switches.dsw = required<u8>(base::parse_hex(fields[1]));
  } else if (is("formerly", 2) && !sets_.empty()) {
    sets_.back().info.former_name = fields[1];
  } else if (is("encrypted", 1) && !sets_.empty()) {
    sets_.back().info.encrypted = true;
  } else if (is("chip", 6) && !sets_.empty()) {
    const Chip chip = parse_chip(fields);
    put_chip(sets_.back().chips, chip);
    names_[*chip.checksum].push_back(chip.name);
  } else {
    throw InputError("it is not understood");
  }
}

const Catalogue& Catalogue::standard() {
  static const Catalogue catalogue(embedded::set_catalogue);
  return catalogue;
}

const KnownSet* Catalogue::find(std::string_view name) const {
  const auto found =
      std::ranges::find_if(sets_, [&](const KnownSet& set) { return set.info.name == name; });
  return found == sets_.end() ? nullptr : &*found;
}

std::span<const std::string> Catalogue::names_of(u32 checksum) const {
  const auto found = names_.find(checksum);
  return found == names_.end() ? std::span<const std::string>() : found->second;
}

std::vector<std::string> usual_holders(const Chip& chip, const SetInfo& set,
                                       const Catalogue& catalogue) {
  std::vector<std::string> holders;
  for (const KnownSet& other : catalogue.sets()) {
    if (std::ranges::find(other.chips, chip.checksum, &Chip::checksum) != other.chips.end()) {
      holders.push_back(other.info.name);
    }
  }
  for (const std::string& likelier : {set.name, set.parent}) {
    if (const auto found = std::ranges::find(holders, likelier); found != holders.end()) {
      std::rotate(holders.begin(), found, found + 1);
    }
  }
  return holders;
}

} // namespace waka::romset
