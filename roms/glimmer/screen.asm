; Putting letters, icons and sprites on the screen. SET 2,H leads from a cell of
; tile RAM to its colour.

; Draws the TEXT lines from HL up to a zero word, one in each frame.
draw_lines:
        call announce
        inc hl
        ld a,(hl)
        dec hl
        or a
        jr nz,draw_lines
        ret

; Draws the PANEL_TEXT line at HL, and returns HL just past it.
draw_panel_text:
        ld bc,-1
        jr draw_letters

; Draws the TEXT line at HL, and returns HL just past it.
draw_text:
        ld bc,-32

; BC = from one cell to the next on its right.
draw_letters:
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld a,(hl)
        ex af,af'                       ; The colour waits in A'.
        ex de,hl
draw_letter:
        inc de
        ld a,(de)
        or a
        jr z,draw_letters_done
        ld (hl),a
        ex af,af'
        set 2,h
        ld (hl),a
        res 2,h
        ex af,af'
        add hl,bc
        jr draw_letter
draw_letters_done:
        ex de,hl
        inc hl
        ret

; Draws the two BCD digits of A in a panel, and moves HL past them. C is the tile
; for a zero: start with a blank to hide leading zeros. Keeps DE.
draw_digits:
        ld b,a
        rept 4
        rrca
        endm
        call draw_digit
        ld a,b
draw_digit:
        and 0Fh
        jr z,draw_zero
        ld c,'0'
draw_zero:
        add a,c
        ld (hl),a
        dec hl
        ret

; Draws four tiles from code E on, in colour D, with the top left at HL in row 34.
; Keeps BC, D and HL.
draw_icon:
        push hl
        call draw_icon_row
        ld a,ROW_35 - ROW_34 + 1
        call add_to_hl
        call draw_icon_row
        pop hl
        ret
draw_icon_row:
        ld (hl),e
        inc e
        set 2,h
        ld (hl),d
        dec hl
        ld (hl),d
        res 2,h
        ld (hl),e
        inc e
        ret

; Shows sprite C with code D and colour E, centred on the position HL.
put_sprite:
        push hl
        call dress_sprite
        pop hl

; Centres sprite C on the position HL. Keeps C.
place_sprite:
        ld a,(flipped)
        or a
        jr nz,place_flipped_sprite
        ld a,8
        sub l
place_sprite_registers:
        ld e,a
        ld a,c
        cp 3                            ; The board shows sprites 1 and 2 a pixel to the left.
        ld a,h
        sbc a,-7
        ld d,a
        ld a,c
        add a,a
        ld hl,SPRITE_PLACES
        add a,l
        ld l,a
        ld (hl),d
        inc l
        ld (hl),e
        ret
place_flipped_sprite:                   ; The flip latch leaves sprites to the program.
        xor a
        sub h
        ld h,a
        ld a,8
        add a,l
        jr place_sprite_registers

; Gives sprite C the code D and the colour E. Keeps C.
dress_sprite:
        ld a,c
        add a,a
        ld hl,SPRITE_LOOKS
        add a,l
        ld l,a
        ld a,(flipped)
        neg
        and MIRROR_X + MIRROR_Y
        sla d
        sla d
        or d
        ld (hl),a
        inc l
        ld (hl),e
        ret

; A = a sprite. Keeps BC and DE.
hide_sprite:
        add a,a
        ld hl,SPRITE_LOOKS + 1
        add a,l
        ld l,a
        ld (hl),COLOUR_NONE
        ret
