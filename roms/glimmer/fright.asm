; An energizer makes Glimmer blaze, and for a while the hunters are dazzled.

; They turn about even on the late levels, where fright lasts no time at all.
start_fright:
        call reverse_hunters
        ld hl,(fright_duration)
        ld a,h
        or l
        ret z
        ld (fright_timer),hl
        ld hl,0101h
        ld (hunter_frightened),hl
        ld (hunter_frightened + 2),hl
        xor a
        ld (catch_count),a
        inc a
        ld (fright_active),a
        ret

; Fright ends when its time is up, or when nobody is left frightened.
tick_fright:
        ld a,(fright_active)
        or a
        ret z
        ld hl,(fright_timer)
        dec hl
        ld (fright_timer),hl
        ld a,h
        or l
        jr z,end_fright
        ld hl,hunter_frightened
        call any_hunter
        ret nz

; Nobody turns about now. Eyes keep their flag until they are home.
end_fright:
        ld hl,0
        ld (fright_timer),hl
        xor a
        ld (fright_active),a
        call first_hunter
end_fright_hunter:
        ld a,(ix+EYES)
        or a
        jr nz,end_fright_next
        ld (ix+FRIGHTENED),a
end_fright_next:
        call next_hunter
        jr nz,end_fright_hunter
        ret
