#pragma once

#include "debug/workspace.hpp"
#include "history/timeline.hpp"

namespace waka::debug {

/// An expression's value at the start of each frame of the history.
class Plot {
public:
  struct Change {
    u64 frame;
    Value value;
  };

  /// `text` is an address, for the byte there, or an expression that has `[byte]` or `{word}` in
  /// it. Throws an `InputError`.
  Plot(std::string_view text, const Workspace& workspace);

  /// The expression.
  const std::string& title() const { return title_; }

  /// Samples one more stretch. Returns whether it has reached `end`.
  bool go_on(const history::Timeline& timeline, Tick end);

  /// The first sample, and each that differs from the one before.
  const std::vector<Change>& changes() const { return changes_; }

  /// The last frame that has been sampled.
  u64 last_frame() const { return next_frame_ - 1; }

  /// The changes that decide the frames from `first` to `last`. The first may be from before them.
  std::span<const Change> changes_in(u64 first, u64 last) const;

private:
  void forget_from(u64 frame);

  std::string title_;
  Expression expression_;
  std::vector<Change> changes_;
  u64 next_frame_ = 1;
  std::size_t timeline_revision_ = 0;
};

} // namespace waka::debug
