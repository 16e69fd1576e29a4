#pragma once

#include "base/error.hpp"
#include "host/warning.hpp"

#include <string>
#include <utility>
#include <vector>

namespace waka::play {

struct Notice {
  std::string text;
  bool problem = false;
};

/// What the player has yet to be told. Nothing that goes wrong in play ends the game.
class Notices {
public:
  void say(std::string text) { waiting_.push_back({std::move(text)}); }

  /// For a problem that standard error has had already.
  void warn(std::string text) { waiting_.push_back({std::move(text), true}); }

  void complain(std::string text) {
    print_warning(text);
    warn(std::move(text));
  }

  /// Complains if `work` throws an `InputError`. Returns whether it did not.
  bool attempt(const auto& work) {
    try {
      work();
      return true;
    } catch (const InputError& error) {
      complain(error.what());
      return false;
    }
  }

  std::vector<Notice> take() { return std::exchange(waiting_, {}); }

private:
  std::vector<Notice> waiting_;
};

} // namespace waka::play
