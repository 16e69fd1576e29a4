#include "play/input/bindings.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace waka::play {
namespace {

std::vector<std::string> inputs_in(std::string_view list) {
  const auto parts = base::split(list, ',');
  std::vector<std::string> names(parts.begin(), parts.end());
  std::erase(names, "");
  return names;
}

} // namespace

static_assert(std::ranges::is_sorted(actions, {}, &ActionInfo::action) &&
              index_of(Action::Quit) + 1 == actions.size());

Bindings::Bindings() {
  for (const ActionInfo& entry : actions) {
    set(entry.action,
        inputs_in(std::string(entry.default_inputs) + ',' + std::string(entry.later_inputs)));
  }
}

std::vector<Action> Bindings::actions_for(const std::string& modifiers,
                                          const std::string& input) const {
  const auto bound_to = [&](const std::string& name) {
    std::vector<Action> found;
    for (const ActionInfo& entry : actions) {
      if (std::ranges::count(inputs_for(entry.action), name) > 0) {
        found.push_back(entry.action);
      }
    }
    return found;
  };
  const std::vector<Action> exact = bound_to(modifiers + input);
  return exact.empty() ? bound_to(input) : exact;
}

std::optional<Bindings::Clash> Bindings::clash(Action action) const {
  for (const std::string& input : inputs_for(action)) {
    for (const Action other : actions_for("", input)) {
      if (other != action) {
        return Clash{input, other};
      }
    }
  }
  return std::nullopt;
}

void Bindings::defer_to(const std::vector<Action>& chosen) {
  const auto is_chosen = [&](Action action) { return std::ranges::count(chosen, action) > 0; };
  for (const ActionInfo& entry : actions) {
    for (const std::string& input : inputs_in(is_chosen(entry.action) ? "" : entry.later_inputs)) {
      if (std::ranges::any_of(actions_for("", input), is_chosen)) {
        std::erase(inputs_[index_of(entry.action)], input);
      }
    }
  }
}

void Bindings::bind(Action action, const std::string& input) {
  for (std::vector<std::string>& inputs : inputs_) {
    std::erase(inputs, input);
  }
  inputs_[index_of(action)].push_back(input);
}

void Bindings::set(Action action, std::vector<std::string> inputs) {
  inputs_[index_of(action)] = std::move(inputs);
}

} // namespace waka::play
