// The ball and the two bats, and how they move.
#ifndef COURT_H
#define COURT_H

#include <stdint.h>

// The Z80 is slow at fractions, so heights are whole numbers of sixteenths of a pixel.
#define PIXEL 16
#define IN_PIXELS(height) ((int16_t)((uint16_t)(height) / PIXEL))

struct Ball {
  int16_t y;    // Of its centre, from the top of the screen.
  uint8_t x;    // In whole pixels.
  int8_t dx;    // At each step it moves one pixel, left (-1) or right (1)...
  int8_t slope; // ...and this many sixteenths down.
};

struct Bat {
  int16_t y;     // Of its centre.
  uint8_t reach; // Pixels from there to either end.
};

enum Event { NOTHING, WALL, PLAYER_HIT, PLAYER_SMASHED, OPPONENT_HIT, PLAYER_BEATEN, GOAL };

// The middle of each bat, in pixels from the left.
#define PLAYER_X 14
#define OPPONENT_X 210

extern struct Ball ball;
extern struct Bat player;
extern struct Bat opponent;

/// Puts the ball on the opponent's bat, in the middle of its side.
void serve(void);

/// Moves a bat towards a height, by no more than `speed`.
void move_bat(struct Bat* bat, int16_t target, int16_t speed);

/// Moves the opponent and the ball by one step. A faster game takes more steps in each frame.
enum Event step(void);

#endif
