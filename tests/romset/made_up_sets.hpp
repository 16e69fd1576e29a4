// A small catalogue of sets whose chips are noise, and ways to lay them out on the disk.
#pragma once

#include "host/loader/load_set.hpp"
#include "romset/catalogue.hpp"
#include "support/archives.hpp"
#include "support/temporary_folder.hpp"

#include <string>
#include <string_view>

namespace waka::romset::made_up {

using test::Files;

/// The same bytes for the same seed.
std::string noise(std::string_view seed, std::size_t size);

/// Noise whose last four bytes give it this CRC-32.
std::string noise_with_checksum(u32 checksum, std::size_t size);

/// Three sets. `maze` is a clone of `elder`, with the same PROMs under other names. `fast` is a
/// clone too, and differs from `maze` in 6F.
const Catalogue& catalogue();

/// Every chip of one of them, by file name.
Files chips_of(std::string_view set);

/// Those that its parent does not have.
Files split_chips_of(std::string_view set);

/// The parent at the top, and each clone in a folder.
Files merged_chips();

/// What `maze` must assemble to, put together without the loader.
board::Chips maze_chips();

/// Noise with the file names of a real set, and with its checksums too if `exact`.
Files stand_in_for(std::string_view name, bool exact);

Files under(const std::string& prefix, const Files& files);
Files operator+(Files files, const Files& more);

/// A temporary folder that is also the only search folder.
class Disk : public test::TemporaryFolder {
public:
  void write_all(const Files& files) const;

  /// `relative` is a path in this folder.
  RomSet open(std::string_view relative, const std::string& set = {}) const;
  RomSet look_up(const std::string& name) const;
};

} // namespace waka::romset::made_up
