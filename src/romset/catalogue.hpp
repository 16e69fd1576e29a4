// What is known about sets: their chips, with checksums, and where each chip goes.
#pragma once

#include "board/chips.hpp"
#include "board/inputs.hpp"

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace waka::romset {

enum class Region : u8 {
  Program,  ///< By CPU address: 0000-3FFF and 8000-BFFF.
  Graphics, ///< Tiles at 0, sprites at 0x1000.
  Palette,
  Colours,
  Waves,
};

std::string_view name_of(Region region);

/// A run of bytes in a region.
struct Piece {
  std::size_t offset;
  std::size_t length;

  bool operator==(const Piece&) const = default;
};

struct Chip {
  std::string name;            ///< Its usual file name.
  std::optional<u32> checksum; ///< CRC-32. A homebrew's chips have none.
  std::size_t size;
  Region region;
  std::vector<Piece> pieces; ///< Where its bytes go, in the file's order.
};

struct SetInfo {
  std::string name;
  std::string title;
  std::string parent; ///< The set that holds the chips which a split set lacks; may be empty.
  board::Wiring wiring = board::Wiring::Plain;
  board::Switches switches;
  bool encrypted = false;    ///< As Pac-Man Plus is.
  std::string former_name{}; ///< If the first release saved for it under another set's name.
};

struct KnownSet {
  SetInfo info;
  std::vector<Chip> chips;

  /// The names and sizes of those that MAME asks for, and no emulator reads.
  std::map<std::string, std::size_t> unused_chips{};
};

/// A relative of the board that waka does not emulate.
struct OtherGame {
  std::string name;
  std::string title;
  u32 checksum; ///< Of one of its own chips.
};

class Catalogue {
public:
  /// Parses the format that catalogue.txt describes. A wrong line is an `InputError`.
  explicit Catalogue(std::string_view text);

  /// catalogue.txt, parsed on first use.
  static const Catalogue& standard();

  std::span<const KnownSet> sets() const { return sets_; }
  std::span<const OtherGame> other_games() const { return other_games_; }
  const KnownSet* find(std::string_view name) const;

  /// Every name that the chip with this checksum goes by; none if it is unknown.
  std::span<const std::string> names_of(u32 checksum) const;
  bool knows(u32 checksum) const { return names_.contains(checksum); }

private:
  void parse_line(std::string_view line);

  std::vector<KnownSet> sets_;
  std::vector<OtherGame> other_games_;
  std::map<u32, std::vector<std::string>> names_;
};

/// The sets that usually hold a chip of `set`: its parent first, if that does.
std::vector<std::string> usual_holders(const Chip& chip, const SetInfo& set,
                                       const Catalogue& catalogue);

} // namespace waka::romset
