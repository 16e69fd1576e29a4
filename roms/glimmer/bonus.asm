; The bonus item, which appears below the house twice in each level.

FIRST_BONUS_DOT         equ 80
SECOND_BONUS_DOT        equ 160
BONUS_FRAMES            equ 600
BONUS_SCORE_FRAMES      equ 90
BONUS_KINDS             equ 6

; Called for each dot eaten.
offer_bonus:
        ld a,(dots_eaten)
        cp FIRST_BONUS_DOT
        jr z,show_bonus
        cp SECOND_BONUS_DOT
        ret nz
show_bonus:
        ld hl,BONUS_FRAMES
        ld (bonus_timer),hl
        ld hl,track_bonus_appears
        jp play_track

tick_bonus:
        ld hl,bonus_score_timer
        ld a,(hl)
        or a
        jr z,tick_bonus_item
        dec (hl)
tick_bonus_item:
        ld hl,(bonus_timer)
        ld a,h
        or l
        ret z
        dec hl
        ld (bonus_timer),hl
        ld hl,(player_position)
        ld a,l
        cp BONUS_Y
        ret nz
        ld a,h
        sub MIDDLE_X - 4
        cp 9
        ret nc                          ; More than four pixels away.
take_bonus:
        ld hl,0
        ld (bonus_timer),hl
        ld a,BONUS_SCORE_FRAMES
        ld (bonus_score_timer),a
        call bonus_kind
        call award_prize
        ld hl,track_bonus
        jp play_track

; Returns in A which item this level has, which is also the number of its prize.
; Keeps BC, DE and HL.
bonus_kind:
        ld a,(level)
        cp BONUS_KINDS
        ret c
        ld a,BONUS_KINDS - 1
        ret
