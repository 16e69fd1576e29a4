; The house: who may leave it and when, and the way through its door.

SHARED_COUNTER_END equ 32

places_in_house:                        ; X of each hunter's place.
        db MIDDLE_X, MIDDLE_X, MIDDLE_X + 16, MIDDLE_X - 16
shared_limits:                          ; Dots after a death for Hoot, Silk and Croak.
        db 7, 17, SHARED_COUNTER_END

place_hunters:
        call first_hunter
        ld hl,MIDDLE_X * 256 + DOOR_Y
        call put_hunter_at
        call go_outside
        call next_hunter
place_hunter_inside:
        call own_place
        ld h,a
        ld l,HOUSE_Y
        call put_hunter_at
        ld (ix+DIRECTION),DOWN
        call next_hunter
        jr nz,place_hunter_inside
        ret

; Returns the X of the current hunter's place in A. Keeps BC and DE.
own_place:
        call hunter_number
        ld hl,places_in_house
        jp look_up_byte

; Finds the first of Hoot, Silk and Croak who is inside. Returns Z if there is
; one, with DE = 0, 1 or 2 and HL = its byte of hunter_house.
first_inside:
        ld hl,hunter_house + HOOT
        ld de,0
        ld b,HUNTERS - 1
first_inside_next:
        ld a,(hl)
        cp HOUSE_INSIDE
        ret z
        inc hl
        inc e
        djnz first_inside_next
        ret

; A dot counts for the first hunter inside; after a death, for all of them.
count_dot_for_house:
        ld hl,0
        ld (no_dot_timer),hl
        ld a,(shared_counter_active)
        or a
        jr nz,count_shared_dot
        call first_inside
        ret nz
        ld hl,house_counters
        add hl,de
        inc (hl)
        ret
count_shared_dot:
        ld hl,shared_counter
        inc (hl)
        ld a,(hl)
        cp SHARED_COUNTER_END
        ret c
        xor a
        ld (shared_counter_active),a
        ret

; Frees the first hunter inside once it has seen enough dots go, or when none has
; gone for a while. Flit never waits for dots. They queue for the door.
release_hunters:
        ld hl,(hunter_house)
        ld a,l
        and h
        ld hl,(hunter_house + 2)
        and l
        and h
        ret nz                          ; Nobody is HOUSE_INSIDE, which is 0.
        ld hl,hunter_house
        ld bc,HUNTERS
        ld a,HOUSE_SLIDING
        cpir
        ret z
        ld hl,hunter_house + FLIT
        ld a,(hl)
        cp HOUSE_INSIDE
        jr z,release
        call tick_no_dot_timer
        jr z,release_first_inside
        call first_inside
        ret nz
        call has_waited_enough
        ret c
release_first_inside:
        call first_inside
        ret nz
release:
        ld (hl),HOUSE_SLIDING
        ret

; Returns Z, and starts again, when the timer reaches its limit.
tick_no_dot_timer:
        ld hl,(no_dot_timer)
        inc hl
        ld (no_dot_timer),hl
        ld de,(no_dot_limit)
        or a
        sbc hl,de
        ret nz
        ld (no_dot_timer),hl
        ret

; DE = 0, 1 or 2 for Hoot, Silk or Croak. Carry clear if it has.
has_waited_enough:
        ld a,(shared_counter_active)
        or a
        ld a,(shared_counter)
        ld hl,shared_limits
        jr nz,has_waited_compare
        ld hl,house_counters
        add hl,de
        ld a,(hl)
        ld hl,house_limits
has_waited_compare:
        add hl,de
        cp (hl)
        ret

; Moves a hunter who is anywhere between the door and its place by one pixel.
step_in_house:
        ld l,(iy+POSITION_Y)
        ld h,(iy+POSITION_X)
        ld a,(ix+EYES)
        or a
        jr nz,step_into_house
        ld a,(ix+HOUSE)
        cp HOUSE_INSIDE
        ret z
        cp HOUSE_RISING
        jr z,rise
        ld a,MIDDLE_X
        call slide
        ret nz
        ld (ix+HOUSE),HOUSE_RISING
        ret
rise:
        ld a,UP
        call advance_hunter
        ld a,e
        cp DOOR_Y
        ret nz

; Above the door a hunter is between two tiles. It sets off for the left one.
go_outside:
        ld (ix+HOUSE),HOUSE_OUTSIDE
        ld (ix+DIRECTION),LEFT
        ld (ix+NEXT_DIRECTION),LEFT
        ld (iy+LOOK_AHEAD_Y),low HOME_TILE
        ld (iy+LOOK_AHEAD_X),high HOME_TILE
        ret

; DE = the position of a pair of eyes.
look_for_door:
        ld a,d
        cp MIDDLE_X
        ret nz
        ld a,e
        cp DOOR_Y
        ret nz
        ld (ix+EYES),EYES_SINKING
        ret

; A = the hunter's EYES state, HL = its position.
step_into_house:
        cp EYES_SINKING
        jr z,sink
        ex de,hl
        call own_place
        ex de,hl
        call slide
        ret nz
        ld (ix+EYES),EYES_NONE
        ld (ix+FRIGHTENED),0
        ld (ix+HOUSE),HOUSE_INSIDE
        ret
sink:
        ld a,DOWN
        call advance_hunter
        ld a,e
        cp HOUSE_Y
        ret nz
        ld (ix+EYES),EYES_SLIDING
        ret

; Moves the hunter at HL a pixel towards the X in A. Returns Z if it was there.
slide:
        cp h
        ret z
        ld a,LEFT
        jr nc,slide_along
        ld a,RIGHT
slide_along:
        call advance_hunter
        or 1
        ret

; Moves the hunter at HL a pixel in direction A, and returns its position in DE.
advance_hunter:
        ld (ix+DIRECTION),a
        call advance
        jp put_hunter_at
