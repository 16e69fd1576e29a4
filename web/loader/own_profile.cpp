#include "loader/own_profile.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "game/profile/profiles.hpp"
#include "host/files.hpp"
#include "host/loader/scan.hpp"

#include <fmt/core.h>

#include <set>

namespace waka::web {
namespace {

class ProfileReader {
public:
  explicit ProfileReader(const romset::Contents& contents) : contents_(&contents) {}

  /// Throws an `InputError` if it is unusable, or for another program.
  OwnProfile read(const romset::File& file, const romset::RomSet& set) {
    OwnProfile own{file.path, base::decode_text(contents_at(file.path)), {}};
    const auto read_named = [&](const std::string& name) {
      const auto path = (host::from_utf8(file.folder()) / host::from_utf8(name)).lexically_normal();
      return own.files[name] = contents_at(*named_.insert(host::to_utf8(path)).first);
    };
    game::find_profile(board::Roms(set.chips),
                       {game::parse_profile(own.text, own.path, read_named), own.path},
                       set.parent_chips.get());
    return own;
  }

  bool is_named_by_another(const OwnProfile& profile) const {
    return named_.contains(profile.path);
  }

private:
  base::Bytes contents_at(const std::string& path) const {
    for (const romset::FilePtr& file : contents_->files()) {
      if (file->is_packed() && file->path == path) {
        if (file->bytes.size() != file->size) {
          throw InputError(fmt::format("cannot read {}: it is too long to read from an archive; "
                                       "unpack that, and open the folder",
                                       base::printable(path)));
        }
        return file->bytes;
      }
    }
    return host::read_file(host::from_utf8(path), 16 << 20);
  }

  const romset::Contents* contents_;
  std::set<std::string> named_;
};

} // namespace

std::optional<OwnProfile> find_own_profile(romset::RomSet& set) {
  const auto contents = host::scan(".", romset::Catalogue::standard());
  ProfileReader reader(contents);
  std::vector<OwnProfile> found;
  for (const romset::FilePtr& file : contents.files()) {
    try {
      if (file->name.ends_with(".toml")) {
        found.push_back(reader.read(*file, set));
      }
    } catch (const InputError& error) {
      set.warnings.emplace_back(error.what());
    }
  }
  std::erase_if(found, [&](const OwnProfile& each) { return reader.is_named_by_another(each); });
  if (found.size() > 1) {
    set.warnings.push_back(fmt::format("{} and {} are both profiles for this set, so neither is "
                                       "used; open it with only one",
                                       base::printable(found[0].path),
                                       base::printable(found[1].path)));
  }
  return found.size() == 1 ? std::optional(std::move(found.front())) : std::nullopt;
}

} // namespace waka::web
