#include "romset/load.hpp"

#include "host/error.hpp"
#include "host/files.hpp"
#include "host/user_folders.hpp"

#include <algorithm>

namespace waka::romset {

namespace fs = std::filesystem;

std::vector<fs::path> search_folders(std::span<const fs::path> configured) {
  std::vector<fs::path> folders(configured.begin(), configured.end());
  folders.emplace_back("roms");
  folders.push_back(host::data_folder() / "roms");
  return folders;
}

RomSet load(const Request& request) {
  if (request.rom.empty() || request.rom == "glimmer") {
    return bundled_game();
  }
  RomSet set{.source = host::from_utf8(request.rom)};
  if (!fs::is_directory(set.source)) {
    throw InputError(request.rom + " is not a folder of chips");
  }
  const auto place = [&](const std::string& suffix, std::span<u8> socket) {
    for (const fs::path& file : fs::recursive_directory_iterator(set.source)) {
      if (file.extension() == suffix) {
        std::ranges::copy(host::read_file(file, socket.size()), socket.begin());
        set.name = set.title = host::to_utf8(file.stem());
        return;
      }
    }
    throw InputError(request.rom + " has no chip that ends in " + suffix);
  };
  place(".7f", set.chips.graphics.palette);
  place(".4a", set.chips.graphics.colours);
  place(".1m", set.chips.waveforms);
  place(".5e", set.chips.graphics.tiles);
  place(".5f", set.chips.graphics.sprites);
  std::span<u8> rest = set.chips.program;
  for (const char* suffix : {".6e", ".6f", ".6h", ".6j"}) {
    place(suffix, rest.first(0x1000));
    rest = rest.subspan(0x1000);
  }
  return set;
}

} // namespace waka::romset
