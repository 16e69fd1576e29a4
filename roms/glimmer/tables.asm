; Reading tables. All of these keep BC and DE.

; HL = HL + A.
add_to_hl:
        add a,l
        ld l,a
        ret nc
        inc h
        ret

; A = byte number A of the table at HL.
look_up_byte:
        call add_to_hl
        ld a,(hl)
        ret

; HL = word number A of the table at HL.
look_up_word:
        add a,a
        call add_to_hl
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        ret

; Returns NZ if the array at HL has a byte other than 0 for any hunter.
any_hunter:
        ld a,(hl)
        rept HUNTERS - 1
        inc hl
        or (hl)
        endm
        ret
