// Reading profiles, and finding the one that fits a set of ROMs.
#pragma once

#include "base/bytes.hpp"
#include "game/profile/profile.hpp"

#include <functional>
#include <memory>

namespace waka::game {

/// Gives the contents of a file that a profile names, or throws an `InputError`.
using FileReader = std::function<base::Bytes(const std::string& name)>;

/// `text` is decoded already; `file` is for the message of the `InputError`.
Profile parse_profile(std::string_view text, std::string_view file, const FileReader& read);

/// In the order in which they are tried.
inline constexpr std::array<std::string_view, 3> built_in_profiles{"glimmer", "mspacman", "pacman"};

/// The `FileReader` for the built-in profiles, and the files that they name.
base::Bytes read_built_in(const std::string& name);

Profile built_in_profile(std::string_view name);

/// The user's own, which come before the built-in ones.
struct UserProfiles {
  std::optional<Profile> named; ///< Must fit the program, unless it does not say how to tell.
  std::string named_file;       ///< For messages.
  std::vector<Profile> others;  ///< Each is for the programs that it recognises.
};

/// Null for a program that no profile recognises. For a hack, it is enough to recognise its
/// `parent`.
std::shared_ptr<const Profile> find_profile(const board::Roms& roms, const UserProfiles& user = {},
                                            const board::Chips* parent = nullptr);

/// The profile's names for the switches, or the standard ones if there is no profile.
std::span<const DipSwitch> switches_of(const Profile* profile);

/// What to tell someone who asks for the ghosts of a program whose ghosts are not known.
std::optional<std::string_view> why_no_ghosts(const Profile* profile);

/// A warning, if an autopilot would have nothing to steer by.
std::optional<std::string> why_no_steering(const Profile& profile);

} // namespace waka::game
