#include "host/run/saved_files.hpp"

#include "base/error.hpp"
#include "host/archive.hpp"

#include <fmt/core.h>

namespace waka::host {
namespace {

void load_saved_file(const std::filesystem::path& path, const auto& load) {
  const base::Bytes file = read_unpacked(path);
  try {
    load(file);
  } catch (const InputError& error) {
    throw InputError(fmt::format("cannot load {}: {}", to_utf8(path), error.what()));
  }
}

} // namespace

void load_state(session::Session& session, const std::filesystem::path& path) {
  load_saved_file(path, [&](const base::Bytes& file) { session.load_state(file); });
}

void load_replay(session::Session& session, const std::filesystem::path& path, std::string name) {
  load_saved_file(path,
                  [&](const base::Bytes& file) { session.load_replay(file, std::move(name)); });
}

} // namespace waka::host
