; The start that the two board programs share. Each supplies `main`, and `each_frame`, which the
; interrupt calls after it has moved the sprites and changed the sound.

        include "board.asm"

clock   equ WORK_RAM

        org 0
        ld sp, WORK_RAM + WORK_RAM_SIZE
        im 1
        ld a, 1
        ld (IRQ_ENABLE), a
        ld (SOUND_ENABLE), a
        ld a, 9
        ld (VOICE1_VOLUME), a
        ld (VOICE2_VOLUME), a
        ld (VOICE3_VOLUME), a
        ei
        jp main

        org 38h
        push af
        push bc
        push de
        push hl
        xor a
        ld (IRQ_ENABLE), a
        ld (WATCHDOG), a
        ld hl, clock
        inc (hl)
        ld a, (hl)
        ld (VOICE1_PITCH + 1), a
        ld (VOICE2_PITCH + 2), a
        ld (VOICE3_PITCH + 1), a

        ld hl, SPRITE_PLACES + 2
        ld de, SPRITE_LOOKS + 2
        ld b, 12
sprites add a, 37
        ld (hl), a
        ld (de), a
        inc l
        inc e
        djnz sprites

        call each_frame
        ld a, 1
        ld (IRQ_ENABLE), a
        pop hl
        pop de
        pop bc
        pop af
        ei
        ret
