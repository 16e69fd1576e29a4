// What state and replay files have in common: a signature, a version, compression and a checksum.
#pragma once

#include "base/bytes.hpp"
#include "history/version.hpp"

#include <optional>
#include <span>
#include <string_view>

namespace waka::history {

enum class FileKind : u8 { State, Replay };

struct Unsealed {
  Version version;
  base::Bytes body;
};

/// Which a file is, by how it starts. Failing that, its name says which it is meant to be, if
/// either.
std::optional<FileKind> kind_of(std::span<const u8> start, std::string_view name);

/// `body` is in the newest version.
base::Bytes seal(FileKind kind, std::span<const u8> body);

/// Gives the body back, or throws an `InputError` that says what is wrong with the file.
Unsealed unseal(FileKind kind, std::span<const u8> file);

/// Throws an `InputError` unless this release can read `version`.
void check_version(Version version);

} // namespace waka::history
