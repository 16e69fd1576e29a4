#include "play/storage/toml_file.hpp"

#include "base/text.hpp"
#include "host/files.hpp"

namespace waka::play {
namespace {

namespace fs = std::filesystem;

std::string text_or_nothing(const fs::path& file) {
  std::error_code unreadable;
  return fs::exists(file, unreadable) ? host::read_text_file(file) : std::string();
}

} // namespace

std::vector<TomlEntry> read_toml(const fs::path& file) {
  return entries_of(base::parse_toml(text_or_nothing(file), host::to_utf8(file)));
}

Strings read_each(const fs::path& file, const std::function<void(const TomlEntry&)>& read) {
  std::vector<TomlEntry> entries;
  try {
    entries = read_toml(file);
  } catch (const InputError& error) {
    return {error.what()};
  }
  Strings problems;
  for (const TomlEntry& entry : entries) {
    try {
      read(entry);
    } catch (const InputError& error) {
      problems.emplace_back(base::toml_error(host::to_utf8(file), entry.line, entry.key,
                                             base::printable(error.what(), 400))
                                .what());
    }
  }
  return problems;
}

void update_toml(const fs::path& file, std::span<const TomlEntry> changes) {
  std::string text = text_or_nothing(file);
  for (const TomlEntry& change : changes) {
    text = with_entry(std::move(text), change, host::to_utf8(file));
  }
  host::write_file(file, text);
}

} // namespace waka::play
