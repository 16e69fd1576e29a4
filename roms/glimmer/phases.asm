; Scatter and chase. One timer runs through all the phases, and stands still while
; the hunters are frightened.

tick_phase:
        ld a,(fright_active)
        or a
        ret nz
        ld a,(phase_index)
        cp FINAL_PHASE
        ret z
        ld de,(phase_timer)
        inc de
        ld (phase_timer),de
        ld hl,phase_ends
        call look_up_word
        or a
        sbc hl,de
        ret nz
change_phase:
        ld hl,phase_index
        inc (hl)
        jp reverse_hunters
