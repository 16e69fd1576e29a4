#pragma once

#include "board/inputs.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace waka::history {

/// The control that scripts call `word`. Throws an `InputError` that lists the names.
board::Controls control_named(std::string_view word);

/// Text that says which controls are held from the start of which frame on.
class InputScript {
public:
  InputScript() = default;

  /// Throws an `InputError` that names `source` and the line.
  InputScript(std::string_view text, std::string_view source);

  bool empty() const { return changes_.empty(); }
  bool holds_anything() const;

  board::Controls controls_in(u64 frame) const;

private:
  struct Change {
    u64 frame;
    board::Controls held;
  };

  std::vector<Change> changes_; ///< In order of frame.
};

/// A script that holds `controls[n]` in frame n + 1.
std::string script_text(std::span<const board::Controls> controls);

} // namespace waka::history
