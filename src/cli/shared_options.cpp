#include "cli/shared_options.hpp"

#include "game/state/start.hpp"

namespace waka::cli {
namespace {

/// Five hundred years.
constexpr u64 most_frames = 1'000'000'000'000;

} // namespace

void declare_options(Command command, host::MachineOptions& options) {
  command.option("ROM", options.rom, "",
                 "A folder, an archive or a set's name; else the bundled game");
  command.option("--set", options.set, "NAME", "Which set, if ROM holds several");
  command.option("--rom-path", options.rom_path, "FOLDER",
                 "Where else to look for sets; repeatable");
  command.option("--patch", options.patches, "FILE", "Apply an IPS or BPS patch; repeatable");
  command.option("--profile", options.profile, "FILE", "What the RAM of your own program means");
  command.option("--dip", options.dips, "NAME=VALUE", "Set a switch, such as lives=5; repeatable");
  command
      .option("--bus-waits", options.bus_waits, "on|off", "on is the board's timing, off is MAME's")
      .one_of({"on", "off"});
  command.option("--sprites", options.sprites, "6|8", "6 is the board, and 8 is MAME")
      .one_of({"6", "8"});
}

void declare_options(Command command, host::RunOptions& options) {
  declare_options(command, options.machine);
  command
      .option("--frames", options.frames, "N",
              "How many frames to run, from power-on or a loaded state")
      .between(0, most_frames);
  command.option("--inputs", options.inputs, "FILE", "An input script: lines such as '420 start1'");
  command.option("--poke", options.pokes, "N:ADDR=BYTE",
                 "Write RAM at the end of frame N; repeatable");
  command.option("--cheat", options.machine.cheats, "NAME",
                 "One of the profile's cheats, such as lives; repeatable");
  command.option("--symbols", options.machine.symbols, "FILE",
                 "Labels from an assembler or linker; repeatable");
  command.option("--load-state", options.load_state, "FILE", "Start from a saved state");
  command.option("--replay", options.replay, "FILE",
                 "Play a replay, and check that it keeps in step");
  command.option("--screenshot", options.screenshot, "FILE.png", "Save the last frame");
  command.option("--wav", options.wav, "FILE", "Save all the sound");
  command.option("--sound", options.sound, "MODEL", "The DAC's sum, or through the analogue stage")
      .one_of({base::sound_model_names.begin(), base::sound_model_names.end()});
  command.option("--dump-ram", options.dump_ram, "FILE", "Save 4000-4FFF at the end");
  command.option("--save-state", options.save_state, "FILE", "Save the state at the end");
  command.option("--record", options.record, "FILE", "Save a replay of the whole run");
  command
      .option("--start-level", options.start_level, "N",
              "Insert a coin, and start a game at this level")
      .between(1, game::last_level);
  command.option("--autopilot", options.autopilot, "NAME", "Insert a coin and play one game")
      .one_of(pilot::method_names());
  command.option("--seed", options.seed, "N", "Which game the autopilot plays (default 0)");
  command.option("--until-level", options.until_level, "N", "Stop the autopilot as level N begins")
      .between(1, game::last_level);
  command
      .option("--budget", options.budget, "N",
              "Million frames that perfect may try for one energizer (default 30)")
      .between(0, 1'000'000);
  command
      .option("--threads", options.threads, "N",
              "How many perfect searches on (default: all cores)")
      .between(1, 1024);
  command.option("--decisions", options.decisions, "FILE",
                 "Save each ghost's decisions, one JSON line each");
  command.flag("--overlay", options.overlay, "Show why each ghost turns; enlarges the screenshot");
  command.option("--layers", options.layers, "LIST",
                 "Only some of targets,aiming,junctions,paths,state,scent,pilot");
  command
      .option("--overlay-scale", options.overlay_scale, "N",
              "How many times to enlarge it; 3 unless given")
      .between(1, 12);
  command
      .option("--dimming", options.dimming, "PERCENT",
              "How much it darkens the dots; 40 unless given")
      .between(0, overlay::full_dimming);
  command.option("--trace", options.trace, "FILE",
                 "Log every instruction, with the registers before it");
  command.flag("--json", options.json, "Print a summary as one JSON object");
}

} // namespace waka::cli
