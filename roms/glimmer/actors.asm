; Who gets which of the six sprites, and how they look. Sprites are set at the
; start of a frame, so the picture shows the positions of the frame before.

PLAYER_SPRITE           equ 1
FIRST_HUNTER_SPRITE     equ 2
BONUS_SPRITE            equ 6
WAKING_FRAMES           equ 120         ; Dazzled hunters flash for the last of their time.

draw_actors:
        call draw_player
        ld c,FIRST_HUNTER_SPRITE
        rept HUNTERS, hunter
        ld hl,(hunter_position + 2 * hunter)
        call place_sprite
        inc c
        endm
        call dress_hunter

draw_bonus:
        ld hl,(bonus_timer)
        ld a,h
        or l
        jr nz,draw_bonus_item
        ld a,(bonus_score_timer)
        or a
        ld a,BONUS_SPRITE
        jp z,hide_sprite
        call bonus_kind
        add a,SPRITE_POINTS
        ld e,COLOUR_HEADING
        jr put_bonus
draw_bonus_item:
        call bonus_kind
        ld hl,trophies
        call look_up_word
        ld e,h                          ; The colour of its trophy.
        call bonus_kind
        add a,SPRITE_KEEPSAKE
put_bonus:
        ld d,a
        ld hl,MIDDLE_X * 256 + BONUS_Y
        ld c,BONUS_SPRITE
        jp put_sprite

draw_player:
        ld a,(fright_active)
        or a
        ld e,COLOUR_GLIMMER
        jr z,draw_player_coloured
        ld e,COLOUR_BLAZING
draw_player_coloured:
        ld hl,(player_position)
        ld a,(player_direction)

; HL = a position, A = a direction, E = a colour.
put_glimmer:
        ld d,a
        ld a,(frame_count)
        rrca
        rrca
        rl d                            ; Her wings beat every other frame.
        ld a,SPRITE_GLIMMER
        add a,d

; HL = a position, A = a code, E = a colour.
put_player_sprite:
        ld d,a
        ld c,PLAYER_SPRITE
        jp put_sprite

; To save time, each frame brings only one hunter's picture and colour up to date.
dress_hunter:
        ld a,(frame_count)
        and HUNTERS - 1
        ld c,a
        ld b,0
        ld ix,hunter_bytes
        add ix,bc
        ld b,c
        ld a,(ix+NEXT_DIRECTION)        ; A hunter's eyes give its next turn away.
        ld c,(ix+HOUSE)
        dec c                           ; HOUSE_OUTSIDE
        jr z,dress_hunter_facing
        ld a,(ix+DIRECTION)
dress_hunter_facing:
        ld c,a
        call hunter_look
        bit 0,(ix+FRIGHTENED)
        call nz,frightened_look
        ld a,b
        add a,FIRST_HUNTER_SPRITE
        ld c,a
        jp dress_sprite

; B = a hunter, A = a direction. Returns its code in D and its colour in E. Keeps
; BC and HL.
hunter_look:
        ld d,a
        ld a,b
        add a,a
        add a,a
        add a,d
        ld d,a
        ld a,(frame_count)
        and 8
        cp 1
        rl d                            ; SPRITE_FLIT is 0, and each has eight pictures.
        ld a,COLOUR_FLIT
        add a,b
        ld e,a
        ret

; Alters D and E for a hunter that is dazzled, or is eyes and faces C. Keeps B.
frightened_look:
        ld a,(ix+EYES)
        or a
        jr z,dazzled_look
        ld a,SPRITE_EYES
        add a,c
        ld d,a
        ret
dazzled_look:
        ld e,COLOUR_DAZZLED
        ld hl,(fright_timer)
        ld a,h
        or a
        ret nz
        ld a,l
        cp WAKING_FRAMES
        ret nc
        and 8
        ret z
        ld e,COLOUR_WAKING
        ret

; B = the hunter just caught. Its value takes the place of both it and the player.
draw_catch:
        ld a,b
        add a,FIRST_HUNTER_SPRITE
        call hide_sprite
        ld a,(catch_count)
        add a,SPRITE_POINTS
        ld e,COLOUR_TEXT
        ld hl,(player_position)
        jr put_player_sprite

; Four pictures, as death_timer runs down.
draw_burst:
        ld a,(death_timer)
        ld b,SPRITE_BURST + 4
draw_burst_stage:
        dec b
        sub BURST_FRAMES / 4 + 1
        jr nc,draw_burst_stage
        ld a,b
        ld e,COLOUR_GLIMMER
        ld hl,(player_position)
        jp put_player_sprite

hide_sprites:
        ld a,PLAYER_SPRITE
        call hide_sprite
hide_all_but_player:
        ld b,BONUS_SPRITE
hide_next_sprite:
        ld a,b
        call hide_sprite
        dec b
        ld a,b
        cp PLAYER_SPRITE
        jr nz,hide_next_sprite
        ret
