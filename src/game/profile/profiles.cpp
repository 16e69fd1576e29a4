#include "game/profile/profiles.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <map>

namespace waka::embedded {
extern const std::string_view profile_glimmer_toml, profile_pacman_toml, profile_glimmer_sym;
extern const std::string_view profile_glimmer_6e, profile_glimmer_6f, profile_glimmer_6h,
    profile_glimmer_6j;
} // namespace waka::embedded

namespace waka::game {
namespace {

base::Bytes read_built_in(const std::string& name) {
  using namespace embedded;
  const std::map<std::string_view, std::string_view> files{
      {"glimmer.toml", profile_glimmer_toml}, {"pacman.toml", profile_pacman_toml},
      {"glimmer.sym", profile_glimmer_sym},   {"glimmer.6e", profile_glimmer_6e},
      {"glimmer.6f", profile_glimmer_6f},     {"glimmer.6h", profile_glimmer_6h},
      {"glimmer.6j", profile_glimmer_6j}};
  const std::string_view contents = files.at(name.substr(name.rfind('/') + 1));
  return {contents.begin(), contents.end()};
}

bool all_match(const std::vector<Checksum>& checksums, const board::Roms& roms) {
  return std::ranges::all_of(checksums, [&](const Checksum& sum) { return sum.matches(roms); });
}

bool recognises(const Profile& profile, const board::Roms& roms) {
  return !profile.checksums.empty() && all_match(profile.checksums, roms);
}

std::shared_ptr<const Profile> fitted(Profile profile, const board::Roms& roms) {
  if (!all_match(profile.aim_checksums, roms)) {
    for (Profile::Ghost& ghost : profile.ghosts) {
      ghost.aim = Aim::Unknown;
    }
  }
  return std::make_shared<const Profile>(std::move(profile));
}

} // namespace

bool Checksum::matches(const board::Roms& roms) const {
  const board::Roms::Image& image = roms.image(true);
  base::Bytes bytes(last - first + 1U);
  std::transform(image.begin() + first, image.begin() + last + 1, bytes.begin(), low_byte);
  return base::crc32_of(bytes) == crc;
}

Profile built_in_profile(std::string_view name) {
  const std::string file = fmt::format("{}.toml", name);
  return parse_profile(base::decode_text(read_built_in(file)), file, read_built_in);
}

std::shared_ptr<const Profile> find_profile(const board::Roms& roms, const UserProfiles& user) {
  if (user.named) {
    if (!all_match(user.named->checksums, roms)) {
      throw InputError(fmt::format("{}: this profile is for another program, or another build of "
                                   "it; correct its [recognise] table, or remove that table",
                                   user.named_file));
    }
    return fitted(*user.named, roms);
  }
  for (const Profile& profile : user.others) {
    if (recognises(profile, roms)) {
      return fitted(profile, roms);
    }
  }
  for (const std::string_view name : {"glimmer", "pacman"}) {
    if (Profile profile = built_in_profile(name); recognises(profile, roms)) {
      return fitted(std::move(profile), roms);
    }
  }
  return nullptr;
}

std::optional<std::string_view> why_no_ghosts(const Profile* profile) {
  if (!profile) {
    return "there is no profile for this program, so its ghosts cannot be watched; give one with "
           "--profile";
  }
  if (profile->decisions.at.empty() || profile->decisions.callers.empty()) {
    return "this program's profile does not say where its ghosts decide; add [decisions] and "
           "[[ghost]] tables to it";
  }
  return std::nullopt;
}

std::span<const DipSwitch> switches_of(const Profile* profile) {
  return profile ? profile->switches : standard_switches();
}

} // namespace waka::game
