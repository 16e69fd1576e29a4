#pragma once

#include "overlay/pilot_notes.hpp"
#include "pilot/pilot.hpp"

namespace waka::pilot {

/// What the overlay should show: the rays and state of `rays`, or the planned route of `search`.
overlay::PilotNotes notes_of(const Pilot& pilot);

} // namespace waka::pilot
