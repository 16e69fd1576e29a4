#include "host/loader/profile_files.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "host/files.hpp"

namespace waka::host {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> profile_files(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(folder, error)) {
    if (base::to_lower(to_utf8(entry.path().extension())) == ".toml" &&
        entry.is_regular_file(error)) {
      files.push_back(entry.path());
    }
  }
  std::ranges::sort(files);
  return files;
}

} // namespace

game::Profile load_profile(const fs::path& path) {
  return game::parse_profile(read_text_file(path), to_utf8(path), [&](const std::string& name) {
    return read_file(path.parent_path() / from_utf8(name), 16 << 20);
  });
}

game::UserProfiles load_profiles(const fs::path& file, const fs::path& folder, const Warn& warn) {
  if (!file.empty()) {
    return {load_profile(file), to_utf8(file)};
  }
  game::UserProfiles profiles;
  for (const fs::path& path : profile_files(folder)) {
    try {
      profiles.others.push_back(load_profile(path));
    } catch (const InputError& error) {
      warn(error.what());
    }
  }
  return profiles;
}

} // namespace waka::host
