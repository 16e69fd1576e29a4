#include "debug/source/line_steps.hpp"

#include "debug/source/line_rules.hpp"
#include "debug/source/line_tracker.hpp"
#include "debug/sweep.hpp"

namespace waka::debug {
namespace {

using SharedSource = std::shared_ptr<const symbols::SourceMap>;

/// Stops once this routine has returned, where there is source.
Rule out_of_routine(const SharedSource& source, const history::Timeline& timeline) {
  const auto calls = std::make_shared<CallTracker>(track_calls(timeline));
  return {.kind = Rule::Kind::Return,
          .ends = [source, calls, call = calls->presume_call(timeline.machine())](
                      const board::Step& step, const board::Machine& machine) {
            calls->follow(step, machine);
            return !calls->is_open(call) &&
                   source->span_at(machine.state().cpu.registers.pc) != nullptr;
          }};
}

Rule next_line(const SharedSource& source, const board::Machine& start, bool into) {
  return {.kind = Rule::Kind::Return,
          .ends = [lines = std::make_shared<LineTracker>(source, start),
                   into](const board::Step& step, const board::Machine& machine) {
            return lines->follow(step, machine) && (into || lines->levels().size() == 1);
          }};
}

/// Runs through more and more of the past, up to now, until that holds the line that is wanted.
class LineSearch {
public:
  LineSearch(Debugger& debugger, SharedSource source, LineStep how)
      : debugger_(&debugger), source_(std::move(source)), how_(how) {}

  bool operator()() {
    const history::Timeline& timeline = debugger_->timeline();
    const Tick now = timeline.now();
    const Tick start = std::max(timeline.earliest(), history::frames_before(now, frames_));
    if (!lines_) {
      const history::Rerun rerun = timeline.revisit(start);
      sweep_ = {rerun.now(), now};
      lines_.emplace(source_, rerun.machine());
    }
    LineTracker& lines = *lines_;
    const bool swept = sweep_.go_on(timeline, [&](history::Rerun& rerun) {
      const board::Step step = history::stride(rerun, now);
      if (lines.follow(step, rerun.machine()) && rerun.now() < now) {
        last_anywhere_ = rerun.now();
      }
    });
    if (!swept) {
      return false;
    }
    const auto found = how_ == LineStep::Into ? last_anywhere_ : last_in(lines.levels(), now);
    if (found || start == timeline.earliest()) {
      debugger_->travel_to(found.value_or(start));
      return true;
    }
    frames_ *= 8;
    lines_.reset();
    return false;
  }

private:
  std::optional<Tick> last_in(std::span<const LineTracker::Level> levels, Tick now) const {
    std::optional<Tick> last;
    for (const auto& level : levels.first(levels.size() - (how_ == LineStep::Out ? 1 : 0))) {
      for (const auto& arrival : {level.previous, level.latest}) {
        last = arrival && arrival->time < now ? arrival->time : last;
      }
    }
    return last;
  }

  Debugger* debugger_;
  SharedSource source_;
  LineStep how_;
  u64 frames_ = 1;
  Sweep sweep_;
  std::optional<LineTracker> lines_;
  std::optional<Tick> last_anywhere_;
};

} // namespace

void step_line(Debugger& debugger, LineStep how) {
  require_lines(debugger.symbols().source());
  const SharedSource& source = debugger.symbols().shared_source();
  debugger.run_to(how == LineStep::Out
                      ? out_of_routine(source, debugger.timeline())
                      : next_line(source, debugger.machine(), how == LineStep::Into));
}

void step_line_back(Debugger& debugger, LineStep how) {
  require_lines(debugger.symbols().source());
  debugger.work_on(LineSearch(debugger, debugger.symbols().shared_source(), how));
}

} // namespace waka::debug
