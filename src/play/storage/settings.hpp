#pragma once

#include "base/sound_stage.hpp"
#include "overlay/layers.hpp"
#include "play/input/bindings.hpp"
#include "play/pacing/frame_pacer.hpp"
#include "play/pacing/sound_regulator.hpp"
#include "play/picture/layout.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace waka::play {

/// Clockwise, in quarter turns.
enum class Rotation { None, Right, Half, Left };

/// What the player prefers, whichever set is loaded.
struct Settings {
  Scaling scaling = Scaling::Monitor;
  Rotation rotation = Rotation::None;
  Pacing pacing = Pacing::Automatic;
  bool full_screen = false;
  bool crt = false;
  int crt_strength = 60;
  int interface_percent = 0; ///< 0 follows the display.

  base::SoundModel sound_model = base::SoundModel::Digital;
  int volume = 80;
  int reserve_ms = SoundRegulator::default_reserve.count();

  int run_ahead = 0;
  int fast_forward = 6;
  bool strip = false;
  bool skip_self_test = false;
  std::vector<std::string> rom_path;
  overlay::Layers layers = overlay::playing_layers();
  int dimming = overlay::default_dimming;

  Bindings bindings;

  bool operator==(const Settings&) const = default;
};

/// The least and the most that a number among the settings can be.
struct Range {
  int least;
  int most;
};

inline constexpr Range crt_range{0, 100};
inline constexpr Range volume_range{0, 100};
inline constexpr Range reserve_range{10, 200};
inline constexpr Range run_ahead_range{0, 2};
inline constexpr Range fast_forward_range{2, 16};
inline constexpr Range dimming_range{0, overlay::full_dimming};
inline constexpr Range interface_range{0, 400};

/// settings.toml. Whatever is wrong in it is reported and keeps its default, and the file is then
/// never written.
class SettingsFile {
public:
  /// Gives the usual spelling of the name of a key or a button, or nothing if there is none such.
  using InputSpeller = std::function<std::optional<std::string>(const std::string&)>;

  SettingsFile(std::filesystem::path path, const InputSpeller& spell);

  const Settings& settings() const { return saved_; }

  /// Each names the file and the line.
  const std::vector<std::string>& problems() const { return problems_; }

  /// Writes the values that have changed, and no others; but the first layer brings them all.
  void save(const Settings& settings);

private:
  std::filesystem::path path_;
  Settings saved_;
  bool names_layers_ = false; ///< If the file names any layer, those that it leaves out are on.
  std::vector<std::string> problems_;
};

} // namespace waka::play
