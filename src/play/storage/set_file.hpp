#pragma once

#include "game/profile/dip_switches.hpp"

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace waka::play {

/// What is kept for one set between runs, in a folder of its own: switches, the high score and
/// saved states. If its file has a fault, that is reported, and the file is never written.
class SetFile {
public:
  SetFile(std::filesystem::path folder, std::span<const game::DipSwitch> known,
          board::Switches factory);

  board::Switches switches() const { return switches_; }
  u32 high_score() const { return high_score_; }
  const std::vector<std::string>& problems() const { return problems_; }

  std::filesystem::path slot(int number) const;

  void keep_switch(const game::DipSwitch& dip, const game::DipSwitch::Choice& choice) const;

  /// Leaves a higher score alone, such as one that another window has saved since.
  void keep_high_score(u32 score);

private:
  std::filesystem::path file() const { return folder_ / "set.toml"; }

  std::filesystem::path folder_;
  board::Switches switches_;
  u32 high_score_ = 0;
  std::vector<std::string> problems_;
};

} // namespace waka::play
