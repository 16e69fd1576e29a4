; The four characters. All steer alike, and differ only in the tile they aim at.
; A target need not be on a path, or even on the screen.

SHY_DISTANCE    equ 8

; Returns the current hunter's target in DE, and BRANCH_CORNER or BRANCH_HUNT in A.
aim:
        ld a,(phase_index)
        rrca
        jr c,aim_to_hunt                ; Odd phases are chase.
        call hunter_number
        jr nz,aim_at_corner
        ld a,(speed_up)                 ; Once he has sped up, Flit no longer scatters.
        or a
        jr z,aim_at_corner
aim_to_hunt:
        call hunter_number
        ld hl,hunts
        call look_up_word
        jp (hl)

; A corner cannot be reached, so its hunter circles the hedge nearest to it.
aim_at_corner:
        call hunter_number
        ld hl,corners
        call look_up_word
        ex de,hl
        ld a,BRANCH_CORNER
        ret

; Flit: the player's tile.
aim_flit:
        ld de,(player_tile)
        ld a,BRANCH_HUNT
        ret

; Hoot: four tiles ahead of the player.
;
; THE FACING-UP BUG. One 16-bit addition does for both coordinates, which is right
; as long as nothing carries from Y into X. But the vector for up is 00FFh: -1 to
; its own byte, 255 to the word. Each step up therefore carries 1 into X, and
; "four up" comes out as four up and four to the left.
aim_hoot:
        ld de,(player_tile)
        ld hl,(player_vector)
        add hl,hl
        add hl,hl
        add hl,de
        ex de,hl
        ld a,BRANCH_HUNT
        ret

; Silk: from Flit to two tiles ahead of the player, and as far again. The two
; tiles are added as Hoot's four are, with the same bug.
aim_silk:
        ld de,(player_tile)
        ld hl,(player_vector)
        add hl,hl
        add hl,de
        ld bc,(hunter_look_ahead + 2 * FLIT)
        ld a,l
        add a,a
        sub c
        ld e,a
        ld a,h
        add a,a
        sub b
        ld d,a
        ld a,BRANCH_HUNT
        ret

; Croak: the player's tile, but his corner when he is within eight tiles of her.
aim_croak:
        ld de,(player_tile)
        ld hl,(hunter_look_ahead + 2 * CROAK)
        call distance_squared
        ld bc,SHY_DISTANCE * SHY_DISTANCE
        or a
        sbc hl,bc
        jr c,aim_at_corner
        ld a,BRANCH_HUNT
        ret

hunts:
        dw aim_flit, aim_hoot, aim_silk, aim_croak
corners:
        dw CORNER_TILE - ONE_COLUMN * 25 - 1
        dw CORNER_TILE - ONE_COLUMN * 2 - 1
        dw CORNER_TILE - ONE_COLUMN * 27 + 34
        dw CORNER_TILE + 34
