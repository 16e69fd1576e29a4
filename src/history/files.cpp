#include "history/files.hpp"

#include "base/text.hpp"
#include "history/envelope.hpp"
#include "history/state_layout.hpp"

#include <fmt/core.h>

namespace waka::history {
namespace {

using SharedRoms = std::shared_ptr<const board::Roms>;

void write_machine(Writer& out, const board::Machine& machine, const SetLabel& set) {
  const board::Chips& chips = machine.roms().chips();
  const std::string_view name = std::string_view(set.name).substr(0, 0xFF);
  out(static_cast<u8>(name.size()), base::bytes_of(name), identity_of(chips), set.bundled);
  if (set.bundled) {
    out(bytes_of(chips));
  }
  write(out, machine.state());
  write(out, machine.raster());
}

InputError wrong_set(std::string_view name, bool bundled, const SetLabel& running) {
  if (bundled) {
    return InputError(
        fmt::format("it was made with the bundled game, not with {}; open it without naming a ROM",
                    running.name));
  }
  if (name == running.name) {
    return InputError(fmt::format(
        "it was made with other chips of {} than these; open it with the same ROMs", running.name));
  }
  return InputError(fmt::format("it was made with {0}, not with {1}; open it with the ROMs of {0}",
                                base::printable(name), running.name));
}

SharedRoms read_roms(Reader& in, const SharedRoms& running, const SetLabel& set) {
  const std::string_view name = base::text_of(in.take(in.next<u8>()));
  const auto identity = in.next<u32>();
  const bool same = identity == identity_of(running->chips());
  const bool bundled = in.next<bool>();
  if (bundled) {
    const board::Chips chips = read_chips(in);
    if (identity_of(chips) != identity) {
      throw damaged("its chips do not match their checksum");
    }
    if (set.bundled && !same) {
      return std::make_shared<const board::Roms>(chips);
    }
  }
  if (!same) {
    throw wrong_set(name, bundled, set);
  }
  return running;
}

board::Machine read_machine(Reader& in, Version version, const board::Machine& running,
                            const SetLabel& set) {
  board::Machine machine(read_roms(in, running.shared_roms(), set), running.outputs());
  const board::State state = read_state(in, version);
  machine.restore(state, read_raster(in, version));
  return machine;
}

void write_events(Writer& out, std::span<const Event> events, Tick time) {
  out(static_cast<u32>(events.size()));
  for (const Event& event : events) {
    out(event.time - time, event.kind, event.target, event.value);
    time = event.time;
  }
}

std::vector<Event> read_events(Reader& in, Tick start, Tick end) {
  std::vector<Event> events;
  Event event{.time = start};
  for (auto count = in.next<u32>(); count > 0; --count) {
    const auto delay = in.next<u64>();
    in(event.kind, event.target, event.value);
    if (delay > end - event.time || !event.valid()) {
      throw damaged(fmt::format("event {} is impossible", events.size() + 1));
    }
    event.time += delay;
    events.push_back(event);
  }
  return events;
}

} // namespace

base::Bytes encode_state(const SavedState& state, const SetLabel& set) {
  Writer out;
  write_machine(out, state.machine, set);
  write_events(out, state.amendments, state.machine.state().now());
  return seal(FileKind::State, out.bytes());
}

SavedState decode_state(std::span<const u8> file, const board::Machine& running,
                        const SetLabel& set) {
  const auto [version, body] = unseal(FileKind::State, file);
  Reader in(body);
  SavedState state{read_machine(in, version, running, set)};
  if (version >= Version::Second) {
    const Tick now = state.machine.state().now();
    state.amendments = read_events(in, now, now);
  }
  in.expect_end();
  return state;
}

base::Bytes encode_replay(const Replay& replay, const SetLabel& set) {
  Writer out;
  write_machine(out, replay.start, set);
  out(replay.checksum_layout, replay.end, replay.end_checksum);
  write_events(out, replay.events, replay.start.state().now());
  for (const u32 checksum : replay.checksums) {
    out(checksum);
  }
  return seal(FileKind::Replay, out.bytes());
}

Replay decode_replay(std::span<const u8> file, const board::Machine& running, const SetLabel& set) {
  const auto [version, body] = unseal(FileKind::Replay, file);
  Reader in(body);
  Replay replay{read_machine(in, version, running, set)};
  replay.checksum_layout = version >= Version::Second ? in.next<Version>() : version;
  if (replay.checksum_layout < Version::First || replay.checksum_layout > version) {
    throw damaged("its checksums are of an impossible version");
  }
  in(replay.end, replay.end_checksum);
  const Tick start = replay.start.state().now();
  if (replay.end < start) {
    throw damaged("it ends before it starts");
  }
  replay.events = read_events(in, start, replay.end);
  for (u64 left = checkpoints_by(replay.end) - checkpoints_by(start); left > 0; --left) {
    replay.checksums.push_back(in.next<u32>());
  }
  in.expect_end();
  return replay;
}

} // namespace waka::history
