; Plays the tracks of music.txt, one on each of the three voices.

; A track's header, from IY. Notes follow it: frames (a byte) and pitch (a word).
; Zero frames end them, and the word is then the note to go on from, or 0.
TRACK_VOICE     equ 0
TRACK_WAVE      equ 1
TRACK_PRIORITY  equ 2
TRACK_VOLUME    equ 3                   ; At the start of each note, times 16.
TRACK_DECAY     equ 4                   ; Taken from that in each frame.
TRACK_SLIDE     equ 5                   ; Added to the pitch in each frame.
TRACK_NOTES     equ 7

; A voice in RAM, from IX.
VOICE_TRACK     equ 0                   ; 0 when it is silent.
VOICE_NOTE      equ 2                   ; The next one.
VOICE_FRAMES    equ 4                   ; Until then.
VOICE_PITCH     equ 5
VOICE_VOLUME    equ 7

; Starts the track at HL, except in the demo.
play_track:
        ld a,(mode)
        cp MODE_ATTRACT
        ret z

; Starts the track at HL, unless its voice is playing one of higher priority.
start_track:
        ex de,hl
        ld a,(de)                       ; TRACK_VOICE
        add a,a
        add a,a
        add a,a                         ; VOICE_SIZE
        ld hl,voices
        call add_to_hl
        ld c,(hl)
        inc hl
        ld b,(hl)
        ld a,b
        or c
        call nz,is_outranked
        ret c
        ld (hl),d
        dec hl
        ld (hl),e
        inc hl
        inc hl
        ex de,hl
        ld bc,TRACK_NOTES
        add hl,bc
        ex de,hl
        ld (hl),e
        inc hl
        ld (hl),d
        inc hl
        ld (hl),1                       ; VOICE_FRAMES: its first note is due.
        ret

; Sets the carry if the track at DE must give way to the one at BC. Keeps DE and HL.
is_outranked:
        push hl
        ld hl,TRACK_PRIORITY
        add hl,de
        ld a,(hl)
        ld hl,TRACK_PRIORITY
        add hl,bc
        cp (hl)
        pop hl
        ret

update_sound:
        ld ix,voices
        ld hl,VOICE1_PITCH
        call update_voice
        ld ix,voices + VOICE_SIZE
        ld hl,VOICE2_PITCH
        call update_voice
        ld ix,voices + 2 * VOICE_SIZE
        ld hl,VOICE3_PITCH

; HL = the voice's first pitch register. Its others are as far off as voice 1's.
update_voice:
        ld e,(ix+VOICE_TRACK)
        ld d,(ix+VOICE_TRACK + 1)
        ld a,d
        or e
        jr z,mute_voice
        push de
        pop iy
        dec (ix+VOICE_FRAMES)
        jr z,next_note
        ld e,(iy+TRACK_SLIDE)
        ld d,(iy+TRACK_SLIDE + 1)
        ld a,d
        or e
        call nz,slide_pitch
        ld a,(ix+VOICE_VOLUME)
        sub (iy+TRACK_DECAY)
        jr nc,set_volume
mute_voice:
        xor a

; A = the volume times 16.
set_volume:
        ld (ix+VOICE_VOLUME),a
        rept 4
        rrca
        endm
        ld de,VOICE1_VOLUME - VOICE1_PITCH
        add hl,de
        ld (hl),a
        ret

; Adds DE to the pitch. Keeps HL.
slide_pitch:
        ld a,e
        add a,(ix+VOICE_PITCH)
        ld e,a
        ld a,d
        adc a,(ix+VOICE_PITCH + 1)
        ld d,a

; DE = the pitch. Keeps DE and HL.
set_pitch:
        ld (ix+VOICE_PITCH),e
        ld (ix+VOICE_PITCH + 1),d
        push hl
        ld a,e
        call write_nibbles
        ld a,d
        call write_nibbles
        pop hl
        ret

; Writes A to the two registers at HL, which keep only four bits each.
write_nibbles:
        ld (hl),a
        inc l
        rept 4
        rrca
        endm
        ld (hl),a
        inc l
        ret

next_note:
        push hl
        ld de,VOICE1_WAVE - VOICE1_PITCH
        add hl,de
        ld a,(iy+TRACK_WAVE)
        ld (hl),a
        call read_note
        pop hl
        jr z,end_track
        ld (ix+VOICE_FRAMES),a
        ld a,d
        or e
        jr z,mute_voice                 ; A rest.
        call set_pitch
        ld a,(iy+TRACK_VOLUME)
        jr set_volume
end_track:
        ld (ix+VOICE_TRACK),a
        ld (ix+VOICE_TRACK + 1),a
        jr mute_voice

; Returns the voice's next note, with frames in A and pitch in DE, or Z and A = 0.
read_note:
        ld l,(ix+VOICE_NOTE)
        ld h,(ix+VOICE_NOTE + 1)
read_note_at:
        ld a,(hl)
        inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld (ix+VOICE_NOTE),l
        ld (ix+VOICE_NOTE + 1),h
        or a
        ret nz
        ex de,hl
        ld a,h
        or l
        ret z
        jr read_note_at
