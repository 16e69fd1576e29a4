; A game, from the start button to the last life of the last player.

GAME_OVER_FRAMES equ 150

; B = the number of players.
new_game:
        ld sp,stack_top
        ld a,MODE_GAME
        ld (mode),a
        dec b
        ld a,b
        ld (two_players),a
        FILL current_player, high_score - current_player, 0 ; Both players and their scores.
        ld a,(DSW)
        rrca
        rrca
        and 3
        ld hl,starting_lives
        call look_up_byte
        ld (lives),a
        ld hl,two_players
        bit 0,(hl)
        jr z,new_game_begin
        ld (waiting_lives),a
new_game_begin:
        ld hl,nightfall_jingle
        call play_jingle

next_round:
        call play_round
        jr c,lose_life
        ld hl,level
        inc (hl)
        FILL level_state, current_player_end - level_state, 0
        jr next_round

lose_life:
        ld a,1
        ld (shared_counter_active),a
        ld hl,lives
        dec (hl)
        call z,show_game_over
        ld a,(waiting_lives)
        or a
        call nz,swap_players
        ld a,(lives)
        or a
        jr nz,next_round
        jp show_title

show_game_over:
        ld a,STEP_GAME_OVER
        ld (step),a
        ld hl,lullaby_jingle
        call play_jingle
        ld hl,game_over_text
        call announce
        call hide_sprites
        ld b,GAME_OVER_FRAMES
        jp wait_frames

swap_players:
        ld hl,current_player
        ld de,waiting_player
        ld b,PLAYER_SIZE
swap_players_byte:
        ld c,(hl)
        ld a,(de)
        ld (hl),a
        ld a,c
        ld (de),a
        inc hl
        inc de
        djnz swap_players_byte
        ld a,(turn)
        xor 1
        ld (turn),a
        ret

starting_lives: db 1, 2, 3, 5
game_over_text: TEXT 9, 20, COLOUR_SILK_NAME, "GAME  OVER"
