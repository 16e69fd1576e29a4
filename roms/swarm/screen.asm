; Everything that is drawn.
;
; There are too few sprites for a swarm, so its members are made of tiles. tiles.txt
; has each in four pictures of 3 x 2 tiles, every one two pixels right of the last.

SHEET_WIDTH     equ 12                  ; In tiles.
MESSAGE_LENGTH  equ 22

; Finds the member at IX in tile RAM. Returns its top left tile in HL, its picture
; (0 to 3) in C, its width in tiles in B, and the distance to the next column in DE.
locate_member:
        ld a,(ix+MEMBER_X)
        and 0F8h
        ld l,a
        ld h,0
        add hl,hl
        add hl,hl
        ex de,hl                        ; 32 * column.
        ld a,(ix+MEMBER_Y)
        rrca
        rrca
        rrca                            ; The row: Y is a multiple of 8.
        ld hl,ORIGIN
        ld c,a
        ld b,0
        add hl,bc
        sbc hl,de
        ld de,-32
        ld a,(ix+MEMBER_X)
        rrca
        and 3
        ld c,a
        ld b,2                          ; The first picture leaves its third column to a neighbour.
        ret z
        inc b
        ret

erase_member:
        call locate_member
erase_column:
        ld (hl),TILE_BLANK
        inc hl
        ld (hl),TILE_BLANK
        dec hl
        add hl,de
        djnz erase_column
        ret

draw_member:
        call locate_member
        ld a,c
        add a,a
        add a,c
        add a,(ix+MEMBER_TILE)
        ld c,(ix+MEMBER_COLOUR)
draw_column:
        ld (hl),a
        inc hl
        add a,SHEET_WIDTH
        ld (hl),a
        sub SHEET_WIDTH - 1
        set 2,h                         ; From the tiles to their colours.
        ld (hl),c
        dec hl
        ld (hl),c
        res 2,h
        add hl,de
        djnz draw_column
        ret

; Shows a burst for a moment, at X = D and Y = E.
start_burst:
        ld (burst_y),de
        ld a,12
        ld (burst_frames),a
        ret

draw_sprites:
        ld hl,SPRITE_LOOKS + 2          ; Sprites 1 and 2 appear a pixel to the left, so
        ld de,(burst_y)                 ; their X has 1 added.
        inc d
        ld a,(burst_frames)
        or a
        jr z,burst_over
        dec a
        ld (burst_frames),a
        jr draw_burst
burst_over:
        ld e,a
draw_burst:
        rrca
        and MIRROR_X + MIRROR_Y         ; It flickers.
        add a,SPRITE_BURST * 4
        ld c,COLOUR_LAMP
        call put_sprite
        ld de,(spark_y)
        inc d
        ld a,SPRITE_SPARK * 4
        call put_sprite
        ld a,(lamp_x)
        ld d,a
        ld e,LAMP_Y
        ld a,(stage)
        cp STAGE_DYING
        ld a,SPRITE_LAMP * 4
        jr c,draw_lamp
        ld a,SPRITE_DARK_LAMP * 4
draw_lamp:
        call put_sprite
        ld iy,drops
        ld c,COLOUR_GREEN
        ld b,DROPS
draw_drop:
        ld d,(iy+0)
        ld e,(iy+1)
        ld a,SPRITE_DROP * 4
        call put_sprite
        inc iy
        inc iy
        djnz draw_drop
        ret

; Gives the sprite at HL, in SPRITE_LOOKS, the look A and the colour C, at X = D and Y = E.
; A Y of 0 hides it. Moves HL to the next sprite, and keeps BC.
put_sprite:
        inc e
        dec e
        jr nz,put_look
        xor a                           ; Sprite code 0 is empty.
put_look:
        ld (hl),a
        inc hl
        ld (hl),c
        inc hl
        push hl
        push de
        ld de,SPRITE_PLACES - SPRITE_LOOKS - 2
        add hl,de
        pop de
        ld a,239
        sub d
        ld (hl),a
        inc hl
        ld a,272 - 256
        sub e
        ld (hl),a
        pop hl
        ret

; The score and the lives. In these rows, the next column is one address lower.
draw_panel:
        ld hl,ROW_1 - 2
        ld de,score + 2
        ld b,3
draw_digits:
        ld a,(de)
        rrca
        rrca
        rrca
        rrca
        call put_digit
        ld a,(de)
        call put_digit
        dec de
        djnz draw_digits
        ld hl,ROW_1 - 25
        ld a,(lives)
put_digit:
        and 0Fh
        add a,"0"
        ld (hl),a
        dec hl
        ret

; Writes the text at HL under the ground.
draw_message:
        ld de,ROW_35 - 3
        ld b,MESSAGE_LENGTH

; Writes B letters from HL to DE, in one of the top or bottom two rows.
put_text:
        ld a,(hl)
        ld (de),a
        inc hl
        dec de
        djnz put_text
        ret

; Blanks rows 2 to 31, and draws the ground under them.
clear_sky:
        ld hl,PLAYFIELD
        ld c,SCREEN_COLUMNS
clear_column:
        ld b,30
clear_tile:
        ld (hl),TILE_BLANK
        inc hl
        djnz clear_tile
        ld (hl),TILE_GRASS
        set 2,h
        ld (hl),COLOUR_GREEN
        res 2,h
        inc hl
        inc hl
        dec c
        jr nz,clear_column
        ret

; What never changes. It takes most of a frame, so it ends by waiting for the next.
draw_scenery:
        ld hl,TILE_RAM
        ld de,TILE_RAM + 1
        ld bc,VIDEO_RAM_SIZE
        ld (hl),TILE_BLANK
        ldir
        ld bc,VIDEO_RAM_SIZE - 1
        ld (hl),COLOUR_TEXT
        ldir
        ld hl,heading_text
        ld de,ROW_0 - 2
        ld b,24
        call put_text
        jp wait_for_frame

heading_text:
        db "SCORE    SWARM     LAMPS"
