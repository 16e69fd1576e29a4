// The board as a C program sees it. docs/homebrew.md has the rules for using it.
#ifndef BOARD_H
#define BOARD_H

#include <stdint.h>

/// Feeds the watchdog, and sleeps until the beam has left the screen. Call it 60 times a second:
/// after 15 frames without it, the board resets. It is in start.s.
void wait_for_frame(void);

#define PORT(address) (*(volatile uint8_t*)(address))

// The screen has 28 x 36 tiles of 8 x 8 pixels. Each has a byte in both of these.
#define SCREEN_COLUMNS 28
#define SCREEN_ROWS 36
#define VIDEO_RAM_SIZE 0x400
#define TILE_RAM ((uint8_t*)0x4000)
#define COLOUR_RAM ((uint8_t*)0x4400)

// Where those bytes are. The monitor lies on its side, so rows 2 to 33 are stored by columns.
#define CELL(column, row) (0x39E - 32 * (column) + (row))
#define TOP_CELL(column, row) (0x3DD - (column) + 32 * (row))          // Rows 0 and 1.
#define BOTTOM_CELL(column, row) (0x1D - (column) + 32 * ((row) - 34)) // Rows 34 and 35.

// Sprites are 16 x 16, and numbered from 1, in front, to 6. Numbers 1 and 2 appear a pixel to the
// left. None can show in the top or bottom two rows.
#define SPRITE_LOOK(number) PORT(0x4FF0 + 2 * (number)) // Code * 4 + mirror bits.
#define SPRITE_COLOUR(number) PORT(0x4FF1 + 2 * (number))
#define SPRITE_X(number) PORT(0x5060 + 2 * (number)) // 239 - left edge. Write-only.
#define SPRITE_Y(number) PORT(0x5061 + 2 * (number)) // 272 - top edge. Write-only.
#define MIRROR_X 2
#define MIRROR_Y 1

// Write 1 for on, and 0 for off.
#define SOUND_ENABLE PORT(0x5001)
#define FLIP_SCREEN PORT(0x5003)
#define START1_LAMP PORT(0x5004)
#define START2_LAMP PORT(0x5005)

// Voices are numbered from 1 to 3. Their registers hold four bits each, and are write-only. A pitch
// takes four of them, the lowest first, and counts in steps of 96000 / 65536 Hz.
#define VOICE_WAVE(voice) PORT(0x5040 + 5 * (voice))
#define VOICE_PITCH(voice, nibble) PORT(0x504C + 5 * (voice) + (nibble))
#define VOICE_VOLUME(voice) PORT(0x5050 + 5 * (voice))

// Inputs. A closed switch reads 0.
#define IN0 PORT(0x5000)
#define IN1 PORT(0x5040)
#define DSW PORT(0x5080)
#define PRESSED(port, bit) (((port) & (bit)) == 0)
#define STICK_UP 0x01 // IN0 has the first stick, and IN1 the second.
#define STICK_LEFT 0x02
#define STICK_RIGHT 0x04
#define STICK_DOWN 0x08
#define COIN1 0x20  // IN0
#define COIN2 0x40  // IN0
#define START1 0x20 // IN1
#define START2 0x40 // IN1

#endif
