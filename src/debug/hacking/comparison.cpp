#include "debug/hacking/comparison.hpp"

#include "board/address_map.hpp"
#include "history/stride.hpp"

#include <algorithm>

namespace waka::debug {
namespace {

bool look_alike(const board::Machine& a, const board::Machine& b) {
  return (a.picture() == b.picture() &&
          a.roms().graphics().palette() == b.roms().graphics().palette()) ||
         base::upright_image(a) == base::upright_image(b);
}

} // namespace

bool Comparison::go_on(const history::Timeline& first, const history::Timeline& second) {
  constexpr u64 frames_in_a_stretch = 512;
  const board::Outputs outputs{.picture = !picture_frame_, .sound = false};
  const Tick end = std::min(first.latest(), second.latest());
  history::Rerun a = first.revisit(from_, outputs);
  history::Rerun b = second.revisit(from_, outputs);
  for (u64 count = 0; count < frames_in_a_stretch; ++count) {
    const u64 frame = board::frame_at(from_);
    const Tick until = board::end_of_frame(frame);
    if (until > end || (parting_ && picture_frame_)) {
      return true;
    }
    a.run_until(until);
    b.run_until(until);
    if (!parting_ && !differences(a.state(), b.state()).empty()) {
      look_closely(first, second, from_, until);
    }
    if (!picture_frame_ && !look_alike(a.machine(), b.machine())) {
      picture_frame_ = frame;
      a.set_outputs(board::no_outputs);
      b.set_outputs(board::no_outputs);
    }
    from_ = until;
  }
  return false;
}

std::vector<ByteDifference> Comparison::differences(const board::State& first,
                                                    const board::State& second) const {
  std::vector<ByteDifference> found;
  const auto compare = [&](u16 start, const auto& ours, const auto& theirs) {
    for (std::size_t i = ours == theirs ? ours.size() : 0; i < ours.size(); ++i) {
      if (ours[i] != theirs[i] && !stack_[start + i - board::tile_ram_start]) {
        found.push_back({static_cast<u16>(start + i), ours[i], theirs[i]});
      }
    }
  };
  compare(board::tile_ram_start, first.tile_ram, second.tile_ram);
  compare(board::colour_ram_start, first.colour_ram, second.colour_ram);
  compare(board::work_ram_start, first.work_ram, second.work_ram);
  compare(board::sprite_positions_start, first.sprite_positions, second.sprite_positions);
  return found;
}

/// The last write to each byte. This also learns where the stack is.
Comparison::Writes Comparison::follow_writes(const history::Timeline& run, Tick from, Tick until) {
  Writes writes;
  for (history::Rerun rerun = run.revisit(from); rerun.now() < until;) {
    const u16 sp = rerun.state().cpu.registers.sp;
    const board::Step step = history::stride(rerun, until);
    const bool pushed = static_cast<u16>(sp - rerun.state().cpu.registers.sp) == 2;
    for (const board::BusCycle& cycle : step.cycles()) {
      if (cycle.kind == board::BusCycle::Kind::Write && board::on_shared_bus(cycle.address)) {
        const u16 address = board::fold_shared(cycle.address);
        writes[address] = {cycle.start, step.pc};
        if (pushed) {
          stack_.set(address - board::tile_ram_start);
        }
      }
    }
  }
  return writes;
}

void Comparison::look_closely(const history::Timeline& first, const history::Timeline& second,
                              Tick from, Tick until) {
  const Writes in_first = follow_writes(first, from, until);
  const Writes in_second = follow_writes(second, from, until);
  const auto found = differences(first.revisit(until).state(), second.revisit(until).state());
  if (found.empty()) {
    return;
  }
  const auto last_write = [&](const ByteDifference& byte) -> std::optional<Write> {
    const Writes& writes = in_second.contains(byte.address) ? in_second : in_first;
    const auto write = writes.find(byte.address);
    return write == writes.end() ? std::nullopt : std::optional(write->second);
  };
  const ByteDifference& earliest =
      *std::ranges::min_element(found, {}, [&](const ByteDifference& byte) {
        return last_write(byte).value_or(Write{}).time;
      });
  const auto write = last_write(earliest);
  parting_ = Parting{board::frame_at(from), earliest, found.size() - 1,
                     write ? std::optional(write->pc) : std::nullopt,
                     !in_second.contains(earliest.address)};
}

base::Image side_by_side(const base::Image& left, const base::Image& right) {
  constexpr unsigned gap = 4;
  constexpr u32 grey = 0x606060;
  base::Image both{left.width + gap + right.width, left.height};
  const auto add_row = [&](const base::Image& image, std::size_t row) {
    std::ranges::copy(std::span(image.pixels).subspan(row * image.width, image.width),
                      std::back_inserter(both.pixels));
  };
  for (std::size_t row = 0; row < both.height; ++row) {
    add_row(left, row);
    both.pixels.insert(both.pixels.end(), gap, grey);
    add_row(right, row);
  }
  return both;
}

} // namespace waka::debug
