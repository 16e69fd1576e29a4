#include "host/windows/win32.hpp"

#include "base/text.hpp"

#include <fmt/core.h>
#include <io.h>

#include <array>
#include <bit>

namespace waka::host {
namespace {

/// As the C library splits a command line: backslashes count only before a quotation mark.
std::string quoted_argument(std::string_view argument) {
  std::string result = "\"";
  std::size_t backslashes = 0;
  for (const char character : argument) {
    result.append(character == '"' ? backslashes + 1 : 0, '\\') += character;
    backslashes = character == '\\' ? backslashes + 1 : 0;
  }
  return result.append(backslashes, '\\') + '"';
}

} // namespace

HANDLE handle_of(int descriptor) {
  return std::bit_cast<HANDLE>(_get_osfhandle(descriptor));
}

std::string narrow(std::wstring_view text) {
  std::string result(3 * text.size(), '\0');
  result.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                    result.data(), static_cast<int>(result.size()), nullptr,
                                    nullptr));
  return result;
}

std::wstring widen(std::string_view text) {
  std::wstring result(text.size(), L'\0');
  result.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                    result.data(), static_cast<int>(result.size())));
  return result;
}

std::wstring command_line(std::span<const std::string> arguments) {
  std::string line;
  for (const std::string& argument : arguments) {
    line += quoted_argument(argument) + ' ';
  }
  return widen(line);
}

std::string last_win32_error() {
  const DWORD error = GetLastError();
  std::array<wchar_t, 512> words{};
  const DWORD length =
      FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr, error, 0,
                     words.data(), DWORD{words.size()}, nullptr);
  return fmt::format("{} (error {})", base::trim(narrow({words.data(), length})), error);
}

} // namespace waka::host
