#pragma once

#include "desktop/debugger/panel_state.hpp"
#include "desktop/debugger/source_rows.hpp"

#include <set>

namespace waka::desktop {

/// The Code panel's rows while it shows source.
class SourceView {
public:
  /// Brings a line into view.
  void show(symbols::Location line) { wanted_ = line; }

  /// The list of files, and the rows. It leaves a row of fields free below. Returns whether a line
  /// with code was right-clicked.
  bool draw(PanelState& shared);

private:
  void draw_files(const symbols::SourceMap& source);
  void lay_out(const PanelState& shared);
  void scroll_to(unsigned line);
  bool draw_row(PanelState& shared, int index, const std::set<symbols::Location>& patched) const;

  std::optional<symbols::Location> wanted_;
  std::size_t file_ = 0;

  // The rows and the first address of each line, and what they were made for.
  std::vector<SourceRow> rows_;
  std::map<unsigned, u16> addresses_;
  std::tuple<std::shared_ptr<const symbols::SourceMap>, std::size_t, std::size_t> laid_out_for_;
};

} // namespace waka::desktop
