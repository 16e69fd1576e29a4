        include "board.asm"
        include "assets.inc"
        include "constants.asm"

        org 0
reset:  ld hl,ORIGIN - 32 * 10 + 12
        ld (hl),'G'
        set 2,h
        ld (hl),COLOUR_TEXT
idle:   ld (WATCHDOG),a
        jr idle

        include "ram.asm"
