#include "play/storage/record_files.hpp"

#include "host/files.hpp"
#include "host/folder_lock.hpp"
#include "play/storage/dates.hpp"
#include "practice/timing.hpp"

#include <fmt/core.h>

namespace waka::play {
namespace {

using practice::Record;

std::string news_of(const Record& record, std::size_t place, const std::optional<Record>& beaten) {
  const char* league = record.league.assisted ? " assisted" : "";
  if (record.kind == Record::Kind::Game) {
    return fmt::format("{} points: number {} among your{} games", record.points, place, league);
  }
  const std::string news = fmt::format("Your best{} time on level {}: {}", league, record.level,
                                       practice::clock_text(record.frames()));
  const int gain =
      beaten ? static_cast<int>(record.frames()) - static_cast<int>(beaten->frames()) : 0;
  return beaten ? fmt::format("{} ({})", news, practice::gap_text(gain)) : news;
}

} // namespace

RecordFiles::RecordFiles(std::filesystem::path folder, Notices& notices)
    : folder_(std::move(folder)), notices_(&notices) {
  notices.attempt([&] { read_table(); });
}

void RecordFiles::read_table() {
  std::error_code unreadable;
  try {
    records_ =
        exists(table_file(), unreadable)
            ? practice::Records(host::read_text_file(table_file()), host::to_utf8(table_file()))
            : practice::Records();
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}. No record is saved until that is fixed", error.what()));
  }
}

void RecordFiles::offer(Record record, const session::Session& session, Tick from) {
  notices_->attempt([&] {
    const host::FolderLock lock(folder_);
    read_table(); // Another window may have added to it.
    const std::optional<std::size_t> place = records_.place_for(record);
    if (!place) {
      return;
    }
    record.date = date_now();
    std::error_code failed;
    for (unsigned number = 1;
         record.name.empty() || records_.has_name(record.name) || exists(replay_of(record), failed);
         ++number) {
      record.name = fmt::format("{}-{}", name_of(record.kind), number);
    }
    practice::Records changed = records_;
    const std::optional<Record> beaten = changed.add(record);
    host::write_file(replay_of(record), session.save_replay(from));
    host::write_file(table_file(), changed.text());
    records_ = std::move(changed);
    if (beaten) {
      remove(replay_of(*beaten), failed);
    }
    notices_->say(news_of(record, *place, beaten));
  });
}

} // namespace waka::play
