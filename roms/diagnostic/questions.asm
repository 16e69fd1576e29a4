; The second page: measurements on which the references disagree. Each starts in
; VBLANK with the interrupt pending, and returns its answer in HL.

QUESTION_COUNT  equ 7

QUESTION macro routine, text
        dw routine
        db text, 0
        endm

questions:
        QUESTION ask_watchdog, "WATCHDOG EDGES"
        QUESTION ask_reading_laps, "LAPS READING"
        QUESTION ask_writing_laps, "LAPS WRITING"
        QUESTION ask_hole, "READ 4800"
        QUESTION ask_watchdog_read, "READ 50C0"
        QUESTION ask_in, "IN"
        QUESTION ask_vector_port, "VECTOR ON PORT 1"

question_labels:
        LABEL 7, 3, COLOUR_YELLOW, "OPEN QUESTIONS"
        LABEL NAME_COLUMN, 14, COLOUR_WHITE, "SPRITES"
        LABEL NAME_COLUMN, 16, COLOUR_YELLOW, "0  1  2  3  4  5  6  7"
        LABEL NAME_COLUMN, 31, COLOUR_CYAN, "START 1: FIRST PAGE"
        dw 0

second_page:
        ld hl,ask_questions
        ld b,0FFh
        jp starve_watchdog

ask_questions:
        ld hl,question_labels
        call print_labels
        ld hl,questions
        ld b,0
ask_question:
        call next_frame
        call call_listed
        call print_name
        push hl
        push ix
        pop hl
        ld c,COLOUR_YELLOW
        call print_hex_word
        pop hl
        inc b
        ld a,b
        cp QUESTION_COUNT
        jr nz,ask_question

        call line_up_sprites
await_start:
        call next_frame
        ld a,(IN1)
        bit BIT_START1,a
        jr nz,await_start
        jp first_page

; All eight sets of registers, each under its number.
line_up_sprites:
        ld hl,SPRITE_LOOKS
        ld ix,SPRITE_PLACES
        ld a,239 - (8 * NAME_COLUMN - 4)
        ld b,8
line_up_sprite:
        ld (hl),4 * SPRITE_RING
        inc hl
        ld (hl),COLOUR_GREEN
        inc hl
        ld (ix),a
        ld (ix + 1),272 - 8 * 18
        inc ix
        inc ix
        sub 24
        djnz line_up_sprite
        ret

ask_watchdog:
        ld a,(edges_survived)
answer_a:
        ld h,0
        ld l,a
        ret

; How many laps of a 23 T loop fit in a frame. A wait state makes a lap 24 T.
ask_reading_laps:
        call start_laps
reading_lap:
        inc hl
        ld a,(de)
        jp reading_lap

ask_writing_laps:
        call start_laps
writing_lap:
        inc hl
        ld (de),a
        jp writing_lap

; Has the next interrupt return from the caller.
start_laps:
        ld a,escape_vector
        out (0),a
        ld hl,0
        ld de,clock
        call next_frame
        call rearm_interrupt
        im 2
        ei
        ret

ask_hole:
        ld a,(4800h)
        jr answer_a

ask_watchdog_read:
        ld a,(WATCHDOG)
        jr answer_a

ask_in:
        in a,(0)
        jr answer_a

; 1 if an OUT to port 1 loads the vector, or else 0.
ask_vector_port:
        ld a,first_vector
        out (0),a
        ld a,second_vector
        out (1),a
        im 2
        call take_interrupt
        dec a
        jr answer_a
