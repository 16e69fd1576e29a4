; Sends a hunter's choice to the routine that suits its state.
;
; Each hunter calls from a place of its own for each reason. So at a breakpoint in
; choose.asm, the return address alone says who is choosing and why.

BRANCH_CORNER           equ 0
BRANCH_HUNT             equ 1
BRANCH_EYES             equ 2
BRANCH_FRIGHTENED       equ 3
BRANCH_SCENT            equ 4
BRANCH_SHUN             equ 5           ; Frightened, with scent hunters.

; Returns in A the exit that the current hunter will take from its look-ahead tile.
steer:
        call pick_branch
        add a,a
        add a,a                         ; A CALL and a RET make four bytes.
        ld c,a
        ld b,0
        call hunter_number
        ld hl,call_sites
        call look_up_word
        add hl,bc
        push hl
        ld l,(iy+LOOK_AHEAD_Y)
        ld h,(iy+LOOK_AHEAD_X)
        ld a,(ix+DIRECTION)
        ret                             ; To the call site just pushed.

; Returns the branch in A and its target in DE.
pick_branch:
        ld de,HOME_TILE
        ld a,BRANCH_EYES
        bit 0,(ix+EYES)
        ret nz
        bit 0,(ix+FRIGHTENED)
        jr nz,pick_frightened_branch
        call aim
        ld hl,DSW
        bit DIP_CLASSIC,(hl)
        ret nz
        ld a,BRANCH_SCENT
        ret
pick_frightened_branch:
        ld a,BRANCH_FRIGHTENED
        ld hl,DSW
        bit DIP_CLASSIC,(hl)
        ret nz
        ld a,BRANCH_SHUN
        ret

CALL_SITE macro hunter, branch, routine
hunter ## branch:
        call routine
hunter ## branch ## _return:
        ret
        endm

CALL_SITES macro hunter
        CALL_SITE hunter, _corner, choose_nearest
        CALL_SITE hunter, _hunt, choose_nearest
        CALL_SITE hunter, _eyes, choose_nearest
        CALL_SITE hunter, _frightened, choose_random
        CALL_SITE hunter, _scent, choose_scent
        CALL_SITE hunter, _shun, choose_scent
        endm

        CALL_SITES flit
        CALL_SITES hoot
        CALL_SITES silk
        CALL_SITES croak

call_sites:
        dw flit_corner, hoot_corner, silk_corner, croak_corner
