// The one place that decides whether a command may write a file.
#pragma once

#include "base/bytes.hpp"
#include "host/warning.hpp"

#include <filesystem>
#include <optional>
#include <vector>

namespace waka::host {

/// `Text` and an input `Script` are lines, which can share a stream with other lines. A `Document`
/// is XML or JSON.
enum class FileFormat : u8 {
  Text,
  Script,
  Document,
  Picture,
  Sound,
  Ram,
  State,
  Replay,
  Patch,
  Zip
};

/// For a command that goes by a name's ending, as `export` does. Any other ending is `Text`.
FileFormat format_named(const std::filesystem::path& path);

/// Knows all that a command reads and writes. No output may replace an input, another output, an
/// archive, a chip or a read-only file. A `role` is the option or command that names the file.
class OutputGuard {
public:
  void warn_with(Warn warn) { warn_ = std::move(warn); }

  /// An output of the format `renewed_by` may replace it, as a state may the one that it went on
  /// from. An empty path is ignored.
  void add_input(std::string role, std::filesystem::path path,
                 std::optional<FileFormat> renewed_by = {});

  /// Throws an `InputError` unless it may be written. One role may name a file again and again. An
  /// empty path is ignored.
  void add_output(const std::string& role, const std::filesystem::path& path, FileFormat format);

  /// Adds an output, and writes it. A zip is marked as ours, so that a later one may replace it.
  void write(const std::string& role, const std::filesystem::path& path, FileFormat format,
             std::span<const u8> contents);

private:
  struct Use {
    std::string role;
    std::filesystem::path path;
    std::optional<FileFormat> format;
  };

  void check_other_uses(const Use& output) const;

  Warn warn_ = print_warning;
  std::vector<Use> inputs_;
  std::vector<Use> outputs_;
};

} // namespace waka::host
