; The three ways to choose an exit from a tile. Each takes
;       HL = the origin, the tile to be left
;       A  = the direction in which the hunter will arrive there
;       DE = the target (choose_random has none)
; and reaches its ..._done label with the exit in A. No way turns back, unless the
; origin is a dead end.

WHIM_MASK       equ 3

; The exit nearest the target as the crow flies. There is no search: a hunter
; knows nothing of the maze beyond the origin's four neighbours.
choose_nearest:
        ld (choice_target),de
        call begin_choice
        ld b,UP                         ; Counting down, ties go up, left, down, right.
choose_nearest_exit:
        call try_exit
        jr nc,choose_nearest_next
        ld de,(choice_target)
        call distance_squared
        call keep_if_cheaper
choose_nearest_next:
        dec b
        jp p,choose_nearest_exit
        ld a,(choice_direction)
choose_nearest_done:
        ret

; A direction from the generator or, if that is barred, the next one clockwise.
choose_random:
        call begin_choice
        call next_random
        ld c,4
choose_random_exit:
        and 3
        ld b,a
        call try_exit
        ld a,b
        jr c,choose_random_done
        inc a
        dec c
        jr nz,choose_random_exit
        ld a,(choice_direction)
choose_random_done:
        ret

; The exit with the strongest scent, or for a frightened hunter the weakest.
choose_scent:
        ld (choice_target),de
        call begin_choice
        ld b,UP
choose_scent_exit:
        call try_exit
        jr nc,choose_scent_next
        call scent_cost
        call keep_if_cheaper
choose_scent_next:
        dec b
        jp p,choose_scent_exit
        ld a,(choice_direction)
choose_scent_done:
        ret

; HL = a tile. Returns its cost in HL. Keeps B.
;       hunting:        64 * (255 - scent + noise) + squared distance / 4
;       frightened:     64 * (scent + noise)
; The noise is random, 0-3. A clear trail outweighs the rest; where there is none,
; a hunter wanders, drifting towards its target.
scent_cost:
        push hl
        call scent_at
        bit 0,(ix+FRIGHTENED)
        jr nz,scent_cost_whim
        cpl
scent_cost_whim:
        ld c,a
        call next_random
        and WHIM_MASK
        add a,c
        ld l,a
        ld h,0
        rl h
        rept 6
        add hl,hl
        endm
        pop de
        bit 0,(ix+FRIGHTENED)
        ret nz
        push hl
        ld hl,(choice_target)
        call distance_squared
        rept 2
        srl h
        rr l
        endm
        pop de
        add hl,de
        ret

; HL = the origin, A = the heading.
begin_choice:
        ld (choice_origin),hl
        ld (choice_heading),a
        xor TURN_ABOUT
        ld (choice_direction),a
        ld hl,0FFFFh
        ld (choice_cost),hl
        ret

; B = a direction. Sets the carry, and HL = the tile there, if that is neither the
; way back nor a wall. Keeps BC.
try_exit:
        ld a,(choice_heading)
        xor TURN_ABOUT
        xor b
        ret z
        ld hl,(choice_origin)
        ld a,b
        call advance
        jp is_open

; B = a direction, HL = its cost. An equal cost loses to the earlier exit. Keeps B.
keep_if_cheaper:
        ld de,(choice_cost)
        ld a,l
        sub e
        ld a,h
        sbc a,d
        ret nc
        ld (choice_cost),hl
        ld a,b
        ld (choice_direction),a
        ret
