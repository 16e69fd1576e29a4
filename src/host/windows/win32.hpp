// The Windows API, with its handles owned and its text in UTF-8.
#pragma once

#include <windows.h>

#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace waka::host {

inline constexpr DWORD longest_path = 0x8000;

struct CloseWin32Handle {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseWin32Handle>;

/// The C library still owns it.
HANDLE handle_of(int descriptor);

/// What is not valid Unicode becomes U+FFFD.
std::string narrow(std::wstring_view text);
std::wstring widen(std::string_view text);

std::wstring command_line(std::span<const std::string> arguments);

/// `GetLastError`, in words.
std::string last_win32_error();

} // namespace waka::host
