; The first page: checks with one right answer. Each starts in VBLANK with the
; interrupt pending, and returns with Z set if it passed.

CHECK_COUNT     equ 11
SAFE_EDGES      equ 14                  ; The watchdog lets at least this many pass.

checks:
        dw check_watchdog, check_rom_mirror, check_tile_ram, check_colour_ram
        dw check_work_ram, check_ram_mirrors, check_port_mirrors, check_interrupt_held
        dw check_interrupt_masked, check_vector, check_frame_length
check_names:
        db "WATCHDOG", 0, "ROM MIRROR", 0, "TILE RAM", 0, "COLOUR RAM", 0
        db "WORK RAM", 0, "RAM MIRRORS", 0, "PORT MIRRORS", 0, "INTERRUPT HELD", 0
        db "INTERRUPT MASK", 0, "INTERRUPT VECTOR", 0, "FRAME LENGTH", 0
passed_text:
        db "OK", 0
failed_text:
        db "BAD", 0

first_page:
        ld hl,run_checks
        ld b,SAFE_EDGES
        jp starve_watchdog

; The screen stays black meanwhile, because the checks write all over it.
run_checks:
        ld hl,checks
        ld iy,verdicts
        ld b,CHECK_COUNT
run_check:
        call next_frame
        call call_listed
        ld a,0
        jr z,note_verdict
        inc a
note_verdict:
        ld (iy),a
        inc iy
        djnz run_check

        ld hl,check_names
        ld iy,verdicts
show_verdict:
        call print_name
        push hl
        ld hl,passed_text
        ld c,COLOUR_GREEN
        bit 0,(iy)
        jr z,print_verdict
        ld hl,failed_text
        ld c,COLOUR_RED
print_verdict:
        call print
        pop hl
        inc iy
        inc b
        ld a,b
        cp CHECK_COUNT
        jr nz,show_verdict
        jp exercise

failed:
        or 0FFh
        ret

check_watchdog:
        ld a,(edges_survived)
        cp SAFE_EDGES
        ret

; The start of ROM ignores writes, and repeats at 8000.
check_rom_mirror:
        ld hl,0
        ld de,8000h
rom_byte:
        ld a,(hl)
        cpl
        ld (hl),a
        ld (de),a
        cpl
        cp (hl)
        ret nz
        ld a,(de)
        cp (hl)
        ret nz
        inc e
        inc l
        jr nz,rom_byte
        ret

check_tile_ram:
        ld hl,TILE_RAM
        jr check_ram
check_colour_ram:
        ld hl,COLOUR_RAM
        jr check_ram
check_work_ram:
        ld hl,WORK_RAM

; Tries each bit of 1 KB both ways, 256 bytes a frame, and puts back what was there.
check_ram:
        ld c,4
ram_page:
        call next_frame
ram_byte:
        ld b,(hl)
        ld a,55h
        ld (hl),a
        cp (hl)
        jr nz,ram_restore
        cpl
        ld (hl),a
        cp (hl)
ram_restore:
        ld (hl),b
        ret nz
        inc l
        jr nz,ram_byte
        inc h
        dec c
        jr nz,ram_page
        ret

; A13 and A15 are ignored. The three bytes that this changes are never shown.
check_ram_mirrors:
        ld hl,TILE_RAM
        call check_ram_mirror
        ret nz
        ld hl,COLOUR_RAM
        call check_ram_mirror
        ret nz
        ld hl,SPRITE_LOOKS
check_ram_mirror:
        ld e,l
        ld c,20h
        call check_alias
        ret nz
        ld c,80h
        call check_alias
        ret nz
        ld c,0A0h
check_alias:                            ; Of HL, with the bits of C set in its high byte.
        ld a,h
        or c
        ld d,a
        ld (de),a
        cp (hl)
        ret nz
        inc (hl)
        ld a,(de)
        cp (hl)
        ret

; The ports also ignore A8 to A11, and A0 to A5 when read. Leave the controls alone.
check_port_mirrors:
        ld hl,IN0
        ld de,0FF3Fh
        ld b,3
port_mirror:
        ld a,(de)
        cp (hl)
        ret nz
        ld a,l
        add a,40h
        ld l,a
        or 3Fh
        ld e,a
        djnz port_mirror
        xor a
        ret

; Neither the acknowledge, nor the end of VBLANK, nor an OUT withdraws it.
check_interrupt_held:
        ld bc,FRAME_T_STATES / 2 / DELAY_LAP
        call delay
        out (0),a
        call poll_interrupt
        jp nc,failed
        call rearm_interrupt
        call poll_interrupt
        sbc a,a
        ret

; An edge that comes while it is disabled is lost.
check_interrupt_masked:
        xor a
        ld (IRQ_ENABLE),a
        ld bc,FRAME_T_STATES / DELAY_LAP + 20
        call delay
        inc a
        ld (IRQ_ENABLE),a
        call poll_interrupt
        sbc a,a
        ret

check_vector:
        im 2
        ld a,first_vector
        call take_vector
        cp 1
        ret nz
        im 2
        ld a,second_vector
        call take_vector
        cp 2
        ret nz
        im 0
        ld a,RST_08
        call take_vector
        or a
        ret

; Loads the vector from A, takes the pending interrupt, and goes back to mode 1.
take_vector:
        out (0),a
take_interrupt:
        call poll_interrupt
        im 1
        ret

; The next edge is 50,688 T-states after the last, give or take 300.
check_frame_length:
        call next_frame
        call rearm_interrupt
        ld bc,FRAME_T_STATES / DELAY_LAP - 19
        call delay
        call poll_interrupt
        jp c,failed
        ld bc,19
        call delay
        call poll_interrupt
        ccf
        sbc a,a
        ret
