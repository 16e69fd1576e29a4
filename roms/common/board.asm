; The board as a program sees it. docs/homebrew.md has the rules for using it.

SCREEN_COLUMNS  equ 28
SCREEN_ROWS     equ 36

; Video RAM. The monitor lies on its side, so rows 2-33 are stored by columns,
; from right to left. The two rows above and the two below are stored by rows.
TILE_RAM        equ 4000h
COLOUR_RAM      equ 4400h
VIDEO_RAM_SIZE  equ 400h                ; Of each.
PLAYFIELD       equ 4040h               ; Column 27, row 2.
ORIGIN          equ 43A0h - 2           ; Rows 2-33: ORIGIN - 32 * column + row.
ROW_0           equ 43DDh               ; Rows 0, 1, 34 and 35: ROW_n - column.
ROW_1           equ 43FDh
ROW_34          equ 401Dh
ROW_35          equ 403Dh

WORK_RAM        equ 4C00h
WORK_RAM_SIZE   equ 3F0h                ; The last 16 bytes belong to the sprites.

; Sprite n, from 1 (in front) to 6, has two bytes at offset 2n in each table.
SPRITE_LOOKS    equ 4FF0h               ; Code * 4 + mirror bits; colour.
SPRITE_PLACES   equ 5060h               ; 239 - left column; 272 - top row. Write-only.
MIRROR_X        equ 2                   ; Left to right, on the upright picture.
MIRROR_Y        equ 1                   ; Top to bottom.

; The output latch takes bit 0 of what is written.
IRQ_ENABLE      equ 5000h               ; Only writing 0 withdraws an interrupt.
SOUND_ENABLE    equ 5001h
FLIP_SCREEN     equ 5003h               ; Turns the tiles over, but not the sprites.
START1_LAMP     equ 5004h
START2_LAMP     equ 5005h
COIN_ACCEPT     equ 5006h
COIN_COUNTER    equ 5007h

; Sound registers hold four bits each, lowest first, and are write-only.
VOICE1_WAVE     equ 5045h
VOICE2_WAVE     equ 504Ah
VOICE3_WAVE     equ 504Fh
VOICE1_FINE     equ 5050h               ; Four more bits, below VOICE1_PITCH.
VOICE1_PITCH    equ 5051h               ; Four registers, in steps of 96000 / 65536 Hz.
VOICE2_PITCH    equ 5056h
VOICE3_PITCH    equ 505Bh
VOICE1_VOLUME   equ 5055h
VOICE2_VOLUME   equ 505Ah
VOICE3_VOLUME   equ 505Fh

WATCHDOG        equ 50C0h               ; Write within every 15 frames, or be reset.

; Inputs. A closed switch reads 0.
IN0             equ 5000h
IN1             equ 5040h
DSW             equ 5080h
BIT_UP          equ 0                   ; IN0 has the first stick, IN1 the second.
BIT_LEFT        equ 1
BIT_RIGHT       equ 2
BIT_DOWN        equ 3
BIT_RACK        equ 4                   ; IN0
BIT_COIN1       equ 5
BIT_COIN2       equ 6
BIT_CREDIT      equ 7
BIT_TEST        equ 4                   ; IN1
BIT_START1      equ 5
BIT_START2      equ 6
BIT_UPRIGHT     equ 7
