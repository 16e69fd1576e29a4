; The row of bonus items at the bottom right: one for each of the last six levels.
;
; THE KILL SCREEN. `level` counts from 0, so the routine adds 1, in eight bits. On
; level 256 that makes 0, which passes for an early level; and DJNZ, told to loop 0
; times, loops 256. The icons run off the end of their row into the next addresses
; of video RAM, which are the right half of the maze, and their codes and colours
; come from whatever follows the table in ROM. Too few dots are left to clear it.

TROPHY_PLACES   equ 6

draw_trophies:
        ld a,(level)
        inc a
        ld b,a
        ld hl,trophies
        sub TROPHY_PLACES
        jr c,draw_trophies_row
        ld b,TROPHY_PLACES              ; The row is full: skip A of the earliest.
        cp BONUS_KINDS
        jr c,draw_trophies_skip
        ld a,BONUS_KINDS - 1
draw_trophies_skip:
        add a,a
        call add_to_hl
draw_trophies_row:
        ld de,ROW_34 - 26
draw_trophy:
        call next_frame
        push hl
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        ex de,hl
        call draw_icon
        ex de,hl
        pop hl
        inc hl
        inc hl
        inc de
        inc de
        djnz draw_trophy
        ret

; The first tile and the colour of each level's item.
trophies:
        db TILE_KEEPSAKE, COLOUR_CLOVER
        db TILE_KEEPSAKE + 4, COLOUR_HOOT
        db TILE_KEEPSAKE + 8, COLOUR_SILK
        db TILE_KEEPSAKE + 12, COLOUR_BLUEBELL
        db TILE_KEEPSAKE + 16, COLOUR_POLLEN
        rept TROPHY_PLACES
        db TILE_KEEPSAKE + 20, COLOUR_DAWN
        endm
