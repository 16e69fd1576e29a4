#include "patch/naming.hpp"

#include "base/text.hpp"
#include "romset/sockets.hpp"

namespace waka::patch {
namespace {

/// Without its folder and its ending, and in lower case.
std::string bare_name(std::string_view path) {
  const std::string_view name = path.substr(path.find_last_of("/\\") + 1);
  return base::to_lower(name.substr(0, name.rfind('.')));
}

} // namespace

std::string socket_in_patch_name(std::string_view patch_name) {
  return std::string(romset::socket_in_name(bare_name(patch_name)));
}

std::optional<Layout> chip_in_name(const romset::RomSet& set, std::string_view patch_name) {
  const std::string name = bare_name(patch_name);
  const std::string socket = socket_in_patch_name(patch_name);
  const std::vector<Layout> layouts = layouts_of(set);
  for (const bool by_socket : {false, true}) {
    for (const Layout& layout : layouts) {
      for (std::size_t i = 0; i < layout.dumps.size(); ++i) {
        const romset::Chip& chip = layout.dumps[i].chip;
        if (by_socket ? !socket.empty() && socket == romset::socket_of(chip, set.chips.wiring)
                      : name == chip.name || name.ends_with("." + chip.name)) {
          return layout.only(i);
        }
      }
    }
  }
  return std::nullopt;
}

} // namespace waka::patch
