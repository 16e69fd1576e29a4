; The values that the bytes of ram.asm take, and the measures of the maze.
;
; A position, a tile or a vector is two bytes, Y and then X, so that a register
; pair holds X in its high half. Y grows downwards and X grows to the LEFT, as
; video RAM does. From a position to its tile, and from there to the screen:
;
;       TX = X / 8 + 1Eh        column = 3Bh - TX
;       TY = Y / 8 + 20h        row    = TY - 1Eh

TILE_X_BIAS     equ 1Eh
TILE_Y_BIAS     equ 20h
COLUMN_0_X      equ 3Bh
ROW_0_Y         equ 1Eh
TILE_CENTRE     equ 4                   ; X and Y, modulo 8, in the middle of a tile.
ONE_COLUMN      equ 100h                ; A tile is CORNER_TILE - ONE_COLUMN * column + row.
CORNER_TILE     equ COLUMN_0_X * 256 + ROW_0_Y

RIGHT           equ 0                   ; Clockwise, so XOR 2 turns about.
DOWN            equ 1
LEFT            equ 2
UP              equ 3
TURN_ABOUT      equ 2

FLIT            equ 0                   ; The bat, who gives chase.
HOOT            equ 1                   ; The owl, who waits ahead.
SILK            equ 2                   ; The spider, who closes the net.
CROAK           equ 3                   ; The toad, who is shy.
HUNTERS         equ 4

MODE_BOOT       equ 0
MODE_ATTRACT    equ 1                   ; The title and the demo.
MODE_CREDIT     equ 2                   ; Waiting for a start button.
MODE_GAME       equ 3

STEP_TITLE      equ 0
STEP_CHOOSE     equ 1                   ; Before each life and level: `level` is read as this ends.
STEP_READY      equ 2
STEP_PLAYING    equ 3
STEP_DYING      equ 4
STEP_CLEARED    equ 5
STEP_GAME_OVER  equ 6

HOUSE_INSIDE    equ 0
HOUSE_OUTSIDE   equ 1
HOUSE_RISING    equ 2                   ; Up through the door.
HOUSE_SLIDING   equ 3                   ; Across to below the door.

EYES_NONE       equ 0
EYES_HOMING     equ 1
EYES_SINKING    equ 2                   ; Down through the door.
EYES_SLIDING    equ 3                   ; Across to the hunter's own place.

FINAL_PHASE     equ 7
FREE_PLAY       equ 0FFh                ; As a number of credits.

; What every maze of mazes.txt has in common.
FIRST_WALL_TILE equ 0C0h                ; This code and all above it block the way.
DOT_TOTAL       equ 240                 ; Energizers included.
MIDDLE_X        equ 128                 ; Between columns 13 and 14.
DOOR_Y          equ 108                 ; Row 15, just above the door.
HOUSE_Y         equ 128
BONUS_Y         equ 148                 ; Row 20.
START_Y         equ 204                 ; Row 27.
HOME_TILE       equ CORNER_TILE - ONE_COLUMN * 13 + 15

; The scent grid covers every tile on which a hunter has a choice.
SCENT_LEFT      equ 1
SCENT_TOP       equ 4
SCENT_COLUMNS   equ 26
SCENT_ROWS      equ 28
SCENT_SIZE      equ SCENT_COLUMNS * SCENT_ROWS

; DIP switches. Bits 0-1 are the coinage, 2-3 the lives and 4-5 the extra life.
DIP_CLASSIC     equ 6                   ; 0: scent hunters.
DIP_SEEDED      equ 7                   ; 0: the generator is never restarted.
