#include "play/input/bindings.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace waka::play {

static_assert(std::ranges::is_sorted(actions, {}, &ActionInfo::action) &&
              index_of(Action::Quit) + 1 == actions.size());

Bindings::Bindings() {
  for (const ActionInfo& entry : actions) {
    const auto names = base::split(entry.default_inputs, ',');
    set(entry.action, {names.begin(), names.end()});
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
