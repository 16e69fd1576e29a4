// Short tunes, on one voice.
#ifndef SOUND_H
#define SOUND_H

#include "court.h"

/// Starts the tune that goes with an event, in place of any other.
void play_sound(enum Event event);

/// Call it once in each frame.
void update_sound(void);

#endif
