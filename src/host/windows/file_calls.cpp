#include "host/file_calls.hpp"

#include "host/windows/win32.hpp"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include <cerrno>
#include <thread>

namespace waka::host {
namespace {

/// Windows refuses to replace a file that is open, as in a virus scanner or another waka, and to
/// open one that is being replaced. Neither lasts long.
void with_patience(const auto& is_settled) {
  for (int tries = 0; !is_settled() && tries < 50; ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(tries));
  }
}

} // namespace

FileHandle open_file(const std::filesystem::path& path, const char* mode) {
  FileHandle file;
  int cause = 0;
  with_patience([&] {
    file.reset(_wfopen(path.c_str(), widen(mode).c_str()));
    cause = errno;
    if (std::error_code unknown; !file && is_directory(path, unknown)) {
      cause = EISDIR;
    }
    return file != nullptr || cause != EACCES;
  });
  errno = cause;
  return file;
}

/// msvcrt.dll has no "x" mode.
FileHandle open_temporary(const std::filesystem::path& path) {
  const int descriptor =
      _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
  return FileHandle(descriptor < 0 ? nullptr : _fdopen(descriptor, "wb"));
}

bool name_temporary(std::FILE* /*file*/, const std::filesystem::path& /*path*/) {
  return true;
}

FileHandle open_stream(int descriptor) {
  _setmode(descriptor, _O_BINARY);
  return FileHandle(stdout);
}

/// Windows does not say whether a stream appends.
long rewritable_position(std::FILE* /*stream*/) {
  return -1;
}

void set_permissions(std::FILE* /*file*/, std::filesystem::perms /*permissions*/) {}

bool sync_to_disk(std::FILE* file) {
  return _commit(_fileno(file)) == 0;
}

std::error_code replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::error_code error;
  with_patience([&] {
    rename(from, to, error);
    return !error;
  });
  return error;
}

bool may_write(const std::filesystem::path& path) {
  constexpr int writing = 2;
  return _waccess(path.c_str(), writing) == 0;
}

/// NUL, CON and the like are devices in every folder.
bool is_device(const std::filesystem::path& path) {
  std::error_code unknown;
  return absolute(path, unknown).native().starts_with(LR"(\\.\)");
}

std::optional<char> forbidden_letter(const std::filesystem::path& path) {
  const std::string name = to_utf8(path.filename());
  const std::size_t at = name.find_first_of(R"(<>:"|?*)");
  return at == std::string::npos ? std::nullopt : std::optional(name[at]);
}

std::filesystem::path behind_stream(const std::filesystem::path& path) {
  if (path != "/dev/stdin" && path != "/dev/stdout") {
    return path;
  }
  HANDLE stream = GetStdHandle(path == "/dev/stdin" ? STD_INPUT_HANDLE : STD_OUTPUT_HANDLE);
  if (GetFileType(stream) != FILE_TYPE_DISK) {
    return {};
  }
  std::wstring name(longest_path, L'\0');
  name.resize(GetFinalPathNameByHandleW(stream, name.data(), longest_path, 0));
  constexpr std::wstring_view network = LR"(\\?\UNC\)";
  constexpr std::wstring_view local = LR"(\\?\)";
  if (name.starts_with(network)) {
    return LR"(\\)" + name.substr(network.size());
  }
  return name.starts_with(local) ? name.substr(local.size()) : name;
}

} // namespace waka::host
