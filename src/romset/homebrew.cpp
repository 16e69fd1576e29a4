#include "romset/homebrew.hpp"

#include "base/text.hpp"
#include "romset/naming.hpp"
#include "romset/overdump.hpp"
#include "romset/sockets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace waka::romset {
namespace {

constexpr std::size_t most_homebrews = 200;

/// `0000` or `8000` for a file that is named after that address, as in `game_8000.bin`; or empty.
std::string_view address_in_name(std::string_view file_name) {
  const std::string_view label = label_in_name(file_name);
  return label == "0000" || label == "8000" ? label : "";
}

/// Gathers the chips that belong with one 6E.
class HomebrewFinder {
public:
  HomebrewFinder(std::span<const FilePtr> files, const Catalogue& catalogue)
      : catalogue_(&catalogue) {
    for (const FilePtr& file : files) {
      const std::string_view address = address_in_name(file->name);
      by_socket_[address.empty() ? socket_in_name(file->name) : address].push_back(file);
    }
    std::vector<FilePtr>& firsts = by_socket_["6e"];
    if (firsts.empty() && by_socket_.contains("5e")) { // With no graphics, it is a flat binary.
      firsts = by_socket_["0000"];
    }
    firsts.resize(std::min(firsts.size(), most_homebrews));
  }

  std::span<const FilePtr> first_chips() { return by_socket_["6e"]; }

  Match match_around(const FilePtr& first) {
    first_ = first;
    Match match{.homebrew = true};
    const bool by_address = !address_in_name(first->name).empty();
    if (by_address) {
      fill_area(match, first, 0x0000);
      if (const FilePtr upper = nearest("8000")) {
        match.info.wiring = board::Wiring::A15;
        fill_area(match, upper, 0x8000);
      }
    }
    for (const Socket& socket : main_sockets) {
      if (by_address && socket.region == Region::Program) {
        continue;
      }
      const FilePtr file = nearest(socket.name);
      if (file && file->size * 2 == socket.piece.length && nearest(socket.upper_half)) {
        std::ranges::for_each(halves_of(socket), [&](const Socket& half) { fill(match, half); });
      } else {
        fill(match, socket);
      }
    }
    if (std::ranges::any_of(daughterboard_sockets, [&](auto& s) { return !!nearest(s.name); })) {
      match.info.wiring = board::Wiring::Daughterboard;
      std::ranges::for_each(daughterboard_sockets, [&](const Socket& s) { fill(match, s); });
    }
    name_after(*first, match);
    return match;
  }

private:
  static std::size_t kinship(const File& a, const File& b) {
    return static_cast<std::size_t>(std::ranges::mismatch(a.path, b.path).in1 - a.path.begin());
  }

  /// The file for a socket whose path is most like the 6E's, unless it is another 6E's.
  FilePtr nearest(std::string_view socket) {
    const auto found = by_socket_.find(socket);
    if (socket.empty() || found == by_socket_.end()) {
      return nullptr;
    }
    const FilePtr& file = *std::ranges::max_element(
        found->second, {}, [&](const FilePtr& other) { return kinship(*first_, *other); });
    const bool taken = std::ranges::any_of(first_chips(), [&](const FilePtr& rival) {
      return kinship(*rival, *file) > kinship(*first_, *file) &&
             rival->folder() == file->folder() && stem_of(rival->name) == stem_of(file->name);
    });
    return taken ? nullptr : file;
  }

  /// A file of up to 16 KB.
  static void fill_area(Match& match, const FilePtr& file, std::size_t address) {
    const bool fits = file->size > 0 && file->size <= program_area;
    const std::size_t size = fits ? file->bytes.size() : program_area;
    Placement placement{
        {.name = file->name, .size = size, .region = Region::Program, .pieces = {{address, size}}}};
    (fits ? placement.file : placement.misfit) = file;
    placement.evidence = fits ? Evidence::Socket : Evidence::None;
    match.placements.push_back(std::move(placement));
  }

  void fill(Match& match, const Socket& socket) {
    Placement placement{{.name = fmt::format("{}.{}", stem_of(first_->name), socket.name),
                         .size = socket.piece.length,
                         .region = socket.region,
                         .pieces = {socket.piece}}};
    const FilePtr file = nearest(socket.name);
    if (file && file->size == socket.piece.length) {
      placement.file = file;
      placement.evidence = Evidence::Socket;
    } else if (const FilePtr chip = file ? chip_in_overdump(*file, socket.piece.length) : nullptr) {
      placement.file = chip;
      placement.whole = file;
      placement.evidence = Evidence::Socket;
    } else if (file) {
      placement.misfit = file;
    } else if (socket.region != Region::Program) {
      expect_original(match, placement.chip);
    }
    match.placements.push_back(std::move(placement));
  }

  /// A hack often comes without the graphics and PROMs that it shares with the first known set.
  void expect_original(Match& match, Chip& chip) const {
    if (catalogue_->sets().empty()) {
      return;
    }
    const KnownSet& set = catalogue_->sets().front();
    const auto original = std::ranges::find_if(set.chips, [&](const Chip& other) {
      return other.region == chip.region && other.pieces == chip.pieces;
    });
    if (original != set.chips.end()) {
      chip.checksum = original->checksum;
      match.info.parent = set.info.name;
    }
  }

  const Catalogue* catalogue_;
  std::map<std::string_view, std::vector<FilePtr>> by_socket_;
  FilePtr first_;
};

} // namespace

std::vector<Match> match_homebrews(std::span<const FilePtr> files, const Catalogue& catalogue) {
  HomebrewFinder finder(files, catalogue);
  std::vector<Match> matches;
  for (const FilePtr& first : finder.first_chips()) {
    matches.push_back(finder.match_around(first));
  }
  return matches;
}

} // namespace waka::romset
