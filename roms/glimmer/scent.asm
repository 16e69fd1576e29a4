; The player's trail. It is laid only when the DIP switch asks for scent hunters.

FRESH_SCENT     equ 255
SCENT_SLICES    equ 8
SCENT_FADE      equ 2                   ; In each pass: a trail lasts 1,024 frames.

; HL = the tile that the player has just left.
leave_scent:
        ld a,(DSW)
        bit DIP_CLASSIC,a
        ret nz
        call scent_address
        ret nc
        ld (hl),FRESH_SCENT
        ret

; HL = a tile. Returns its scent in A. Keeps BC.
scent_at:
        call scent_address
        ld a,0
        ret nc
        ld a,(hl)
        ret

; HL = a tile. If the grid covers it, sets the carry and returns its address in HL.
; Keeps BC.
scent_address:
        ld a,COLUMN_0_X - SCENT_LEFT
        sub h
        cp SCENT_COLUMNS
        ret nc
        ld e,a
        ld a,l
        sub ROW_0_Y + SCENT_TOP
        cp SCENT_ROWS
        ret nc
        ld l,a                          ; The row times 26, as (row * 3 * 4 + row) * 2.
        add a,a
        add a,l
        ld d,l
        ld l,a
        ld h,0
        add hl,hl
        add hl,hl
        ld a,e
        ld e,d
        ld d,0
        add hl,de
        add hl,hl
        ld e,a
        add hl,de
        ld de,scent_grid
        add hl,de
        scf
        ret

; The whole grid would take two thirds of a frame, so each frame fades a slice.
fade_scent:
        ld a,(DSW)
        bit DIP_CLASSIC,a
        ret nz
        ld a,(scent_slice)
        inc a
        and SCENT_SLICES - 1
        ld (scent_slice),a
        ld hl,scent_slices
        call look_up_word
        ld b,SCENT_SIZE / SCENT_SLICES
        ld c,SCENT_FADE
fade_scent_tile:
        ld a,(hl)
        sub c
        jr nc,fade_scent_store
        xor a
fade_scent_store:
        ld (hl),a
        inc hl
        djnz fade_scent_tile
        ret

scent_slices:
        rept SCENT_SLICES, slice
        dw scent_grid + slice * (SCENT_SIZE / SCENT_SLICES)
        endm
