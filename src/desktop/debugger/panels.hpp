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

/// Where the gaps between the panes are, as fractions of the room.
struct PaneEdges {
  float left;
  float lower_left;
  float right;
  float middle;
};

/// In a small room the registers and the code keep their widths, and the picture gives way.
PaneEdges usual_edges(ImVec2 room);

/// Fills the window: a toolbar, three columns of two panes whose edges can be dragged, and a line
/// of status.
class Panels {
public:
  void draw(PanelState& shared, const DrawContext& context);

private:
  void draw_panes(PanelState& shared, const DrawContext& context);
  void draw_program_tabs(PanelState& shared, SDL_Renderer* renderer);

  std::optional<PaneEdges> dragged_; ///< Until an edge is dragged, they follow the window.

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
