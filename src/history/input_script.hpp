#pragma once

#include "board/inputs.hpp"

#include <map>
#include <string_view>

namespace waka::history {

/// Text that says which controls are held from the start of which frame on.
class InputScript {
public:
  InputScript() = default;

  /// Throws an `InputError` that names `source` and the line.
  InputScript(std::string_view text, std::string_view source);

  board::Controls controls_in(u64 frame) const;

private:
  std::map<u64, board::Controls> changes_;
};

} // namespace waka::history
