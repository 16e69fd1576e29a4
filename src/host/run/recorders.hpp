// Recorders that write files.
#pragma once

#include "host/media/wav.hpp"
#include "host/run/json.hpp"

namespace waka::host {

class SoundRecorder final : public session::Recorder {
public:
  SoundRecorder(const std::filesystem::path& path, base::SoundModel model)
      : file_(path, model), model_(model) {}

  Needs needs() const override {
    return {.sound = true, .turns = model_ == base::SoundModel::Cabinet};
  }
  void sound(base::Sound sound) override { file_.append(sound); }
  bool has_failed() const { return file_.has_failed(); }
  void commit() { file_.commit(); }

private:
  WavFile file_;
  base::SoundModel model_;
};

class DecisionLog final : public session::Recorder {
public:
  DecisionLog(const session::Session& session, const std::filesystem::path& path)
      : session_(session), file_(path) {}

  Needs needs() const override { return {.ghosts = true}; }

  void ghost_event(const game::GhostEvent& event, const board::State& /*state*/) override {
    if (const auto* decision = event.as<game::Decision>()) {
      file_.write(decision_line(*session_.profile(), event.frame, *decision));
    }
  }

  bool has_failed() const { return file_.has_failed(); }
  void commit() { file_.commit(); }

private:
  const session::Session& session_;
  OutputFile file_;
};

} // namespace waka::host
