// What state and replay files have in common: a signature, a version, compression and a checksum.
#pragma once

#include "host/files.hpp"

#include <span>

namespace waka::history {

enum class FileKind : u8 { State, Replay };

inline constexpr u16 format_version = 1;

host::Bytes seal(FileKind kind, std::span<const u8> body);

/// Gives the body back, or throws an `InputError` that says what is wrong with the file.
host::Bytes unseal(FileKind kind, std::span<const u8> file);

/// Throws an `InputError` unless this release can read `version`.
void check_version(u16 version);

} // namespace waka::history
