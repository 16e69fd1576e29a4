#pragma once

#include "desktop/debugger/panel_state.hpp"
#include "desktop/debugger/widgets.hpp"
#include "desktop/platform/sdl.hpp"

namespace waka::desktop {

/// The pictures of two runs at this point of the history, and where the runs part.
class WhatIfPanel {
public:
  /// Whether there are two runs that it has not shown yet. Call it only while there is an outcome.
  bool has_news(PanelState& shared);

  void draw(PanelState& shared, SDL_Renderer* renderer);

private:
  void draw_pictures(PanelState& shared, SDL_Renderer* renderer, float height);

  Texture texture_{SDL_TEXTUREACCESS_STREAMING, SDL_ScaleModeNearest};
  Prompt save_;
  std::optional<std::size_t> revision_; ///< Of the timeline that `report_` is about.
  std::vector<std::string> report_;
  std::optional<Tick> pictured_;
  ImVec2 size_;
  std::string problem_; ///< Why there are no pictures here.
};

} // namespace waka::desktop
