#include "session/links.hpp"

#include "base/error.hpp"
#include "history/state_layout.hpp"
#include "history/stride.hpp"
#include "session/session.hpp"

namespace waka::session {
namespace {

constexpr u64 linked_frames = 600;

base::Bytes encode_without_chips(const history::Replay& replay, const Session& session) {
  return history::encode_replay(replay, {session.set().name});
}

history::Replay last_seconds(const history::Timeline& timeline) {
  const Tick from = history::frames_before(timeline.now(), linked_frames);
  history::Replay replay = timeline.replay(timeline.revisit(from).now());
  // The picture is most of the size, and two frames draw it again.
  if (replay.end - replay.start.state().now() >= board::end_of_frame(2)) {
    board::Machine blank(replay.start.shared_roms());
    blank.restore(replay.start.state());
    replay.start = std::move(blank);
  }
  return replay;
}

} // namespace

base::Bytes Links::make(const Session& session) const {
  if (session.timeline().origin().roms().chips() == romset::bundled_game().chips) {
    return encode_without_chips(last_seconds(session.timeline()), session);
  }
  const auto whole = whole_history(session);
  if (!whole) {
    throw InputError("this game began from a saved state, whose memory holds parts of the ROMs, so "
                     "a link cannot carry it; save a replay instead, or reset the board first");
  }
  if (std::ranges::find(whole->events, history::Event::Kind::Patch, &history::Event::kind) !=
      whole->events.end()) {
    throw InputError("the program was patched, and a link carries no byte of it; save a replay");
  }
  return encode_without_chips(*whole, session);
}

base::Bytes Links::from_power_on(const Session& session) const {
  const auto whole = whole_history(session);
  return whole ? encode_without_chips(*whole, session) : base::Bytes();
}

void Links::set_prologue(const Session& session, std::span<const u8> file) {
  const board::Machine& origin = session.timeline().origin();
  history::Replay replay = history::decode_replay(file, origin, {session.set().name});
  if (replay.start.state().now() != 0 || replay.checksum_layout != history::Version::Newest ||
      replay.end_checksum != history::checksum_of(origin.state(), replay.checksum_layout)) {
    throw InputError("it does not lead from power-on to this state");
  }
  prologue_ = std::move(replay);
}

std::optional<history::Replay> Links::whole_history(const Session& session) const {
  history::Replay replay = session.timeline().replay();
  if (!prologue_) {
    return replay.start.state().now() == 0 ? std::optional(std::move(replay)) : std::nullopt;
  }
  replay.start = prologue_->start;
  replay.events = prologue_->events;
  std::ranges::copy(session.timeline().past_events(), std::back_inserter(replay.events));
  replay.checksums.insert(replay.checksums.begin(), prologue_->checksums.begin(),
                          prologue_->checksums.end());
  return replay;
}

} // namespace waka::session
