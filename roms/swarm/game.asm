; The demo, a game, and the frame that they share.

; The lamp plays by itself, and cannot be hit, until someone wants to play. It needs no coin.
play_demo:
        ld a,MODE_DEMO
        ld (mode),a
        xor a
        ld (wave),a
        ld hl,invitation
        call draw_message
        call start_wave
demo_frame:
        call play_frame
        ld a,(IN1)
        bit BIT_START1,a
        jr z,play_game
        ld a,(landed)
        or a
        jr nz,play_demo
        ld a,(living)
        or a
        jr nz,demo_frame
        jr play_demo

play_game:
        ld a,MODE_GAME
        ld (mode),a
        ld a,3
        ld (lives),a
        xor a
        ld (stage),a                    ; STAGE_READY
        ld (wave),a
        ld h,a
        ld l,a
        ld (score),hl
        ld (score + 2),a
        ld hl,no_message
        call draw_message
game_wave:
        call start_wave
game_frame:
        call play_frame
        ld a,(landed)
        or a
        jr nz,game_over
        call is_lamp_hit
        call c,lose_life
        ld a,(lives)
        or a
        jr z,game_over
        ld a,(living)
        or a
        jr nz,game_frame
        ld hl,wave
        inc (hl)
        ld b,20
        call pause
        jr game_wave

game_over:
        xor a
        ld (lives),a
        ld a,STAGE_OVER
        ld (stage),a
        ld hl,farewell
        call draw_message
        ld b,150
        call pause
        jp play_demo

lose_life:
        ld a,STAGE_DYING
        ld (stage),a
        ld hl,lives
        dec (hl)
        call clear_shots
        ld a,(lamp_x)
        ld d,a
        ld e,LAMP_Y
        call start_burst
        ld hl,sound_lamp_hit
        call play_sound
        ld b,60
        call pause
        ld a,(lives)
        or a
        ret z
        ld a,STAGE_PLAYING
        ld (stage),a
        ret

; A new swarm appears, as each member takes its first step.
start_wave:
        ld a,STAGE_READY
        ld (stage),a
        ld a,104
        ld (lamp_x),a
        call clear_shots
        call wait_for_frame
        call clear_sky
        call form_up
        ld b,MEMBERS
wave_appears:
        push bc
        call next_frame
        call march
        pop bc
        djnz wave_appears
        ld a,STAGE_PLAYING
        ld (stage),a
        ret

play_frame:
        call next_frame
        call march
        call maybe_drop
        call move_drops
        call move_lamp
        call move_spark
        ret

; Lets B frames pass.
pause:
        push bc
        call next_frame
        pop bc
        djnz pause
        ret

; Draws as soon as the beam has left the screen, so that nothing tears.
next_frame:
        call wait_for_frame
        call draw_sprites
        call draw_panel
        call fade_sounds
        ret

; Adds A, in BCD, to the score.
add_points:
        ld hl,score
        ld b,3
add_digits:
        add a,(hl)
        daa
        ld (hl),a
        inc hl
        ld a,0
        rla                             ; The carry goes to the next two digits.
        djnz add_digits
        ret

invitation:     db "PUSH START.  UP FIRES."
no_message:     db "                      "
farewell:       db "      GAME  OVER      "
