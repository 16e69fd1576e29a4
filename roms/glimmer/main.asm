; GLIMMER: a firefly gathers pollen in a hedge maze, with four hunters after her.
;
; The program is one thread of straight-line code that calls next_frame whenever
; it has done a frame's work. Start reading at play_round, in round.asm; the
; hunters' minds are in targets.asm and choose.asm.
;
; A routine may change any register that its comment does not say it keeps,
; except IX and IY, which only the routines that load them change.

        include "board.asm"
        include "assets.inc"
        include "constants.asm"
        include "macros.asm"

        org 0
        include "boot.asm"
        include "frame.asm"
        include "coins.asm"
        include "title.asm"
        include "game.asm"
        include "round.asm"

        include "player.asm"
        include "demo.asm"
        include "hunters.asm"
        include "house.asm"
        include "steer.asm"
        include "targets.asm"
        include "choose.asm"
        include "scent.asm"
        include "random.asm"
        include "phases.asm"
        include "fright.asm"
        include "collisions.asm"
        include "bonus.asm"
        include "score.asm"
        include "levels.asm"

        include "actors.asm"
        include "panel.asm"
        include "trophies.asm"
        include "screen.asm"
        include "sound.asm"
        include "jingles.asm"
        include "tables.asm"
        include "geometry.asm"
        include "maze.asm"
        include "music.inc"

        include "ram.asm"
