; Drawing the playfield. Once it is drawn, video RAM *is* the maze: walls, dots and
; tunnels are all read back from there. A column takes a frame, to fit in VBLANK.

MAZE_ROWS       equ 32
MAZE_SIZE       equ MAZE_ROWS * SCREEN_COLUMNS
MAZES           equ 3

mazes:
        dw maze_garden, maze_orchard, maze_frost

; Returns the level's maze in HL. The mazes take turns.
level_maze:
        ld a,(level)
level_maze_reduce:
        sub MAZES
        jr nc,level_maze_reduce
        add a,MAZES
        ld hl,mazes
        jp look_up_word

; Draws the maze at HL, less the dots in eaten_map.
draw_maze:
        call begin_columns
draw_maze_column:
        call begin_column
draw_maze_tile:
        ld a,(hl)
        call is_edible
        ld a,(hl)
        call z,dot_unless_eaten
        ld (de),a
        inc hl
        inc de
        djnz draw_maze_tile
        call copy_column_colours
        call is_past_last_column
        jr nz,draw_maze_column
        ret

; Returns the tile at HL in A, or a blank if its bit of the map is set.
dot_unless_eaten:
        ld a,(iy+0)
        and c
        ld a,(hl)
        jr z,next_dot
        ld a,TILE_BLANK
next_dot:
        rlc c
        ret nc
        inc iy
        ret

; HL and DE are just past a column's tiles, in the maze and on screen. Keeps all.
copy_column_colours:
        push bc
        push de
        push hl
        ld bc,MAZE_SIZE - 1
        add hl,bc
        dec de
        set 2,d
        ld bc,MAZE_ROWS
        lddr
        pop hl
        pop de
        pop bc
        ret

; Records in eaten_map which dots are gone, for the player's next life.
note_eaten_dots:
        call level_maze
        call begin_columns
note_eaten_column:
        call begin_column
note_eaten_tile:
        ld a,(hl)
        call is_edible
        call z,note_dot
        inc hl
        inc de
        djnz note_eaten_tile
        call is_past_last_column
        jr nz,note_eaten_column
        ret

note_dot:
        ld a,(de)
        cp (hl)
        jr z,next_dot
        ld a,(iy+0)
        or c
        ld (iy+0),a
        jr next_dot

; DE walks the screen, while IY and the mask in C walk the bits of eaten_map.
begin_columns:
        ld de,PLAYFIELD
        ld iy,eaten_map
        ld c,1
        ret

begin_column:
        push iy
        call next_frame
        pop iy
        ld b,MAZE_ROWS
        ret

; Returns Z if DE is.
is_past_last_column:
        ld a,e
        cp low (PLAYFIELD + MAZE_SIZE)
        ret nz
        ld a,d
        cp high (PLAYFIELD + MAZE_SIZE)
        ret

; A = a tile code. Returns Z for a dot or an energizer, which differ in one bit.
is_edible:
        or TILE_DOT xor TILE_ENERGIZER
        cp TILE_ENERGIZER
        ret

; Energizers blink by colour, so that their codes stay to be eaten.
blink_energizers:
        ld a,(frame_count)
        and 10h
        ld a,COLOUR_MOONFLOWER
        jr z,colour_energizers
        ld a,COLOUR_MOONSHADE
colour_energizers:
        irp column, 1, 26
        ld (ORIGIN + VIDEO_RAM_SIZE - 32 * column + 6),a
        ld (ORIGIN + VIDEO_RAM_SIZE - 32 * column + 29),a
        endm
        ret

; Sunrise crosses a cleared maze from the right.
sweep_dawn:
        ld hl,PLAYFIELD + VIDEO_RAM_SIZE
        ld c,SCREEN_COLUMNS
sweep_dawn_column:
        call next_frame
        ld b,MAZE_ROWS
sweep_dawn_tile:
        ld (hl),COLOUR_DAWN
        inc hl
        djnz sweep_dawn_tile
        dec c
        jr nz,sweep_dawn_column
        ret

        include "mazes.inc"

        irp dots, MAZE_GARDEN_DOT, MAZE_ORCHARD_DOT, MAZE_FROST_DOT
        if dots + 4 != DOT_TOTAL
        .error A maze of mazes.txt does not have DOT_TOTAL dots, energizers included
        endif
        endm
