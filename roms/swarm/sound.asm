; A sound is one note that fades. The swarm's steps have voice 2, and all else has voice 3.

; Each is its voice's first pitch register, its pitch in steps of 1.46 Hz, and its wave.
sound_step:     dw VOICE2_PITCH, 67
                db WAVE_BUZZ
sound_spark:    dw VOICE3_PITCH, 900
                db WAVE_CHIME
sound_kill:     dw VOICE3_PITCH, 200
                db WAVE_CRUNCH
sound_lamp_hit: dw VOICE3_PITCH, 40
                db WAVE_CRUNCH

; Starts the sound at HL.
play_sound:
        ld e,(hl)
        inc hl
        ld d,(hl)
        ld b,2
write_pitch:                            ; A register takes only the low four bits.
        inc hl
        ld a,(hl)
        ld (de),a
        inc de
        rrca
        rrca
        rrca
        rrca
        ld (de),a
        inc de
        djnz write_pitch
        inc hl
        ld b,(hl)
        ld a,e                          ; DE has come to the voice's volume.
        cp LOW VOICE2_VOLUME
        ld a,b
        jr nz,start_effect
        ld (VOICE2_WAVE),a
        ld a,9
        ld (step_volume),a
        ret
start_effect:
        ld (VOICE3_WAVE),a
        ld a,14
        ld (effect_volume),a
        ret

fade_sounds:
        ld hl,step_volume
        call fade
        ld (VOICE2_VOLUME),a
        ld hl,effect_volume
        call fade
        ld (VOICE3_VOLUME),a
        ret

; Lowers the volume at HL, and returns it in A. The demo is silent.
fade:
        ld a,(hl)
        or a
        ret z
        dec (hl)
        ld a,(mode)
        cp MODE_GAME
        ld a,(hl)
        ret z
        xor a
        ret
