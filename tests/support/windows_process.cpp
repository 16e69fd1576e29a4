#include "host/files.hpp"
#include "host/windows/win32.hpp"
#include "support/process.hpp"

#include <array>
#include <cstdlib>

namespace waka::test {
namespace {

host::Handle inherited_file(const std::filesystem::path& path) {
  SECURITY_ATTRIBUTES inherited{.nLength = sizeof(inherited), .bInheritHandle = TRUE};
  return host::Handle(CreateFileW(path.c_str(), GENERIC_READ | GENERIC_WRITE, 0, &inherited,
                                  OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr));
}

/// Does what `env` would, and returns the command that follows.
std::span<const std::string> obey_env(std::span<const std::string> words,
                                      std::filesystem::path& working_folder) {
  for (; words.front() == "env" || words.front() == "-C" ||
         words.front().find('=') != std::string::npos;
       words = words.subspan(1)) {
    if (words.front() == "-C") {
      words = words.subspan(1);
      working_folder = host::from_utf8(words.front());
    } else if (words.front() != "env") {
      _wputenv(host::widen(words.front()).c_str());
    }
  }
  return words;
}

} // namespace

int run_with_streams(const std::vector<std::string>& arguments,
                     const std::filesystem::path& folder) {
  std::filesystem::path working_folder = ".";
  const auto command = obey_env(arguments, working_folder);
  const std::filesystem::path program = absolute(host::from_utf8(command.front() + ".exe"));
  if (!exists(program)) {
    std::printf("SKIPPED: it needs %s\n", command.front().c_str());
    std::exit(0);
  }
  const std::array streams{inherited_file(folder / "in"), inherited_file(folder / "out"),
                           inherited_file(folder / "err")};
  STARTUPINFOW start{.cb = sizeof(start),
                     .dwFlags = STARTF_USESTDHANDLES,
                     .hStdInput = streams[0].get(),
                     .hStdOutput = streams[1].get(),
                     .hStdError = streams[2].get()};
  PROCESS_INFORMATION started{};
  if (CreateProcessW(program.c_str(), host::command_line(command).data(), nullptr, nullptr, TRUE, 0,
                     nullptr, absolute(working_folder).c_str(), &start, &started) == FALSE) {
    throw std::runtime_error(host::last_win32_error());
  }
  const host::Handle thread(started.hThread);
  const host::Handle process(started.hProcess);
  WaitForSingleObject(process.get(), INFINITE);
  DWORD status = 0;
  GetExitCodeProcess(process.get(), &status);
  return static_cast<int>(status);
}

} // namespace waka::test
