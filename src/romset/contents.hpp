// The files that a path holds, in memory, with archives opened.
#pragma once

#include "base/bytes.hpp"
#include "romset/limits.hpp"

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace waka::romset {

struct File {
  std::string path; ///< With `/` between folders, and after an archive's name.
  std::string name; ///< The last part of the path, in lower case.
  u64 size;
  base::Bytes bytes; ///< Empty if the file is past `size_limit_for`.
  u32 checksum;
  std::string archive; ///< The path of the outermost archive that it is in, if any.

  bool is_packed() const { return !archive.empty(); }

  /// Some of its bytes, as a file with the same path.
  std::shared_ptr<const File> part(std::size_t offset, std::size_t length) const;

  /// The path up to the name.
  std::string_view folder() const {
    return std::string_view(path).substr(0, path.size() - name.size());
  }
};

using FilePtr = std::shared_ptr<const File>;

/// Whether a file or folder is an operating system's or a tool's own, like `._pacman.6e`.
bool is_clutter(std::string_view name);

/// The most bytes that are kept of a file that starts with these.
std::size_t size_limit_for(std::span<const u8> start);

class Contents {
public:
  void add(const std::string& path, std::span<const u8> bytes, const std::string& archive = {});

  /// Adds a file that is too long to be a chip, by name alone.
  void add_unread(const std::string& path, u64 size, const std::string& archive = {});

  /// The same problem is kept once.
  void add_problem(std::string problem);

  /// Forgets all but the first `count` files.
  void keep_first(std::size_t count) { files_.resize(count); }

  std::span<const FilePtr> files() const { return files_; }

  /// What was damaged or could not be read, a line each.
  std::span<const std::string> problems() const { return problems_; }

private:
  std::vector<FilePtr> files_;
  std::vector<std::string> problems_;
};

} // namespace waka::romset
