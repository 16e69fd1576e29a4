#include "host/saved_files.hpp"

#include "base/error.hpp"

#include <fmt/core.h>

namespace waka::host {
namespace {

auto load_file(const std::filesystem::path& path, auto decode) {
  const base::Bytes file = read_file(path);
  try {
    return decode(file);
  } catch (const InputError& error) {
    throw InputError(fmt::format("cannot load {}: {}", to_utf8(path), error.what()));
  }
}

} // namespace

void save_state(const std::filesystem::path& path, const board::Machine& machine,
                const history::SetLabel& set) {
  write_file(path, encode_state(machine, set));
}

void save_replay(const std::filesystem::path& path, const history::Replay& replay,
                 const history::SetLabel& set) {
  write_file(path, encode_replay(replay, set));
}

board::Machine load_state(const std::filesystem::path& path, const board::Machine& running,
                          const history::SetLabel& set) {
  return load_file(path, [&](const base::Bytes& file) { return decode_state(file, running, set); });
}

history::Replay load_replay(const std::filesystem::path& path, const board::Machine& running,
                            const history::SetLabel& set) {
  return load_file(path,
                   [&](const base::Bytes& file) { return decode_replay(file, running, set); });
}

} // namespace waka::host
