// A front end that loads the built core with dlopen, and keeps all that it is told.
#pragma once

#include "base/bytes.hpp"
#include "base/image.hpp"
#include "board/chips.hpp"
#include "support/archives.hpp"

#include <libretro.h>

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

/// Calls a function of the core, by the type that libretro.h gives it.
#define WAKA_CALL(frontend, function) (frontend).find<decltype(function)>(#function)

namespace waka::test {

/// The callbacks have no context, so there can be only one at a time.
class FakeFrontend {
public:
  FakeFrontend();
  FakeFrontend(const FakeFrontend&) = delete;
  FakeFrontend& operator=(const FakeFrontend&) = delete;
  ~FakeFrontend();

  template <class Function> Function* find(const char* name) const {
    return reinterpret_cast<Function*>(symbol(name));
  }

  /// An empty path is no content.
  bool load(const std::string& path = {}) const;

  /// Runs frames with these buttons held on the first pad.
  void run(unsigned frames, const std::set<unsigned>& buttons = {});

  void set_option(const std::string& key, const std::string& value);
  base::Bytes save_state() const;
  bool load_state(std::span<const u8> state) const;
  std::span<u8> memory(unsigned id = RETRO_MEMORY_SYSTEM_RAM) const;

  // What the core is given.
  std::string system_folder;
  std::set<unsigned> second_pad;
  std::array<std::int16_t, 2> analog_stick{};
  bool wants_picture = true;
  bool runs_ahead = false;

  // What it gives.
  base::Image picture;
  std::vector<std::int16_t> sound;
  std::string messages;
  std::map<std::string, std::string> declared_options;
  std::set<std::string> hidden_options;
  std::vector<retro_memory_descriptor> memory_map;
  bool runs_without_content = false;

private:
  void* symbol(const char* name) const;
  bool answer(unsigned command, void* data);
  std::int16_t input_state(unsigned port, unsigned device, unsigned id) const;

  void* library_;
  std::set<unsigned> first_pad_;
  std::map<std::string, std::string> options_;
  bool options_changed_ = false;
};

/// The bundled game's chips as files, with the names of the set `pacman`.
Files glimmer_as_pacman();

/// The picture after some frames, from a machine that the core has no part in.
base::Image picture_after(const board::Chips& chips, unsigned frames);

} // namespace waka::test
