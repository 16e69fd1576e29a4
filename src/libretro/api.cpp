// The functions that libretro.h declares. No exception may leave them.
#include "base/error.hpp"
#include "libretro/content.hpp"
#include "libretro/core.hpp"
#include "libretro/retropad.hpp"

#include <exception>
#include <memory>

namespace {

using namespace waka;

// The interface has no handle to keep these in.
libretro::Callbacks the_frontend;
std::unique_ptr<libretro::Core> the_core;

/// Returns whether `work` succeeded, and tells the user if not.
template <class Work> bool attempt(const char* failure, Work work) {
  try {
    work();
    return true;
  } catch (const std::exception& error) {
    the_frontend.report(RETRO_LOG_ERROR, std::string(failure) + ": " + error.what());
    return false;
  }
}

void describe_memory(std::span<u8> ram) {
  const retro_memory_descriptor descriptor{.flags = RETRO_MEMDESC_SYSTEM_RAM,
                                           .ptr = ram.data(),
                                           .start = libretro::SystemRam::start,
                                           .len = ram.size()};
  the_frontend.tell(RETRO_ENVIRONMENT_SET_MEMORY_MAPS, retro_memory_map{&descriptor, 1});
}

std::span<u8> memory_of_kind(unsigned id) {
  if (the_core && id == RETRO_MEMORY_SYSTEM_RAM) {
    return the_core->system_ram();
  }
  return the_core && id == RETRO_MEMORY_SAVE_RAM ? the_core->save_ram() : std::span<u8>();
}

} // namespace

unsigned retro_api_version() {
  return RETRO_API_VERSION;
}

void retro_get_system_info(retro_system_info* info) {
  // The loader opens archives itself, and looks beside them for a split set's parent.
  *info = {.library_name = "waka",
           .library_version = WAKA_VERSION,
           .valid_extensions = "zip|7z|bin|rom|6e",
           .need_fullpath = true,
           .block_extract = true};
}

void retro_get_system_av_info(retro_system_av_info* info) {
  *info = {.geometry = {.base_width = video::upright_width,
                        .base_height = video::upright_height,
                        .max_width = video::upright_width,
                        .max_height = video::upright_height,
                        .aspect_ratio = 3.0F / 4},
           .timing = {.fps = board::frames_per_second, .sample_rate = audio::sample_rate}};
}

unsigned retro_get_region() {
  return RETRO_REGION_NTSC;
}

void retro_set_environment(retro_environment_t callback) {
  the_frontend.environment = callback;
  the_frontend.tell(RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME, true);
  attempt("cannot list the options", [] { libretro::declare_options(the_frontend); });
}

void retro_set_video_refresh(retro_video_refresh_t callback) {
  the_frontend.show_picture = callback;
}

void retro_set_audio_sample_batch(retro_audio_sample_batch_t callback) {
  the_frontend.play_sound = callback;
}

void retro_set_input_poll(retro_input_poll_t callback) {
  the_frontend.poll_input = callback;
}

void retro_set_input_state(retro_input_state_t callback) {
  the_frontend.input_state = callback;
}

bool retro_load_game(const retro_game_info* game) {
  return attempt("cannot start", [&] {
    if (!the_frontend.tell(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT, RETRO_PIXEL_FORMAT_XRGB8888)) {
      throw InputError("the front end does not take 32-bit pixels");
    }
    const romset::RomSet set = libretro::load_content(game, the_frontend);
    for (const std::string& warning : set.warnings) {
      the_frontend.report(RETRO_LOG_WARN, warning);
    }
    the_core = std::make_unique<libretro::Core>(set, the_frontend);
    libretro::describe_pads(the_frontend);
    describe_memory(the_core->system_ram());
  });
}

void retro_unload_game() {
  the_core.reset();
}

void retro_deinit() {
  the_core.reset();
}

void retro_run() {
  if (the_core) {
    attempt("cannot run", [] { the_core->run_frame(); });
  }
}

void retro_reset() {
  if (the_core) {
    the_core->reset();
  }
}

size_t retro_serialize_size() {
  return libretro::Core::state_size();
}

bool retro_serialize(void* data, size_t size) {
  return the_core && size >= retro_serialize_size() && attempt("cannot save the state", [&] {
           the_core->save_state({static_cast<u8*>(data), size});
         });
}

bool retro_unserialize(const void* data, size_t size) {
  return the_core && attempt("cannot load the state",
                             [&] { the_core->load_state({static_cast<const u8*>(data), size}); });
}

void* retro_get_memory_data(unsigned id) {
  return memory_of_kind(id).data();
}

size_t retro_get_memory_size(unsigned id) {
  return memory_of_kind(id).size();
}

// Every core must have the rest. This one has no use for them: cheats work through its RAM.

void retro_init() {}
void retro_set_audio_sample(retro_audio_sample_t) {}
void retro_set_controller_port_device(unsigned, unsigned) {}
void retro_cheat_reset() {}
void retro_cheat_set(unsigned, bool, const char*) {}

bool retro_load_game_special(unsigned, const retro_game_info*, size_t) {
  return false;
}
