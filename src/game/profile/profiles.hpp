// Reading profiles, and finding the one that fits a set of ROMs.
#pragma once

#include "game/profile/profile.hpp"
#include "host/files.hpp"

#include <filesystem>
#include <functional>
#include <memory>

namespace waka::game {

/// Gives the contents of a file that a profile names, or throws an `InputError`.
using FileReader = std::function<base::Bytes(const std::string& name)>;

/// `text` is decoded already; `file` is for the message of the `InputError`.
Profile parse_profile(std::string_view text, std::string_view file, const FileReader& read);

/// The files that it names are found from its folder.
Profile load_profile(const std::filesystem::path& path);

/// `glimmer` or `pacman`.
Profile built_in_profile(std::string_view name);

/// Where to look, before the built-in profiles.
struct ProfileSearch {
  std::filesystem::path file;   ///< Must fit the program, unless it does not say how to tell.
  std::filesystem::path folder; ///< Any .toml in it that recognises the program. Need not exist.
  std::function<void(const std::string&)> warn; ///< Told of each file there that is unusable.
};

/// `profiles` in the user's config folder.
std::filesystem::path user_profile_folder();

/// Null for a program that no profile recognises.
std::shared_ptr<const Profile> find_profile(const board::Roms& roms,
                                            const ProfileSearch& search = {});

/// The profile's names for the switches, or the standard ones if there is no profile.
std::span<const DipSwitch> switches_of(const Profile* profile);

/// What to tell someone who asks for the ghosts of a program whose ghosts are not known.
std::optional<std::string_view> why_no_ghosts(const Profile* profile);

} // namespace waka::game
