// Made by build.py from the .txt files.
#define COLOUR_TEXT 0
#define COLOUR_COURT 1
#define COLOUR_PLAYER 2
#define COLOUR_OPPONENT 3
#define COLOUR_BALL 4
#define TILE_BLANK 32
#define TILE_TOP_WALL 1
#define TILE_BOTTOM_WALL 2
#define TILE_NET_LEFT 3
#define TILE_NET_RIGHT 4
#define TILE_LIFE 5
#define SPRITE_BALL 1
#define SPRITE_PLAYER 2
#define SPRITE_OPPONENT 3
#define WAVE_WOOD 0
