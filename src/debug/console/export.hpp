// What `export FILE` writes. A front end has the command, since only it has files.
#pragma once

#include "base/bytes.hpp"
#include "debug/console/console.hpp"

namespace waka::debug {

struct Exported {
  base::Bytes bytes;
  std::string note; ///< What the user should know about the file; it may have several lines.
};

/// Chooses the format by the ending of `name`. Throws an `InputError`.
Exported export_file(Debugger& debugger, std::string_view name);

using FileWriter = std::function<void(std::string_view name, std::span<const u8> bytes)>;

/// `export FILE`, for `Console::add`.
ConsoleCommand export_command(FileWriter write);

} // namespace waka::debug
