#include "host/file_calls.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace waka::host {

FileHandle open_file(const std::filesystem::path& path, const char* mode) {
  return FileHandle(std::fopen(path.c_str(), mode));
}

FileHandle open_temporary(const std::filesystem::path& path) {
#ifdef O_TMPFILE
  if (access("/proc/self/fd", X_OK) == 0) {
    const std::filesystem::path folder = path.parent_path() / ".";
    const int descriptor = open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
    if (descriptor >= 0) {
      return FileHandle(fdopen(descriptor, "wb"));
    }
  }
#endif
  return open_file(path, "wbx");
}

bool name_temporary([[maybe_unused]] std::FILE* file,
                    [[maybe_unused]] const std::filesystem::path& path) {
#ifdef O_TMPFILE
  if (struct stat status{}; fstat(fileno(file), &status) == 0 && status.st_nlink == 0) {
    const std::string link = fmt::format("/proc/self/fd/{}", fileno(file));
    return linkat(AT_FDCWD, link.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
  }
#endif
  return true;
}

FileHandle open_stream(int descriptor) {
  return FileHandle(descriptor == STDOUT_FILENO ? stdout : fdopen(dup(descriptor), "wb"));
}

long rewritable_position(std::FILE* stream) {
  return (fcntl(fileno(stream), F_GETFL) & O_APPEND) != 0 ? -1 : std::ftell(stream);
}

void set_permissions(std::FILE* file, std::filesystem::perms permissions) {
  fchmod(fileno(file), static_cast<mode_t>(permissions));
}

bool sync_to_disk(std::FILE* file) {
  return fsync(fileno(file)) == 0 || errno == EINVAL;
}

std::error_code replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::error_code error;
  rename(from, to, error);
  return error;
}

bool may_write(const std::filesystem::path& path) {
  return access(path.c_str(), W_OK) == 0;
}

bool is_device(const std::filesystem::path& path) {
  std::error_code absent;
  return is_other(path, absent);
}

std::optional<char> forbidden_letter(const std::filesystem::path& /*path*/) {
  return std::nullopt;
}

std::filesystem::path behind_stream(const std::filesystem::path& path) {
  return path;
}

} // namespace waka::host
