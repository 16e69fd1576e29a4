; Text in rows 2 to 33. DE is the cursor, as an address in tile RAM, and C the colour.

AT      macro column, row
        ld de,ORIGIN - 32 * column + row
        endm

NAME_COLUMN     equ 3
VALUE_COLUMN    equ 21
FIRST_ROW       equ 5

; Takes three frames, and hides the sprites and silences the voices too.
clear_screen:
        call next_frame
        ld hl,VOICE1_FINE
        ld b,32                         ; The sprites' places follow the voices.
        xor a
clear_register:
        ld (hl),a
        inc hl
        djnz clear_register
        ld hl,TILE_RAM
        ld a,TILE_BLANK
        call fill_video_ram
        ld hl,COLOUR_RAM
        ld a,COLOUR_BLACK
fill_video_ram:
        ld (hl),a
        ld d,h
        ld e,1
        ld bc,VIDEO_RAM_SIZE - 1
        ldir
        jp next_frame

; Prints the text at HL, and leaves HL past its final 0.
print:
        ld a,(hl)
        inc hl
        or a
        ret z
        call print_character
        jr print

; Prints A, and moves the cursor right. Keeps BC and HL.
print_character:
        ld (de),a
        set 2,d
        ld a,c
        ld (de),a
        res 2,d
        ld a,e
        sub 32
        ld e,a
        ret nc
        dec d
        ret

print_hex_word:                         ; HL
        ld a,h
        call print_hex_byte
        ld a,l
print_hex_byte:
        push af
        rrca
        rrca
        rrca
        rrca
        call print_hex_digit
        pop af
print_hex_digit:
        and 0Fh
        cp 10
        jr c,print_digit
        add a,'A' - '0' - 10
print_digit:
        add a,'0'
        jr print_character

print_bits:                             ; Of L, the highest first.
        ld b,8
print_bit:
        xor a
        rl l
        rla
        call print_digit
        djnz print_bit
        ret

; Prints labels from HL, one a frame: each is a cursor, a colour and a text.
print_labels:
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld a,d
        or a
        ret z
        ld c,(hl)
        inc hl
        call next_frame
        call print
        jr print_labels

LABEL   macro column, row, colour, text
        dw ORIGIN - 32 * column + row
        db colour, text, 0
        endm

; In the next frame, prints the name at HL on line B of a list, and leaves the
; cursor where its value belongs. Keeps B, and leaves HL past the name.
print_name:
        call next_frame
        AT NAME_COLUMN, FIRST_ROW
        call move_down
        ld c,COLOUR_WHITE
        call print
        AT VALUE_COLUMN, FIRST_ROW
move_down:
        ld a,e
        add a,b
        ld e,a
        ret

; Calls the routine whose address is at HL. Keeps B, and leaves HL past the address.
; The routine's own HL comes back in IX.
call_listed:
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        push hl
        push bc
        call call_de
        push hl
        pop ix
        pop bc
        pop hl
        ret
call_de:
        push de
        ret
