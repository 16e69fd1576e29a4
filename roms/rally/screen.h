// Everything that is drawn.
#ifndef SCREEN_H
#define SCREEN_H

#include <stdint.h>

/// Clears the screen, and draws what never changes. It takes three frames.
void draw_court(void);

/// Writes across the court, in the middle of a row from 4 to 32. "" clears the row.
void draw_message(uint8_t row, const char* text);

void draw_scores(uint16_t score, uint16_t best);
void draw_status(uint8_t lives, uint8_t goals);

/// Puts the sprites where the ball and the bats are.
void draw_sprites(void);

#endif
