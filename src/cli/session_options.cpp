#include "base/error.hpp"
#include "cli/session.hpp"
#include "host/files.hpp"

#include <fmt/core.h>

#include <array>

namespace waka::cli {
namespace {

/// Five hundred years.
constexpr u64 most_frames = 1'000'000'000'000;

struct NamedPath {
  std::string_view option;
  const std::filesystem::path& path;
};

/// Devices and pipes can be shared.
bool same_file(const std::filesystem::path& a, const std::filesystem::path& b) {
  std::error_code ignored;
  const auto resolve = [&](const std::filesystem::path& path) {
    return weakly_canonical(absolute(path, ignored), ignored);
  };
  return !a.empty() && !b.empty() && !is_other(a, ignored) && resolve(a) == resolve(b);
}

} // namespace

void SessionOptions::declare(Command command) {
  machine.declare(command);
  command.option("--frames", frames, "N", "How many frames to run, from power-on or a loaded state")
      .between(0, most_frames);
  command.option("--inputs", inputs, "FILE", "An input script: lines such as '420 start1'");
  command.option("--poke", pokes, "N:ADDR=BYTE", "Write RAM at the end of frame N; repeatable");
  command.option("--symbols", symbols, "FILE", "Labels from pasmo, sjasmplus or SDCC; repeatable");
  command.option("--load-state", load_state, "FILE", "Start from a saved state");
  command.option("--replay", replay, "FILE", "Play a replay, and check that it keeps in step");
  command.option("--screenshot", screenshot, "FILE.png", "Save the last frame");
  command.option("--wav", wav, "FILE", "Save all the sound");
  command.option("--dump-ram", dump_ram, "FILE", "Save 4000-4FFF at the end");
  command.option("--save-state", save_state, "FILE", "Save the state at the end");
  command.option("--record", record, "FILE", "Save a replay of the whole run");
}

void SessionOptions::check() const {
  if (!load_state.empty() && !replay.empty()) {
    throw UsageError("a replay holds the state that it starts from; leave out --load-state");
  }
  // A state may replace the one that it went on from, and a replay the one that it extends.
  const auto files = std::to_array<NamedPath>({{"--inputs", inputs},
                                               {"--screenshot", screenshot},
                                               {"--wav", wav},
                                               {"--dump-ram", dump_ram},
                                               {"--save-state", save_state},
                                               {"--record", record},
                                               {"--load-state", load_state},
                                               {"--replay", replay}});
  for (std::size_t i = 0; i < files.size(); ++i) {
    for (const NamedPath& other : std::span(files).subspan(i + 1)) {
      const bool renews = (&files[i].path == &save_state && &other.path == &load_state) ||
                          (&files[i].path == &record && &other.path == &replay);
      if (!renews && same_file(files[i].path, other.path)) {
        throw UsageError(fmt::format("{} and {} both name {}; give each its own file",
                                     files[i].option, other.option, host::to_utf8(other.path)));
      }
    }
  }
}

} // namespace waka::cli
