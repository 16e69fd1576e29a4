#pragma once

#include "dap/stage.hpp"

#include <map>

namespace waka::dap {

/// What the adapter needs from the program that it is part of.
struct Host {
  /// The options of `run`, such as `--frames`, and whether each takes a value.
  std::map<std::string, bool> options{};

  /// Goes to `folder`, unless it is empty, and parses the arguments of `run`.
  std::function<host::RunOptions(const std::string& folder, std::vector<std::string> arguments)>
      parse;

  /// Empty to run headless. It gives null if there is no display.
  std::function<std::unique_ptr<Stage>()> window{};
};

} // namespace waka::dap
