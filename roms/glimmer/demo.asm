; The player of the demo. She is not clever, so the demo ends by itself.

DEMO_SAFE_DISTANCE      equ 30          ; Squared. Hunters further off are ignored.
DEMO_ONWARD_APPEAL      equ 8
DEMO_DOT_APPEAL         equ 4

; On entering a tile, takes its most appealing exit.
steer_demo:
        ld b,UP
        ld de,0                         ; D = the best appeal so far, E = its direction.
steer_demo_exit:
        ld a,b
        call can_player_go
        jr nc,steer_demo_next
        push de
        call demo_appeal
        pop de
        cp d
        jr c,steer_demo_next
        ld d,a
        ld e,b
steer_demo_next:
        dec b
        jp p,steer_demo_exit
        ld a,e
        jp face_player

; B = a direction. Returns its appeal in A. Keeps B.
demo_appeal:
        ld hl,(player_tile)
        ld a,b
        call advance
        push bc
        push hl
        call demo_safety
        pop hl
        pop bc
        ld c,a
        call tile_address
        ld a,(hl)
        call is_edible
        ld a,DEMO_DOT_APPEAL
        jr z,demo_appeal_onward
        xor a
demo_appeal_onward:
        add a,c
        ld c,a
        ld a,(player_direction)
        xor TURN_ABOUT
        cp b
        ld a,c
        ret z
        ld a,(frame_count)              ; A random choice that leaves the hunters' generator alone.
        rrca
        add a,b
        and 3
        add a,c
        add a,DEMO_ONWARD_APPEAL
        ret

; HL = a tile. Returns in A the squared distance to the nearest dangerous hunter.
demo_safety:
        ex de,hl
        ld c,DEMO_SAFE_DISTANCE
        call first_hunter
demo_safety_hunter:
        ld a,(ix+FRIGHTENED)
        or a
        jr nz,demo_safety_next
        ld l,(iy+TILE_Y)
        ld h,(iy+TILE_X)
        call distance_squared
        ld a,h
        or a
        jr nz,demo_safety_next
        ld a,l
        cp c
        jr nc,demo_safety_next
        ld c,a
demo_safety_next:
        call next_hunter
        jr nz,demo_safety_hunter
        ld a,c
        ret
