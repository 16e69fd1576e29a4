#include "rom.hpp"

#include "base/text.hpp"
#include "calls.hpp"
#include "host/files.hpp"
#include "host/run/machine_options.hpp"

#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

namespace waka::python {
namespace {

using Path = std::filesystem::path;

Rom load_rom(const std::optional<Path>& path, const std::string& set,
             const std::optional<Path>& profile, const std::vector<Path>& symbols,
             const std::vector<Path>& patches) {
  const Unlocked unlocked;
  Rom rom;
  host::MachineOptions options;
  options.rom = host::to_utf8(path.value_or(""));
  options.set = set;
  options.profile = profile.value_or("");
  options.symbols = symbols;
  options.patches = patches;
  rom.set =
      std::make_shared<const episode::SharedSet>(options.load_with_symbols(keep_in(rom.warnings)));
  return rom;
}

} // namespace

Warn keep_in(std::vector<std::string>& warnings) {
  return [&warnings](const std::string& warning) {
    warnings.push_back(base::decode_text(base::bytes_of(warning)));
  };
}

void bind_rom(nb::module_& module) {
  nb::class_<Rom>(module, "Rom", nb::is_weak_referenceable())
      .def_ro("warnings", &Rom::warnings)
      .def_prop_ro("name", [](const Rom& rom) { return rom.set->program.set.name; })
      .def_prop_ro("identity", [](const Rom& rom) { return rom.set->identity; });
  module.def("load_rom", &load_rom, nb::arg("path").none(), nb::arg("set"),
             nb::arg("profile").none(), nb::arg("symbols"), nb::arg("patches"));
}

} // namespace waka::python
