#pragma once

#include "libretro/callbacks.hpp"
#include "romset/romset.hpp"

namespace waka::libretro {

/// The set at the content's path, or the bundled game if there is no content. A split set's parent
/// may also be in the front end's system folder. Throws an `InputError`.
romset::RomSet load_content(const retro_game_info* content, const Callbacks& frontend);

} // namespace waka::libretro
