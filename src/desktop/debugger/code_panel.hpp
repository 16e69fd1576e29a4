#pragma once

#include "desktop/debugger/panel_state.hpp"
#include "desktop/debugger/widgets.hpp"

namespace waka::desktop {

/// The listing. It follows PC whenever the machine moves, and the row at the cursor can be edited.
class CodePanel {
public:
  void draw(PanelState& shared);

private:
  void draw_rows(PanelState& shared, const debug::Listing& listing);
  void follow(PanelState& shared, const debug::Listing& listing, int rows);
  void scroll(const debug::Listing& listing, int rows);
  void draw_row(PanelState& shared, const debug::Row& listed);
  void select(PanelState& shared, u16 address);
  void draw_menu(PanelState& shared, const debug::Listing& listing);
  void draw_editor(PanelState& shared, const debug::Listing& listing);

  u16 top_ = 0;
  std::vector<u16> shown_;
  std::optional<std::pair<Tick, u16>> followed_; ///< The time and PC.
  std::optional<u16> anchor_;                    ///< The other end of a selection of rows.
  bool edit_ = false;                            ///< The instruction's field is to get the keys.
  bool assembled_ = false;                       ///< The cursor is to move on, if that went well.
  Prompt go_to_;
  Prompt label_;
};

} // namespace waka::desktop
