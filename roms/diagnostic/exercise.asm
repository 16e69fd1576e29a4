; The rest of the first page: what only eyes and ears can check.

SPRITE_TOP      equ 208

exercise_labels:
        LABEL 6, 3, COLOUR_YELLOW, "BOARD DIAGNOSTIC"
        LABEL NAME_COLUMN, 17, COLOUR_WHITE, "IN0"
        LABEL NAME_COLUMN, 18, COLOUR_WHITE, "IN1"
        LABEL NAME_COLUMN, 19, COLOUR_WHITE, "DSW"
        LABEL NAME_COLUMN, 21, COLOUR_WHITE, "VOICE"
        LABEL NAME_COLUMN, 23, COLOUR_WHITE, "INKS"
        LABEL NAME_COLUMN, 31, COLOUR_CYAN, "START 1: NEXT PAGE"
        LABEL NAME_COLUMN, 32, COLOUR_CYAN, "START 2: FLIP"
        dw 0

exercise:
        ld hl,exercise_labels
        call print_labels
        call next_frame
        call draw_inks
        call draw_corners
        call tune_voices
        xor a
        ld (clock),a
exercise_frame:
        call next_frame
        ld hl,clock
        inc (hl)
        call show_ports
        call move_sprites
        call play_voices
        ld a,(IN1)
        cpl
        rlca
        rlca
        ld (FLIP_SCREEN),a              ; BIT_START2 is now bit 0, and BIT_START1 bit 7.
        rla
        jr nc,exercise_frame
        jp second_page

; Colours 1 to 8 have the eight bright inks as pen 3, and their shades as pen 1.
draw_inks:
        AT 9, 23
        ld c,1
draw_ink:
        ld a,TILE_SHADE
        call print_character
        ld a,TILE_SOLID
        call print_character
        inc c
        ld a,c
        cp 9
        jr nz,draw_ink
        ret

; The top and bottom rows are stored differently from the rest.
draw_corners:
        ld a,TILE_TOP_LEFT
        ld (ROW_0),a
        inc a
        ld (ROW_0 - 27),a
        inc a
        ld (ROW_35),a
        inc a
        ld (ROW_35 - 27),a
        ld a,COLOUR_WHITE
        ld (ROW_0 + VIDEO_RAM_SIZE),a
        ld (ROW_0 - 27 + VIDEO_RAM_SIZE),a
        ld (ROW_35 + VIDEO_RAM_SIZE),a
        ld (ROW_35 - 27 + VIDEO_RAM_SIZE),a
        ret

show_ports:
        ld c,COLOUR_YELLOW
        AT 17, 17
        ld hl,(IN0)
        call print_bits
        AT 17, 18
        ld hl,(IN1)
        call print_bits
        AT 17, 19
        ld hl,(DSW)
        jp print_bits

; Sprites 1 to 4 overlap, mirrored in each of the four ways. Sprite 5 crosses the
; screen behind them, and sprite 6 falls down it; both wrap round.
sprite_looks:
        db 4 * SPRITE_FLAG, COLOUR_RED
        db 4 * SPRITE_FLAG + MIRROR_X, COLOUR_YELLOW
        db 4 * SPRITE_FLAG + MIRROR_Y, COLOUR_GREEN
        db 4 * SPRITE_FLAG + MIRROR_X + MIRROR_Y, COLOUR_CYAN
        db 4 * SPRITE_RING, COLOUR_VIOLET
        db 4 * SPRITE_RING, COLOUR_ORANGE
sprite_places:
        db 239 - 96, 272 - SPRITE_TOP, 239 - 108, 272 - SPRITE_TOP
        db 239 - 96, 260 - SPRITE_TOP, 239 - 108, 260 - SPRITE_TOP

move_sprites:
        ld hl,sprite_looks
        ld de,SPRITE_LOOKS + 2
        ld bc,12
        ldir
        ld de,SPRITE_PLACES + 2
        ld c,8
        ldir
        ex de,hl
        ld a,(clock)
        cpl
        ld (hl),a
        inc hl
        ld (hl),266 - SPRITE_TOP
        inc hl
        ld (hl),239 - 204
        inc hl
        ld (hl),a
        ret

; The voices play the notes of A major: 440, 554 and 659 Hz.
voice_pitches:
        db 6, 0Ch, 2, 1, 0, 0           ; Lowest nibble first, then a volume of 0.
        db 0Ah, 7, 1, 0, 0
        db 2, 0Ch, 1, 0, 0

tune_voices:
        ld hl,voice_pitches
        ld de,VOICE1_FINE
        ld bc,16
        ldir
        ld a,WAVE_SINE
        ld (VOICE1_WAVE),a
        ld a,WAVE_TRIANGLE
        ld (VOICE2_WAVE),a
        ld a,WAVE_SQUARE
        ld (VOICE3_WAVE),a
        ld a,1
        ld (SOUND_ENABLE),a
        ret

; Each voice has 64 frames to itself, after 64 of silence.
play_voices:
        ld a,(clock)
        rlca
        rlca
        and 3
        ld b,a
        AT 24, 21
        ld c,COLOUR_YELLOW
        call print_digit
        ld hl,VOICE1_VOLUME
        ld de,VOICE2_VOLUME - VOICE1_VOLUME
        ld c,3
play_voice:
        xor a
        djnz set_volume
        ld a,15
set_volume:
        ld (hl),a
        add hl,de
        dec c
        jr nz,play_voice
        ret
