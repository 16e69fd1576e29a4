// What the page shows of a cabinet, as the objects that web/src/engine/types.ts describes.
#pragma once

#include "engine/cabinet.hpp"

namespace waka::web {

// drawing.cpp
val picture_view(Cabinet& cabinet);
val drawing_view(Cabinet& cabinet, const val& options);

// game_view.cpp
val tile_view(game::Tile tile);
val info_view(Cabinet& cabinet);
val game_view(Cabinet& cabinet);
val history_view(Cabinet& cabinet, double span);

// code_view.cpp
val processor_view(Cabinet& cabinet, unsigned rows);

} // namespace waka::web
