// The loader, as the page's worker calls it. web/src/engine/types.ts has the types.
#include "engine/values.hpp"
#include "history/event.hpp"
#include "history/state_layout.hpp"
#include "host/files.hpp"
#include "host/loader/load_set.hpp"
#include "host/loader/symbol_files.hpp"

#include <emscripten/bind.h>

struct archive;

namespace waka::web {
namespace {

bool an_archive_failed = false;

val symbol_pair(const std::string& name, u16 value) {
  return object({{"name", name}, {"value", value}});
}

val describe_set(const std::string& path) {
  romset::RomSet set = host::load_set({.rom = path, .folders = {"."}});
  const symbols::Table symbols = host::load_symbols(
      {}, host::from_utf8(set.source), [&](const auto& text) { set.warnings.push_back(text); });
  return object({
      {"name", set.name},
      {"title", set.title},
      {"chips", history::bytes_of(set.chips)},
      {"formerChips", set.former_chips ? to_js(history::bytes_of(*set.former_chips)) : val()},
      {"switches", history::pack_switches(set.switches)},
      {"warnings", array(set.warnings, std::identity())},
      {"symbols", array(symbols.values(), [](auto& s) { return symbol_pair(s.first, s.second); })},
      {"labels", array(symbols.labels(), [](auto& l) { return symbol_pair(l.second, l.first); })},
  });
}

val load(const std::string& path) {
  return value_or_error([&] { return describe_set(path); });
}

} // namespace

// The linker's --wrap sends libarchive's callers here. NOLINTBEGIN(readability-identifier-naming)
extern "C" const char* __real_archive_error_string(archive* reader);
extern "C" const char* __wrap_archive_error_string(archive* reader) {
  an_archive_failed = true;
  return __real_archive_error_string(reader);
}
// NOLINTEND(readability-identifier-naming)

EMSCRIPTEN_BINDINGS(loader) {
  emscripten::function("load", &load);
  emscripten::function("anArchiveFailed", +[] { return an_archive_failed; });
}

} // namespace waka::web
