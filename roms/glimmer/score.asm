; Scores are six BCD digits, lowest byte first.

prizes:
        dw 100h, 200h, 400h, 800h, 1600h, 3200h
extra_life_scores:                      ; In hundreds, by the DIP switches.
        dw 100h, 150h, 200h, 0FFFFh

; A = the number of a prize.
award_prize:
        ld hl,prizes
        call look_up_word
        ex de,hl

; DE = points, in BCD. The demo scores nothing.
add_score:
        ld a,(mode)
        cp MODE_GAME
        ret nz
        ld hl,score
        ld a,(turn)
        or a
        jr z,add_score_digits
        ld hl,score2
add_score_digits:
        ld a,(hl)
        add a,e
        daa
        ld c,a
        inc hl
        ld a,(hl)
        adc a,d
        daa
        ld e,a
        inc hl
        ld a,(hl)
        adc a,0
        daa
        ld d,a
        jr nc,add_score_store
        ld de,9999h                     ; The score stops at 999,990.
        ld c,90h
add_score_store:
        ld (hl),d
        dec hl
        ld (hl),e
        dec hl
        ld (hl),c
        call raise_high_score

; DE = the score in hundreds.
check_extra_life:
        ld a,(extra_life_won)
        or a
        ret nz
        ld a,(DSW)
        rept 4
        rrca
        endm
        and 3
        ld hl,extra_life_scores
        call look_up_word
        ex de,hl
        or a
        sbc hl,de
        ret c
        ld a,1
        ld (extra_life_won),a
        ld hl,lives
        inc (hl)
        ld hl,track_extra_life
        jp play_track

; D, E and C = a score, from its highest byte down. Keeps DE.
raise_high_score:
        ld a,(high_score)
        cp c
        ld hl,(high_score + 1)
        sbc hl,de
        ret nc
        ld a,c
        ld (high_score),a
        ld (high_score + 1),de
        ret
