; Positions, tiles and distances. constants.asm explains the coordinates. All of
; these keep BC and DE.

; Moves the position or tile in HL one step in direction A. Each coordinate wraps
; by itself, which is all that there is to the tunnel. Keeps A.
advance:
        bit 0,a
        jr nz,advance_vertically
        dec h
        bit 1,a
        ret z
        inc h
        inc h
        ret
advance_vertically:
        inc l
        bit 1,a
        ret z
        dec l
        dec l
        ret

position_to_tile:
        ld a,h
        rept 3
        rrca
        endm
        and 1Fh
        add a,TILE_X_BIAS
        ld h,a
        ld a,l
        rept 3
        rrca
        endm
        and 1Fh
        add a,TILE_Y_BIAS
        ld l,a
        ret

; The world is 32 tiles round: the screen's 28, and two more on either side.
wrap_tile:
        ld a,h
        sub TILE_X_BIAS
        and 1Fh
        add a,TILE_X_BIAS
        ld h,a
        ret

; Sets the carry if the tile in HL is in columns 1-26. Keeps HL.
is_inside_tunnel_mouths:
        ld a,COLUMN_0_X - 1
        sub h
        cp SCREEN_COLUMNS - 2
        ret

; Turns the tile in HL into its address in tile RAM, 32 * column + row counting
; from the biases. The hidden columns fall in the panels, which hold no walls.
tile_address:
        ld a,h
        sub TILE_X_BIAS
        rept 3
        rrca
        endm
        ld h,a
        xor l
        and 0E0h
        xor l                           ; Three bits of X above five of Y.
        ld l,a
        ld a,h
        and 3
        or high TILE_RAM
        ld h,a
        ret

; Sets the carry if the tile in HL is not a wall. Keeps HL.
is_open:
        push hl
        call tile_address
        ld a,(hl)
        pop hl
        cp FIRST_WALL_TILE
        ret

; Returns Z if HL and DE are the same tile. Keeps HL.
same_tile:
        ld a,l
        cp e
        ret nz
        ld a,h
        cp d
        ret

; Returns in HL the squared distance between the tiles HL and DE. Comparing squares
; spares a root, and a table spares the multiplications that the Z80 lacks.
distance_squared:
        push bc
        ld a,h
        sub d
        jr nc,distance_squared_y
        neg
distance_squared_y:
        ld c,a
        ld a,l
        sub e
        jr nc,distance_squared_sum
        neg
distance_squared_sum:
        ld h,high squares
        ld l,c
        ld c,(hl)
        inc h
        ld b,(hl)
        ld l,a
        ld a,(hl)
        dec h
        ld l,(hl)
        ld h,a
        add hl,bc
        pop bc
        ret

; A page of low bytes, and then a page of high bytes.
        org ($ + 0FFh) and 0FF00h
squares:
        rept 256, n
        db low (n * n)
        endm
        rept 256, n
        db high (n * n)
        endm
