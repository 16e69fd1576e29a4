; A line for draw_text, in rows 2-33.
TEXT    macro column, row, colour, letters
        dw ORIGIN - 32 * (column) + row
        db colour, letters, 0
        endm

; A line for draw_panel_text. `row` is ROW_0, ROW_1, ROW_34 or ROW_35.
PANEL_TEXT macro column, row, colour, letters
        dw row - (column)
        db colour, letters, 0
        endm

; Sets `count` bytes, two or more, from `start` on. Changes BC, DE and HL.
FILL    macro start, count, value
        ld hl,start
        ld de,start + 1
        ld bc,count - 1
        ld (hl),value
        ldir
        endm
