#include "host/run/run_options.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "board/address_map.hpp"

#include <fmt/core.h>

namespace waka::host {
namespace {

/// `N:ADDR=BYTE`
session::Poke parse_poke(std::string_view text) {
  const auto refusal = [&](std::string_view cause) {
    return UsageError(fmt::format("--poke {}: {}", base::printable(text), cause));
  };
  const auto colon = text.find(':');
  const auto equals = text.find('=', colon);
  if (equals == std::string_view::npos) {
    throw refusal("write it as FRAME:ADDRESS=BYTE, such as 560:4E13=FF");
  }
  const auto frame = base::parse_decimal(text.substr(0, colon));
  const auto address = base::parse_hex(text.substr(colon + 1, equals - colon - 1));
  const auto value = base::parse_hex(text.substr(equals + 1));
  if (!frame || *frame == 0) {
    throw refusal("the frame is a decimal number from 1 up");
  }
  if (!address || *address > 0xFFFF || !board::is_ram(static_cast<u16>(*address))) {
    throw refusal("the address must be in RAM, 4000-47FF or 4C00-4FFF in hex");
  }
  if (!value || *value > 0xFF) {
    throw refusal("the byte is 00 to FF in hex");
  }
  return {*frame, static_cast<u16>(*address), static_cast<u8>(*value)};
}

} // namespace

void RunOptions::check() const {
  if (!load_state.empty() && !replay.empty()) {
    throw UsageError("a replay holds the state that it starts from; leave out --load-state");
  }
  parsed_pokes();
  if (start_level && (!replay.empty() || !load_state.empty())) {
    throw UsageError("--start-level begins at power-on; leave out --replay and --load-state");
  }
  if (autopilot.empty() && (seed || until_level)) {
    throw UsageError(fmt::format("{} needs --autopilot rays, search or perfect",
                                 seed ? "--seed" : "--until-level"));
  }
  if (autopilot != "perfect" && (budget || threads)) {
    throw UsageError(
        fmt::format("{} needs --autopilot perfect", budget ? "--budget" : "--threads"));
  }
  if ((parsed_layers() || overlay_scale) && !overlay) {
    throw UsageError("--layers and --overlay-scale need --overlay");
  }
  if (dimming && !overlay) {
    throw UsageError("--dimming needs --overlay");
  }
}

OutputGuard RunOptions::guard_for(const session::Session& session) const {
  using enum FileFormat;
  OutputGuard guard;
  machine.list_inputs(session, guard);
  guard.add_input("the script", script);
  guard.add_input("--inputs", inputs);
  guard.add_input("--load-state", load_state, State);
  guard.add_input("--replay", replay, Replay);
  guard.add_output("--json", json ? "/dev/stdout" : "", Text);
  guard.add_output("--screenshot", screenshot, Picture);
  guard.add_output("--wav", wav, Sound);
  guard.add_output("--decisions", decisions, Text);
  guard.add_output("--trace", trace, Text);
  guard.add_output("--dump-ram", dump_ram, Ram);
  guard.add_output("--save-state", save_state, State);
  guard.add_output("--record", record, Replay);
  return guard;
}

std::vector<session::Poke> RunOptions::parsed_pokes() const {
  std::vector<session::Poke> parsed(pokes.size());
  std::ranges::transform(pokes, parsed.begin(), parse_poke);
  return parsed;
}

std::optional<overlay::Layers> RunOptions::parsed_layers() const {
  return layers.empty() ? std::nullopt : std::optional(overlay::parse_layers(layers));
}

std::optional<base::SoundModel> RunOptions::sound_model() const {
  using enum base::SoundModel;
  return sound.empty() ? std::nullopt : std::optional(sound == "cabinet" ? Cabinet : Digital);
}

bool RunOptions::awaits_result() const {
  return json || !screenshot.empty() || !wav.empty() || !dump_ram.empty() || !save_state.empty() ||
         !decisions.empty() || !trace.empty();
}

} // namespace waka::host
