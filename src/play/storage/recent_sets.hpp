#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace waka::play {

/// The sets that were played last, newest first. A damaged file counts as an empty one.
class RecentSets {
public:
  static constexpr std::size_t capacity = 10;

  struct Entry {
    std::string title;
    std::string rom; ///< As `host::SetRequest` has it: empty for the bundled game.
    std::string set;

    bool operator==(const Entry&) const = default;
  };

  explicit RecentSets(std::filesystem::path file);

  const std::vector<Entry>& entries() const { return entries_; }

  void add(const Entry& entry);

private:
  std::filesystem::path file_;
  std::vector<Entry> entries_;
};

} // namespace waka::play
