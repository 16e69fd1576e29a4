; Where reset and interrupts arrive. No handler withdraws the interrupt or enables
; the next one.

reset:
        di
        ld sp,STACK_TOP
        jp start

RST_08          equ 0CFh
        org 8
mode_0_handler:
        xor a
        ret

; The table for mode 2, with I = 0.
first_vector:
        dw first_handler
second_vector:
        dw second_handler
escape_vector:
        dw escape_handler

first_handler:
        ld a,1
        ret

second_handler:
        ld a,2
        ret

; Returns from the routine that was interrupted.
escape_handler:
        pop af
        im 1
        ret

        org 38h
mode_1_handler:
        scf
        ret
