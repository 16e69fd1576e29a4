#include "support/mame.hpp"

#include "base/text.hpp"
#include "host/files.hpp"
#include "support/environment.hpp"
#include "support/process.hpp"
#include "support/temporary_folder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <span>
#include <stdexcept>

namespace waka::test {
namespace {

constexpr std::size_t bytes_per_picture = std::tuple_size_v<video::Picture> * sizeof(u32);

/// Writes the chips as the job's set, or one that MAME wires in the same way, and returns its name.
std::string write_mame_set(const TemporaryFolder& folder, const board::Chips& chips,
                           const MameJob& job) {
  const std::array<std::string, 3> sets_by_wiring{"pacman", "mspacmab", "mspacman"};
  const std::string& set =
      job.set.empty() ? sets_by_wiring.at(static_cast<std::size_t>(chips.wiring)) : job.set;
  if (!job.zip.empty()) {
    folder.write(fmt::format("roms/{}.zip", set), base::text_of(job.zip));
    return set;
  }
  for (const auto& [name, bytes] : mame_files(chips, set)) {
    folder.write(fmt::format("roms/{}/{}", set, name), base::text_of(bytes));
  }
  return set;
}

std::string job_as_lua(const MameJob& job) {
  std::string controls;
  for (const board::Controls held : job.controls) {
    controls += fmt::format("{},", held);
  }
  return fmt::format(
      "job = {{frames={}, dsw={}, cocktail={}, picture_interval={}, controls={{{}}}}}", job.frames,
      job.switches.dsw, job.switches.cocktail, job.picture_interval, controls);
}

/// MAME's pixels are 0xAARRGGBB in the host's byte order, and in the order of the beam.
base::Image stand_upright(const u8* pixels) {
  base::Image image{video::upright_width, video::upright_height, {}};
  image.pixels.resize(std::tuple_size_v<video::Picture>);
  for (unsigned column = video::upright_width; column-- > 0;) {
    for (unsigned row = 0; row < video::upright_height; ++row, pixels += sizeof(u32)) {
      u32 pixel = 0;
      std::memcpy(&pixel, pixels, sizeof pixel);
      image.pixels[row * video::upright_width + column] = pixel & 0xFFFFFF;
    }
  }
  return image;
}

base::Bytes read_if_present(const std::filesystem::path& path) {
  return std::filesystem::exists(path) ? host::read_file(path, std::size_t{1} << 30U)
                                       : base::Bytes{};
}

std::vector<std::int16_t> samples_of_wav(const base::Bytes& wav) {
  constexpr std::size_t header_size = 44;
  constexpr std::size_t block_size_offset = 32;
  std::vector<std::int16_t> samples;
  const std::size_t block_size = wav.at(block_size_offset); // Every channel is the same.
  for (std::size_t i = header_size; i + block_size <= wav.size(); i += block_size) {
    samples.push_back(static_cast<std::int16_t>(make_word(wav[i + 1], wav[i])));
  }
  return samples;
}

std::string ram_difference(const Ram& ours, const Ram& theirs) {
  const auto [our_byte, their_byte] = std::ranges::mismatch(ours, theirs);
  return our_byte == ours.end()
             ? ""
             : fmt::format("{:04X} holds {:02X}, and {:02X} in MAME",
                           0x4000 + (our_byte - ours.begin()), *our_byte, *their_byte);
}

std::string picture_difference(const base::Image& ours, const base::Image& theirs) {
  if (ours == theirs) {
    return "";
  }
  const auto [our_pixel, their_pixel] = std::ranges::mismatch(ours.pixels, theirs.pixels);
  const auto index = our_pixel - ours.pixels.begin();
  return fmt::format("column {} of row {} is {:06X}, and {:06X} in MAME", index % ours.width,
                     index / ours.width, *our_pixel, *their_pixel);
}

} // namespace

std::map<std::string, base::Bytes> mame_files(const board::Chips& chips, const std::string& set) {
  const bool plain = chips.wiring == board::Wiring::Plain;
  const bool a15 = chips.wiring == board::Wiring::A15;
  const bool plus = set == "pacplus";
  const std::string stem = plus ? "pacplus" : "pacman";
  std::map<std::string, base::Bytes> files;
  const auto write = [&](const std::string& name, std::span<const u8> bytes) {
    files[name].assign(bytes.begin(), bytes.end());
  };
  for (std::size_t i = 0; i < 4; ++i) {
    write(a15 ? fmt::format("boot{}", i + 1) : fmt::format("{}.6{}", stem, "efhj"[i]),
          std::span(chips.program).subspan(0x1000 * i, 0x1000));
  }
  const std::span upper(chips.upper_program);
  if (a15) {
    write("boot5", upper.first(0x1000));
    write("boot6", upper.subspan(0x1000, 0x1000));
  } else if (!plain) {
    write("u5", upper.first(0x800));
    write("u6", upper.subspan(0x1000, 0x1000));
    write("u7", upper.last(0x1000));
  }
  write(plain ? stem + ".5e" : "5e", chips.graphics.tiles);
  write(plain ? stem + ".5f" : "5f", chips.graphics.sprites);
  write(plus ? "pacplus.7f" : "82s123.7f", chips.graphics.palette);
  write(plus ? "pacplus.4a" : "82s126.4a", chips.graphics.colours);
  write("82s126.1m", chips.waveforms);
  write("82s126.3m", std::array<u8, 256>{}); // MAME wants it, and never reads it.
  return files;
}

MameResult run_mame(const std::filesystem::path& mame, const board::Chips& chips,
                    const MameJob& job) {
  const TemporaryFolder folder;
  folder.write("job.lua", job_as_lua(job));
  // -seconds_to_run ends MAME if the script fails, and skips the warning about unknown chips.
  const std::string options = fmt::format(
      "-noreadconfig -rompath roms -video none -sound none -nothrottle -noplugins -nocoin_lockout "
      "-skip_gameinfo -autoboot_delay 0 -seconds_to_run {} -samplerate {} {}",
      job.frames / 60 + 2, MameResult::sample_rate, job.sound ? "-wavwrite sound.wav" : "");
  std::vector<std::string> command{"env",
                                   "-C",
                                   folder.path().string(),
                                   "HOME=" + folder.path().string(),
                                   "SDL_VIDEODRIVER=dummy",
                                   "SDL_AUDIODRIVER=dummy",
                                   mame.string(),
                                   write_mame_set(folder, chips, job),
                                   "-autoboot_script",
                                   source_path("tests/support/mame.lua").string()};
  for (const std::string_view option : base::words(options)) {
    command.emplace_back(option);
  }
  // MAME 0.251 may crash as it exits, so the output counts and the status does not.
  const Finished finished = run_program(command);

  const base::Bytes ram = read_if_present(folder / "ram");
  const base::Bytes pixels = read_if_present(folder / "pixels");
  const std::size_t pictures = job.picture_interval == 0 ? 0 : job.frames / job.picture_interval;
  if (ram.size() != job.frames * sizeof(Ram) || pixels.size() != pictures * bytes_per_picture) {
    throw std::runtime_error(fmt::format(
        "MAME stopped after {} of {} frames, with status {}:\n{}{}", ram.size() / sizeof(Ram),
        job.frames, finished.status, finished.out, finished.err));
  }
  MameResult result{std::vector<MameFrame>(job.frames), {}};
  for (std::size_t i = 0; i < job.frames; ++i) {
    std::copy_n(&ram[i * sizeof(Ram)], sizeof(Ram), result.frames[i].ram.begin());
  }
  for (std::size_t i = 0; i < pictures; ++i) {
    result.frames[(i + 1) * job.picture_interval - 1].picture =
        stand_upright(&pixels[i * bytes_per_picture]);
  }
  if (job.sound) {
    result.sound = samples_of_wav(host::read_file(folder / "sound.wav"));
  }
  return result;
}

std::string first_difference(board::Machine& machine, const MameJob& job,
                             const MameResult& result) {
  machine.set_bus_waits(false);
  machine.set_switches(job.switches);
  for (std::size_t i = 0; i < job.frames; ++i) {
    machine.set_controls(i < job.controls.size() ? job.controls[i] : 0);
    // MAME ends its frame a T-state early, before the interrupt has touched the stack.
    const Tick edge = board::end_of_frame(i + 1);
    machine.run_until(edge - 1);
    const MameFrame& theirs = result.frames.at(i);
    std::string difference = ram_difference(ram_of(machine), theirs.ram);
    if (difference.empty() && theirs.picture) {
      if (job.redraw) {
        machine.redraw();
      }
      difference = picture_difference(base::upright_image(machine), *theirs.picture);
    }
    if (!difference.empty()) {
      return fmt::format("frame {}: {}", i + 1, difference);
    }
    machine.run_until(edge);
  }
  return "";
}

} // namespace waka::test
