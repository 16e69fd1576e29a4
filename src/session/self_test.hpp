#pragma once

#include "session/session.hpp"

namespace waka::session {

/// What to tell someone who loads a hack whose sums are not those that its self-test wants. A known
/// set gets none: it runs, whatever its sums are.
std::optional<std::string> self_test_warning(const Program& program);

} // namespace waka::session
