; The swarm.

FILES           equ 7
RANKS           equ 4
MEMBERS         equ FILES * RANKS
SPACING         equ 24                  ; Pixels from one to the next. Each is 16 x 16.
STRIDE          equ 2                   ; Pixels in a step.
LEFT_LIMIT      equ 4
RIGHT_LIMIT     equ 204
LANDING_Y       equ 232

; A member in RAM, from IX.
MEMBER_X        equ 0                   ; Its top left corner, in pixels.
MEMBER_Y        equ 1
MEMBER_TILE     equ 2                   ; The first of its pictures, or 0 if it is dead.
MEMBER_COLOUR   equ 3
MEMBER_POINTS   equ 4
MEMBER_SIZE     equ 5

; Moves one member by one step, and leaves IX at it.
march:
        call find_living
        call erase_member
        ld a,(heading)
        add a,(ix+MEMBER_X)
        ld (ix+MEMBER_X),a
        cp LEFT_LIMIT
        jr z,at_edge
        cp RIGHT_LIMIT
        jr nz,descend
at_edge:
        ld (turn_due),a                 ; The others finish this round first.
descend:
        ld a,(descent)
        add a,(ix+MEMBER_Y)
        ld (ix+MEMBER_Y),a
        cp LANDING_Y
        jr c,show_member
        ld (landed),a
show_member:
        call draw_member
        ret

; Points IX at the next member that is alive. The dead take no turn: that is the speed-up.
find_living:
        ld ix,(mover)
try_next:
        ld de,MEMBER_SIZE
        add ix,de
        push ix
        pop hl
        ld de,members + MEMBERS * MEMBER_SIZE
        or a
        sbc hl,de
        call z,start_round
        ld a,(ix+MEMBER_TILE)
        or a
        jr z,try_next
        ld (mover),ix
        ret

; Everyone has moved. If one of them reached an edge, all now turn and come down a row.
; Points IX at the first member.
start_round:
        ld hl,sound_step
        call play_sound
        ld ix,members
        xor a
        ld (descent),a
        ld hl,turn_due
        cp (hl)
        ret z
        ld (hl),a
        ld hl,heading
        sub (hl)
        ld (hl),a
        ld a,8
        ld (descent),a
        ret

; Fills the table of members, lowest rank first. Each wave starts lower, up to the eighth.
form_up:
        ld a,(wave)
        cp 7
        jr c,wave_height
        ld a,7
wave_height:
        add a,14
        add a,a
        add a,a
        add a,a
        ld (formation_y),a
        ld de,members
        ld hl,ranks
next_rank:
        ld a,30
next_file:
        ld (de),a                       ; MEMBER_X
        inc de
        push af
        ld a,(formation_y)
        ld (de),a                       ; MEMBER_Y
        inc de
        push hl
        ld bc,3
        ldir
        pop hl
        pop af
        add a,SPACING
        cp 30 + FILES * SPACING
        jr nz,next_file
        ld a,(formation_y)
        sub SPACING
        ld (formation_y),a
        inc hl
        inc hl
        inc hl
        ld a,(hl)
        or a
        jr nz,next_rank

        ld (turn_due),a
        ld (landed),a
        ld a,STRIDE
        ld (heading),a
        ld a,MEMBERS
        ld (living),a
        ld hl,members + (MEMBERS - 1) * MEMBER_SIZE
        ld (mover),hl
        ret

ranks:  db TILE_BEETLE, COLOUR_GREEN, 10h
        db TILE_BEETLE, COLOUR_BLUE, 20h
        db TILE_MOTH, COLOUR_VIOLET, 30h
        db TILE_MOTH, COLOUR_ROSE, 50h
        db 0
