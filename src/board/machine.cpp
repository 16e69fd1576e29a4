#include "machine.hpp"

#include "address_map.hpp"
#include "bus.hpp"
#include "daughterboard.hpp"
#include "idle_search.hpp"

#include <algorithm>
#include <utility>

namespace waka::board {
namespace {

Step::Kind next_step_kind(const State& state) {
  if (state.in_reset()) {
    return Step::Kind::Reset;
  }
  if (state.interrupt_due()) {
    return Step::Kind::Interrupt;
  }
  return state.cpu.registers.halted() ? Step::Kind::Halt : Step::Kind::Instruction;
}

} // namespace

Machine::Machine(std::shared_ptr<const Roms> roms, Outputs outputs) : roms_(std::move(roms)) {
  set_outputs(outputs);
}

Machine::Machine(const Chips& chips, Outputs outputs)
    : Machine(std::make_shared<const Roms>(chips), outputs) {}

void Machine::run_until(Tick deadline) {
  run_slices(deadline, nullptr);
}

bool Machine::run_until(Tick deadline, const AddressSet& stops) {
  return run_slices(deadline, &stops);
}

bool Machine::run_slices(Tick deadline, const AddressSet* stops) {
  IdleSearch search(shortcuts_, state_.now());
  bool stopped = false;
  while (state_.now() < deadline && !stopped) {
    const Tick start = state_.now();
    const u64 frame = state_.frame();
    const Tick limit = std::min(deadline, end_of_frame(frame));
    if (state_.in_reset()) {
      state_.cpu.now = end_of_frame(frame);
    } else if (search.due(state_)) {
      const bool found = skip_idle_loop(limit, stops);
      search.looked(state_.now(), found);
      if (tripwire_ != nullptr && tripwire_->last >= start && tripwire_->tripped()) {
        tripwire_->touched = true; // So would the laps that were skipped have done.
      }
    } else if (!shortcuts_.threaded_code || watching_plain_) {
      run_plain(std::min(limit, search.next_look()), stops, nullptr);
    } else if (run_threaded(std::min(limit, search.next_look()), stops, search.laps())) {
      search.suspect();
    }
    if (tripwire_ != nullptr && std::exchange(tripwire_->touched, false)) {
      tripwire_->trip(start, state_.now());
    }
    pass_frame_edge(frame);
    stopped = at_stop(state_, stops);
  }
  catch_up();
  return stopped;
}

Step Machine::step() {
  const u64 frame = state_.frame();
  Step step{.kind = next_step_kind(state_), .pc = state_.cpu.registers.pc, .start = state_.now()};
  if (state_.in_reset()) {
    state_.cpu.now = end_of_frame(frame);
  } else {
    run_plain(state_.now() + 1, nullptr, &step);
  }
  pass_frame_edge(frame);
  catch_up();
  step.end = state_.now();
  return step;
}

/// The watchdog's 74161 holds /RESET low while it counts 15, and the next edge wraps it to 0.
void Machine::pass_frame_edge(u64 frame) {
  if (state_.frame() == frame) {
    return;
  }
  if (state_.in_reset()) {
    hold_in_reset();
  } else if (state_.reset_frame == frame) {
    state_.reset_frame = state_.frame() + watchdog_frames;
  }
}

/// /RESET reaches the Z80 and the output latch, and nothing else.
void Machine::hold_in_reset() {
  state_.cpu.registers.reset();
  for (u8 bit = 0; bit < 8; ++bit) {
    write_latch(state_.now(), static_cast<LatchBit>(bit), false);
  }
}

void Machine::reset() {
  state_.reset_frame = state_.frame();
  hold_in_reset();
}

void Machine::catch_up() {
  draw_until(state_.now());
  play_until(state_.now());
}

void Machine::restore(const State& state) {
  state_ = state;
  raster_.skip_to(state.now());
  samples_.take();
  turns_.take();
}

void Machine::restore(const State& state, const video::Raster& raster) {
  raster_ = raster;
  shown_tiles_.forget();
  if (raster.drawn_until != state.now()) {
    raster_.skip_to(state.now());
  }
  state_ = state;
  samples_.take();
  turns_.take();
}

void Machine::set_roms(std::shared_ptr<const Roms> roms) {
  roms_ = std::move(roms);
  shown_tiles_.forget();
}

void Machine::set_outputs(Outputs outputs) {
  if (raster_.drawn_until != state_.now()) {
    raster_.skip_to(state_.now());
  }
  if (outputs.turns) {
    turns_.make_room();
  }
  outputs_ = outputs;
}

void Machine::set_tripwire(Tripwire* tripwire) {
  tripwire_ = tripwire;
  watched_ram_ = 0;
  watching_plain_ = false;
  if (!tripwire) {
    return;
  }
  for (unsigned depth = 1; depth <= Bus::plain_ram_size; ++depth) {
    const unsigned address = sprite_attributes_start - depth;
    if (tripwire->reads[address] || tripwire->writes[address] || tripwire->changes[address]) {
      watched_ram_ = depth;
    }
  }
  constexpr unsigned above_rom = 0x10000 - tile_ram_start;
  watching_plain_ = tripwire->ports || (tripwire->reads << above_rom).any() ||
                    (tripwire->reads >> 0x8000 << above_rom).any();
}

void Machine::redraw() {
  video::draw_lines(raster_.picture, scene(), 0, video::visible_lines, shown_tiles_);
  shown_tiles_.forget(); // A tile that is half shown will be finished over it.
}

u8 Machine::peek(u16 address) const {
  if (on_shared_bus(address)) {
    return read_shared(state_, address);
  }
  const bool decoder_on = daughterboard::trap_at(address).value_or(state_.decoder_on);
  return roms_->image(decoder_on)[address];
}

void Machine::poke(u16 address, u8 value) {
  if (on_shared_bus(address)) {
    write_device(state_.now(), address, value);
  }
}

} // namespace waka::board
