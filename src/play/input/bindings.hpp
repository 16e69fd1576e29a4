#pragma once

#include "play/input/actions.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace waka::play {

/// Which inputs do what. An input is known by its name: `Left`, `Shift+F7`, `Pad Start`.
class Bindings {
public:
  /// The defaults.
  Bindings();

  const std::vector<std::string>& inputs_for(Action action) const {
    return inputs_[index_of(action)];
  }

  /// The one to show in a hint. Empty if there is none.
  std::string first_input(Action action) const {
    return inputs_for(action).empty() ? "" : inputs_for(action).front();
  }

  /// `modifiers` is empty, or like `Ctrl+Shift+`. They count only if that combination is bound, so
  /// that a finger on Shift never blocks the stick.
  std::vector<Action> actions_for(const std::string& modifiers, const std::string& input) const;

  struct Clash {
    std::string input;
    Action other;
  };

  /// The first of the action's inputs that does something else too.
  std::optional<Clash> clash(Action action) const;

  /// For a settings file, which has `set` the `chosen` actions: keeps what its inputs did when it
  /// was written, whatever defaults have come since.
  void defer_to(const std::vector<Action>& chosen);

  /// Adds an input to an action, and takes it from any other.
  void bind(Action action, const std::string& input);

  void set(Action action, std::vector<std::string> inputs);

  bool operator==(const Bindings&) const = default;

private:
  std::array<std::vector<std::string>, actions.size()> inputs_;
};

} // namespace waka::play
