; What the swarm lets fall. A drop is two bytes: its sprite's X, and its Y, which is 0 if it is unused.

DROPS           equ 3
DROP_SPEED      equ 2
DROP_ODDS       equ 7                   ; In 256 frames.

; The next of 256 numbers, in A: five times the last, plus 59. Each comes once before any repeats.
; Nothing else stirs it, so the same play always meets the same drops.
random:
        ld hl,seed
        ld a,(hl)
        add a,a
        add a,a
        add a,(hl)
        add a,59
        ld (hl),a
        ret

; Now and then the member at IX, which has just moved, lets one fall.
maybe_drop:
        call random
        cp DROP_ODDS
        ret nc
        ld hl,drops + 1
        ld b,DROPS
find_unused:
        ld a,(hl)
        or a
        jr z,let_fall
        inc hl
        inc hl
        djnz find_unused
        ret
let_fall:
        ld a,(ix+MEMBER_Y)
        add a,8
        ld (hl),a
        dec hl
        ld a,(ix+MEMBER_X)
        ld (hl),a
        ret

move_drops:
        ld hl,drops + 1
        ld b,DROPS
move_drop:
        ld a,(hl)
        or a
        jr z,drop_moved
        add a,DROP_SPEED
        cp LAMP_Y + 6
        jr c,drop_moved
        xor a                           ; It has reached the ground.
drop_moved:
        ld (hl),a
        inc hl
        inc hl
        djnz move_drop
        ret

; Sets the carry if a drop touches the lamp.
is_lamp_hit:
        ld hl,drops
        ld b,DROPS
test_drop:
        ld a,(lamp_x)
        sub (hl)
        inc hl
        add a,6                         ; Now 0 to 12, if they are within 6 pixels.
        cp 13
        jr nc,drop_misses
        ld a,LAMP_Y - 8
        cp (hl)
        ret c
drop_misses:
        inc hl
        djnz test_drop
        or a
        ret

clear_shots:
        xor a
        ld (spark_y),a
        ld hl,drops
        ld b,2 * DROPS
clear_drop:
        ld (hl),a
        inc hl
        djnz clear_drop
        ret
