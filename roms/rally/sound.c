#include "sound.h"

#include "board.h"
#include "chips/assets.h"

#include <stddef.h>

#define VOICE 2
#define HERTZ(frequency) ((uint16_t)((frequency) * 65536L / 96000))

struct Note {
  uint16_t pitch;
  uint8_t frames; // 0 ends the tune.
};

static const struct Note wall[] = {{HERTZ(294), 4}, {0, 0}};
static const struct Note player_hit[] = {{HERTZ(587), 8}, {0, 0}};
static const struct Note opponent_hit[] = {{HERTZ(440), 8}, {0, 0}};
static const struct Note smash[] = {{HERTZ(587), 2}, {HERTZ(880), 2}, {HERTZ(1175), 10}, {0, 0}};
static const struct Note beaten[] = {{HERTZ(233), 10}, {HERTZ(220), 10}, {HERTZ(147), 15}, {0, 0}};
static const struct Note goal[] = {{HERTZ(587), 6}, {HERTZ(740), 6},  {HERTZ(659), 6},
                                   {HERTZ(988), 6}, {HERTZ(880), 15}, {0, 0}};

// In the order of enum Event.
static const struct Note* const tunes[] = {NULL,         wall,   player_hit, smash,
                                           opponent_hit, beaten, goal};

static const struct Note* next_note; // NULL in silence.
static uint8_t frames_left;
static uint8_t volume;

static void start_note(const struct Note* note) {
  uint16_t pitch = note->pitch;
  for (uint8_t nibble = 0; nibble < 4; ++nibble) {
    VOICE_PITCH(VOICE, nibble) = pitch & 0x0F;
    pitch >>= 4;
  }
  VOICE_WAVE(VOICE) = WAVE_WOOD;
  frames_left = note->frames;
  volume = 15;
}

void play_sound(enum Event event) {
  next_note = tunes[event];
  frames_left = 0;
}

void update_sound(void) {
  if (frames_left > 0) {
    --frames_left;
    --volume; // No note lasts more than 15 frames.
  } else if (next_note != NULL && next_note->frames > 0) {
    start_note(next_note++);
  } else {
    next_note = NULL;
    volume = 0;
  }
  VOICE_VOLUME(VOICE) = volume;
}
