; The heartbeat.

; Finishes this frame's chores and sleeps until VBLANK. Keeps BC, DE and HL, but
; not IX or IY. On return the beam is still in the blanking interval, which lasts
; 7,680 T-states: draw first and think later, and nothing on screen will tear.
next_frame:
        exx
        call read_coins
        call drive_cabinet
        call stir_random
        call update_sound
        ld hl,awake                     ; Leave below the stack what the interrupt is
        push hl                         ; about to put there, so that RAM at the frame's
        pop hl                          ; edge is the same on either side of that push.
        ei
idle:
        halt
awake:
        ld hl,frame_count
        inc (hl)
        call update_panel
        call watch_start_buttons        ; Does not return if a game begins.
        exx
        ret

; Lets B frames pass. Keeps C, DE and HL.
wait_frames:
        call next_frame
        djnz wait_frames
        ret
