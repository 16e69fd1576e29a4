#include "game/profile/profiles.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <map>

namespace waka::embedded {
extern const std::string_view profile_glimmer_toml, profile_mspacman_toml, profile_pacman_toml,
    profile_glimmer_sym;
extern const std::string_view profile_glimmer_6e, profile_glimmer_6f, profile_glimmer_6h,
    profile_glimmer_6j;
} // namespace waka::embedded

namespace waka::game {
namespace {

bool matches_roms(const Profile& profile, const board::Roms& roms) {
  const auto matches = [&](const Checksum& sum) { return sum.matches(roms); };
  return std::ranges::all_of(profile.checksums, matches) &&
         (profile.any_checksums.empty() || std::ranges::any_of(profile.any_checksums, matches));
}

bool recognises(const Profile& profile, const board::Roms& roms) {
  return !(profile.checksums.empty() && profile.any_checksums.empty()) &&
         matches_roms(profile, roms);
}

} // namespace

bool Checksum::matches(const board::Roms& roms) const {
  const board::Roms::Image& image = roms.image(true);
  base::Bytes bytes(last - first + 1U);
  std::transform(image.begin() + first, image.begin() + last + 1, bytes.begin(), low_byte);
  return base::crc32_of(bytes) == crc;
}

base::Bytes read_built_in(const std::string& name) {
  using namespace embedded;
  const std::map<std::string_view, std::string_view> files{
      {"glimmer.toml", profile_glimmer_toml}, {"mspacman.toml", profile_mspacman_toml},
      {"pacman.toml", profile_pacman_toml},   {"glimmer.sym", profile_glimmer_sym},
      {"glimmer.6e", profile_glimmer_6e},     {"glimmer.6f", profile_glimmer_6f},
      {"glimmer.6h", profile_glimmer_6h},     {"glimmer.6j", profile_glimmer_6j}};
  const std::string_view contents = files.at(name.substr(name.rfind('/') + 1));
  return {contents.begin(), contents.end()};
}

Profile built_in_profile(std::string_view name) {
  const std::string file = fmt::format("{}.toml", name);
  return parse_profile(base::decode_text(read_built_in(file)), file, read_built_in);
}

std::shared_ptr<const Profile> find_profile(const board::Roms& roms, const UserProfiles& user,
                                            const board::Chips* parent) {
  const auto parent_roms = parent ? std::make_unique<const board::Roms>(*parent) : nullptr;
  const auto either = [&](const auto& test, const Profile& profile) {
    return test(profile, roms) || (parent_roms && test(profile, *parent_roms));
  };
  if (user.named) {
    if (!either(matches_roms, *user.named)) {
      throw InputError(fmt::format("{}: this profile is for another program, or another build of "
                                   "it; correct its [recognise] table, or remove that table",
                                   user.named_file));
    }
    return std::make_shared<const Profile>(*user.named);
  }
  for (const Profile& profile : user.others) {
    if (either(recognises, profile)) {
      return std::make_shared<const Profile>(profile);
    }
  }
  for (const std::string_view name : built_in_profiles) {
    if (Profile profile = built_in_profile(name); either(recognises, profile)) {
      return std::make_shared<const Profile>(std::move(profile));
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

std::optional<std::string> why_no_steering(const Profile& profile) {
  std::vector<std::string> lacks;
  const auto need = [&](bool present, const char* part) {
    if (!present) {
      lacks.emplace_back(part);
    }
  };
  need(profile.maze.is_described(), "[maze]");
  need(static_cast<bool>(profile.player.tile), "[player]");
  need(static_cast<bool>(profile.when.game), "`game` in [when]");
  need(static_cast<bool>(profile.when.playing), "`playing` in [when]");
  if (lacks.empty()) {
    return std::nullopt;
  }
  return fmt::format("the profile for {} has no {}, so the autopilot cannot see where to go",
                     profile.name, base::join_choices(lacks));
}

std::span<const DipSwitch> switches_of(const Profile* profile) {
  return profile ? profile->switches : standard_switches();
}

} // namespace waka::game
