#include "host/loader/symbol_files.hpp"

#include "base/archive_format.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "host/files.hpp"
#include "host/loader/source_files.hpp"

namespace waka::host {
namespace {

symbols::Table symbols_with_sources(std::string_view text, const std::filesystem::path& file,
                                    const Warn& warn) {
  symbols::Table table = symbols::parse_symbols(text, to_utf8(file), warn);
  if (!table.source().files().empty()) {
    symbols::SourceMap map = table.source();
    read_sources(map, file);
    table.set_source(std::move(map));
  }
  return table;
}

} // namespace

// A linker's files come last, so that their addresses win over an assembler's.
std::vector<std::filesystem::path> symbol_files_beside(const std::filesystem::path& source) {
  std::error_code ignored;
  const bool is_file = is_regular_file(source, ignored);
  const std::string name = base::to_lower(to_utf8(source.filename()));
  const std::string stem = base::has_archive_extension(name)
                               ? std::string(base::without_archive_extension(name))
                               : name.substr(0, name.rfind('.'));
  const auto folder = is_file ? source.parent_path() : source;
  const auto entries = entries_of(is_file && folder.empty() ? "." : folder);
  std::vector<std::filesystem::path> found;
  for (const char* extension : {".sld.txt", ".sld", ".cdb", ".lbl", ".sym", ".map", ".noi"}) {
    for (const std::filesystem::path& entry : entries) {
      const std::string other = base::to_lower(to_utf8(entry.filename()));
      if ((is_file ? other == stem + extension : other.ends_with(extension)) &&
          !other.starts_with("._") && is_regular_file(entry, ignored)) {
        found.push_back(folder / entry.filename());
      }
    }
  }
  return found;
}

symbols::Table read_symbols(const std::filesystem::path& file, const Warn& warn) {
  return symbols_with_sources(read_text_file(file), file, warn);
}

symbols::Table load_symbols(std::span<const std::filesystem::path> files,
                            const std::filesystem::path& source, const Warn& warn) {
  symbols::Table all;
  for (const auto& file : files) {
    all.merge(read_symbols(file, warn));
  }
  if (!files.empty()) {
    return all;
  }
  std::filesystem::path unlinked;
  for (const auto& file : symbol_files_beside(source)) {
    try {
      if (const std::string text = read_text_file(file); symbols::is_unlinked_listing(text)) {
        unlinked = file;
      } else {
        all.merge(symbols_with_sources(text, file, warn));
      }
    } catch (const InputError& error) {
      warn(error.what());
    }
  }
  // It is worth a word only if the linker's files are missing.
  return all.values().empty() && !unlinked.empty() ? read_symbols(unlinked, warn) : all;
}

} // namespace waka::host
