; The hunters' random numbers: a linear congruential generator of period 65,536.

; random_index = 261 * random_index + 13849. Returns its top two bits, which are
; the least regular, in bits 0-1 of A. Keeps BC.
next_random:
        ld hl,(random_index)
        ld d,h
        ld e,l
        add hl,hl
        add hl,hl
        add hl,de
        ld a,h
        add a,e
        ld h,a
        ld de,13849
        add hl,de
        ld (random_index),hl
        ld a,h
        rlca
        rlca
        ret

; Every life and level starts from the same value, so the same moves always meet
; the same hunters, and a player can learn a pattern. The DIP switch ends that.
restart_random:
        ld a,(DSW)
        bit DIP_SEEDED,a
        ret z
        ld hl,0
        ld (random_index),hl
        ret

; Unseeded, the generator also runs on the title page, or the first game after
; power-on would still be predictable.
stir_random:
        ld a,(DSW)
        bit DIP_SEEDED,a
        ret nz
        ld a,(step)
        cp STEP_TITLE
        ret nz
        ld a,(mode)
        cp MODE_BOOT
        ret z
        jr next_random
