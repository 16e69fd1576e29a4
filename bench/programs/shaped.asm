; Shaped like the original program in play, though it shares no code with it: 1,900 instructions
; a frame from 2,600 addresses, in the same mix, and then a loop that polls a queue.
; Five actors wander, timers run out and rules fire by a random number, so that branches are
; as hard to predict as a game's. It changes a few tiles, every sprite and three voices in a frame.

        include "board.asm"

RULES   equ 56
ACTORS  equ 5

seed    equ WORK_RAM
clock   equ WORK_RAM + 2
head    equ WORK_RAM + 4                ; Of the queue, which holds the low bytes of actors' addresses.
tail    equ WORK_RAM + 6
best    equ WORK_RAM + 8
goal    equ WORK_RAM + 10
looks   equ WORK_RAM + 10h
places  equ WORK_RAM + 1Ch
shown   equ WORK_RAM + 30h              ; A copy of those two.
voices  equ WORK_RAM + 50h
alarms  equ WORK_RAM + 60h              ; Sixteen of three bytes.
queue   equ WORK_RAM + 0C0h
actors  equ WORK_RAM + 100h             ; Eight bytes each, with these fields:
ACROSS  equ 0
ALONG   equ 1
HEADING equ 2
PACE    equ 3
POSE    equ 4
timers  equ WORK_RAM + 140h             ; One of each of these for a rule.
modes   equ WORK_RAM + 180h
totals  equ WORK_RAM + 1C0h

        org 0
        ld sp, WORK_RAM + WORK_RAM_SIZE
        im 1
        jp start

        org 38h
        push af
        push bc
        push de
        push hl
        push ix
        push iy
        xor a
        ld (IRQ_ENABLE), a
        ld (WATCHDOG), a
        call outputs
        call ring_alarms
        call move_actors
        call move_actors
        call apply_rules
        call sing
        ld a, 1
        ld (IRQ_ENABLE), a
        pop iy
        pop ix
        pop hl
        pop de
        pop bc
        pop af
        ei
        ret

start   ld hl, 0ACE1h
        ld (seed), hl
        ld de, TILE_RAM
fill    call random
        and 1Fh
        ld (de), a
        inc de
        ld (WATCHDOG), a
        bit 3, d
        jr z, fill
        ld de, actors
scatter call random
        ld (de), a
        inc e
        bit 6, e
        jr z, scatter
        ld hl, queue
        ld (head), hl
        ld (tail), hl
        ld b, 40h
empty   ld (hl), 0FFh
        inc l
        djnz empty
        ld a, 1
        ld (IRQ_ENABLE), a
        ld (SOUND_ENABLE), a
        ei

wait    ld hl, (head)
        ld a, (hl)
        and a
        jp m, wait
        ld (hl), 0FFh
        inc l
        set 6, l
        set 7, l
        ld (head), hl
        ld ix, actors
        ld ixl, a
        call choose
        jr wait

; Gives the next random byte in A. Changes HL.
random  ld hl, (seed)
        ld a, h
        rra
        ld a, l
        rra
        xor h
        ld h, a
        ld a, l
        rra
        ld a, h
        rra
        xor l
        ld l, a
        xor h
        ld h, a
        ld (seed), hl
        ret

outputs ld hl, voices
        ld de, VOICE1_FINE
        ld bc, 16
        ldir
        ld a, 2
        ld (VOICE1_WAVE), a
        ld (VOICE2_WAVE), a
        ld (VOICE3_WAVE), a
        ld hl, looks
        ld de, shown
        ld c, 28
        ldir
        ld hl, shown
        ld de, SPRITE_LOOKS + 2
        ld c, 12
        ldir
        ld de, SPRITE_PLACES + 2
        ld c, 12
        ldir
        ret

sing    ld hl, clock
        inc (hl)
        ld a, (hl)
        ld (voices + 2), a
        ld (voices + 6), a
        cpl
        ld (voices + 1), a
        ld (voices + 7), a
        ld a, (seed)
        ld (voices + 11), a
        ld (voices + 12), a
        ld a, 1
        ld (voices + 3), a
        ld (voices + 8), a
        ld a, 9
        ld (voices + 5), a
        ld (voices + 10), a
        ld (voices + 15), a
        ret

ring_alarms
        ld hl, alarms
        ld b, 16
alarm   ld a, (hl)
        and a
        jr z, silent
        dec (hl)
silent  inc l
        inc l
        inc l
        djnz alarm
        ret

; Moves one actor by its pace. As it enters a tile, it marks the tile and queues a choice.
move    MACRO actor
        LOCAL rest, posed
        ld ix, actors + 8 * actor
        ld a, (ix + PACE)
        add a, 130 + 9 * actor
        ld (ix + PACE), a
        jr nc, rest
        call advance
        ld (places + 2 * actor), hl
        ld a, l
        add a, h
        and 7
        call z, arrive
