#include "debug/variables/plot.hpp"

#include "debug/sweep.hpp"

#include <fmt/format.h>

namespace waka::debug {

Plot::Plot(std::string_view text, const Workspace& workspace)
    : title_(text.find_first_of("[{") == std::string_view::npos
                 ? fmt::format("[{}]", workspace.text_for(workspace.address_of(text)))
                 : std::string(text)),
      expression_(parse_expression(title_, workspace.symbols())) {}

void Plot::forget_from(u64 frame) {
  next_frame_ = std::min(next_frame_, frame);
  changes_.erase(std::ranges::lower_bound(changes_, next_frame_, {}, &Change::frame),
                 changes_.end());
}

bool Plot::go_on(const history::Timeline& timeline, Tick end) {
  forget_from(board::frame_at(
      timeline.unchanged_until(std::exchange(timeline_revision_, timeline.revision()))));
  next_frame_ = std::max(next_frame_, board::frame_at(timeline.earliest()));
  const u64 last = board::frame_at(end);
  if (next_frame_ > last) {
    // An edit at the very end of the history discards nothing, but may change the last sample.
    if (last_frame() != board::frame_at(timeline.now()) || timeline.has_future()) {
      return true;
    }
    forget_from(last_frame());
  }
  const Tick start = history::start_of_frame(next_frame_);
  const u64 stretch_last =
      board::frame_at(Sweep{start, history::start_of_frame(last)}.stretch_end());
  history::Rerun rerun = timeline.revisit(start);
  for (; next_frame_ <= stretch_last; ++next_frame_) {
    rerun.run_until(history::start_of_frame(next_frame_));
    const Value value = expression_({rerun.machine()});
    if (changes_.empty() || changes_.back().value != value) {
      changes_.push_back({next_frame_, value});
    }
  }
  return next_frame_ > last;
}

std::span<const Plot::Change> Plot::changes_in(u64 first, u64 last) const {
  const auto later = std::ranges::upper_bound(changes_, first, {}, &Change::frame);
  return {later == changes_.begin() ? later : later - 1,
          std::max(later, std::ranges::upper_bound(changes_, last, {}, &Change::frame))};
}

} // namespace waka::debug
