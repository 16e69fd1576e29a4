; A round: play from "READY" until the maze is cleared or the player is caught.

CHOOSE_FRAMES   equ 6
NAME_FRAMES     equ 60
READY_FRAMES    equ 60
DAWN_FRAMES     equ 32
BURST_FRAMES    equ 48

; Returns with the carry set if the player was caught.
play_round:
        ld a,STEP_CHOOSE
        ld (step),a
        call prepare_panel
        ld b,CHOOSE_FRAMES
        call wait_frames
        ld a,STEP_READY
        ld (step),a
        call reset_round
        call level_maze
        call draw_maze
        call get_ready
        ld a,STEP_PLAYING
        ld (step),a
play_frame:
        call next_frame
        call draw_actors
        call blink_energizers
        call move_player                ; The last to write video RAM in this frame.
        call is_maze_cleared
        jr nc,maze_cleared
        call check_collisions           ; Twice, so that nobody slips through anybody.
        jr c,player_caught
        call release_hunters
        call move_hunters
        call check_collisions
        jr c,player_caught
        call tick_fright
        call tick_phase
        call update_speed_up
        call tick_bonus
        call fade_scent
        call choose_background
        jr play_frame

; Carry clear if it is. The operator's rack switch clears any maze at once.
is_maze_cleared:
        ld a,(IN0)
        and 1 shl BIT_RACK
        ret z
        ld a,(dots_eaten)
        cp DOT_TOTAL
        ret

maze_cleared:
        ld a,STEP_CLEARED
        ld (step),a
        ld hl,dawn_jingle
        call play_jingle
        call next_frame
        call hide_all_but_player
        call sweep_dawn
        ld b,DAWN_FRAMES
        call wait_frames
        or a
        ret

player_caught:
        ld a,STEP_DYING
        ld (step),a
        ld a,BURST_FRAMES
        ld (death_timer),a
        ld hl,snuffed_jingle
        call play_jingle
        call next_frame
        call draw_actors
        call note_eaten_dots            ; Takes 28 frames, in which all stands still.
player_bursts:
        call next_frame
        call hide_all_but_player
        call draw_burst
        ld hl,death_timer
        dec (hl)
        jr nz,player_bursts
        scf
        ret

reset_round:
        FILL round_state, round_state_end - round_state, 0
        call load_rules
        call restart_random
        call place_player
        jp place_hunters

get_ready:
        ld hl,demo_text
        ld a,(mode)
        cp MODE_GAME
        jr nz,get_ready_announce
        call draw_level_number
        call draw_trophies
        ld a,(two_players)
        or a
        call nz,name_player
        ld hl,ready_text
get_ready_announce:
        call announce
        ld b,READY_FRAMES
get_ready_frame:
        call next_frame
        push bc
        call draw_actors
        pop bc
        djnz get_ready_frame
        call wait_for_jingle
        ld hl,no_text

; Shows the line at HL in the path below the house, in a frame of its own.
announce:
        call next_frame
        jp draw_text

name_player:
        ld hl,player_one_text
        ld a,(turn)
        or a
        jr z,name_player_announce
        ld hl,player_two_text
name_player_announce:
        call announce
        ld b,NAME_FRAMES
        jp wait_frames

player_one_text:        TEXT 9, 20, COLOUR_CROAK_NAME, "PLAYER ONE"
player_two_text:        TEXT 9, 20, COLOUR_CROAK_NAME, "PLAYER TWO"
ready_text:             TEXT 9, 20, COLOUR_HEADING,    "GET  READY"
demo_text:              TEXT 9, 20, COLOUR_HEADING,    "   DEMO   "
no_text:                TEXT 9, 20, COLOUR_POLLEN,     "          "
