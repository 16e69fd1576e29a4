#include "screen.h"

#include "board.h"
#include "chips/assets.h"
#include "court.h"

#include <string.h>

// How far it is to the next cell on the right.
#define COURT_STEP (-32)
#define BORDER_STEP (-1)

#define NET_COLUMN 13 // And the next one.

static void put_tile(uint16_t cell, uint8_t tile, uint8_t colour) {
  TILE_RAM[cell] = tile;
  COLOUR_RAM[cell] = colour;
}

/// The font's tiles have the codes of ASCII.
static void put_text(uint16_t cell, int8_t to_next, const char* text, uint8_t colour) {
  for (; *text != '\0'; ++text) {
    put_tile(cell, *text, colour);
    cell += to_next;
  }
}

/// The Z80 cannot divide, so this counts how often each power of ten can be taken away.
static void put_number(uint16_t cell, uint16_t number, uint8_t digits) {
  static const uint16_t powers[5] = {1, 10, 100, 1000, 10000};
  while (digits-- > 0) {
    uint16_t power = powers[digits];
    uint8_t digit = '0';
    for (; number >= power; number -= power) {
      ++digit;
    }
    put_tile(cell, digit, COLOUR_TEXT);
    cell += BORDER_STEP;
  }
}

static void put_net(uint8_t row) {
  put_tile(CELL(NET_COLUMN, row), TILE_NET_LEFT, COLOUR_COURT);
  put_tile(CELL(NET_COLUMN + 1, row), TILE_NET_RIGHT, COLOUR_COURT);
}

/// `x` and `y` are the sprite's centre, in pixels.
static void put_sprite(uint8_t number, uint8_t look, uint8_t colour, uint8_t x, int16_t y) {
  SPRITE_LOOK(number) = look;
  SPRITE_COLOUR(number) = colour;
  SPRITE_X(number) = (number <= 2 ? 238 : 239) - (x - 8);
  SPRITE_Y(number) = 272 - (y - 8);
}

/// A bat is one sprite above its mirror image.
static void put_bat(uint8_t number, uint8_t code, uint8_t colour, uint8_t x, int16_t y) {
  int16_t middle = IN_PIXELS(y);
  put_sprite(number, code * 4, colour, x, middle - 8);
  put_sprite(number + 1, code * 4 + MIRROR_Y, colour, x, middle + 8);
}

void draw_court(void) {
  wait_for_frame();
  memset(COLOUR_RAM, COLOUR_TEXT, VIDEO_RAM_SIZE);
  memset(TILE_RAM, ' ', VIDEO_RAM_SIZE);
  wait_for_frame();
  for (uint8_t column = 0; column < SCREEN_COLUMNS; ++column) {
    put_tile(CELL(column, 3), TILE_TOP_WALL, COLOUR_COURT);
    put_tile(CELL(column, 33), TILE_BOTTOM_WALL, COLOUR_COURT);
  }
  put_text(TOP_CELL(2, 0), BORDER_STEP, "SCORE", COLOUR_PLAYER);
  put_text(TOP_CELL(22, 0), BORDER_STEP, "BEST", COLOUR_OPPONENT);
  put_text(BOTTOM_CELL(17, 35), BORDER_STEP, "GOALS", COLOUR_PLAYER);
  wait_for_frame();
  for (uint8_t row = 4; row < 33; ++row) {
    put_net(row);
  }
}

void draw_message(uint8_t row, const char* text) {
  uint16_t cell = CELL(0, row);
  for (uint8_t column = 0; column < SCREEN_COLUMNS; ++column) {
    TILE_RAM[cell] = ' ';
    cell += COURT_STEP;
  }
  uint8_t length = 0;
  while (text[length] != '\0') {
    ++length;
  }
  if (length == 0) {
    put_net(row);
  }
  uint8_t first = (uint8_t)(SCREEN_COLUMNS - length) / 2U;
  put_text(CELL(first, row), COURT_STEP, text, COLOUR_TEXT);
}

void draw_scores(uint16_t score, uint16_t best) {
  put_number(TOP_CELL(2, 1), score, 5);
  put_number(TOP_CELL(21, 1), best, 5);
}

void draw_status(uint8_t lives, uint8_t goals) {
  for (uint8_t i = 0; i < 3; ++i) {
    put_tile(BOTTOM_CELL(2 + i, 35), i < lives ? TILE_LIFE : ' ', COLOUR_BALL);
  }
  put_number(BOTTOM_CELL(23, 35), goals, 3);
}

void draw_sprites(void) {
  put_sprite(1, SPRITE_BALL * 4, COLOUR_BALL, ball.x, IN_PIXELS(ball.y));
  put_bat(2, SPRITE_PLAYER, COLOUR_PLAYER, PLAYER_X, player.y);
  put_bat(4, SPRITE_OPPONENT, COLOUR_OPPONENT, OPPONENT_X, opponent.y);
}
