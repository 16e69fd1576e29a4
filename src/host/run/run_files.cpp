#include "host/run/run_files.hpp"

#include "base/error.hpp"
#include "base/ram_dump.hpp"
#include "game/profile/profiles.hpp"
#include "host/media/png.hpp"
#include "host/run/crew.hpp"
#include "host/run/json.hpp"
#include "host/run/saved_files.hpp"
#include "overlay/overlay.hpp"
#include "overlay/render.hpp"

#include <fmt/core.h>

namespace waka::host {
namespace {

using session::Stop;

pilot::Effort effort_for(const RunOptions& options) {
  return {options.budget ? *options.budget * 1'000'000 : pilot::Effort().budget,
          std::make_shared<Crew>(static_cast<unsigned>(options.threads.value_or(core_count())))};
}

/// A level that ends the game takes every life, so those are not worth a word.
void report_misses(const game::LevelTally& level, const Warn& warn) {
  game::Missed missed = level.missed();
  missed.lives = level.cleared() ? missed.lives : 0;
  if (missed.any()) {
    warn(fmt::format("level {}: missed {}", level.level(), describe(missed)));
  }
}

} // namespace

RunFiles::RunFiles(session::Session& session, RunOptions options, Place place, const Warn& warn)
    : session_(session), options_(std::move(options)), guard_(options_.guard_for(session)),
      player_takes_over_(place == Place::Window && !options_.awaits_result()),
      hidden_sprites_(session, "--sprites 8 shows it", warn),
      levels_(session, [this, warn](const game::LevelTally& level) {
        if (session_.pilot() && session_.pilot()->perfect()) {
          report_misses(level, warn);
        }
      }) {
  if (options_.overlay && options_.screenshot.empty() && place != Place::Window) {
    throw UsageError("--overlay is drawn on a screenshot; add --screenshot FILE.png");
  }
  load_start();
  first_frame_ = session_.state().frame();
  if (options_.frames) {
    session_.end_after(*options_.frames);
    last_frame_ = session_.state().frames_done() + *options_.frames;
  } else if (!options_.replay.empty() && options_.autopilot.empty()) {
    last_frame_ = board::frame_at(session_.timeline().latest()) - 1;
  }
  attach_drivers();
  attach_recorders();
  open_if_named(screenshot_, options_.screenshot);
  open_if_named(dump_ram_, options_.dump_ram);
  open_if_named(save_state_, options_.save_state);
  open_if_named(record_, options_.record);
}

/// A file brings its own switches and timing, and the options change only those that they name.
void RunFiles::load_start() {
  const auto roms = session_.timeline().origin().shared_roms();
  if (!options_.load_state.empty()) {
    load_state(session_, options_.load_state);
  } else if (!options_.replay.empty()) {
    load_replay(session_, options_.replay, to_utf8(options_.replay));
  }
  if (session_.timeline().origin().shared_roms() != roms) {
    print_warning(
        session_.set().former_chips
            ? "the file is from a release that read this set another way, so it is read that way"
            : "the file is from another release of the bundled game, so that one is running");
  }
  const session::BoardSettings settings = options_.machine.settings_for(session_);
  if (!options_.replay.empty() && settings != session_.settings()) {
    throw UsageError(
        settings.sprites != session_.settings().sprites
            ? "the replay holds another number of sprites; leave out --sprites"
            : "the replay holds other switches or timing; leave out --dip and --bus-waits");
  }
  session_.configure(settings);
}

void RunFiles::attach_drivers() {
  if (!options_.inputs.empty()) {
    history::InputScript script(read_text_file(options_.inputs), to_utf8(options_.inputs));
    if (script.empty()) {
      print_warning(to_utf8(options_.inputs) + " names no frame, so nothing is held");
    }
    session_.attach(script_.emplace(std::move(script)));
  }
  if (std::vector<session::Poke> pokes = options_.parsed_pokes(); !pokes.empty()) {
    drop_lost_pokes(pokes);
    session_.attach(pokes_.emplace(std::move(pokes)));
  }
  if (options_.start_level) {
    session_.start_at_level(static_cast<unsigned>(*options_.start_level));
  }
  if (const auto method = pilot::method_named(options_.autopilot)) {
    const auto lack = session_.engage(
        {.method = *method,
         .seed = options_.seed.value_or(0),
         .pace = pilot::Pace::Unhurried,
         .until_level = std::optional<unsigned>(options_.until_level),
         .gives_up = !options_.frames && !player_takes_over_,
         .effort = method == pilot::Method::Perfect ? effort_for(options_) : pilot::Effort()});
    if (lack) {
      print_warning(*lack);
    }
  }
}

void RunFiles::drop_lost_pokes(std::vector<session::Poke>& pokes) const {
  const history::Timeline& timeline = session_.timeline();
  const u64 first = std::max(timeline.state().frame(), board::frame_at(timeline.latest()) - 1);
  const u64 last = options_.frames ? *last_frame_ : history::never;
  for (const session::Poke& poke : pokes) {
    if (poke.frame < first || poke.frame > last) {
      print_warning(fmt::format("the poke in frame {} is {}, and is not made", poke.frame,
                                poke.frame > last ? "after the end of the run"
                                                  : "within the state or replay"));
    }
  }
  std::erase_if(pokes, [first](const session::Poke& poke) { return poke.frame < first; });
}

void RunFiles::attach_recorders() {
  if (options_.machine.sprites.empty()) {
    session_.attach(hidden_sprites_);
  }
  if (options_.json || options_.autopilot == "perfect") {
    session_.attach(levels_);
  }
  if (!options_.wav.empty()) {
    session_.attach(
        wav_.emplace(options_.wav, options_.sound_model().value_or(base::SoundModel::Digital)));
    warn_of_long_sound(last_frame_.value_or(0));
  }
  if (!options_.decisions.empty()) {
    session_.attach(decisions_.emplace(session_, options_.decisions));
  }
  if (!options_.trace.empty()) {
    options_.machine.read_symbols(session_);
    trace_file_.emplace(options_.trace);
    session_.attach(trace_.emplace([this]() -> const symbols::Table& { return session_.symbols(); },
                                   [this](std::string_view text) { trace_file_->write(text); }));
  }
}

void RunFiles::warn_of_long_sound(u64 last_frame) const {
  const double frames = static_cast<double>(last_frame + 1) - static_cast<double>(first_frame_);
  if (frames / board::frames_per_second > WavFile::most_seconds) {
    print_warning(fmt::format("a WAV file cannot state a length past 4 GB, so some programs will "
                              "play only the first 12 hours of {}",
                              to_utf8(options_.wav)));
  }
}

bool RunFiles::has_lost_all_outputs() const {
  const auto is_lost = [](const auto& output) { return !output || output->has_failed(); };
  return (wav_ || decisions_ || trace_file_) && is_lost(wav_) && is_lost(decisions_) &&
         is_lost(trace_file_) && !(screenshot_ || dump_ram_ || save_state_ || record_) &&
         !options_.json;
}

bool RunFiles::ends_at(Stop stop) const {
  const bool own_replay =
      !options_.replay.empty() && session_.replay_name() == to_utf8(options_.replay);
  if (stop == Stop::NoGameBegan || (stop == Stop::Desync && own_replay)) {
    throw InputError(session_.explain(stop));
  }
  switch (stop) {
  case Stop::End: return true;
  case Stop::ReplayEnded:
    return own_replay && !player_takes_over_ && !options_.frames && options_.autopilot.empty();
  case Stop::PilotFinished: return !player_takes_over_ && !options_.autopilot.empty();
  case Stop::PilotStalled: print_warning(session_.explain(stop)); return true;
  default: return false;
  }
}

base::Image RunFiles::screenshot() {
  base::Image picture = base::upright_image(session_.timeline().portrait());
  if (!options_.overlay) {
    return picture;
  }
  auto list = overlay::draw(
      session_, options_.parsed_layers().value_or(overlay::Layers()),
      {.dimming = static_cast<int>(options_.dimming.value_or(overlay::default_dimming))});
  if (!list) {
    print_warning(std::string(*game::why_no_ghosts(session_.profile().get())));
    list = {.bounds = {0, 0, video::upright_width, video::upright_height}};
  }
  return overlay::render(
      *list, picture, static_cast<float>(options_.overlay_scale.value_or(overlay::default_scale)));
}

void RunFiles::finish() {
  if (options_.start_level && session_.awaits_level()) {
    print_warning(fmt::format("the run ended before level {} could start", *options_.start_level));
  }
  if (wav_ && !last_frame_) {
    warn_of_long_sound(session_.state().frames_done());
  }
  std::vector<std::function<void()>> writes;
  const auto add = [&](const auto& wanted, std::function<void()> write) {
    if (wanted) {
      writes.push_back(std::move(write));
    }
  };
  add(decisions_, [&] { decisions_->commit(); });
  add(trace_file_, [&] { trace_file_->commit(); });
  add(wav_, [&] { wav_->commit(); });
  add(record_, [&] { record_->complete(session_.save_replay()); });
  add(save_state_, [&] { save_state_->complete(session_.save_state()); });
  add(dump_ram_, [&] { dump_ram_->complete(base::ram_of(session_.machine())); });
  add(screenshot_, [&] { screenshot_->complete(encode_png(screenshot())); });
  add(options_.json && options_.prints_json, [&] { write_file("-", summary()); });
  write_each(writes);
}

std::string RunFiles::summary() const {
  return summary_line(session_, levels_);
}

} // namespace waka::host
