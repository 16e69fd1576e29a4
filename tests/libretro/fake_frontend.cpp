#include "fake_frontend.hpp"

#include "board/machine.hpp"
#include "host/files.hpp"
#include "support/environment.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

#include <stdexcept>
#include <utility>

namespace waka::test {
namespace {

FakeFrontend* current = nullptr;

void keep_picture(const void* data, unsigned width, unsigned height, std::size_t pitch) {
  current->picture = {width, height};
  for (unsigned row = 0; row < height; ++row) {
    const u32* pixels = static_cast<const u32*>(data) + row * pitch / sizeof(u32);
    current->picture.pixels.insert(current->picture.pixels.end(), pixels, pixels + width);
  }
}

/// Takes only part of a frame's sound at a time, as older front ends do.
std::size_t keep_sound(const std::int16_t* data, std::size_t frames) {
  const std::size_t taken = std::min<std::size_t>(frames, 1024);
  current->sound.insert(current->sound.end(), data, data + 2 * taken);
  return taken;
}

// Each test unloads the core, as a front end does.
#ifdef _WIN32
void* load_core() {
  return LoadLibraryA(WAKA_CORE);
}

void* find_in_core(void* core, const char* name) {
  return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(core), name));
}

void unload_core(void* core) {
  FreeLibrary(static_cast<HMODULE>(core));
}
#else
void* load_core() {
  return dlopen(WAKA_CORE, RTLD_NOW | RTLD_LOCAL);
}

void* find_in_core(void* core, const char* name) {
  return dlsym(core, name);
}

void unload_core(void* core) {
  dlclose(core);
}
#endif

} // namespace

FakeFrontend::FakeFrontend() : library_(load_core()) {
  if (!library_) {
    throw std::runtime_error("cannot load " WAKA_CORE);
  }
  current = this;
  const retro_environment_t environment = [](unsigned command, void* data) {
    return current->answer(command, data);
  };
  const retro_input_state_t input = [](unsigned port, unsigned device, unsigned, unsigned id) {
    return current->input_state(port, device, id);
  };
  WAKA_CALL(*this, retro_set_environment)(environment);
  WAKA_CALL(*this, retro_init)();
  WAKA_CALL(*this, retro_set_video_refresh)(keep_picture);
  WAKA_CALL(*this, retro_set_audio_sample_batch)(keep_sound);
  WAKA_CALL(*this, retro_set_input_poll)([] {});
  WAKA_CALL(*this, retro_set_input_state)(input);
}

FakeFrontend::~FakeFrontend() {
  if (void* deinit = find_in_core(library_, "retro_deinit")) {
    reinterpret_cast<decltype(&retro_deinit)>(deinit)();
  }
  unload_core(library_);
}

void* FakeFrontend::symbol(const char* name) const {
  void* address = find_in_core(library_, name);
  if (!address) {
    throw std::runtime_error(std::string("the core does not export ") + name);
  }
  return address;
}

bool FakeFrontend::load(const std::string& path) const {
  WAKA_CALL(*this, retro_unload_game)();
  const retro_game_info content{.path = path.c_str()};
  return WAKA_CALL(*this, retro_load_game)(path.empty() ? nullptr : &content);
}

void FakeFrontend::run(unsigned frames, const std::set<unsigned>& buttons) {
  first_pad_ = buttons;
  for (unsigned i = 0; i < frames; ++i) {
    WAKA_CALL(*this, retro_run)();
  }
}

void FakeFrontend::set_option(const std::string& key, const std::string& value) {
  options_[key] = value;
  options_changed_ = true;
}

base::Bytes FakeFrontend::save_state() const {
  base::Bytes state(WAKA_CALL(*this, retro_serialize_size)());
  if (!WAKA_CALL(*this, retro_serialize)(state.data(), state.size())) {
    throw std::runtime_error("the core saved no state");
  }
  return state;
}

bool FakeFrontend::load_state(std::span<const u8> state) const {
  return WAKA_CALL(*this, retro_unserialize)(state.data(), state.size());
}

std::span<u8> FakeFrontend::memory(unsigned id) const {
  return {static_cast<u8*>(WAKA_CALL(*this, retro_get_memory_data)(id)),
          WAKA_CALL(*this, retro_get_memory_size)(id)};
}

bool FakeFrontend::answer(unsigned command, void* data) {
  switch (command) {
  case RETRO_ENVIRONMENT_SET_PIXEL_FORMAT:
    return *static_cast<retro_pixel_format*>(data) == RETRO_PIXEL_FORMAT_XRGB8888;
  case RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME:
    runs_without_content = *static_cast<bool*>(data);
    break;
  case RETRO_ENVIRONMENT_SET_MESSAGE: messages += static_cast<retro_message*>(data)->msg; break;
  case RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY:
    *static_cast<const char**>(data) = system_folder.empty() ? nullptr : system_folder.c_str();
    break;
  case RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE:
    *static_cast<int*>(data) = (wants_picture ? 3 : 2) | (runs_ahead ? 4 : 0);
    break;
  case RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE:
    *static_cast<bool*>(data) = std::exchange(options_changed_, false);
    break;
  case RETRO_ENVIRONMENT_GET_VARIABLE: {
    auto* variable = static_cast<retro_variable*>(data);
    variable->value = options_.contains(variable->key) ? options_[variable->key].c_str() : nullptr;
    break;
  }
  case RETRO_ENVIRONMENT_SET_VARIABLES:
    for (auto* variable = static_cast<retro_variable*>(data); variable->key; ++variable) {
      declared_options[variable->key] = variable->value;
    }
    break;
  case RETRO_ENVIRONMENT_SET_CORE_OPTIONS_DISPLAY:
    if (const auto* option = static_cast<retro_core_option_display*>(data); !option->visible) {
      hidden_options.insert(option->key);
    }
    break;
  case RETRO_ENVIRONMENT_SET_MEMORY_MAPS: {
    const auto* map = static_cast<retro_memory_map*>(data);
    memory_map.assign(map->descriptors, map->descriptors + map->num_descriptors);
    break;
  }
  default: return false;
  }
  return true;
}

std::int16_t FakeFrontend::input_state(unsigned port, unsigned device, unsigned id) const {
  if (device == RETRO_DEVICE_ANALOG) {
    return port == 0 ? analog_stick.at(id) : std::int16_t{0};
  }
  return (port == 0 ? first_pad_ : second_pad).contains(id) ? 1 : 0;
}

Files glimmer_as_pacman() {
  Files files;
  for (const std::string name : {"pacman.6e", "pacman.6f", "pacman.6h", "pacman.6j", "pacman.5e",
                                 "pacman.5f", "82s123.7f", "82s126.4a", "82s126.1m"}) {
    files[name] = base::text_of(
        host::read_file(source_path("roms/glimmer/chips/glimmer" + name.substr(name.find('.')))));
  }
  return files;
}

base::Image picture_after(const board::Chips& chips, unsigned frames) {
  board::Machine machine(chips);
  for (unsigned i = 0; i < frames; ++i) {
    machine.run_frame();
  }
  return base::upright_image(machine);
}

} // namespace waka::test
