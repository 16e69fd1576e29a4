// Which file goes in each socket of one set.
#pragma once

#include "romset/catalogue.hpp"
#include "romset/contents.hpp"

#include <span>
#include <vector>

namespace waka::romset {

/// Why a file was taken for a chip, from the weakest reason to the strongest.
enum class Evidence : u8 {
  None,
  Socket,    ///< Its name ends in the chip's socket.
  OtherName, ///< It has the name that the same chip has in another set.
  Name,
  Checksum,
};

struct Placement {
  Chip chip;
  FilePtr file; ///< Null if the chip is missing.
  Evidence evidence = Evidence::None;
  bool borrowed = false; ///< From another folder or archive, as for a split set.
  FilePtr misfit;        ///< For a missing chip, a file that has its name but not its size.
  FilePtr whole;         ///< If `file` is only a part of a file, that file.

  /// The file as it is on the disk, even if it does not fit; or null.
  const FilePtr& found() const {
    if (whole) {
      return whole;
    }
    return file ? file : misfit;
  }

  bool is_own() const { return file && !borrowed; }
  bool is_changed() const { return file && chip.checksum && file->checksum != *chip.checksum; }
};

/// What `export` adds to a zip of chips: a BPS patch that undoes the hack, and the symbols.
inline constexpr std::string_view way_to_parent = "waka-parent.undo";
inline constexpr std::string_view symbols_of_export = "waka-export.sym";

struct Match {
  SetInfo info;
  bool homebrew = false;
  std::vector<Placement> placements;

  /// If its files have a known set's names: the folder or archive that names it as homebrew.
  std::string place;

  /// How earlier releases read the same file, if that was another way.
  std::shared_ptr<const Match> former;

  std::vector<std::string> remarks; ///< On how its files were chosen or read, a line each.

  /// The files of those names that lie beside its chips, or null.
  FilePtr way_to_parent;
  FilePtr symbols_of_export;

  bool is_complete() const;
  bool uses(const File& file) const;
};

/// Places `files` by checksum, then by name, then as overdumps, and then, if that found any of the
/// program, by socket.
Match match_set(const KnownSet& set, std::span<const FilePtr> files, const Catalogue& catalogue);

/// Fills gaps from the files of another set, on no weaker evidence than `least`.
void borrow(Match& match, std::span<const FilePtr> files, const Catalogue& catalogue,
            Evidence least);

} // namespace waka::romset
