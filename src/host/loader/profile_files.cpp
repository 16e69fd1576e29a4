#include "host/loader/profile_files.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "host/files.hpp"

namespace waka::host {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> profile_files(const fs::path& folder) {
  std::vector<fs::path> files = entries_of(folder);
  std::erase_if(files, [](const fs::path& file) {
    std::error_code ignored;
    return base::to_lower(to_utf8(file.extension())) != ".toml" || !is_regular_file(file, ignored);
  });
  return files;
}

/// Adds the files that it names to `named`.
game::Profile read_profile(const fs::path& path, std::vector<fs::path>& named) {
  return game::parse_profile(read_text_file(path), to_utf8(path), [&](const std::string& name) {
    return read_file(named.emplace_back(path.parent_path() / from_utf8(name)), 16 << 20);
  });
}

} // namespace

game::Profile load_profile(const fs::path& path) {
  std::vector<fs::path> named;
  return read_profile(path, named);
}

std::vector<fs::path> files_of_profiles(const fs::path& file, const fs::path& folder) {
  std::vector<fs::path> files;
  for (const fs::path& path : file.empty() ? profile_files(folder) : std::vector{file}) {
    files.push_back(path);
    try {
      if (std::error_code unknown; is_regular_file(path, unknown)) { // A pipe reads only once.
        read_profile(path, files);
      }
    } catch (const InputError&) {
      continue; // `load_profiles` says why.
    }
  }
  return files;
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
