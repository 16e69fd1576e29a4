#include "play/storage/set_file.hpp"

#include "base/error.hpp"
#include "host/folder_lock.hpp"
#include "play/storage/toml_file.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

namespace waka::play {
namespace {

constexpr const char* switches_table = "switches";
constexpr const char* board_table = "board";
constexpr const char* sprites_key = "sprites";
constexpr const char* scores_table = "scores";
constexpr const char* high_score_key = "high";

bool is_high_score(const TomlEntry& entry) {
  return entry.table == scores_table && entry.key == high_score_key;
}

u32 score_in(const TomlEntry& entry) {
  const auto* score = std::get_if<std::int64_t>(&entry.value);
  if (!score || !std::in_range<u32>(*score)) {
    throw InputError("a score is a whole number");
  }
  return static_cast<u32>(*score);
}

unsigned sprites_in(const TomlEntry& entry) {
  const auto* count = std::get_if<std::int64_t>(&entry.value);
  if (!count || (*count != 6 && *count != 8)) {
    throw InputError("use 6 or 8, without quotes");
  }
  return static_cast<unsigned>(*count);
}

/// `lives = 5` is as good as `lives = "5"`.
std::string switch_setting_in(const TomlEntry& entry) {
  if (entry.table != switches_table) {
    throw InputError("there is no such setting");
  }
  if (const auto* number = std::get_if<std::int64_t>(&entry.value)) {
    return fmt::format("{}={}", entry.key, *number);
  }
  const auto* text = std::get_if<std::string>(&entry.value);
  return fmt::format("{}={}", entry.key, text ? *text : "");
}

} // namespace

SetFile::SetFile(std::filesystem::path folder, const session::SwitchTable& known,
                 session::BoardSettings factory)
    : folder_(std::move(folder)), settings_(factory) {
  problems_ = read_each(file(), [&](const TomlEntry& entry) {
    if (is_high_score(entry)) {
      high_score_ = score_in(entry);
    } else if (entry.table == board_table && entry.key == sprites_key) {
      settings_.sprites = sprites_in(entry);
    } else {
      known.set(settings_.switches, switch_setting_in(entry));
    }
  });
}

void SetFile::keep_switch(const game::DipSwitch& dip, const game::DipSwitch::Choice& choice) const {
  keep({switches_table, dip.name, choice.name});
}

void SetFile::keep_sprites(unsigned count) const {
  keep({board_table, sprites_key, std::int64_t{count}});
}

void SetFile::keep(const TomlEntry& entry) const {
  if (problems_.empty()) {
    const host::FolderLock lock(folder_);
    update_toml(file(), std::array{entry});
  }
}

void SetFile::keep_high_score(u32 score) {
  if (score <= high_score_ || !problems_.empty()) {
    return;
  }
  const host::FolderLock lock(folder_);
  for (const TomlEntry& entry : read_toml(file())) {
    if (is_high_score(entry) && score_in(entry) >= score) {
      return;
    }
  }
  update_toml(file(), std::array{TomlEntry{scores_table, high_score_key, std::int64_t{score}}});
  high_score_ = score;
}

} // namespace waka::play
