// What state and replay files have in common: a signature, a version, compression and a checksum.
#pragma once

#include "base/bytes.hpp"
#include "history/version.hpp"

#include <span>

namespace waka::history {

enum class FileKind : u8 { State, Replay };

struct Unsealed {
  Version version;
  base::Bytes body;
};

/// `body` is in the newest version.
base::Bytes seal(FileKind kind, std::span<const u8> body);

/// Gives the body back, or throws an `InputError` that says what is wrong with the file.
Unsealed unseal(FileKind kind, std::span<const u8> file);

/// Throws an `InputError` unless this release can read `version`.
void check_version(Version version);

} // namespace waka::history
