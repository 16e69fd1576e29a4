// Loading.
#include "base/error.hpp"
#include "base/text.hpp"
#include "patch/bps.hpp"
#include "patch/ips.hpp"
#include "patch/naming.hpp"
#include "patch/place.hpp"
#include "patch/share.hpp"
#include "romset/match.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::patch {
namespace {

/// What a patch is to be applied to.
struct Source {
  Layout layout;
  const board::Chips* chips;

  base::Bytes bytes() const { return layout.bytes_of(*chips); }
};

/// A patch for the parent fits too, so that several made from one set can be used together.
std::optional<Source> source_with(const romset::RomSet& set, u32 checksum, std::string_view name) {
  std::vector<Layout> candidates;
  if (const auto named = chip_in_name(set, name)) {
    candidates.push_back(*named);
  }
  for (const Layout& layout : layouts_of(set)) {
    for (std::size_t i = 0; i < layout.dumps.size(); ++i) {
      candidates.push_back(layout.only(i));
    }
    candidates.push_back(layout);
    candidates.push_back(layout.program_only());
  }
  for (const board::Chips* chips : {&set.chips, set.parent_chips.get()}) {
    for (const Layout& layout : candidates) {
      if (chips != nullptr && base::crc32_of(layout.bytes_of(*chips)) == checksum) {
        return Source{layout, chips};
      }
    }
  }
  return std::nullopt;
}

[[noreturn]] void refuse_for_another_set(const romset::RomSet& set, u32 checksum) {
  const auto names = romset::Catalogue::standard().names_of(checksum);
  throw InputError(fmt::format(
      "is for another set: it changes {} with the CRC-32 {:08x}, which {} does not have",
      names.empty() ? "a file" : "the chip " + names.front(), checksum, set.name));
}

/// An IPS patch from elsewhere says nothing but its name.
Source assumed_source(const romset::RomSet& set, std::string_view name,
                      std::vector<std::string>& warnings) {
  if (const auto named = chip_in_name(set, name)) {
    return {*named, &set.chips};
  }
  if (const std::string socket = socket_in_patch_name(name); !socket.empty()) {
    throw InputError(fmt::format("is for another set: {} has no chip {}", set.name, socket));
  }
  const Layout all = layouts_of(set).front();
  if (all.dumps.size() > 1) {
    warnings.push_back(fmt::format(
        "{} does not say which chip it is for, so its offsets are counted through all of them, "
        "from {} on; if it is for one, name it as in {}.ips",
        base::printable(name), all.only(0).describe(), all.only(1).describe()));
  }
  return {all, &set.chips};
}

struct Outcome {
  Source source;
  base::Bytes target;
};

Outcome outcome_of_ips(const romset::RomSet& set, const Ips& ips, std::string_view name,
                       std::vector<std::string>& warnings) {
  const auto source = ips.source_checksum ? source_with(set, *ips.source_checksum, name)
                                          : assumed_source(set, name, warnings);
  if (!source) {
    refuse_for_another_set(set, *ips.source_checksum);
  }
  Outcome outcome{*source, source->bytes()};
  const std::size_t size = outcome.target.size();
  if (ips.reach() > size || ips.final_size.value_or(size) != size) {
    throw InputError(fmt::format(
        "is for another set: it needs a file of {} bytes, and there are {} "
        "in {}",
        ips.reach() > size ? ips.reach() : *ips.final_size, size, source->layout.describe()));
  }
  ips.apply(outcome.target);
  return outcome;
}

Outcome outcome_of_bps(const romset::RomSet& set, const Bps& bps, std::string_view name) {
  const auto source = source_with(set, bps.source_checksum, name);
  if (!source && source_with(set, bps.target_checksum, name)) {
    throw InputError(fmt::format("has been applied to {} already", set.name));
  }
  if (!source) {
    refuse_for_another_set(set, bps.source_checksum);
  }
  if (bps.target_size != source->layout.size()) {
    throw InputError(fmt::format("changes the length of {}; apply it with a patcher, and load what "
                                 "that makes",
                                 source->layout.describe()));
  }
  return {*source, bps.apply(source->bytes())};
}

Outcome outcome_of(const romset::RomSet& set, std::span<const u8> file, std::string_view name,
                   std::vector<std::string>& warnings) {
  if (is_ips(file)) {
    return outcome_of_ips(set, parse_ips(file), name, warnings);
  }
  if (is_bps(file)) {
    return outcome_of_bps(set, parse_bps(file), name);
  }
  if (file.empty()) {
    throw InputError("is empty");
  }
  throw InputError(base::text_of(file).starts_with("PK") ? "is a zip; unpack the patch from it"
                                                         : "is not an IPS or a BPS patch");
}

/// The first byte that an earlier patch changed, and that `after` changes to something else.
std::optional<Place> first_clash(const romset::RomSet& set, const board::Chips& after) {
  for (const Change& change : changes_between(set.chips, after)) {
    for (std::size_t i = 0; set.parent_chips && i < change.before.size(); ++i) {
      if (change.before[i] != read(*set.parent_chips, change.first + i)) {
        return change.first + i;
      }
    }
  }
  return std::nullopt;
}

} // namespace

void apply_patch(romset::RomSet& set, std::span<const u8> file, std::string_view name) {
  std::vector<std::string> warnings;
  board::Chips after = set.chips;
  try {
    const auto [source, target] = outcome_of(set, file, name, warnings);
    carry_over(*source.chips, source.layout.with(*source.chips, target), after);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{} {}", base::printable(name), error.what()));
  }
  if (const auto clash = first_clash(set, after)) {
    warnings.push_back(fmt::format("{} writes over an earlier patch, first at {}",
                                   base::printable(name), describe(*clash)));
  }
  std::ranges::move(warnings, std::back_inserter(set.warnings));
  if (after == set.chips) {
    set.warnings.push_back(fmt::format("{} changes nothing", base::printable(name)));
    return;
  }
  if (!set.parent_chips) {
    set.parent_chips = std::make_shared<const board::Chips>(set.chips);
  }
  set.chips = after;
  set.name = fmt::format("{}-{:08x}", romset::lasting_name(set.name),
                         base::crc32_of(board_layout(set).bytes_of(after)));
  set.former_name = set.name;
  set.former_chips.reset();
}

void recall_parent(romset::RomSet& set) {
  if (!set.match || !set.match->way_to_parent) {
    return;
  }
  const romset::File& file = *set.match->way_to_parent;
  try {
    const Layout sockets = board_layout(set);
    const Bps bps = parse_bps(file.bytes);
    const base::Bytes hack = sockets.bytes_of(set.chips);
    if (base::crc32_of(hack) != bps.source_checksum || bps.target_size != hack.size()) {
      throw InputError("is for other chips");
    }
    set.parent_chips =
        std::make_shared<const board::Chips>(sockets.with(set.chips, bps.apply(hack)));
    std::erase_if(set.warnings, [](auto& line) { return line.starts_with("wrong checksum"); });
  } catch (const InputError& error) {
    set.warnings.push_back(
        fmt::format("passed over {}, which {}", base::printable(file.path), error.what()));
  }
}

symbols::Table packed_symbols(const romset::RomSet& set) {
  if (!set.match || !set.match->symbols_of_export) {
    return {};
  }
  const romset::File& file = *set.match->symbols_of_export;
  return symbols::parse_symbols(base::decode_text(file.bytes), file.path);
}

} // namespace waka::patch
