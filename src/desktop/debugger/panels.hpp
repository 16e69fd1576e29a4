#pragma once

#include "desktop/debugger/code_panel.hpp"
#include "desktop/debugger/console_panel.hpp"
#include "desktop/debugger/cpu_panel.hpp"
#include "desktop/debugger/decisions_panel.hpp"
#include "desktop/debugger/draw_context.hpp"
#include "desktop/debugger/graphics_panel.hpp"
#include "desktop/debugger/marks_panel.hpp"
#include "desktop/debugger/memory_panel.hpp"
#include "desktop/debugger/patches_panel.hpp"
#include "desktop/debugger/plot_panel.hpp"
#include "desktop/debugger/profiler_panel.hpp"
#include "desktop/debugger/references_panel.hpp"
#include "desktop/debugger/search_panel.hpp"
#include "desktop/debugger/toolbar.hpp"
#include "desktop/debugger/what_if_panel.hpp"

namespace waka::desktop {

/// Fills the window: a toolbar, three columns of two panes whose edges can be dragged, and a line
/// of status.
class Panels {
public:
  void draw(PanelState& shared, const DrawContext& context);

private:
  void draw_panes(PanelState& shared, const DrawContext& context);
  void draw_program_tabs(PanelState& shared, SDL_Renderer* renderer);

  // Where the edges are, as fractions of the room.
  float left_edge_ = 0.455F;
  float lower_left_edge_ = 0.385F;
  float right_edge_ = 0.785F;
  float middle_edge_ = 0.68F;

  Toolbar toolbar_;
  CodePanel code_;
  GraphicsPanel graphics_;
  ProfilerPanel profiler_;
  CpuPanel cpu_;
  DecisionsPanel decisions_;
  ConsolePanel console_;
  MemoryPanel memory_;
  SearchPanel search_;
  PlotPanel plots_;
  MarksPanel marks_;
  ReferencesPanel references_;
  PatchesPanel patches_;
  WhatIfPanel what_if_;
};

} // namespace waka::desktop
