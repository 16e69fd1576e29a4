; How the hunters move. IX and IY select the current one: see ram.asm.

EYES_SPEED      equ 2 * ONE_PIXEL
HOUSE_SPEED     equ ONE_PIXEL / 2
SPEED_UP_STEP   equ 4                   ; Five per cent for each of Flit's stages.

; Selects Flit. Keeps all but IX and IY.
first_hunter:
        ld ix,hunter_bytes
        ld iy,hunter_words
        ret

; Selects the next hunter, or sets Z if there is none. Keeps BC, DE and HL.
next_hunter:
        inc ix
        inc iy
        inc iy
        ld a,ixl
        cp low (hunter_bytes + HUNTERS)
        ret

; Returns FLIT, HOOT, SILK or CROAK in A, and Z for Flit. Keeps BC, DE and HL.
hunter_number:
        ld a,ixl
        sub low hunter_bytes
        ret

move_hunters:
        call first_hunter
move_hunter:
        call current_speed
        add a,(ix+PROGRESS)
move_hunter_pixel:
        ld (ix+PROGRESS),a
        sub ONE_PIXEL
        jr c,move_hunter_done
        push af
        call step_hunter
        pop af
        jr move_hunter_pixel
move_hunter_done:
        call next_hunter
        jr nz,move_hunter
        ret

; Returns the current hunter's speed in A. The first case that applies decides.
current_speed:
        xor a
        cp (ix+EYES)
        ld a,EYES_SPEED
        ret nz
        ld a,(ix+HOUSE)
        cp HOUSE_OUTSIDE
        ld a,HOUSE_SPEED
        ret nz
        bit 0,(ix+IN_TUNNEL)
        ld a,(hunter_tunnel_speed)
        ret nz
        bit 0,(ix+FRIGHTENED)
        ld a,(hunter_fright_speed)
        ret nz
        call hunter_number
        ld a,(hunter_speed)
        ret nz
        ld hl,speed_up
        bit 0,(hl)
        ret z
        add a,SPEED_UP_STEP
        inc hl
        bit 0,(hl)
        ret z
        add a,SPEED_UP_STEP
        ret

; Moves the current hunter by one pixel. Nothing else happens until that takes it
; over the edge of a tile, or to the centre of one.
step_hunter:
        ld a,(ix+EYES)
        and EYES_SINKING                ; EYES_SLIDING has this bit too.
        or (ix+HOUSE)
        dec a                           ; HOUSE_OUTSIDE
        jp nz,step_in_house
        ld a,(ix+DIRECTION)
        rrca
        jr c,step_hunter_vertically
        and 1                           ; 0 for right, 1 for left...
        add a,a
        dec a                           ; ...so -1 or +1.
        add a,(iy+POSITION_X)
        ld (iy+POSITION_X),a
        jr step_hunter_moved
step_hunter_vertically:
        rrca
        sbc a,a
        or 1                            ; +1 for down, -1 for up.
        add a,(iy+POSITION_Y)
        ld (iy+POSITION_Y),a
step_hunter_moved:
        inc a
        and 7
        cp TILE_CENTRE + 1
        jr z,reach_centre
        cp 2
        ret nc                          ; Neither the first pixel of a tile nor the last.
        ld l,(iy+POSITION_Y)
        ld h,(iy+POSITION_X)
        call put_hunter_at
        bit 0,(ix+EYES)                 ; EYES_HOMING
        ret z
        jp look_for_door

; At the centre of a tile, a hunter takes the exit that it chose a tile ago,
; and at once chooses its exit from the tile that this leads to.
reach_centre:
        ld l,(iy+TILE_Y)
        ld h,(iy+TILE_X)
        call take_exit
        push hl
        call advance
        call wrap_tile
        ld (iy+LOOK_AHEAD_Y),l
        ld (iy+LOOK_AHEAD_X),h
        pop hl
        ld (ix+IN_TUNNEL),1
        call is_inside_tunnel_mouths
        ret nc                          ; No choice at the edge of the screen: straight on.
        call tile_address
        set 2,h
        ld a,(hl)                       ; A tile's colour is also its rule of the road.
        cp COLOUR_TUNNEL
        jr z,reach_centre_choose
        ld (ix+IN_TUNNEL),0
        cp COLOUR_NO_UP
        jr nz,reach_centre_choose
        bit 0,(ix+FRIGHTENED)           ; Making no choice here is the whole no-upward-turn
        ret z                           ; rule. Frightened hunters and eyes are exempt.
reach_centre_choose:
        call steer
        ld (ix+NEXT_DIRECTION),a
        ret

; Returns the new direction in A. A pending reversal overrules the exit that was
; chosen; eyes put it off until they are whole again. Keeps HL.
take_exit:
        ld a,(ix+NEXT_DIRECTION)
        bit 0,(ix+REVERSAL)
        jr z,take_exit_turn
        bit 0,(ix+EYES)
        jr nz,take_exit_turn
        ld (ix+REVERSAL),0
        ld a,(ix+DIRECTION)
        xor TURN_ABOUT
        ld (ix+NEXT_DIRECTION),a
take_exit_turn:
        ld (ix+DIRECTION),a
        ret

; Puts the hunter at HL. Returns that position in DE, and its tile in HL.
put_hunter_at:
        ld (iy+POSITION_Y),l
        ld (iy+POSITION_X),h
        ld d,h
        ld e,l
        call position_to_tile
        ld (iy+TILE_Y),l
        ld (iy+TILE_X),h
        ret

; Tells every hunter to turn about.
reverse_hunters:
        ld hl,0101h
        ld (hunter_reversal),hl
        ld (hunter_reversal + 2),hl
        ret

; As the dots run out Flit speeds up, in two stages, and stops scattering. A death
; calms him until Croak is out of the house.
update_speed_up:
        ld a,(hunter_house + CROAK)
        cp HOUSE_INSIDE
        ret z
        ld a,(dots_eaten)
        ld b,a
        ld a,DOT_TOTAL
        sub b
        ld b,a
        ld hl,(speed_up_dots)
        ld a,l
        cp b
        ret c
        ld a,1
        ld (speed_up),a
        ld a,h
        cp b
        ret c
        ld a,1
        ld (speed_up + 1),a
        ret
