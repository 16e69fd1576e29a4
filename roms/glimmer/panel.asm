; The two rows above the maze, and the two below it.

PANEL_SIZE      equ 64
HEADER          equ TILE_RAM + VIDEO_RAM_SIZE - PANEL_SIZE
FOOTER          equ TILE_RAM
MOST_SPARE_LIVES equ 5

; Makes the screen ready for the title or for a player's turn. Takes two frames.
prepare_panel:
        call next_frame
        call hide_sprites
        call face_table_side
        call draw_headings
        call next_frame
        ld hl,FOOTER
        jr clear_panel
clear_header:
        ld hl,HEADER
clear_panel:
        ld b,PANEL_SIZE
clear_panel_cell:
        ld (hl),TILE_BLANK
        set 2,h
        ld (hl),COLOUR_TEXT
        res 2,h
        inc hl
        djnz clear_panel_cell
        ret

; In a cocktail table the second player sits opposite the first.
face_table_side:
        ld a,(IN1)
        cpl
        rlca                            ; BIT_UPRIGHT
        ld hl,turn
        and (hl)
        ld (flipped),a
        ld (FLIP_SCREEN),a
        ret

draw_headings:
        ld hl,best_heading
        call draw_panel_text
        ld hl,first_turn_headings
        ld a,(turn)
        or a
        jr z,draw_player_headings
        ld hl,second_turn_headings
draw_player_headings:
        call draw_panel_text
        jp draw_panel_text

best_heading:
        PANEL_TEXT 13, ROW_0, COLOUR_QUIET, "BEST"
first_turn_headings:
        PANEL_TEXT 4, ROW_0, COLOUR_HEADING, "ONE"
        PANEL_TEXT 24, ROW_0, COLOUR_QUIET, "TWO"
second_turn_headings:
        PANEL_TEXT 4, ROW_0, COLOUR_QUIET, "ONE"
        PANEL_TEXT 24, ROW_0, COLOUR_HEADING, "TWO"

; Every other frame, redraws one of four things from RAM. Nothing else needs to
; know that they show.
update_panel:
        ld a,(frame_count)
        rrca
        ret c
        and 3
        ld hl,panel_jobs
        call look_up_word
        jp (hl)

panel_jobs:
        dw draw_first_score, draw_high_score, draw_second_score, draw_footer

draw_first_score:
        ld de,score + 2
        ld hl,ROW_1 - 1
        jr draw_score
draw_high_score:
        ld de,high_score + 2
        ld hl,ROW_1 - 11
        jr draw_score
draw_second_score:
        ld de,score2 + 2
        ld hl,ROW_1 - 21

; DE = the highest byte of a score, HL = the leftmost cell.
draw_score:
        ld c,TILE_BLANK
        ld a,(de)
        call draw_digits
        dec de
        ld a,(de)
        call draw_digits
        dec de
        ld a,(de)
        ld c,'0'
        jp draw_digits

draw_footer:
        ld a,(mode)
        cp MODE_GAME
        jr z,draw_spare_life
        ld a,(credits)
        cp FREE_PLAY
        ld hl,free_play_text
        jp z,draw_panel_text
        ld hl,credit_text
        call draw_panel_text
        ld a,(credits)
        ld hl,ROW_35 - 8
        ld c,'0'
        jp draw_digits

free_play_text: PANEL_TEXT 1, ROW_35, COLOUR_QUIET, "FREE PLAY"
credit_text:    PANEL_TEXT 1, ROW_35, COLOUR_QUIET, "CREDIT "

; Draws one of the places for spare lives, a different one each time. An empty
; place holds a firefly too, drawn in black.
draw_spare_life:
        ld a,(frame_count)
        rept 3
        rrca
        endm
        and 7
        cp MOST_SPARE_LIVES
        ret nc
        ld b,a
        add a,a
        neg
        ld hl,ROW_34
        add a,l
        ld l,a
        inc b
        ld de,COLOUR_GLIMMER * 256 + TILE_SPARE_LIFE
        ld a,(lives)
        scf
        sbc a,b
        jp nc,draw_icon
        ld d,COLOUR_NONE
        jp draw_icon

; Counts up to the level in BCD, and then takes a frame to draw it.
draw_level_number:
        ld a,(level)
        ld b,a
        inc b
        xor a
        ld d,a
count_level:
        add a,1
        daa
        jr nc,count_level_next
        inc d
count_level_next:
        djnz count_level
        ld e,a
        call next_frame
        ld hl,ROW_35 - 11
        ld c,TILE_BLANK
        ld a,d
        call draw_digits
        ld a,e
        call draw_digits
        ld hl,night_text
        jp draw_panel_text

night_text:     PANEL_TEXT 10, ROW_34, COLOUR_QUIET, "NIGHT"
