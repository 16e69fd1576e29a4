#pragma once

#include "debug/code/rows.hpp"
#include "debug/variables/freezer.hpp"
#include "debug/variables/plot.hpp"
#include "debug/variables/ram_search.hpp"

#include <tuple>

namespace waka::debug {

/// What a debugger has found out about the program and its variables.
class Inspector {
public:
  /// The answer to the last `xref`.
  struct References {
    u16 address;
    std::vector<Reference> found;
  };

  Inspector(session::Session& session, const Workspace& workspace)
      : timeline_(session.timeline()), workspace_(workspace), log_(timeline_), freezer_(session) {}

  CodeLog& log() { return log_; }

  /// Gathers the log up to now, but through no more than about `frames` frames of the history.
  void gather(u64 frames);

  /// From what the log has gathered. Both last until the machine, the log or the workspace changes.
  const CodeMap& map();
  Listing listing() { return {timeline_.machine(), workspace_, map()}; }

  Freezer& freezer() { return freezer_; }
  const Freezer& freezer() const { return freezer_; }
  RamSearch& search() { return search_; }
  std::vector<Plot>& plots() { return plots_; }
  std::optional<References>& references() { return references_; }

  /// The answer to the last `search`, if that was for a string of bytes.
  std::optional<std::vector<u16>>& places() { return places_; }

private:
  const history::Timeline& timeline_;
  const Workspace& workspace_;
  CodeLog log_;
  std::optional<CodeMap> map_;

  /// What the map was made from: the ROMs, the decoder's latch, and the log's and the workspace's
  /// revisions.
  std::tuple<std::shared_ptr<const board::Roms>, bool, unsigned, unsigned> mapped_;

  Freezer freezer_;
  RamSearch search_;
  std::vector<Plot> plots_;
  std::optional<References> references_;
  std::optional<std::vector<u16>> places_;
};

/// As much of the history as can be gathered without keeping the user waiting: five minutes.
inline constexpr u64 frames_gathered_unasked = 18'000;

} // namespace waka::debug
