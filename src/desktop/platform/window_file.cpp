#include "desktop/platform/window_file.hpp"

#include "host/files.hpp"
#include "play/storage/toml_file.hpp"

#include <fmt/format.h>

namespace waka::desktop {
namespace {

constexpr const char* window_file = "window.toml";
constexpr int longest_side = 32'767;

} // namespace

std::optional<Size> remembered_size(const std::filesystem::path& folder) {
  Size size;
  play::read_each(folder / window_file, [&](const play::TomlEntry& entry) {
    const auto* length = std::get_if<std::int64_t>(&entry.value);
    if (length && *length > 0 && *length <= longest_side &&
        (entry.key == "width" || entry.key == "height")) {
      (entry.key == "width" ? size.width : size.height) = static_cast<int>(*length);
    }
  });
  return size.width > 0 && size.height > 0 ? std::optional(size) : std::nullopt;
}

void remember_size(const std::filesystem::path& folder, Size size) {
  host::create_folder(folder);
  host::write_file(folder / window_file,
                   fmt::format("[window]\nwidth = {}\nheight = {}\n", size.width, size.height));
}

} // namespace waka::desktop
