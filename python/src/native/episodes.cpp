// The episodes of an environment: one, or a vector of them.
#include "episode/episode.hpp"
#include "host/run/crew.hpp"
#include "machine.hpp"

#include <fmt/core.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <numeric>

namespace waka::python {
namespace {

using episode::Episode;
using episode::Observation;
using episode::Progress;

/// A member's switches and level.
using Setup = std::pair<std::vector<std::string>, unsigned>;

/// Reward, terminated, truncated, score, lives, level and frames.
using Outcome = std::array<std::int64_t, 7>;

Outcome outcome_of(const Episode& member, u32 points) {
  const Progress& now = member.progress();
  return {points,
          now.terminated ? 1 : 0,
          now.truncated ? 1 : 0,
          now.score,
          now.lives,
          now.level,
          static_cast<std::int64_t>(now.frames)};
}

episode::Action action_numbered(std::int64_t number) {
  if (number < 0 || number >= std::ssize(episode::sticks)) {
    throw InputError(
        fmt::format("there is no action {}; use 0 to {}", number, episode::sticks.size() - 1));
  }
  return static_cast<episode::Action>(number);
}

std::size_t size_of(Observation observation, bool targets) {
  const auto shape = episode::shape_of(observation, targets);
  return std::accumulate(shape.begin(), shape.end(), std::size_t{1}, std::multiplies());
}

class Episodes {
public:
  Episodes(const Rom& rom, const episode::Rules& rules, const std::vector<Setup>& setups,
           unsigned threads)
      : set_(rom.set), rules_(rules), size_(size_of(rules.observation, rules.targets)),
        points_(setups.size()), crew_(threads) {
    Unlocked unlocked;
    episode::check_profile(*set_, rules);
    std::map<Setup, std::shared_ptr<const board::State>> starts;
    members_.reserve(setups.size());
    for (const Setup& setup : setups) {
      auto& start = starts[setup];
      if (!start) {
        start = std::make_shared<const board::State>(
            episode::start_of_play(*set_, setup.first, setup.second));
      }
      members_.emplace_back(set_, rules, start);
      unlocked.answer_signals();
    }
  }

  /// Resets those that are `chosen`, and observes them in their places in `room`.
  void reset(const std::vector<bool>& chosen, const std::vector<std::optional<u64>>& seeds,
             const Room<u8>& room) {
    check_size(chosen.size(), members_.size());
    check_size(seeds.size(), members_.size());
    each_member(room, [&](std::size_t index, board::Machine& machine) {
      if (chosen[index]) {
        members_[index].reset(seeds[index], machine);
        points_[index] = 0;
      }
      return chosen[index];
    });
  }

  /// With `restarts`, one that is over is reset instead.
  void step(const Room<const std::int64_t>& numbers, bool restarts, const Room<u8>& room) {
    std::vector<episode::Action> actions(members_.size());
    std::ranges::transform(span_of(numbers, actions.size()), actions.begin(), action_numbered);
    each_member(room, [&](std::size_t index, board::Machine& machine) {
      Episode& member = members_[index];
      if (restarts && member.progress().over()) {
        member.reset({}, machine);
        points_[index] = 0;
      } else {
        points_[index] = member.step(actions[index], machine);
      }
      return true;
    });
  }

  /// The single environment's step, in one call.
  std::tuple<double, bool, bool, u32, u32, u32, u64> step_first(std::int64_t number,
                                                                const Room<u8>& room) {
    const Turn turn(busy_);
    const episode::Action action = action_numbered(number);
    const std::span<u8> bytes = span_of(room, size_);
    Episode& member = members_.at(0);
    const Unlocked unlocked;
    board::Machine& machine = scratch();
    const u32 points = member.step(action, machine);
    member.observe(rules_.observation, bytes, machine);
    const Progress& now = member.progress();
    return {points, now.terminated, now.truncated, now.score, now.lives, now.level, now.frames};
  }

