#pragma once

#include "base/toml.hpp"
#include "session/session.hpp"
#include "session/switch_table.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace waka::play {

/// set.toml: a set's switches, sprites and high score. If it has a fault, that is reported, and it
/// is never written.
class SetFile {
public:
  SetFile(std::filesystem::path folder, const session::SwitchTable& known,
          session::BoardSettings factory);

  const session::BoardSettings& settings() const { return settings_; }
  u32 high_score() const { return high_score_; }
  const std::vector<std::string>& problems() const { return problems_; }

  void keep_switch(const game::DipSwitch& dip, const game::DipSwitch::Choice& choice) const;

  void keep_sprites(unsigned count) const;

  /// Leaves a higher score alone, such as one that another window has saved since.
  void keep_high_score(u32 score);

private:
  void keep(const base::TomlEntry& entry) const;
  std::filesystem::path file() const { return folder_ / "set.toml"; }

  std::filesystem::path folder_;
  session::BoardSettings settings_;
  u32 high_score_ = 0;
  std::vector<std::string> problems_;
};

} // namespace waka::play
