#include "base/text.hpp"
#include "cli/commands.hpp"
#include "host/loader/load_set.hpp"
#include "host/run/machine_options.hpp"
#include "romset/assemble.hpp"
#include "romset/explain.hpp"
#include "romset/naming.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <memory>

namespace waka::cli {
namespace {

using romset::Catalogue;
using romset::Identification;
using romset::Match;
using romset::Placement;

struct RomsOptions {
  std::vector<std::string> paths;
  std::string set;
  std::vector<std::filesystem::path> rom_path;
  std::vector<std::filesystem::path> patches;
  bool json = false;
};

/// The name and title under which a match would run.
romset::SetInfo shown_identity(const Match& match) {
  if (!match.is_complete()) {
    return match.info;
  }
  const romset::RomSet set = romset::assemble(match);
  return {.name = set.name, .title = set.title};
}

std::string_view status_of(const Match& match) {
  if (!match.is_complete()) {
    return "incomplete";
  }
  switch (origin_of(match)) {
  case romset::Origin::Known: return "good";
  case romset::Origin::Hack: return "changed";
  default: return "homebrew";
  }
}

std::string_view status_of(const Placement& placement) {
  if (!placement.file) {
    return placement.misfit ? "damaged" : "missing";
  }
  if (!placement.chip.checksum) {
    return "unknown";
  }
  return placement.is_changed() ? "changed" : "good";
}

void print_remarks(const Match& match) {
  for (const Placement& placement : match.placements) {
    if (!placement.file) {
      fmt::print("    missing {}\n",
                 romset::describe_missing(placement, match.info, Catalogue::standard()));
    } else if (placement.is_changed() || placement.borrowed) {
      fmt::print("    {} {}: {}\n", placement.is_changed() ? "changed" : "borrowed",
                 base::printable(placement.chip.name), base::printable(placement.file->path));
    }
  }
  for (const std::string& remark : match.remarks) {
    fmt::print("    {}\n", remark);
  }
}

void print_table(const std::string& path, const Identification& identified) {
  fmt::print("{}\n", base::printable(path));
  std::size_t width = 12;
  for (const Match& match : identified.sets) {
    width = std::max(width, shown_identity(match).name.size());
  }
  const auto print_row = [&](auto set, auto status, auto chips, auto title) {
    fmt::print("  {:{}}  {:10}  {:>5}  {}\n", set, width, status, chips, title);
  };
  if (!identified.sets.empty()) {
    print_row("Set", "Status", "Chips", "Title");
  }
  for (const Match& match : identified.sets) {
    const romset::SetInfo identity = shown_identity(match);
    const auto found = std::ranges::count_if(match.placements, [](auto& p) { return !!p.file; });
    const bool is_default = identified.sets.size() > 1 && &match == identified.playable();
    print_row(identity.name, status_of(match), fmt::format("{}/{}", found, match.placements.size()),
              identity.title + (is_default ? "  [default]" : ""));
    print_remarks(match);
  }
  for (const std::string& problem : identified.problems) {
    fmt::print("  {}\n", problem);
  }
}

nlohmann::ordered_json chip_as_json(const Placement& placement, const romset::SetInfo& set) {
  const romset::Chip& chip = placement.chip;
  nlohmann::ordered_json json{{"name", chip.name},
                              {"region", romset::name_of(chip.region)},
                              {"size", chip.size},
                              {"status", status_of(placement)}};
  if (chip.checksum) {
    json["crc32"] = fmt::format("{:08x}", *chip.checksum);
  }
  if (const romset::FilePtr& file = placement.found()) {
    json["file"] = file->path;
  }
  if (!placement.file) {
    json["advice"] = romset::describe_missing(placement, set, Catalogue::standard());
  }
  return json;
}

nlohmann::ordered_json identification_as_json(const std::string& path,
                                              const Identification& identified) {
  auto sets = nlohmann::ordered_json::array();
  for (const Match& match : identified.sets) {
    const romset::SetInfo identity = shown_identity(match);
    nlohmann::ordered_json set{{"name", identity.name},
                               {"title", identity.title},
                               {"status", status_of(match)},
                               {"playable", match.is_complete()},
                               {"remarks", match.remarks}};
    for (const Placement& placement : match.placements) {
      set["chips"].push_back(chip_as_json(placement, match.info));
    }
    sets.push_back(std::move(set));
  }
  return {{"path", path},
          {"playable", identified.playable() != nullptr},
          {"sets", sets},
          {"problems", identified.problems}};
}

ExitStatus report_on_roms(const RomsOptions& options) {
  const auto folders = host::search_folders(options.rom_path);
  nlohmann::ordered_json report{{"playable", false}};
  for (const std::string& path : options.paths) {
    const Identification identified = host::examine_set({path, options.set, folders});
    if (identified.playable()) {
      report["playable"] = true;
    }
    if (options.json) {
      report["paths"].push_back(identification_as_json(path, identified));
    } else {
      print_table(path, identified);
    }
    if (identified.playable() && !options.patches.empty()) {
      const host::MachineOptions machine{.rom = path,
                                         .set = options.set,
                                         .rom_path = options.rom_path,
                                         .patches = options.patches};
      const std::string name = machine.load_program().set.name;
      if (options.json) {
        report["paths"].back()["patched"] = name;
      } else {
        fmt::print("  With the patches, it runs as {}\n", name);
      }
    }
  }
  if (options.json) {
    fmt::print("{}\n", report.dump(2, ' ', false, nlohmann::json::error_handler_t::replace));
  }
  return report["playable"] ? ExitStatus::Done : ExitStatus::Failed;
}

} // namespace

void add_roms_command(Command program) {
  const auto options = std::make_shared<RomsOptions>();
  Command roms = program.subcommand("roms", "Say which sets are there, and what each lacks");
  roms.option("PATH", options->paths, "", "Folders, archives, chips or names of sets").required();
  roms.option("--set", options->set, "NAME", "Report on this set alone");
  roms.option("--rom-path", options->rom_path, "FOLDER", "Where else to look for sets; repeatable");
  roms.option("--patch", options->patches, "FILE", "Check that a patch fits it; repeatable");
  roms.flag("--json", options->json, "Print one JSON object instead of tables");
  roms.footer("Exits with status 1 if no set is playable.");
  roms.action([options] { return report_on_roms(*options); });
}

} // namespace waka::cli
