// Rally: a bat, a ball, and an opponent that cannot think ahead. This file has the rules.
#include "board.h"
#include "court.h"
#include "screen.h"
#include "sound.h"

#define PLAYER_SPEED (3 * PIXEL) // In each frame.

// The pace is the ball's steps in 16 frames.
#define FIRST_PACE 28
#define TOP_PACE 80
#define PACE_PER_GOAL 4

#define RETURN_POINTS 10
#define GOAL_POINTS 250

enum Mode { STARTING, DEMO, GAME };
enum Stage { SERVING, PLAYING, OVER };

// rally.toml tells waka about these.
enum Mode mode;
enum Stage stage;
uint16_t score; // A plain binary number.
uint16_t best;
uint8_t lives;
uint8_t goals;

uint8_t pace = FIRST_PACE;

/// Draws while the beam is off the screen, so that nothing tears, and then reads the stick.
static void next_frame(void) {
  wait_for_frame();
  draw_sprites();
  draw_scores(score, best);
  update_sound();
  if (mode == DEMO) {
    move_bat(&player, ball.y, PLAYER_SPEED);
  } else if (PRESSED(IN0, STICK_UP)) {
    move_bat(&player, player.y - PLAYER_SPEED, PLAYER_SPEED);
  } else if (PRESSED(IN0, STICK_DOWN)) {
    move_bat(&player, player.y + PLAYER_SPEED, PLAYER_SPEED);
  }
}

static void pause(uint8_t frames) {
  while (frames-- > 0) {
    next_frame();
  }
}

static void add_points(uint16_t points) {
  score = score > UINT16_MAX - points ? UINT16_MAX : score + points;
  if (score > best) {
    best = score;
  }
}

static void speed_up(uint8_t by) {
  pace = pace + by > TOP_PACE ? TOP_PACE : pace + by;
}

/// Takes this frame's steps, but stops at the first one in which something happens.
static enum Event play_frame(void) {
  static uint8_t owed; // Sixteenths of a step, carried from frame to frame.
  enum Event event = NOTHING;
  owed = owed % 16U + pace;
  for (; owed >= 16 && event == NOTHING; owed -= 16) {
    event = step();
  }
  return event;
}

/// Returns whether the player won it.
static _Bool play_point(void) {
  stage = SERVING;
  serve();
  pause(45);
  stage = PLAYING;
  for (;;) {
    next_frame();
    enum Event event = play_frame();
    if (event != NOTHING) {
      play_sound(event);
    }
    if (event == PLAYER_HIT || event == PLAYER_SMASHED) {
      add_points(RETURN_POINTS);
      speed_up(1);
    } else if (event == GOAL || event == PLAYER_BEATEN) {
      return event == GOAL;
    }
  }
}

static void play_game(void) {
  mode = GAME;
  score = 0;
  goals = 0;
  lives = 3;
  pace = FIRST_PACE;
  draw_status(lives, goals);
  while (lives > 0) {
    if (play_point()) {
      ++goals;
      add_points(GOAL_POINTS);
      speed_up(PACE_PER_GOAL);
    } else {
      --lives;
      pace = (pace + FIRST_PACE) / 2U;
    }
    draw_status(lives, goals);
    pause(30);
  }
  stage = OVER;
  draw_message(18, "GAME  OVER");
  pause(120);
  draw_message(18, "");
}

/// Shows the title, or takes it away. There is time for one row in each frame.
static void draw_title(_Bool shown) {
  static const char* const lines[3] = {"R A L L Y ", "SMASH WITH THE TIP", "PUSH START"};
  for (uint8_t i = 0; i < 3; ++i) {
    wait_for_frame();
    draw_message(10 + 8 * i, shown ? lines[i] : "");
  }
}

/// Both bats follow the ball, until someone wants to play. It needs no coin.
static void play_demo(void) {
  stage = SERVING;
  mode = DEMO;
  pace = FIRST_PACE;
  serve();
  draw_title(1);
  while (!PRESSED(IN1, START1)) {
    next_frame();
    enum Event event = play_frame();
    if (event == GOAL || event == PLAYER_BEATEN) {
      serve();
    }
  }
  draw_title(0);
}

void main(void) {
  SOUND_ENABLE = 1;
  draw_court();
  draw_status(lives, goals);
  for (;;) {
    play_demo();
    play_game();
  }
}
