#pragma once

#include "base/error.hpp"
#include "session/session.hpp"

namespace waka::practice {

/// The profile by which a pattern follows the player. Throws an `InputError` if there is none.
inline const game::Profile& followed_profile(const session::Session& session) {
  if (!session.profile()) {
    throw InputError("there is no profile for this program, so its player cannot be followed");
  }
  return *session.profile();
}

} // namespace waka::practice
