; Power-on, and resets that are brought about on purpose.

PASSWORD        equ 0D09Eh

start:
        im 1
        ld hl,(reset_password)
        ld de,0
        ld (reset_password),de
        ld de,PASSWORD
        or a
        sbc hl,de
        jp nz,first_page
        ld hl,(after_reset)
        jp (hl)

; Lets the watchdog bite, and goes on at HL with an empty stack and a blank screen.
; edges_survived counts the interrupts that came first, up to B; it is FF if the
; watchdog never bit.
starve_watchdog:
        push bc
        ld (after_reset),hl
        ld hl,PASSWORD
        ld (reset_password),hl
        call clear_screen
        pop bc
        ld (WATCHDOG),a
        ld e,1
starve_frame:
        call next_edge
        ld a,b
        cp e
        jr c,starve_counted
        ld a,e
        ld (edges_survived),a
starve_counted:
        inc e
        bit 5,e
        jr z,starve_frame
        ld a,0FFh
        ld (edges_survived),a
        jp reset
