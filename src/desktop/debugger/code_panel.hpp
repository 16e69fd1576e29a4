#pragma once

#include "desktop/debugger/panel_state.hpp"
#include "desktop/debugger/source_view.hpp"
#include "desktop/debugger/widgets.hpp"

namespace waka::desktop {

/// The source or the listing. It follows PC whenever the machine moves, and the row at the cursor
/// can be edited.
class CodePanel {
public:
  void draw(PanelState& shared);

private:
  using Followed = std::tuple<Tick, u16, std::shared_ptr<const symbols::SourceMap>>;

  void draw_heading(PanelState& shared);
  void draw_source(PanelState& shared, const debug::Listing& listing);
  void draw_rows(PanelState& shared, const debug::Listing& listing);
  void follow(PanelState& shared);
  void bring_into_view(u16 address, const debug::Listing& listing, int rows);
  void scroll(const debug::Listing& listing, int rows);
  void draw_row(PanelState& shared, const debug::Row& listed);
  void select(PanelState& shared, u16 address);
  void draw_menu(PanelState& shared, const debug::Listing& listing);
  void draw_editor(PanelState& shared, const debug::Listing& listing);

  u16 top_ = 0;
  std::vector<u16> shown_;
  std::optional<Followed> followed_; ///< The time, PC and the source.
  bool moved_ = false;               ///< The cursor is to be brought into view.
  std::optional<u16> anchor_;        ///< The other end of a selection of rows.
  bool edit_ = false;                ///< The instruction's field is to get the keys.
  bool assembled_ = false;           ///< The cursor is to move on, if that went well.
  SourceView source_;
  Prompt go_to_;
  Prompt label_;
};

} // namespace waka::desktop
