#include "host/file_calls.hpp"

#include "host/windows/win32.hpp"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include <thread>

namespace waka::host {

FileHandle open_file(const std::filesystem::path& path, const char* mode) {
  return FileHandle(_wfopen(path.c_str(), widen(mode).c_str()));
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

/// Windows refuses while either file is open, as in a virus scanner or another waka.
std::error_code replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::error_code error;
  rename(from, to, error);
  for (int tries = 0; error && tries < 100; ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
    rename(from, to, error);
  }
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
