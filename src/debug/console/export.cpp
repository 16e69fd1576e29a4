#include "debug/console/export.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "debug/code/source.hpp"
#include "debug/console/command.hpp"
#include "debug/hacking/self_test.hpp"
#include "patch/share.hpp"

#include <fmt/core.h>

namespace waka::debug {
namespace {

struct ExportFormat {
  std::string_view ending;
  Exported (*make)(Debugger& debugger, std::string_view name);
};

Exported with_self_test_problem(Debugger& debugger, patch::Shared shared) {
  const std::string problem = self_test_problem(debugger.session());
  return {std::move(shared.bytes), problem.empty() ? shared.note : shared.note + "\n" + problem};
}

template <patch::Format format> Exported export_patch(Debugger& debugger, std::string_view name) {
  const Patcher& patcher = debugger.patcher();
  return with_self_test_problem(debugger,
                                patch::make_patch(debugger.session().set(), patcher.originals(),
                                                  patcher.chips(), format, name));
}

Exported export_chips(Debugger& debugger, std::string_view /*name*/) {
  const Patcher& patcher = debugger.patcher();
  symbols::Table own = debugger.symbols();
  if (const auto& profile = debugger.session().profile()) {
    for (const auto& [name, value] : profile->symbols.values()) {
      if (own.find(name) == value) {
        own.remove(name);
      }
    }
  }
  return with_self_test_problem(
      debugger,
      patch::make_zip(debugger.session().set(), patcher.originals(), patcher.chips(), own));
}

Exported export_source(Debugger& debugger, std::string_view /*name*/) {
  CodeLog& log = debugger.inspector().log();
  while (!log.go_on()) {
  }
  const Source source = write_source(debugger.machine(), log, debugger.workspace());
  const auto bytes = base::bytes_of(source.text);
  const bool two_areas = rom_areas(debugger.machine().roms()).size() == 2;
  return {
      {bytes.begin(), bytes.end()},
      fmt::format("{} bytes of code, {} of data, and {} not known and written as data{}",
                  source.code_bytes, source.data_bytes, source.unknown_bytes,
                  two_areas ? "\nIt is $0000-$3FFF and $8000-$BFFF as the Z80 reads them" : "")};
}

const std::vector<ExportFormat>& export_formats() {
  static const std::vector<ExportFormat> formats{
      {".ips", export_patch<patch::Format::Ips>},
      {".bps", export_patch<patch::Format::Bps>},
      {".zip", export_chips},
      {".asm", export_source},
  };
  return formats;
}

} // namespace

Exported export_file(Debugger& debugger, std::string_view name) {
  std::vector<std::string> endings;
  for (const ExportFormat& format : export_formats()) {
    if (base::to_lower(name).ends_with(format.ending)) {
      return format.make(debugger, name);
    }
    endings.emplace_back(format.ending);
  }
  throw InputError(fmt::format("{}: the ending chooses what is exported; use {}",
                               base::printable(name), base::join_choices(endings)));
}

ConsoleCommand export_command(FileWriter write) {
  return {"export", "", "FILE", "Save the changes as .ips or .bps, the chips as .zip, or .asm",
          [write = std::move(write)](Console& console, std::string_view file) {
            const auto save = [&console, write, name = std::string(file)] {
              const Exported exported = export_file(console.debugger(), name);
              write(name, exported.bytes);
              console.say(fmt::format("Wrote {}{}{}", name, exported.note.empty() ? "" : ": ",
                                      exported.note));
            };
            if (base::to_lower(file).ends_with(".asm")) {
              after_gathering(console, save);
            } else {
              save();
            }
          }};
}

} // namespace waka::debug
