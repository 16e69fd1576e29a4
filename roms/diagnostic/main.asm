; A diagnostic for the board, or for an emulator of it.
;
; The first page checks what every reference agrees on, then exercises the inputs,
; sprites and voices. The second measures what the references disagree on.
; docs/hardware.md says what both should show.
;
; The screen is written only during VBLANK, and no RAM changes close to the end of
; a frame, so the first page can be compared exactly with an emulator that draws
; whole frames.

        include "board.asm"
        include "assets.inc"

        org 0
        include "vectors.asm"
        include "frames.asm"
        include "watchdog.asm"
        include "screen.asm"
        include "checks.asm"
        include "exercise.asm"
        include "questions.asm"

        org WORK_RAM
reset_password: ds 2                    ; PASSWORD while a reset is expected.
after_reset:    ds 2                    ; Where to go on then.
edges_survived: ds 1
verdicts:       ds CHECK_COUNT          ; 0 for a check that passed.
clock:          ds 1                    ; Frames of exercise.

STACK_TOP       equ WORK_RAM + WORK_RAM_SIZE
