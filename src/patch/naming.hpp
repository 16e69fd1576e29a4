#pragma once

#include "patch/layout.hpp"

namespace waka::patch {

/// The chip that a patch is named after, as `pacman.6f.ips` and `fast_6f.ips` are.
std::optional<Layout> chip_in_name(const romset::RomSet& set, std::string_view patch_name);

/// The socket that it is named after, even if the set has no chip there; or empty.
std::string socket_in_patch_name(std::string_view patch_name);

} // namespace waka::patch
