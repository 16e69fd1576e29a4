; Glimmer: the stick, flight and eating.

ONE_PIXEL       equ 64                  ; The unit of speeds and progress.
DOT_STALL       equ 1
ENERGIZER_STALL equ 3

place_player:
        ld hl,MIDDLE_X * 256 + START_Y
        ld (player_position),hl
        call position_to_tile
        ld (player_tile),hl
        ld a,LEFT

; A = a direction.
face_player:
        ld (player_direction),a
        ld hl,vectors
        call look_up_word
        ld (player_vector),hl
        ret

move_player:
        ld a,(mode)
        cp MODE_GAME
        call z,obey_stick
        ld hl,player_stall
        ld a,(hl)
        or a
        jr z,fly
        dec (hl)
        ret
fly:
        ld hl,(player_tile)
        push hl
        call spend_progress
        call eat
        pop hl
        ld de,(player_tile)
        call same_tile
        ret z
        call leave_scent
        ld a,(mode)
        cp MODE_GAME
        ret z
        jp steer_demo

; Adds a frame's speed to her progress, and takes a step for each whole pixel.
spend_progress:
        ld hl,player_speed
        ld a,(fright_active)
        call look_up_byte               ; player_fright_speed comes next.
        ld hl,player_progress
        add a,(hl)
spend_progress_pixel:
        ld (player_progress),a
        sub ONE_PIXEL
        ret c
        push af
        call step_player
        pop af
        jr spend_progress_pixel

; Turns to the first direction held in which the next tile is open. That may be
; anywhere within the current tile: step_player cuts the corner.
obey_stick:
        ld a,(flipped)
        or a
        ld a,(IN0)
        jr z,obey_stick_bits
        ld a,(IN1)
obey_stick_bits:
        ld c,a
        ld de,stick_directions
        ld b,4
obey_stick_bit:
        rr c
        jr c,obey_stick_next
        ld a,(de)
        call can_player_go
        ld a,(de)
        jr c,face_player
obey_stick_next:
        inc de
        djnz obey_stick_bit
        ret

stick_directions:
        db UP, LEFT, RIGHT, DOWN        ; In the order of the port's bits.

; A = a direction. Carry set if the way is open. Keeps BC and DE.
can_player_go:
        ld hl,(player_tile)
        call advance
        bit 0,a
        jp z,is_open
        call is_inside_tunnel_mouths    ; Off screen there are no walls to stop her.
        ret nc
        jp is_open

; Moves one pixel on, unless she is at the centre of a tile and faces a wall.
; After an early or late turn she also moves one pixel towards the middle of the
; path, so a corner is taken diagonally, and sooner than a hunter can take it.
step_player:
        ld hl,(player_position)
        ld a,(player_direction)
        ld c,a
        rrca
        jr c,step_player_vertically
        ld a,l
        call towards_centre
        ld l,a
        ld a,h
        jr step_player_ahead
step_player_vertically:
        ld a,h
        call towards_centre
        ld h,a
        ld a,l
step_player_ahead:
        ld (player_position),hl
        and 7
        cp TILE_CENTRE
        jr nz,step_player_advance
        ld a,c
        call can_player_go
        ret nc
        ld hl,(player_position)
step_player_advance:
        ld a,c
        call advance
        ld (player_position),hl
        call position_to_tile
        ld (player_tile),hl
        ret

; Moves the coordinate in A one pixel nearer the centre of its tile. Changes B.
towards_centre:
        ld b,a
        and 7
        cp TILE_CENTRE
        ld a,b
        ret z
        inc a
        ret c
        sub 2
        ret

; Video RAM is the only record of the dots: she eats what is drawn on her tile.
eat:
        ld hl,(player_tile)
        call tile_address
        ld a,(hl)
        cp TILE_ENERGIZER
        jr z,eat_energizer
        cp TILE_DOT
        ret nz
        ld a,DOT_STALL
        ld de,10h
        call swallow
        jp play_dot_note
eat_energizer:
        ld a,ENERGIZER_STALL
        ld de,50h
        call swallow
        ld hl,track_energizer
        call play_track
        jp start_fright

; HL = the cell, A = frames to stall, DE = points.
swallow:
        ld (hl),TILE_BLANK
        ld (player_stall),a
        call add_score
        ld hl,dots_eaten
        inc (hl)
        call offer_bonus
        jp count_dot_for_house

vectors:
        dw 0FF00h, 0001h, 0100h, 00FFh  ; Right, down, left, up.