  /// A row for each part of an `Outcome`, and a column for each member.
  void report(const Room<std::int64_t>& room) {
    const Turn turn(busy_);
    const std::size_t count = members_.size();
    const auto table = span_of(room, Outcome().size() * count);
    for (std::size_t index = 0; index < count; ++index) {
      const Outcome outcome = outcome_of(members_[index], points_[index]);
      for (std::size_t row = 0; row < outcome.size(); ++row) {
        table[row * count + index] = outcome[row];
      }
    }
  }

  void observe(std::size_t index, const std::string& name, const Room<u8>& room) {
    const Turn turn(busy_);
    const Observation kind = episode::observation_named(name);
    members_.at(index).observe(kind, span_of(room, size_of(kind, rules_.targets)), scratch());
  }

  Progress clone(std::size_t index) {
    const Turn turn(busy_);
    return members_.at(index).progress();
  }

  void restore(std::size_t index, const Progress& progress) {
    const Turn turn(busy_);
    members_.at(index).restore(progress);
  }

  void play_on(std::size_t index, Machine& machine) {
    const Turn turn(busy_);
    machine.at_length([&](session::Session& session, Unlocked& unlocked) {
      members_.at(index).play_on(session, [&] { unlocked.answer_signals(); });
    });
  }

  void close() {
    const Turn turn(busy_);
    crew_.dismiss();
  }

private:
  /// One for each thread, whatever the number of environments.
  board::Machine& scratch() const {
    thread_local const auto machine = std::make_unique<board::Machine>(set_->roms);
    return *machine;
  }

  /// Observes each member for which `act` returns true.
  void each_member(const Room<u8>& room, const auto& act) {
    const Turn turn(busy_);
    const std::span<u8> bytes = span_of(room, size_ * members_.size());
    const Unlocked unlocked;
    crew_.for_each(members_.size(), [&](std::size_t index) {
      board::Machine& machine = scratch();
      if (act(index, machine)) {
        members_[index].observe(rules_.observation, bytes.subspan(index * size_, size_), machine);
      }
    });
  }

  bool busy_ = false;
  std::shared_ptr<const episode::SharedSet> set_;
  episode::Rules rules_;
  std::size_t size_; ///< Of one observation.
  std::vector<Episode> members_;
  std::vector<u32> points_; ///< Of each member's last step.
  host::Crew crew_;
};

episode::Rules make_rules(const std::string& observation, bool targets, u16 frame_skip,
                          double stickiness, u16 random_start, bool skips_pauses,
                          bool ends_at_lost_life, std::optional<u64> max_frames,
                          std::optional<u64> max_steps) {
  return {episode::observation_named(observation),
          targets,
          frame_skip,
          stickiness,
          random_start,
          skips_pauses,
          ends_at_lost_life,
          max_frames.value_or(history::never),
          max_steps.value_or(history::never)};
}

} // namespace

void bind_episodes(nb::module_& module) {
  using namespace nb::literals;
  const nb::class_<episode::Rules> rules(module, "Rules");
  module.def("make_rules", &make_rules, "observation"_a, "targets"_a, "frame_skip"_a,
             "stickiness"_a, "random_start"_a, "skips_pauses"_a, "ends_at_lost_life"_a,
             "max_frames"_a.none(), "max_steps"_a.none());
  module.def("plane_names", &episode::plane_names);
  module.def("shape_of", [](const std::string& observation, bool targets) {
    return episode::shape_of(episode::observation_named(observation), targets);
  });

  nb::class_<Progress>(module, "Progress").def("encode", [](const Progress& progress) {
    return to_python(episode::encode_progress(progress));
  });
  module.def("decode_progress",
             [](const nb::bytes& bytes) { return episode::decode_progress(span_of(bytes)); });

  nb::class_<Episodes>(module, "Episodes")
      .def(nb::init<const Rom&, const episode::Rules&, const std::vector<Setup>&, unsigned>())
      .def("reset", &Episodes::reset)
      .def("step", &Episodes::step)
      .def("step_first", &Episodes::step_first)
      .def("report", &Episodes::report)
      .def("observe", &Episodes::observe)
      .def("clone", &Episodes::clone)
      .def("restore", &Episodes::restore)
      .def("play_on", &Episodes::play_on)
      .def("close", &Episodes::close);
}

} // namespace waka::python
