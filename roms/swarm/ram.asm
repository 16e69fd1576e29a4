; Work RAM, which starts as zeros. The stack is at its top.

        org WORK_RAM

mode:           ds 1                    ; MODE_...
stage:          ds 1                    ; STAGE_...
score:          ds 3                    ; BCD, lowest first.
lives:          ds 1
wave:           ds 1                    ; From 0.

members:        ds MEMBERS * MEMBER_SIZE
living:         ds 1                    ; How many of them.
mover:          ds 2                    ; The address of the one that moved last.
heading:        ds 1                    ; STRIDE or -STRIDE.
descent:        ds 1                    ; 8 in the round after a turn, and otherwise 0.
turn_due:       ds 1
landed:         ds 1
formation_y:    ds 1                    ; For form_up.

seed:           ds 1
drops:          ds 2 * DROPS

lamp_x:         ds 1
spark_y:        ds 1                    ; 0 if there is none.
spark_x:        ds 1
burst_y:        ds 1
burst_x:        ds 1
burst_frames:   ds 1
demo_clock:     ds 1

step_volume:    ds 1
effect_volume:  ds 1