rest    ld a, (clock)
        bit 2, a
        ld c, (ix + POSE)
        jr nz, posed
        set 2, c
posed   ld b, actor + 1
        ld (looks + 2 * actor), bc
        ld de, (actors)
        ld l, (ix + ACROSS)
        ld h, (ix + ALONG)
        and a
        sbc hl, de
        ld (goal), hl
        ld a, l
        rrca
        rrca
        rrca
        and 1Fh
        add a, 20h
        ld e, a
        ld a, h
        and 0F8h
        or e
        ld (shown + 28 + actor MOD 4), a
        call apart
        ENDM

move_actors
        REPT ACTORS, each
        move each
        ENDM
        ret

advance ld a, (ix + HEADING)
        and 6
        ld iy, steps
        ld iyl, a
; Gives in HL the place that is the step at IY from the actor at IX, and moves the actor there.
        call beside
        ld (ix + ACROSS), l
        ld (ix + ALONG), h
        ret

beside  ld a, (ix + ACROSS)
        add a, (iy + 0)
        ld l, a
        ld a, (ix + ALONG)
        add a, (iy + 1)
        ld h, a
        ret

; Gives in HL a measure of how far the actor at IX is from the first.
apart   ld hl, actors
        ld a, (ix + ACROSS)
        sub (hl)
        ld c, a
        inc l
        ld a, (hl)
        sub d
        ld b, a
        srl b
        rr c
        ld hl, (best)
        add hl, bc
        ret

arrive  ld a, h
        and 3
        or TILE_RAM / 256
        ld h, a
        inc (hl)
        call random
        cp 180
        ret nc
        ld hl, (tail)
        ld a, ixl
        ld (hl), a
        inc l
        set 6, l
        set 7, l
        ld (tail), hl
        ret

; Heads the actor at IX for the open side that is nearest to a goal.
choose  ld hl, 0FFFFh
        ld (best), hl
        ld iy, steps
side    call random
        and 3
        jr z, closed
        call beside
        ld a, (goal)
        sub l
        ld c, h
        call square
        push hl
        ld a, (goal + 1)
        sub c
        call square
        pop de
        add hl, de
        ld de, (best)
        ex de, hl
        sbc hl, de
        jr c, closed
        ld (best), de
        ld a, iyl
        ld (ix + HEADING), a
closed  inc iy
        inc iy
        ld a, iyl
        cp 8
        jr nz, side
        ret

square  ld e, a
        ld h, a
        ld l, 0
        ld d, l
        ld b, 8
digit   add hl, hl
        jr nc, zero
        add hl, de
zero    djnz digit
        ret

scale   push bc
        ld hl, (goal)
        srl h
        rr l
        ld b, h
        ld c, l
        add hl, hl
        add hl, bc
        pop bc
        ret

; A rule mostly finds that it has little to do. Now and then it is woken, and runs a timer.
rule    MACRO n
        LOCAL idle, other
        ld a, (timers + n)
        and a
        IF n MOD 3 = 0
        jr z, idle
        ELSE
        jp z, idle
        ENDIF
        ld hl, timers + n
        dec (hl)
        ret nz
        call random
        ld c, a
        and 1
        ld (modes + n), a
        ld hl, alarms + 3 * (n MOD 16)
        ld a, c
        rrca
        rrca
        and 7
        ld (hl), a
        ld hl, (totals + n)
        ld b, 0
        add hl, bc
        ld (totals + n), hl
        ret
idle    ld a, (modes + n)
        and a
        jr nz, other
        IF n MOD 2 = 0
        ld hl, totals + n
        ld a, (hl)
        bit n MOD 8, a
        ret nz
        ELSE
        ld a, (totals + n)
        rra
        ld c, a
        ENDIF
other
        IF n MOD 3 = 1
        ld hl, totals + n
        ld b, (hl)
        inc hl
        ld a, (hl)
        sub b
        and 0Fh
        or n
        ld (hl), a
        ELSE
        IF n MOD 6 = 0
        call scale
        ELSE
        ld hl, (goal)
        ld de, n
        add hl, de
        ld a, h
        ld b, l
        ENDIF
        ENDIF
        ld a, (seed + n MOD 2)
        IF n MOD 4 = 0
        srl a
        ELSE
        xor n
        ENDIF
        cp 6
        IF n MOD 4 = 1
        ret nc
        ELSE
        jp nc, $ + 8
        ENDIF
        add a, 3
        ld (timers + n), a
        ret
        ENDM

; The rules lie at fixed distances, so that one loop of the assembler can call them all.
RULE_SIZE equ 88

apply_rules
        REPT RULES, each
        call rules + RULE_SIZE * each
        ENDM
        ret

        org 800h
steps   db 1, 0, 0, 1, -1, 0, 0, -1

rules
        REPT RULES, each
        org rules + RULE_SIZE * each
        rule each
        ENDM
