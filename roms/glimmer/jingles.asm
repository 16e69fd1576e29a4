; Which music goes with what.

background_track equ voices + VOICE_SIZE + VOICE_TRACK

nightfall_jingle:       dw track_nightfall_tune, track_nightfall_bass, track_nightfall_harmony, 0
dawn_jingle:            dw track_dawn_tune, track_dawn_bass, track_dawn_harmony, 0
snuffed_jingle:         dw track_snuffed_tune, track_snuffed_bass, 0
lullaby_jingle:         dw track_lullaby_tune, track_lullaby_bass, track_lullaby_harmony, 0

dot_notes:
        dw track_dot_0, track_dot_1, track_dot_2, track_dot_3
        dw track_dot_1, track_dot_4, track_dot_2, track_dot_3

; Stops all sound, and starts the tracks listed at HL.
play_jingle:
        ld de,0
        ld (voices + VOICE_TRACK),de
        ld (background_track),de
        ld (voices + 2 * VOICE_SIZE + VOICE_TRACK),de
play_jingle_track:
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld a,d
        or e
        ret z
        push hl
        ex de,hl
        call play_track
        pop hl
        jr play_jingle_track

wait_for_jingle:
        ld hl,(background_track)
        ld a,h
        or l
        ret z
        call next_frame
        jr wait_for_jingle

play_dot_note:
        ld a,(dots_eaten)
        and 7
        ld hl,dot_notes
        call look_up_word
        jp play_track

; Every fourth frame, sees that voice 2 plays the loop that suits the moment.
choose_background:
        ld a,(frame_count)
        and 3
        ret nz
        call fitting_background
        ld hl,(background_track)
        or a
        sbc hl,de
        ret z
        ex de,hl
        jp play_track

; Returns the track in DE.
fitting_background:
        ld de,track_homeward
        ld hl,hunter_eyes
        call any_hunter
        ret nz
        ld de,track_dazzle
        ld a,(fright_active)
        or a
        ret nz
        ld de,track_hurry
        ld a,(speed_up)
        or a
        ret nz
        ld de,track_prowl
        ret
