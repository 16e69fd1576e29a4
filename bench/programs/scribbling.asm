; Never idles: changes a tile and its colour every 60 T-states or so, all through the frame.

        include "start.asm"

main    ld hl, TILE_RAM
        ld de, COLOUR_RAM
        inc c
        ld a, c
next    add a, 7
        ld (hl), a
        ld (de), a
        inc hl
        inc de
        bit 2, h
        jr z, next
        jr main

each_frame
        ret
