; The player's lamp, and the one spark that it can have in the air.

LAMP_Y          equ 240
LAMP_SPEED      equ 2
SPARK_SPEED     equ 5

move_lamp:
        call read_stick
        ld hl,lamp_x
        ld a,(hl)
        bit BIT_LEFT,b
        jr nz,not_left
        sub LAMP_SPEED
not_left:
        bit BIT_RIGHT,b
        jr nz,not_right
        add a,LAMP_SPEED
not_right:
        cp 209                          ; Past either side, it stays where it was.
        jr nc,not_moved
        ld (hl),a
not_moved:
        bit BIT_UP,b
        ret nz
        ld a,(spark_y)
        or a
        ret nz
        ld a,(hl)
        ld (spark_x),a
        ld a,LAMP_Y - 4
        ld (spark_y),a
        ld hl,sound_spark
        call play_sound
        ret

; Returns the bits of IN0 in B. The demo holds the stick up, and sweeps from side to side.
read_stick:
        ld a,(IN0)
        ld b,a
        ld a,(mode)
        cp MODE_GAME
        ret z
        ld hl,demo_clock
        inc (hl)
        ld a,(hl)
        ld b,0FFh - (1 << BIT_UP) - (1 << BIT_RIGHT)
        cp 100
        ret c
        ld b,0FFh - (1 << BIT_UP) - (1 << BIT_LEFT)
        cp 199
        ret c
        ld (hl),0
        ret

move_spark:
        ld hl,spark_y
        ld a,(hl)
        or a
        ret z
        sub SPARK_SPEED
        ld (hl),a
        cp 20
        jr nc,spark_flies
        ld (hl),0                       ; It has left the sky.
        ret
spark_flies:
        push ix
        call find_target
        call c,kill_member
        pop ix
        ret

; Tries the spark against every member. If it touches one, sets the carry, with IX at that one.
find_target:
        ld ix,members
        ld de,MEMBER_SIZE
        ld b,MEMBERS
try_target:
        ld a,(ix+MEMBER_TILE)
        or a
        jr z,target_missed
        ld a,(spark_x)
        add a,8                         ; The spark is in the middle of its sprite.
        sub (ix+MEMBER_X)
        cp 17
        jr nc,target_missed
        ld a,(spark_y)
        add a,4
        sub (ix+MEMBER_Y)
        cp 14
        ret c
target_missed:
        add ix,de
        djnz try_target
        or a
        ret

kill_member:
        call erase_member
        xor a
        ld (ix+MEMBER_TILE),a
        ld (spark_y),a
        ld hl,living
        dec (hl)
        ld d,(ix+MEMBER_X)
        ld e,(ix+MEMBER_Y)
        call start_burst
        ld hl,sound_kill
        call play_sound
        ld a,(mode)
        cp MODE_GAME
        ld a,(ix+MEMBER_POINTS)
        call z,add_points
        ret
