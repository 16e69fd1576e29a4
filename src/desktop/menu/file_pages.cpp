#include "base/text.hpp"
#include "desktop/menu/pages.hpp"
#include "host/files.hpp"
#include "host/loader/load_set.hpp"
#include "host/system.hpp"

#include <algorithm>
#include <array>

namespace waka::desktop {
namespace {

namespace fs = std::filesystem;

using Paths = std::vector<fs::path>;

struct Listed {
  bool is_file;
  std::string sort_key;
  std::string name;

  auto operator<=>(const Listed&) const = default;
};

/// Folders first. What is hidden or cannot be read is left out.
std::vector<Listed> list_folder(const fs::path& folder) {
  std::vector<Listed> listing;
  std::error_code failed;
  for (fs::directory_iterator entry(folder, failed); !failed && entry != fs::directory_iterator();
       entry.increment(failed)) {
    const std::string name = host::to_utf8(entry->path().filename());
    if (std::error_code unreadable; !name.starts_with('.')) {
      listing.push_back({!entry->is_directory(unreadable), base::to_lower(name), name});
    }
  }
  std::ranges::sort(listing);
  return listing;
}

} // namespace

Page Pages::sets() {
  const auto& recent = frontend_.recent_sets().entries();
  const auto has_file = [](const auto& entry) { return !entry.rom.empty(); };
  const auto newest = std::ranges::find_if(recent, has_file);
  const fs::path start = newest == recent.end() ? "." : host::from_utf8(newest->rom).parent_path();

  Rows rows{{.label = "Browse",
             .help = "A folder, a zip or a 7z, under any name.",
             .activate = [this, start] { menu_.push(browser(start, Wanted::Set)); },
             .leads_on = true}};
  const auto offer = [&](const std::string& title, const std::string& rom, const std::string& set,
                         const char* kind) {
    Row row = opener(title, rom, set);
    const auto same = [&](const Row& other) {
      return other.label == row.label && other.help == row.help;
    };
    if (std::ranges::none_of(rows, same)) {
      row.value = kind;
      rows.push_back(std::move(row));
    }
  };
  for (const auto& entry : recent) {
    offer(entry.title, entry.rom, entry.set, "recent");
  }
  offer(romset::bundled_game().title, "", "", "built in");
  for (const auto& set : host::installed_sets(host::search_folders(frontend_.rom_folders()))) {
    offer(set.title, host::to_utf8(absolute(set.path)), set.name, "");
  }
  return {"Open a ROM set", [rows] { return rows; }};
}

Row Pages::opener(std::string label, const std::string& rom, const std::string& set) {
  return {.label = std::move(label),
          .help = rom.empty() ? "The bundled game." : base::printable(rom),
          .activate = [this, rom, set] {
            if (frontend_.open_set(rom, set)) {
              menu_.close();
            }
          }};
}

Page Pages::browser(const fs::path& folder, Wanted wanted) {
  constexpr std::array advice{"Choose a zip or a 7z, or go into the folder that holds the ROMs.",
                              "Choose a .state or a .replay file.",
                              "Choose an .ips or a .bps file."};
  const std::string help =
      advice.at(static_cast<std::size_t>(wanted)) + std::string(" A letter jumps to a name.");
  std::error_code unreadable;
  const fs::path here = weakly_canonical(folder, unreadable);
  const auto rows = [this, here, wanted, help, listing = list_folder(here)] {
    Rows all{
        {.label = "..",
         .value = "parent folder",
         .help = help,
         .activate = [this, here, wanted] { menu_.replace(browser(here.parent_path(), wanted)); },
         .leads_on = true}};
    for (const fs::path& drive : here.has_relative_path() ? Paths() : host::drives()) {
      all.push_back({.label = host::to_utf8(drive),
                     .value = "drive",
                     .help = help,
                     .activate = [this, drive, wanted] { menu_.replace(browser(drive, wanted)); },
                     .leads_on = true});
    }
    if (wanted == Wanted::Set) {
      all.push_back(opener("Play this folder", host::to_utf8(here), ""));
    }
    for (const Listed& entry : listing) {
      const auto open = [this, wanted, path = here / host::from_utf8(entry.name),
                         file = entry.is_file] {
        if (!file) {
          menu_.replace(browser(path, wanted));
        } else if (frontend_.open_file(path)) {
          menu_.close();
        }
      };
      all.push_back({.label = base::printable(entry.name),
                     .help = help,
                     .activate = open,
                     .leads_on = !entry.is_file});
    }
    return all;
  };
  return {base::printable(host::to_utf8(here)), rows};
}

} // namespace waka::desktop
