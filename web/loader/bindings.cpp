// The loader, as the page's worker calls it. web/src/engine/types.ts has the types.
#include "engine/values.hpp"
#include "history/event.hpp"
#include "history/state_layout.hpp"
#include "host/files.hpp"
#include "host/run/machine_options.hpp"
#include "loader/own_profile.hpp"

#include <emscripten/bind.h>

struct archive;

namespace waka::web {
namespace {

bool an_archive_failed = false;

val symbol_pair(const std::string& name, u16 value) {
  return object({{"name", name}, {"value", value}});
}

val chips_view(const std::shared_ptr<const board::Chips>& chips) {
  return chips ? to_js(history::bytes_of(*chips)) : val::undefined();
}

val profile_view(const OwnProfile& profile) {
  const auto file_view = [](const auto& file) {
    return object({{"name", file.first}, {"bytes", file.second}});
  };
  return object(
      {{"path", profile.path}, {"text", profile.text}, {"files", array(profile.files, file_view)}});
}

val describe_set(const std::string& path, const val& patches) {
  host::MachineOptions options{.rom = path, .rom_path = {"."}};
  for (const val& patch : patches) {
    options.patches.push_back(host::from_utf8(patch.as<std::string>()));
  }
  std::vector<std::string> warnings;
  session::Program program =
      options.load_with_symbols([&](const std::string& text) { warnings.push_back(text); });
  romset::RomSet& set = program.set;
  set.warnings = std::move(warnings);
  const auto profile = find_own_profile(set);
  const symbols::Table& symbols = program.symbols;
  return object({
      {"name", set.name},
      {"title", set.title},
      {"chips", history::bytes_of(set.chips)},
      {"formerChips", chips_view(set.former_chips)},
      {"parentChips", chips_view(set.parent_chips)},
      {"profile", profile ? profile_view(*profile) : val::undefined()},
      {"switches", history::pack_switches(set.switches)},
      {"warnings", array(set.warnings, std::identity())},
      {"symbols", array(symbols.values(), [](auto& s) { return symbol_pair(s.first, s.second); })},
      {"labels", array(symbols.labels(), [](auto& l) { return symbol_pair(l.second, l.first); })},
  });
}

val load(const std::string& path, const val& patches) {
  return value_or_error(describe_set, path, patches);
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
