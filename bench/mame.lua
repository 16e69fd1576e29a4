-- Runs inside MAME for peers.py. job.lua sets `job`: how many frames, and the changes of controls.
-- It prints a line after the first frame and after the last, and then saves the work RAM.
dofile("job.lua")

local machine = manager.machine

local function hold(controls)
  for tag, shift in pairs({ [":IN0"] = 0, [":IN1"] = 8 }) do
    for _, field in pairs(machine.ioport.ports[tag].fields) do
      if field.type_class ~= "dipswitch" then
        field:set_value((controls >> shift) & field.mask ~= 0 and 1 or 0)
      end
    end
  end
end

local function announce(text)
  print(text)
  io.stdout:flush()
end

local frame = 0
hold(job.changes[1] or 0)
emu.register_frame_done(function()
  frame = frame + 1
  if frame == 1 then announce("first frame") end
  if frame == job.frames then
    announce("last frame")
    local file = assert(io.open("mame.ram", "wb"))
    file:write(machine.devices[":maincpu"].spaces["program"]:read_range(0x4C00, 0x4FFF, 8))
    file:close()
    machine:exit()
  end
  if job.changes[frame + 1] then hold(job.changes[frame + 1]) end
end)
