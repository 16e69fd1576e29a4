#include "court.h"

#define COURT_TOP (32 * PIXEL)
#define COURT_BOTTOM (264 * PIXEL)
#define BALL_RADIUS 3
#define BALL_TOP (COURT_TOP + BALL_RADIUS * PIXEL)
#define BALL_BOTTOM (COURT_BOTTOM - BALL_RADIUS * PIXEL)

// Where the ball's centre is as it touches a bat, and as it leaves the court.
#define PLAYER_FACE ((uint8_t)(PLAYER_X + 5))
#define OPPONENT_FACE ((uint8_t)(OPPONENT_X - 5))
#define LEFT_EDGE 1
#define RIGHT_EDGE 223

// The opponent keeps up with any slope up to its speed. A smash, off the tip of the player's bat,
// leaves it behind. A ball that comes off a wall passes the opponent again, so these two are chosen
// to suit the court: with them, that never happens just as the ball arrives.
#define OPPONENT_SPEED 8
#define SMASH_SLOPE 29

struct Ball ball;
struct Bat player = {148 * PIXEL, 16};
struct Bat opponent = {148 * PIXEL, 10};

static uint8_t opponent_shots;

/// The opponent goes through a list of slopes, none of them too steep for itself to follow.
static int8_t opponent_slope(void) {
  static const int8_t slopes[8] = {3, -6, 8, -4, -8, 7, -7, 5};
  return slopes[opponent_shots++ % 8U];
}

/// The farther from the middle of the bat that the ball lands, the steeper it leaves.
static int8_t player_slope(int16_t offset) {
  int16_t distance = offset < 0 ? -offset : offset;
  int8_t slope = SMASH_SLOPE;
  if (distance < 4 * PIXEL) {
    slope = 2;
  } else if (distance < 9 * PIXEL) {
    slope = 5;
  } else if (distance < 14 * PIXEL) {
    slope = OPPONENT_SPEED;
  }
  return (int8_t)(offset < 0 ? -slope : slope);
}

static _Bool touches_ball(const struct Bat* bat) {
  int16_t offset = ball.y - bat->y;
  int16_t limit = (bat->reach + BALL_RADIUS) * PIXEL;
  return offset >= -limit && offset <= limit;
}

void serve(void) {
  opponent.y = (COURT_TOP + COURT_BOTTOM) / 2;
  ball.y = opponent.y;
  ball.x = OPPONENT_FACE;
  ball.dx = -1;
  ball.slope = opponent_slope();
}

void move_bat(struct Bat* bat, int16_t target, int16_t speed) {
  int16_t highest = COURT_TOP + bat->reach * PIXEL;
  int16_t lowest = COURT_BOTTOM - bat->reach * PIXEL;
  int16_t y = target;
  if (y > bat->y + speed) {
    y = bat->y + speed;
  } else if (y < bat->y - speed) {
    y = bat->y - speed;
  }
  if (y < highest) {
    y = highest;
  } else if (y > lowest) {
    y = lowest;
  }
  bat->y = y;
}

/// Returns whether it bounced off a wall.
static _Bool move_ball(void) {
  ball.x += ball.dx;
  ball.y += ball.slope;
  if (ball.y >= BALL_TOP && ball.y <= BALL_BOTTOM) {
    return 0;
  }
  int16_t wall = ball.y < BALL_TOP ? BALL_TOP : BALL_BOTTOM;
  ball.y = wall - (ball.y - wall);
  ball.slope = (int8_t)-ball.slope;
  return 1;
}

enum Event step(void) {
  // This is all the opponent's thinking: it goes where the ball is, not where it will be.
  move_bat(&opponent, ball.y, OPPONENT_SPEED);

  _Bool bounced = move_ball();
  if (ball.x == PLAYER_FACE && touches_ball(&player)) {
    ball.dx = 1;
    ball.slope = player_slope(ball.y - player.y);
    return ball.slope == SMASH_SLOPE || ball.slope == -SMASH_SLOPE ? PLAYER_SMASHED : PLAYER_HIT;
  }
  if (ball.x == OPPONENT_FACE && touches_ball(&opponent)) {
    ball.dx = -1;
    ball.slope = opponent_slope();
    return OPPONENT_HIT;
  }
  if (ball.x == LEFT_EDGE) {
    return PLAYER_BEATEN;
  }
  if (ball.x == RIGHT_EDGE) {
    return GOAL;
  }
  return bounced ? WALL : NOTHING;
}
