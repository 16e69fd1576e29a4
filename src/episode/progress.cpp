#include "episode/progress.hpp"

#include "history/state_layout.hpp"

namespace waka::episode {
namespace {

constexpr u8 progress_version = 1;

/// A target may lie off the screen, on any side.
constexpr int tile_bias = 0x8000;

void counters(auto& io, auto& progress) {
  io(progress.identity, progress.dice.state, progress.steps, progress.frames, progress.score,
     progress.lives, progress.level, progress.terminated, progress.truncated);
}

} // namespace

void ActionLog::add(Action action) {
  if (!runs.empty() && last() == action && runs.back() + one_more <= 0xFF) {
    runs.back() += one_more;
  } else {
    runs.push_back(static_cast<u8>(action));
  }
}

base::Bytes encode_progress(const Progress& progress) {
  history::Writer out;
  out(progress_version, history::Version::Newest);
  counters(out, progress);
  for (const board::State* state : {progress.start.get(), &progress.previous, &progress.now}) {
    history::write(out, *state);
  }
  for (const auto& target : progress.targets) {
    const game::Tile tile = target.value_or(game::Tile());
    out(target.has_value(), static_cast<u16>(tile.column + tile_bias),
        static_cast<u16>(tile.row + tile_bias));
  }
  out(u64{progress.log.runs.size()}, progress.log.runs);
  out(base::crc32_of(out.bytes()));
  return std::move(out.bytes());
}

Progress decode_progress(std::span<const u8> bytes) {
  history::Reader in(bytes);
  const auto version = in.next<u8>();
  const auto layout = in.next<history::Version>();
  if (version > progress_version || layout > history::Version::Newest) {
    throw InputError("it was saved by a later release of waka; open it with that one");
  }
  if (bytes.size() < sizeof(u32) || layout < history::Version::First ||
      history::Reader(bytes.last(sizeof(u32))).next<u32>() !=
          base::crc32_of(bytes.first(bytes.size() - sizeof(u32)))) {
    throw history::damaged("its checksum is wrong");
  }
  Progress progress;
  counters(in, progress);
  progress.start = std::make_shared<const board::State>(history::read_state(in, layout));
  progress.previous = history::read_state(in, layout);
  progress.now = history::read_state(in, layout);
  for (auto& target : progress.targets) {
    const bool known = in.next<bool>();
    const game::Tile tile{in.next<u16>() - tile_bias, in.next<u16>() - tile_bias};
    target = known ? std::optional(tile) : std::nullopt;
  }
  for (const u8 run : in.take(in.next<u64>())) {
    if (ActionLog::action_of(run) > Action::Down) {
      throw history::damaged("an action is impossible");
    }
    progress.log.runs.push_back(run);
  }
  in.take(sizeof(u32));
  in.expect_end();
  return progress;
}

} // namespace waka::episode
