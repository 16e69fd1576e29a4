; Idles in a loop that polls a queue, and not in HALT, as the original program does. The interrupt
; queues one job a frame, of about 1,700 instructions.

        include "start.asm"

queue_head equ WORK_RAM + 2
queue   equ WORK_RAM + 4
totals  equ WORK_RAM + 100h

main    ld hl, queue
        ld (queue_head), hl
done    ld hl, queue
        ld (hl), 0
wait    ld hl, (queue_head)
        ld a, (hl)
        or a
        jr z, wait

        ld ix, totals
        ld b, 130
job     ld a, (clock)
        add a, (ix + 0)
        call mix
        ld (ix + 0), a
        inc ix
        djnz job

        ld h, TILE_RAM / 256 + 1
        ld l, a
        ld (hl), c
        set 2, h
        ld (hl), a
        jr done

mix     push bc
        rlca
        xor b
        pop bc
        ld c, a
        and 0FDh
        ret

each_frame
        ld a, 1
        ld (queue), a
        ret
