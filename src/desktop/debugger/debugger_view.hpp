#pragma once

#include "desktop/takeover.hpp"

#include <memory>

namespace waka::desktop {

/// The debugger, on the frontend's cabinet. Throws an `InputError` if a symbol file is unusable.
std::unique_ptr<Takeover> open_debugger(play::Frontend& frontend);

} // namespace waka::desktop
