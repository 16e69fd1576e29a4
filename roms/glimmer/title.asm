; The title page, which takes turns with the demo until a credit comes in.

TITLE_FRAMES    equ 480
LOGO_COLUMNS    equ 20
LOGO_ROWS       equ 3

show_title:
        ld sp,stack_top
        ld a,MODE_ATTRACT               ; watch_start_buttons moves on to MODE_CREDIT.
        ld (mode),a
        xor a
        ld (step),a                     ; STEP_TITLE
        ld (turn),a
        call prepare_panel
        ld hl,maze_title
        call draw_maze
        call draw_logo
        ld hl,title_lines
        call draw_lines
        ld a,(DSW)
        bit DIP_CLASSIC,a
        ld hl,scent_warning
        call z,draw_lines
        ld bc,TITLE_FRAMES
title_frame:
        call next_frame
        push bc
        call draw_cast
        call draw_prompt
        pop bc
        dec bc
        ld a,b
        or c
        jr nz,title_frame
        ld a,(mode)
        cp MODE_CREDIT
        jr z,title_frame

        FILL current_player, PLAYER_SIZE, 0
        call play_round                 ; The demo: demo.asm holds the stick.
        jr show_title

draw_logo:
        ld hl,ORIGIN - 32 * 4 + 4
        ld a,TILE_LOGO
        ld c,LOGO_ROWS
draw_logo_row:
        push af
        call next_frame
        pop af
        push hl
        ld b,LOGO_COLUMNS
        ld de,-32
draw_logo_tile:
        ld (hl),a
        set 2,h                         ; From tile RAM to colour RAM.
        ld (hl),COLOUR_LOGO
        res 2,h
        add hl,de
        inc a
        djnz draw_logo_tile
        pop hl
        inc hl
        dec c
        jr nz,draw_logo_row
        ret

; The hunters look about them beside their names, and Glimmer flies past below.
draw_cast:
        ld hl,200 * 256 + 80
        ld b,FLIT
draw_cast_member:
        ld a,(frame_count)
        rlca
        rlca
        add a,b
        and 3
        push bc
        push hl
        call hunter_look
        ld a,b
        add a,FIRST_HUNTER_SPRITE
        ld c,a
        call put_sprite
        pop hl
        pop bc
        ld a,l
        add a,24
        ld l,a
        inc b
        ld a,b
        cp HUNTERS
        jr nz,draw_cast_member
        ld a,(frame_count)
        cpl
        ld h,a
        ld l,226
        ld a,RIGHT
        ld e,COLOUR_GLIMMER
        jp put_glimmer

draw_prompt:
        ld hl,no_prompt
        ld a,(frame_count)
        and 30h
        jp z,draw_text
        ld hl,coin_prompt
        ld a,(credits)
        cp 1
        jp c,draw_text
        ld hl,start_prompt
        jp z,draw_text
        ld hl,either_start_prompt
        jp draw_text

no_prompt:              TEXT 4, 27, COLOUR_HEADING, "                    "
coin_prompt:            TEXT 4, 27, COLOUR_HEADING, "    INSERT  COIN    "
start_prompt:           TEXT 4, 27, COLOUR_HEADING, "    PRESS  START    "
either_start_prompt:    TEXT 4, 27, COLOUR_HEADING, " PRESS START 1 OR 2 "

title_lines:
        TEXT 3, 8, COLOUR_QUIET, "NIGHTS IN THE HEDGEROW"
        TEXT 7, 11, COLOUR_FLIT_NAME, "FLIT THE BAT"
        TEXT 7, 12, COLOUR_QUIET, "GIVES CHASE"
        TEXT 7, 14, COLOUR_HOOT_NAME, "HOOT THE OWL"
        TEXT 7, 15, COLOUR_QUIET, "WAITS AHEAD"
        TEXT 7, 17, COLOUR_SILK_NAME, "SILK THE SPIDER"
        TEXT 7, 18, COLOUR_QUIET, "CLOSES THE NET"
        TEXT 7, 20, COLOUR_CROAK_NAME, "CROAK THE TOAD"
        TEXT 7, 21, COLOUR_QUIET, "LOSES HIS NERVE"
        TEXT 3, 24, COLOUR_POLLEN, TILE_DOT
        TEXT 5, 24, COLOUR_TEXT, "POLLEN"
        TEXT 13, 24, COLOUR_MOONFLOWER, TILE_ENERGIZER
        TEXT 15, 24, COLOUR_TEXT, "MOONFLOWER"
        dw 0

scent_warning:
        TEXT 3, 8, COLOUR_SILK_NAME, " THEY HAVE YOUR SCENT "
        dw 0
