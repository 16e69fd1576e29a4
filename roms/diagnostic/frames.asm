; Keeping time. These routines change AF, and nothing else unless they say so.

; Feeds the watchdog, and waits for VBLANK. The interrupt is left pending.
next_frame:
        ld (WATCHDOG),a
next_edge:
        call rearm_interrupt
        ei
        halt
        ret

rearm_interrupt:
        xor a
        ld (IRQ_ENABLE),a
        inc a
        ld (IRQ_ENABLE),a
        ret

; Takes the interrupt if one is pending. In mode 1, carry says whether one was.
poll_interrupt:
        or a
        ei
        nop
        di
        ret

; Spends BC laps of DELAY_LAP T-states, all in ROM. Leaves BC at 0.
DELAY_LAP       equ 26
FRAME_T_STATES  equ 50688
delay:
        dec bc
        ld a,b
        or c
        jr nz,delay
        ret
