// Exporting.
#include "base/error.hpp"
#include "base/text.hpp"
#include "patch/bps.hpp"
#include "patch/ips.hpp"
#include "patch/naming.hpp"
#include "patch/place.hpp"
#include "patch/share.hpp"
#include "patch/zip.hpp"
#include "romset/match.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::patch {
namespace {

/// The one chip that differs, if a checksum can tell it from the others; or else all of them.
Layout least_layout(const Layout& all, const board::Chips& before, const board::Chips& after) {
  std::vector<base::Bytes> files;
  files.reserve(all.dumps.size());
  for (std::size_t i = 0; i < all.dumps.size(); ++i) {
    files.push_back(all.only(i).bytes_of(before));
  }
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (all.only(i).spans(before, after) && std::ranges::count(files, files[i]) == 1) {
      return all.only(i);
    }
  }
  return all;
}

Layout layout_for_patch(const romset::RomSet& set, const board::Chips& before,
                        const board::Chips& after, std::string_view name) {
  if (const auto named = chip_in_name(set, name)) {
    if (!named->spans(before, after)) {
      throw InputError(fmt::format("{} is named for {} alone, but another chip is changed; give it "
                                   "another name",
                                   base::printable(name), named->describe()));
    }
    return *named;
  }
  const std::vector<Layout> layouts = layouts_of(set);
  const Layout& all = layouts.front().spans(before, after) ? layouts.front() : layouts.back();
  return least_layout(all, before, after);
}

struct MameSet {
  const romset::KnownSet* known;
  Layout layout;
};

/// The set itself, or the first that is wired as it is and has room for all that it holds.
MameSet mame_set_for(const romset::RomSet& set, const board::Chips& chips) {
  const romset::Catalogue& catalogue = romset::Catalogue::standard();
  const board::Chips blank{.wiring = chips.wiring};
  if (set.match && !set.match->homebrew) {
    MameSet own{catalogue.find(set.match->info.name), {.encrypted = set.match->info.encrypted}};
    for (const romset::Placement& placement : set.match->placements) {
      own.layout.dumps.push_back({placement.chip, placement.file->bytes});
    }
    if (own.known && own.layout.spans(blank, chips)) {
      return own;
    }
  }
  for (const romset::KnownSet& known : catalogue.sets()) {
    if (known.info.wiring == chips.wiring && !known.info.encrypted &&
        layout_of(known).spans(blank, chips)) {
      return {&known, layout_of(known)};
    }
  }
  throw InputError("no set of MAME's has room for these chips; export a patch instead");
}

base::Bytes symbol_file(const symbols::Table& symbols) {
  std::string text;
  for (const auto& [name, value] : symbols.values()) {
    text += fmt::format("{} EQU 0{:04X}H\n", name, value);
  }
  return {text.begin(), text.end()};
}

} // namespace

Shared make_patch(const romset::RomSet& set, const board::Chips& before, const board::Chips& after,
                  Format format, std::string_view name) {
  if (before == after) {
    throw InputError("no byte is changed, so there is no patch to export");
  }
  const Layout layout = layout_for_patch(set, before, after, name);
  const std::size_t count = count_bytes(changes_between(before, after));
  const auto make = format == Format::Ips ? make_ips : make_bps;
  return {make(layout.bytes_of(before), layout.bytes_of(after)),
          fmt::format("{} changed byte{}. Its offsets count the bytes of {}", count,
                      count == 1 ? "" : "s", layout.describe())};
}

Shared make_zip(const romset::RomSet& set, const board::Chips& before, const board::Chips& after,
                const symbols::Table& symbols) {
  const auto [known, layout] = mame_set_for(set, after);
  std::vector<ZipMember> members;
  members.reserve(layout.dumps.size());
  for (std::size_t i = 0; i < layout.dumps.size(); ++i) {
    members.push_back({layout.dumps[i].chip.name, layout.only(i).bytes_of(after)});
  }
  for (const auto& [name, size] : known->unused_chips) {
    members.push_back({name, base::Bytes(size)});
  }
  if (before != after) {
    const Layout sockets = board_layout(set);
    members.push_back({std::string(romset::way_to_parent),
                       make_bps(sockets.bytes_of(after), sockets.bytes_of(before))});
  }
  if (!symbols.values().empty()) {
    members.push_back({std::string(romset::symbols_of_export), symbol_file(symbols)});
  }
  return {zip_of(members),
          fmt::format("{} chips. MAME runs it as {}.zip, after a warning of wrong checksums",
                      layout.dumps.size(), known->info.name)};
}

} // namespace waka::patch
