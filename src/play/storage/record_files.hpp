#pragma once

#include "host/files.hpp"
#include "play/notices.hpp"
#include "practice/scorer.hpp"

#include <filesystem>

namespace waka::play {

/// The table of a set's records, and a replay for each. If the table has a fault, that is reported,
/// and it is never written.
class RecordFiles {
public:
  RecordFiles(std::filesystem::path folder, Notices& notices);

  const std::filesystem::path& folder() const { return folder_; }
  const practice::Records& records() const { return records_; }

  std::filesystem::path replay_of(const practice::Record& record) const {
    return folder_ / host::from_utf8(record.name + ".replay");
  }

  /// Enters it if it is good enough, with the session's replay since `from`. The record that it
  /// pushes out loses its replay too.
  void offer(practice::Record record, const session::Session& session, Tick from);

private:
  std::filesystem::path table_file() const { return folder_ / "records.toml"; }
  void read_table();

  std::filesystem::path folder_;
  Notices* notices_;
  practice::Records records_;
};

} // namespace waka::play
