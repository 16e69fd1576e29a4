// The parts of `run` that `play` shares.
#pragma once

#include "cli/run_extension.hpp"

#include <vector>

namespace waka::cli {

using RunExtensions = std::vector<std::unique_ptr<RunExtension>>;

struct RunOptions {
  SessionOptions session;
  bool json = false;
  RunExtensions extensions;

  void declare(Command command);

  /// After parsing, drops the extensions whose options were not given.
  void drop_unwanted();

  bool says_how_long() const;
};

/// Sets the next frame's controls: the script's, the extensions' and `live`.
void begin_frame(Session& session, const RunExtensions& extensions,
                 std::optional<board::Controls> live = {});

/// Writes the outputs, and prints the summary.
void finish_run(Session& session, const RunOptions& options);

void run_headless(const RunOptions& options);

} // namespace waka::cli
