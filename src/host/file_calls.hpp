// The calls on files that differ between systems. A call that fails leaves its cause in `errno`.
#pragma once

#include "host/files.hpp"

#include <system_error>

namespace waka::host {

FileHandle open_file(const std::filesystem::path& path, const char* mode);

/// A new file. Where it can, this leaves it without its name until `name_temporary`, so that a
/// process which is killed leaves nothing behind.
FileHandle open_temporary(const std::filesystem::path& path);
bool name_temporary(std::FILE* file, const std::filesystem::path& path);

/// It shares the descriptor's position, so that `>>` appends and `>` is not written over.
FileHandle open_stream(int descriptor);

/// Negative if what is written to a stream cannot be written over.
long rewritable_position(std::FILE* stream);

void set_permissions(std::FILE* file, std::filesystem::perms permissions);
bool sync_to_disk(std::FILE* file);
std::error_code replace_file(const std::filesystem::path& from, const std::filesystem::path& to);

bool may_write(const std::filesystem::path& path);

/// Or a pipe or a socket.
bool is_device(const std::filesystem::path& path);

std::optional<char> forbidden_letter(const std::filesystem::path& path);

/// `path`, unless it is /dev/stdin or /dev/stdout on a system that has no such links. Then it is
/// the file to which that stream is redirected, or empty.
std::filesystem::path behind_stream(const std::filesystem::path& path);

} // namespace waka::host
