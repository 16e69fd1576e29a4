#include "play/game_session.hpp"

#include "debug/program.hpp"
#include "game/profile/profiles.hpp"
#include "host/files.hpp"
#include "host/warning.hpp"
#include "romset/load.hpp"

#include <utility>

namespace waka::play {
namespace {

class PlainSession final : public GameSession {
public:
  PlainSession(romset::RomSet set, std::filesystem::path profile_folder)
      : set_(std::move(set)), profile_folder_(std::move(profile_folder)),
        timeline_(board::Machine(set_.chips)) {}

  const romset::RomSet& set() const override { return set_; }
  history::Timeline& timeline() override { return timeline_; }

  std::shared_ptr<const game::Profile> find_profile() override {
    return game::find_profile(timeline_.machine().roms(),
                              {.folder = profile_folder_, .warn = print_warning});
  }

  void reload() override {
    const bool name_lasts = debug::lasting_name(set_.name) == set_.name;
    set_ = romset::load(
        {host::to_utf8(set_.source), name_lasts ? set_.name : "", romset::search_folders()});
    timeline_.power_on(set_.chips);
  }

private:
  romset::RomSet set_;
  std::filesystem::path profile_folder_;
  history::Timeline timeline_;
};

} // namespace

std::span<const audio::Sample> GameSession::run_frame() {
  timeline().run_frame();
  return take_sound();
}

std::unique_ptr<GameSession> plain_session(romset::RomSet set,
                                           const std::filesystem::path& profile_folder) {
  return std::make_unique<PlainSession>(std::move(set), profile_folder);
}

} // namespace waka::play
