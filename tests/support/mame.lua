-- Runs inside MAME for mame.cpp. job.lua sets `job`; RAM and pixels go to a file each.
if job then return end -- MAME runs this again after each reset by the watchdog.
dofile("job.lua")

local machine = manager.machine
local memory = machine.devices[":maincpu"].spaces["program"]
local screen = machine.screens[":screen"]
local ram_file = assert(io.open("ram", "wb"))
local pixel_file = assert(io.open("pixels", "wb"))

-- Moves MAME's own switches and buttons until a port reads `value`.
local function set_port(tag, value)
  for _, field in pairs(machine.ioport.ports[tag].fields) do
    if field.type_class == "dipswitch" or field.type_class == "config" then
      field.user_value = value & field.mask
    else
      field:set_value((value & field.mask) == 0 and 1 or 0)
    end
  end
end

local function begin_frame(frame)
  local closed = (job.controls[frame] or 0) | (job.cocktail and 0x8000 or 0)
  set_port(":IN0", ~closed & 0xFF)
  set_port(":IN1", ~closed >> 8 & 0xFF)
end

local frame = 1
set_port(":DSW1", job.dsw)
begin_frame(frame)

emu.register_frame_done(function()
  if frame <= job.frames then
    ram_file:write(memory:read_range(0x4000, 0x4FFF, 8))
  end
  local shown = frame - 1 -- pixels() lags by a frame.
  if shown >= 1 and shown <= job.frames and job.picture_interval > 0
      and shown % job.picture_interval == 0 then
    pixel_file:write((screen:pixels()))
  end
  if shown == job.frames then
    ram_file:close()
    pixel_file:close()
    machine:exit()
  end
  frame = frame + 1
  begin_frame(frame)
end)
