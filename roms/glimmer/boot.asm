; Power-on, and the one interrupt.

reset:
        di
        im 1
        ld sp,stack_top
        FILL WORK_RAM, 400h, 0          ; This hides the sprites too.
        xor a
        ld (VOICE1_FINE),a
        inc a
        ld (IRQ_ENABLE),a
        ld (SOUND_ENABLE),a
        call next_frame
        call clear_header
        jp show_title

; VBLANK. Interrupts are enabled only at the HALT in next_frame, so there is
; nothing to save.
        org 38h
frame_interrupt:
        xor a
        ld (IRQ_ENABLE),a               ; The board holds /INT low until this is written.
        inc a
        ld (IRQ_ENABLE),a
        ld (WATCHDOG),a
        ret
