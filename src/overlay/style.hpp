// The overlay's measures and colours.
#pragma once

#include "overlay/display_list.hpp"

namespace waka::overlay::style {

inline constexpr Rect picture{0, 0, 224, 288};

/// The picture with a margin of three tiles, for targets that lie off it.
inline constexpr Rect field{-24, -24, 248, 312};
inline constexpr Rect panel{field.right, field.top, field.right + 144, field.bottom};

/// Where the panel's contents begin and end.
inline constexpr float text_left = panel.left + 9;
inline constexpr float text_right = panel.right - 9;

inline constexpr float large_text = 13;
inline constexpr float medium_text = 9;
inline constexpr float small_text = 7.2F;
inline constexpr float tiny_text = 6.4F;

inline constexpr Colour black{0x000000};
inline constexpr Colour margin{0x0B0D12};
inline constexpr Colour backdrop{0x141821};
inline constexpr Colour rule{0x2B3242};
inline constexpr Colour dim{0x7C869B};
inline constexpr Colour soft{0xB9C1D1};
inline constexpr Colour bright{0xF4F6FA};

inline constexpr Colour notice{0xFFE45E};
inline constexpr Colour danger{0xFF6257};
inline constexpr Colour calm{0x5FDDA0};
inline constexpr Colour fright{0x6C9BFF};

} // namespace waka::overlay::style
