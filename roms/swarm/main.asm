; SWARM: moths and beetles close in on a lamp. Left and right move it, and up fires.
;
; Start reading at march, in formation.asm. Only one member of the swarm moves in
; each frame, so the fewer there are, the sooner each has its turn again. Nothing
; else makes them faster.
;
; A routine may change any register, except IX and those that it says it keeps.

        include "board.asm"
        include "assets.inc"

MODE_DEMO       equ 1                   ; It is 0 as the program starts.
MODE_GAME       equ 2
STAGE_READY     equ 0
STAGE_PLAYING   equ 1
STAGE_DYING     equ 2
STAGE_OVER      equ 3

        org 0
reset:
        di
        im 1
        ld sp,WORK_RAM + WORK_RAM_SIZE
        ld hl,WORK_RAM                  ; Clearing all of it hides the sprites too.
        ld de,WORK_RAM + 1
        ld bc,3FFh
        ld (hl),0
        ldir
        ld a,1
        ld (SOUND_ENABLE),a
        call wait_for_frame
        call draw_scenery
        jp play_demo

; VBLANK. It is let in only at the HALT below, so there are no registers to save.
        org 38h
frame_interrupt:
        xor a
        ld (IRQ_ENABLE),a               ; The board holds /INT low until this is written.
        ld (WATCHDOG),a
        ret

wait_for_frame:
        ld hl,awake                     ; Leave below the stack what the interrupt will put
        push hl                         ; there, so that RAM at the frame's edge is the same
        pop hl                          ; whether or not it has come yet.
        ld a,1
        ld (IRQ_ENABLE),a
        ei
        halt
awake:  ret

        include "game.asm"
        include "formation.asm"
        include "shots.asm"
        include "lamp.asm"
        include "screen.asm"
        include "sound.asm"
        include "ram.asm"
