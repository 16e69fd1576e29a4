; The start-up file of a C program: power-on, the one interrupt, and wait_for_frame().

        .module start
        .globl  _main, s__INITIALIZER, l__INITIALIZER, s__INITIALIZED

WORK_RAM   = 0x4C00
STACK_TOP  = 0x4FF0                     ; The last 16 bytes belong to the sprites.
IRQ_ENABLE = 0x5000
WATCHDOG   = 0x50C0

        .area   _HEADER (ABS)
        .org    0
reset::
        di
        im      1
        ld      sp,#STACK_TOP
        jp      set_up_variables

; VBLANK. It is let in only at the HALT below, so there are no registers to save.
        .org    0x38
frame_interrupt::
        xor     a
        ld      (IRQ_ENABLE),a          ; The board holds /INT low until this is written.
        ld      (WATCHDOG),a
        ret

; The linker lays the areas out in this order: ROM from _CODE, and RAM from _DATA.
        .area   _CODE
        .area   _HOME
        .area   _INITIALIZER
        .area   _GSINIT
        .area   _GSFINAL
        .area   _DATA
        .area   _INITIALIZED
        .area   _HEAP

        .area   _CODE
_wait_for_frame::
        ld      hl,#awake               ; Leave below the stack what the interrupt will put
        push    hl                      ; there, so that RAM at the frame's edge is the same
        pop     hl                      ; whether or not it has come yet.
        ld      a,#1
        ld      (IRQ_ENABLE),a
        ei
        halt
awake:  ret

; Variables start at 0, or at the values that the compiler has put in ROM.
        .area   _GSINIT
set_up_variables::
        ld      hl,#WORK_RAM
        ld      de,#WORK_RAM + 1
        ld      bc,#0x3FF
        ld      (hl),#0
        ldir
        ld      bc,#l__INITIALIZER
        ld      a,b
        or      c
        jr      z,1$
        ld      hl,#s__INITIALIZER
        ld      de,#s__INITIALIZED
        ldir
1$:

        .area   _GSFINAL
        call    _main
        jp      reset
