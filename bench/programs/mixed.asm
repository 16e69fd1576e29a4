; A CP/M program for timing the Z80 alone: a sieve, a CRC, a sort, multiplication, decimal
; arithmetic and block moves. It prints a digest of the results, so that two cores can be compared.

ROUNDS  equ 500
SIEVE_SIZE equ 4096
LIST_SIZE equ 100

flags   equ 4000h
list    equ 6000h
copy    equ 7000h

        org 100h
        ld sp, 0F000h
round   call sieve
        call crc
        call shuffle
        call sort
        call products
        ld hl, (rounds_left)
        dec hl
        ld (rounds_left), hl
        ld a, h
        or l
        jr nz, round

        ld a, (digest + 1)
        call print_byte
        ld a, (digest)
        call print_byte
        ld e, 10
        call print
        jp 0

sieve   ld hl, flags
        ld de, flags + 1
        ld bc, SIEVE_SIZE - 1
        ld (hl), 1
        ldir
        ld de, 2
candidate
        ld hl, flags
        add hl, de
        ld a, (hl)
        or a
        jr z, composite
strike  add hl, de
        ld a, h
        cp (flags + SIEVE_SIZE) / 256
        jr nc, composite
        ld (hl), 0
        jr strike
composite
        inc e
        jr nz, candidate
        ret

; CRC-16/CCITT of the first quarter of the sieve, on top of the digest so far.
crc     ld hl, (digest)
        ld de, flags
crc_byte
        ld a, (de)
        xor h
        ld h, a
        ld b, 8
crc_bit add hl, hl
        jr nc, crc_next
        ld a, h
        xor 10h
        ld h, a
        ld a, l
        xor 21h
        ld l, a
crc_next
        djnz crc_bit
        inc de
        bit 2, d
        jr z, crc_byte
        ld (digest), hl
        ret

shuffle ld hl, (digest)
        ld iy, list
        ld b, LIST_SIZE
draw    ld d, h
        ld e, l
        add hl, hl
        add hl, hl
        add hl, de
        inc hl
        ld (iy + 0), h
        inc iy
        djnz draw
        ret

sort    ld ix, list
        ld b, LIST_SIZE - 1
        ld c, 0
compare ld a, (ix + 1)
        ld e, (ix + 0)
        cp e
        jr nc, in_order
        ld (ix + 0), a
        ld (ix + 1), e
        set 0, c
in_order
        inc ix
        djnz compare
        srl c
        jr c, sort
        ld hl, list
        ld de, copy
        ld bc, LIST_SIZE
        ldir
        ret

; Multiplies each entry by each of sixteen numbers, and sums the low bytes in decimal.
products
        ld hl, copy
        ld b, LIST_SIZE
entry   push bc
        ld c, 16
factor  push hl
        ld e, (hl)
        ld a, c
        call multiply
        ld a, (digest)
        add a, l
        daa
        ld (digest), a
        pop hl
        dec c
        jp nz, factor
        inc hl
        pop bc
        djnz entry
        ret

; HL = A * E
multiply
        ld hl, 0
        ld d, h
        ld b, 8
add_bit rra
        jr nc, shift
        add hl, de
shift   sla e
        rl d
        djnz add_bit
        ret

print_byte
        push af
        rrca
        rrca
        rrca
        rrca
        call print_digit
        pop af
print_digit
        and 0Fh
        add a, 90h
        daa
        adc a, 40h
        daa
        ld e, a
print   ld c, 2
        jp 5

digest  dw 0FFFFh
rounds_left
        dw ROUNDS
