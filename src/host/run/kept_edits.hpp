#pragma once

#include "debug/console/console.hpp"

#include <filesystem>

namespace waka::host {

/// Saves a debugger's changes to the ROMs after each edit, so that quitting loses none. Each time
/// that a set is opened, they go to a new file.
class KeptEdits {
public:
  /// For the set of that lasting name. Says where the last ones are. An empty folder keeps none.
  void open(const debug::Console& console, const std::filesystem::path& folder,
            const std::string& set);

  void sync(debug::Console& console);

private:
  std::filesystem::path folder_;
  std::string stem_;
  std::filesystem::path file_; ///< Empty until the first edit.
  unsigned edits_saved_ = 0;
};

} // namespace waka::host
