; Work RAM. The scent grid takes 728 of its 1,008 bytes; everything else, stack
; included, lives in the other 280. Words are little-endian.

        org WORK_RAM

; ---- Zeroed before every life and level ---------------------------------------
round_state:

; A byte for each tile, 255 when the player has just left it. Row by row, from
; the left: scent_grid + SCENT_COLUMNS * (row - SCENT_TOP) + column - SCENT_LEFT.
scent_grid:             ds SCENT_SIZE

; Arrays with a word for each hunter. IY points at the current hunter's first.
hunter_words:
hunter_position:        ds 2 * HUNTERS  ; In pixels.
hunter_tile:            ds 2 * HUNTERS
hunter_look_ahead:      ds 2 * HUNTERS  ; The tile whose centre it reaches next.

; Arrays with a byte for each hunter. IX points at the current hunter's first.
hunter_bytes:
hunter_direction:       ds HUNTERS
hunter_next_direction:  ds HUNTERS      ; The exit it will take from its look-ahead tile.
hunter_house:           ds HUNTERS      ; HOUSE_...
hunter_frightened:      ds HUNTERS      ; Stays 1 while it is eyes.
hunter_eyes:            ds HUNTERS      ; EYES_...
hunter_reversal:        ds HUNTERS      ; 1: it turns about at its next tile centre.
hunter_in_tunnel:       ds HUNTERS
hunter_progress:        ds HUNTERS      ; Towards its next pixel, in 64ths.

player_position:        ds 2
player_tile:            ds 2
player_vector:          ds 2            ; The direction as a word: up is 00FFh.
player_direction:       ds 1
player_progress:        ds 1
player_stall:           ds 1            ; Frames for which eating holds the player still.

phase_index:            ds 1            ; 0-7. Even: scatter. Odd: chase.
phase_timer:            ds 2            ; Frames of play, less frightened ones.
phase_ends:             ds 2 * FINAL_PHASE ; The timer's values at which phases 0-6 end.

fright_active:          ds 1
fright_timer:           ds 2            ; Frames left.
catch_count:            ds 1            ; Hunters caught on this energizer.
catch_pause:            ds 1            ; Frames for which all stands still after a catch.
death_timer:            ds 1            ; Not 0 while the player is dying.

speed_up:               ds 2            ; Flit's stages 1 and 2, as dots run out.
shared_counter:         ds 1            ; Dots since a death.
no_dot_timer:           ds 2            ; Frames since the last dot.
bonus_timer:            ds 2            ; Frames for which the bonus item stays.
bonus_score_timer:      ds 1            ; Frames for which its value is shown.
scent_slice:            ds 1            ; The eighth of the grid that fades next.
round_state_end:

; ---- A copy of this level's row of levels.asm ---------------------------------
rules:
player_speed:           ds 1            ; In 64ths of a pixel a frame.
player_fright_speed:    ds 1
hunter_speed:           ds 1
hunter_fright_speed:    ds 1
hunter_tunnel_speed:    ds 1
fright_duration:        ds 2            ; Frames.
speed_up_dots:          ds 2            ; Dots left at which stages 1 and 2 begin.
house_limits:           ds 3            ; Dots that Hoot, Silk and Croak wait for.
no_dot_limit:           ds 2            ; Frames without a dot that free one of them.
rules_end:

; ---- The choice that a hunter is making (choose.asm) --------------------------
choice_origin:          ds 2            ; The tile to be left.
choice_target:          ds 2            ; Stale in a frightened choice.
choice_heading:         ds 1            ; The direction of arrival at the origin.
choice_direction:       ds 1            ; The best exit so far.
choice_cost:            ds 2            ; Its cost.
random_index:           ds 2            ; The state of the generator.

; ---- The player whose turn it is; swapped with waiting_player -----------------
current_player:
level:                  ds 1            ; Level - 1.
lives:                  ds 1            ; Counting the one in play.
extra_life_won:         ds 1
level_state:                            ; From here on, zeroed before every level.
dots_eaten:             ds 1            ; Energizers included.
house_counters:         ds 3            ; Of Hoot, Silk and Croak.
shared_counter_active:  ds 1            ; 1 after a death: shared_counter runs instead.
eaten_map:              ds DOT_TOTAL / 8 ; A bit for each dot, noted at a death.
current_player_end:
PLAYER_SIZE     equ current_player_end - current_player
waiting_player:         ds PLAYER_SIZE
waiting_lives   equ waiting_player + (lives - current_player)

; ---- The cabinet --------------------------------------------------------------
score:                  ds 3            ; BCD, lowest byte first.
score2:                 ds 3            ; The second player's.
high_score:             ds 3            ; Redrawn every eight frames, so it can be poked.
mode:                   ds 1            ; MODE_...
step:                   ds 1            ; STEP_...
turn:                   ds 1            ; 0 or 1: whose turn it is.
two_players:            ds 1
flipped:                ds 1            ; 1 while the picture faces a table's far side.
frame_count:            ds 1
credits:                ds 1            ; BCD, or FREE_PLAY.
odd_coin:               ds 1            ; 1 when half of a credit has been paid.
coin_switches:          ds 1            ; Those closed in the last frame.
coins_to_count:         ds 1            ; Pulses owed to the coin counter.

VOICE_SIZE      equ 8
voices:                 ds 3 * VOICE_SIZE ; See sound.asm.

STACK_SIZE      equ WORK_RAM + WORK_RAM_SIZE - $
stack_limit:            ds STACK_SIZE
stack_top:

; Offsets from IY and IX.
POSITION_Y      equ hunter_position - hunter_words
POSITION_X      equ POSITION_Y + 1
TILE_Y          equ hunter_tile - hunter_words
TILE_X          equ TILE_Y + 1
LOOK_AHEAD_Y    equ hunter_look_ahead - hunter_words
LOOK_AHEAD_X    equ LOOK_AHEAD_Y + 1

DIRECTION       equ hunter_direction - hunter_bytes
NEXT_DIRECTION  equ hunter_next_direction - hunter_bytes
HOUSE           equ hunter_house - hunter_bytes
FRIGHTENED      equ hunter_frightened - hunter_bytes
EYES            equ hunter_eyes - hunter_bytes
REVERSAL        equ hunter_reversal - hunter_bytes
IN_TUNNEL       equ hunter_in_tunnel - hunter_bytes
PROGRESS        equ hunter_progress - hunter_bytes
