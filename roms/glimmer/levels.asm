; How the levels grow harder.

LAST_RULES      equ 20                  ; Level 21's row serves for all later levels.
RULES_SIZE      equ rules_end - rules

; Copies the level's row, and the phase table that it names, into RAM.
load_rules:
        ld a,(level)
        cp LAST_RULES
        jr c,load_rules_row
        ld a,LAST_RULES
load_rules_row:
        ld hl,level_rules - (RULES_SIZE + 2)
        ld de,RULES_SIZE + 2
        ld b,a
        inc b
load_rules_skip:
        add hl,de
        djnz load_rules_skip
        ld de,rules
        ld bc,RULES_SIZE
        ldir
        xor a
        call look_up_word
        ld de,phase_ends
        ld bc,2 * FINAL_PHASE
        ldir
        ret

; Speeds are percentages of 1.25 pixels a frame. Times are in units of 60 frames.
LEVEL   macro own, blazing, foe, dazzled, tunnel, fright, hurry, silk, croak, wait, phases
        db own * 4 / 5, blazing * 4 / 5, foe * 4 / 5, dazzled * 4 / 5, tunnel * 4 / 5
        dw fright * 60
        db hurry, hurry / 2
        db 0, silk, croak
        dw wait * 60
        dw phases
        endm

level_rules:
;             Player    Hunters      Fright  Speed-  Dots for     No-dot
;             speeds    speeds       time    up at   Silk, Croak  time
        LEVEL  80,  90, 75, 50, 40,  6,      20,    30, 60,      4, first_phases ; 1
        LEVEL  90,  95, 85, 55, 45,  5,      30,     0, 50,      4, early_phases ; 2
        LEVEL  90,  95, 85, 55, 45,  4,      40,     0,  0,      4, early_phases ; 3
        LEVEL  90,  95, 85, 55, 45,  3,      40,     0,  0,      4, early_phases ; 4
        LEVEL 100, 100, 95, 60, 50,  2,      40,     0,  0,      3, late_phases  ; 5
        LEVEL 100, 100, 95, 60, 50,  5,      50,     0,  0,      3, late_phases  ; 6
        LEVEL 100, 100, 95, 60, 50,  2,      50,     0,  0,      3, late_phases  ; 7
        LEVEL 100, 100, 95, 60, 50,  2,      50,     0,  0,      3, late_phases  ; 8
        LEVEL 100, 100, 95, 60, 50,  1,      60,     0,  0,      3, late_phases  ; 9
        LEVEL 100, 100, 95, 60, 50,  5,      60,     0,  0,      3, late_phases  ; 10
        LEVEL 100, 100, 95, 60, 50,  2,      60,     0,  0,      3, late_phases  ; 11
        LEVEL 100, 100, 95, 60, 50,  1,      80,     0,  0,      3, late_phases  ; 12
        LEVEL 100, 100, 95, 60, 50,  1,      80,     0,  0,      3, late_phases  ; 13
        LEVEL 100, 100, 95, 60, 50,  3,      80,     0,  0,      3, late_phases  ; 14
        LEVEL 100, 100, 95, 60, 50,  1,     100,     0,  0,      3, late_phases  ; 15
        LEVEL 100, 100, 95, 60, 50,  1,     100,     0,  0,      3, late_phases  ; 16
        LEVEL 100, 100, 95, 60, 50,  0,     100,     0,  0,      3, late_phases  ; 17
        LEVEL 100, 100, 95, 60, 50,  1,     100,     0,  0,      3, late_phases  ; 18
        LEVEL 100, 100, 95, 60, 50,  0,     120,     0,  0,      3, late_phases  ; 19
        LEVEL 100, 100, 95, 60, 50,  0,     120,     0,  0,      3, late_phases  ; 20
        LEVEL  90,  90, 95, 60, 50,  0,     120,     0,  0,      3, late_phases  ; 21

; The frames at which scatter, chase, scatter... end. The last chase never does.
first_phases:   dw 420, 1620, 2040, 3240, 3540, 4740, 5040
early_phases:   dw 420, 1620, 2040, 3240, 3540, 65534, 65535
late_phases:    dw 300, 1500, 1800, 3000, 3300, 65534, 65535
