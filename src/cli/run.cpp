#include "cli/commands.hpp"
#include "cli/machine_options.hpp"
#include "cli/poke.hpp"
#include "history/input_script.hpp"
#include "host/image.hpp"
#include "host/text.hpp"
#include "host/wav.hpp"

#include <fmt/core.h>

#include <memory>

namespace waka::cli {
namespace {

struct RunOptions {
  MachineOptions machine;
  std::optional<u64> frames;
  std::filesystem::path inputs;
  std::vector<std::string> pokes;
  std::filesystem::path screenshot;
  std::filesystem::path wav;
  std::filesystem::path dump_ram;
};

ExitStatus run_headless(const RunOptions& options) {
  const romset::RomSet set = options.machine.load_set();
  board::Machine machine =
      options.machine.power_on(set, {!options.screenshot.empty(), !options.wav.empty()});
  std::vector<Poke> pokes;
  for (const std::string& poke : options.pokes) {
    pokes.push_back(parse_poke(poke));
  }
  history::InputScript script;
  if (!options.inputs.empty()) {
    script = {host::read_text_file(options.inputs), host::to_utf8(options.inputs)};
  }
  std::optional<host::WavFile> wav;
  if (!options.wav.empty()) {
    wav.emplace(options.wav);
  }
  for (u64 frame = 1; frame <= *options.frames; ++frame) {
    machine.set_controls(script.controls_in(frame));
    machine.run_frame();
    for (const Poke& poke : pokes) {
      if (poke.frame == frame) {
        machine.poke(poke.address, poke.value);
      }
    }
    if (wav) {
      wav->append(machine.take_sound());
    }
  }
  if (wav) {
    wav->commit();
  }
  if (!options.screenshot.empty()) {
    const auto image = host::upright_image(machine.picture(), machine.roms().graphics().palette());
    host::write_file(options.screenshot, host::encode_png(image));
  }
  if (!options.dump_ram.empty()) {
    host::Bytes ram;
    for (u16 address = 0x4000; address < 0x5000; ++address) {
      ram.push_back(machine.peek(address));
    }
    host::write_file(options.dump_ram, ram);
  }
  return ExitStatus::Done;
}

} // namespace

void add_run_command(Command program) {
  const auto options = std::make_shared<RunOptions>();
  Command run = program.subcommand("run", "Run headless at full speed");
  options->machine.declare(run);
  run.option("--frames", options->frames, "N", "How many frames to run").required();
  run.option("--inputs", options->inputs, "FILE", "An input script");
  run.option("--poke", options->pokes, "N:ADDR=BYTE", "Write RAM at the end of frame N");
  run.option("--screenshot", options->screenshot, "FILE.png", "Save the last frame");
  run.option("--wav", options->wav, "FILE", "Save all the sound");
  run.option("--dump-ram", options->dump_ram, "FILE", "Save 4000-4FFF at the end");
  run.action([options] { return run_headless(*options); });
}

} // namespace waka::cli
