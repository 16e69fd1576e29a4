// Functions that take any bytes. libFuzzer drives them, and so does a quick seeded test.
#pragma once

#include "host/files.hpp"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace waka::fuzz {

using Seeds = std::vector<std::string>;

struct Target {
  std::string_view name;

  /// May refuse its input with an `InputError`. Any other exception is a fault, as is a hang.
  void (*run)(std::string_view input);

  /// Inputs that it accepts.
  Seeds (*seeds)();
};

// A file each.
std::vector<Target> debugger_targets();
std::vector<Target> editor_targets();
std::vector<Target> machine_targets();
std::vector<Target> option_targets();
std::vector<Target> patch_targets();
std::vector<Target> program_targets();
std::vector<Target> saved_file_targets();
std::vector<Target> set_targets();
std::vector<Target> settings_targets();
std::vector<Target> source_map_targets();
std::vector<Target> vector_targets();

std::vector<Target> all_targets();

/// Runs the target, and returns false if it refused.
bool accepts(const Target& target, std::string_view input);

/// Reports a fault unless `promise` was kept.
void require(bool kept, const char* promise);

/// What `host::read_text_file` would make of the input.
std::string as_text(std::string_view input);

/// Writes a file in a temporary folder that lasts as long as the process, and returns
/// its path.
std::filesystem::path scratch_file(std::string_view name, std::string_view contents = {});

} // namespace waka::fuzz
