// waka.exe is a console program, so that a terminal waits for it and shows what it prints.
#include "host/system.hpp"

#include "host/files.hpp"
#include "host/windows/win32.hpp"

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <array>

namespace waka::host {
namespace {

bool console_closed = false;

/// A console outlives us, so it gets its code page back.
class Utf8Console {
public:
  Utf8Console() {
    SetConsoleOutputCP(CP_UTF8);
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(errors, &mode) != FALSE) {
      SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
  }
  Utf8Console(const Utf8Console&) = delete;
  Utf8Console& operator=(const Utf8Console&) = delete;
  ~Utf8Console() {
    std::fflush(stdout);
    SetConsoleOutputCP(output_);
  }

private:
  UINT output_ = GetConsoleOutputCP();
};

/// `argv` is in a code page that may lack most of the world's letters.
std::vector<std::string> unicode_arguments() {
  int count = 0;
  wchar_t** const words = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int index = 1; index < count; ++index) {
    arguments.push_back(narrow(words[index]));
  }
  LocalFree(static_cast<void*>(words));
  return arguments;
}

bool goes_nowhere(std::FILE* stream) {
  constexpr std::intptr_t first_handle = 1;
  return _fileno(stream) < 0 || _get_osfhandle(_fileno(stream)) < first_handle;
}

} // namespace

std::vector<std::string> start_program(int /*argc*/, char** /*argv*/) {
  std::vector<std::string> arguments = unicode_arguments();
  // Explorer gives nothing for a double click, and whole paths for what is dropped on the icon.
  if (arguments.empty() || from_utf8(arguments.front()).is_absolute()) {
    close_own_console();
  }
  static const Utf8Console console;
  // Files and pipes then carry the same bytes as on any other system.
  for (std::FILE* stream : {stdin, stdout, stderr}) {
    if (!goes_nowhere(stream)) {
      _setmode(_fileno(stream), _O_BINARY);
    }
  }
  return arguments;
}

/// `isatty` is true of NUL too.
bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;
  return !goes_nowhere(stream) && GetConsoleMode(handle_of(_fileno(stream)), &mode) != FALSE;
}

/// The C library may hand a console a letter's bytes one at a time, which garbles it.
void write_text(std::FILE* stream, std::string_view text) {
  if (is_terminal(stream)) {
    std::fflush(stream);
    const std::wstring wide = widen(text);
    DWORD written = 0;
    WriteConsoleW(handle_of(_fileno(stream)), wide.data(), static_cast<DWORD>(wide.size()),
                  &written, nullptr);
  } else {
    std::fwrite(text.data(), 1, text.size(), stream);
  }
}

/// Ctrl+C ends a read with nothing in it. Ctrl+D and Ctrl+Z arrive as letters.
std::optional<std::string> read_typed_line() {
  std::wstring line;
  while (!line.ends_with('\n')) {
    std::array<wchar_t, 256> letters{};
    DWORD count = 0;
    if (ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), letters.data(), DWORD{letters.size()}, &count,
                     nullptr) == FALSE &&
        GetLastError() != ERROR_OPERATION_ABORTED) {
      return std::nullopt;
    }
    line.append(letters.data(), count);
  }
  line.erase(line.find_first_of(L"\r\n"));
  return line == L"\x04" || line == L"\x1A" ? std::nullopt : std::optional(narrow(line));
}

void close_own_console() {
  DWORD process = 0;
  const bool shared = GetConsoleProcessList(&process, 1) > 1;
  if (shared || !(is_terminal(stderr) || goes_nowhere(stderr))) {
    return;
  }
  for (std::FILE* stream : {stdout, stderr}) {
    if (is_terminal(stream) || goes_nowhere(stream)) {
      std::ignore = std::freopen("NUL", "w", stream);
    }
  }
  FreeConsole();
  console_closed = true;
}

void report_failure(const std::string& message) {
  if (console_closed) {
    MessageBoxW(nullptr, widen(message).c_str(), L"waka", MB_OK | MB_ICONERROR);
  } else {
    write_text(stderr, "waka: " + message + '\n');
  }
}

std::vector<std::filesystem::path> drives() {
  std::vector<std::filesystem::path> roots;
  const DWORD present = GetLogicalDrives();
  for (char letter = 'A'; letter <= 'Z'; ++letter) {
    if ((present >> (letter - 'A') & 1) != 0) {
      roots.emplace_back(letter + std::string(":\\"));
    }
  }
  return roots;
}

} // namespace waka::host
