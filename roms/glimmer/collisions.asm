; To share a tile is to touch.

CATCH_FRAMES    equ 30

; Sets the carry if a hunter has caught the player.
check_collisions:
        ld a,(player_tile)
        ld hl,hunter_tile               ; Most of the time nobody is even in her row.
        ld b,HUNTERS
check_row:
        cp (hl)
        jr z,check_tiles
        inc hl
        inc hl
        djnz check_row
        or a
        ret
check_tiles:
        ld de,(player_tile)
        call first_hunter
check_tile:
        ld l,(iy+TILE_Y)
        ld h,(iy+TILE_X)
        call same_tile
        call z,is_solid
        jr z,touch
        call next_hunter
        jr nz,check_tile
        ret

; Returns Z if the current hunter is out of the house and is not eyes.
is_solid:
        ld a,(ix+HOUSE)
        xor HOUSE_OUTSIDE
        or (ix+EYES)
        ret

touch:
        bit 0,(ix+FRIGHTENED)
        scf
        ret z

; Each hunter caught on one energizer is worth twice the last.
catch_hunter:
        ld (ix+EYES),EYES_HOMING
        ld hl,catch_count
        inc (hl)
        ld a,(hl)
        call award_prize
        ld hl,track_catch
        call play_track
        ld a,CATCH_FRAMES
        ld (catch_pause),a
        call hunter_number
        ld b,a
        call next_frame
        call draw_catch
        ld hl,catch_pause
catch_hunter_pause:
        call next_frame
        dec (hl)
        jr nz,catch_hunter_pause
        or a
        ret
