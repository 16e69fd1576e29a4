; Coins, credits and the start buttons.

COINAGE_MASK            equ 3           ; Of the DIP switches.
COINAGE_FREE            equ 0
COINAGE_TWO_CREDITS     equ 2
COINAGE_TWO_COINS       equ 3
MOST_CREDITS            equ 99h

; Acts on the coin switches that have closed since the last frame.
read_coins:
        ld hl,coin_switches
        ld b,(hl)
        ld a,(IN0)
        cpl
        and (1 shl BIT_COIN1) + (1 shl BIT_COIN2) + (1 shl BIT_CREDIT)
        ld (hl),a
        or b
        xor b                           ; Closed now, and not before.
        ret z
        ld c,a
        bit BIT_COIN1,c
        call nz,take_coin
        bit BIT_COIN2,c
        call nz,take_coin
        bit BIT_CREDIT,c
        call nz,add_credit
        ld hl,track_coin
        jp start_track

; Keeps C.
take_coin:
        ld hl,coins_to_count
        inc (hl)
        ld a,(DSW)
        and COINAGE_MASK
        cp COINAGE_TWO_CREDITS
        jr z,add_two_credits
        cp COINAGE_TWO_COINS
        jr nz,add_credit
        ld a,(odd_coin)
        xor 1
        ld (odd_coin),a
        ret nz
        jr add_credit

add_two_credits:
        call add_credit
add_credit:
        ld a,(credits)
        cp MOST_CREDITS
        ret nc                          ; Full, or FREE_PLAY.
        add a,1
        daa
        ld (credits),a
        ret

; Every fourth frame, attends to free play, the lamps, the lockout and the counter.
drive_cabinet:
        ld a,(frame_count)
        cpl
        and 3
        ret nz
        call follow_free_play
        ld a,(credits)
        ld b,a
        cp MOST_CREDITS
        sbc a,a                         ; Turns the carry into 00h or FFh.
        ld (COIN_ACCEPT),a
        xor a
        cp b
        sbc a,a
        ld (START1_LAMP),a
        ld a,1
        cp b
        sbc a,a
        ld (START2_LAMP),a

; The counter is a solenoid: four frames on and four off for each coin.
        xor a
        ld (COIN_COUNTER),a
        ld hl,frame_count
        bit 2,(hl)
        ret nz
        ld hl,coins_to_count
        cp (hl)
        ret z
        dec (hl)
        inc a
        ld (COIN_COUNTER),a
        ret

follow_free_play:
        ld hl,credits
        ld a,(DSW)
        and COINAGE_MASK
        cp COINAGE_FREE
        jr nz,end_free_play
        ld (hl),FREE_PLAY
        ret
end_free_play:
        ld a,(hl)
        cp FREE_PLAY
        ret nz
        ld (hl),0
        ret

; Outside a game: begins one if it is asked for and paid, and breaks off the demo
; when a credit comes in. Both abandon whatever was running.
watch_start_buttons:
        ld a,(mode)
        cp MODE_GAME
        ret z
        cp MODE_BOOT
        ret z
        ld a,(credits)
        or a
        ret z
        ld hl,IN1
        ld b,1
        bit BIT_START1,(hl)
        jr z,buy_game
        inc b
        cp b
        jr c,offer_game
        bit BIT_START2,(hl)
        jr z,buy_game
offer_game:
        cp FREE_PLAY
        ret z
        ld a,MODE_CREDIT
        ld (mode),a
        ld a,(step)
        cp STEP_TITLE
        ret z
        jp show_title

; A = credits, B = players.
buy_game:
        cp FREE_PLAY
        jp z,new_game
        sub b
        daa
        ld (credits),a
        jp new_game
