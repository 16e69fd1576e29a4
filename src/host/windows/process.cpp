#include "host/process.hpp"

#include "host/windows/win32.hpp"

#include <fmt/core.h>
#include <io.h>

#include <algorithm>
#include <array>
#include <condition_variable>
#include <mutex>
#include <stdexcept>
#include <thread>
#include <utility>

namespace waka::host {
namespace {

constexpr DWORD pipe_size = 0x10000;
constexpr DWORD no_such_command = 9009; // From a batch file or the Store's stub; cmd /c gives 1.

[[noreturn]] void fail_system_call(const std::string& what) {
  const std::string cause = last_win32_error();
  throw std::runtime_error(fmt::format("{}: {}", what, cause));
}

std::wstring line_for(const std::vector<std::string>& arguments) {
  // With /s, cmd takes all between the outer quotation marks as it stands.
  return arguments == shell_arguments(arguments.back())
             ? widen(fmt::format(R"("{}" /d /s /c "{}")", arguments.front(), arguments.back()))
             : command_line(arguments);
}

/// Windows ends a job's processes when its last handle closes, as it does when we die.
Handle new_job() {
  Handle job(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  if (!job || SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                      sizeof(limits)) == FALSE) {
    fail_system_call("cannot create a job");
  }
  return job;
}

Handle start_in_job(const std::vector<std::string>& arguments, HANDLE job, Handle input,
                    Handle output) {
  static std::mutex starting; // Or another thread's child could inherit these pipes.
  const std::scoped_lock lock(starting);
  const std::array<Handle, 2> ends{std::move(input), std::move(output)};
  for (const Handle& end : ends) {
    SetHandleInformation(end.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  }
  STARTUPINFOW start{.cb = sizeof(start),
                     .dwFlags = STARTF_USESTDHANDLES,
                     .hStdInput = ends[0].get(),
                     .hStdOutput = ends[1].get(),
                     .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
  PROCESS_INFORMATION started{};
  if (CreateProcessW(nullptr, line_for(arguments).data(), nullptr, nullptr, TRUE,
                     CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP, nullptr, nullptr, &start,
                     &started) == FALSE) {
    fail_system_call("cannot start " + arguments[0]);
  }
  const Handle thread(started.hThread);
  Handle process(started.hProcess);
  if (AssignProcessToJobObject(job, process.get()) == FALSE) {
    const std::string cause = last_win32_error();
    TerminateProcess(process.get(), 1);
    throw std::runtime_error(fmt::format("cannot keep track of {}: {}", arguments[0], cause));
  }
  ResumeThread(thread.get());
  return process;
}

bool read_more(HANDLE pipe, std::string& bytes) {
  std::array<char, pipe_size> block; // NOLINT(*-member-init): clearing it costs more than a read
  DWORD count = 0;
  const BOOL open = ReadFile(pipe, block.data(), pipe_size, &count, nullptr);
  bytes.append(block.data(), count);
  return open != FALSE;
}

bool write_whole(HANDLE pipe, std::string_view bytes) {
  DWORD count = 0;
  return WriteFile(pipe, bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr) != FALSE;
}

} // namespace

std::filesystem::path own_program() {
  std::wstring path(longest_path, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), longest_path));
  return path;
}

std::vector<std::string> shell_arguments(const std::string& command) {
  std::wstring folder(MAX_PATH, L'\0');
  folder.resize(GetSystemDirectoryW(folder.data(), MAX_PATH));
  return {narrow(folder) + R"(\cmd.exe)", "/c", command};
}

struct Pipe {
  Handle reader;
  Handle writer;

  Pipe() {
    std::array<HANDLE, 2> ends{};
    if (CreatePipe(ends.data(), &ends[1], nullptr, pipe_size) == FALSE) {
      fail_system_call("cannot open a pipe");
    }
    reader.reset(ends[0]);
    writer.reset(ends[1]);
  }
};

/// An unnamed pipe can only be waited on by using it, so each has a thread.
struct ChildProcess::Handles {
  Handle job = new_job();
  Pipe input;
  Pipe output;
  Handle child;

  std::mutex mutex;
  std::condition_variable changed;
  std::string unsent;
  std::string unread;
  bool input_closed = false;
  bool output_closed = false;
  bool abandoned = false;
  std::thread sender;
  std::thread listener;

  ~Handles() {
    TerminateJobObject(job.get(), 1);
    change([this] { input_closed = abandoned = true; });
    for (std::thread* thread : {&sender, &listener}) {
      if (thread->joinable()) {
        thread->join();
      }
    }
  }

  void change(const auto& edit) {
    const std::scoped_lock lock(mutex);
    edit();
    changed.notify_all();
  }

  std::string next_to_send() {
    std::unique_lock lock(mutex);
    changed.wait(lock, [this] { return input_closed || !unsent.empty(); });
    return input_closed ? std::string() : std::exchange(unsent, {});
  }

  void keep_sending() {
    std::string bytes = next_to_send();
    while (!bytes.empty() && write_whole(input.writer.get(), bytes)) {
      bytes = next_to_send();
    }
    input.writer.reset();
  }

  void keep_listening() {
    for (std::string bytes; read_more(output.reader.get(), bytes); bytes.clear()) {
      std::unique_lock lock(mutex);
      changed.wait(lock, [this] { return abandoned || unread.size() < pipe_size; });
      if (abandoned) {
        break;
      }
      unread += bytes;
      changed.notify_all();
    }
    change([this] { output_closed = true; });
  }

  bool ends_within(DWORD milliseconds) const {
    return WaitForSingleObject(child.get(), milliseconds) == WAIT_OBJECT_0;
  }
};

// NOLINTNEXTLINE(performance-unnecessary-value-param): other systems take the arguments over
ChildProcess::ChildProcess(std::vector<std::string> arguments)
    : handles_(std::make_unique<Handles>()) {
  Handles& own = *handles_;
  own.child = start_in_job(arguments, own.job.get(), std::move(own.input.reader),
                           std::move(own.output.writer));
  own.sender = std::thread(&Handles::keep_sending, &own);
  own.listener = std::thread(&Handles::keep_listening, &own);
}

ChildProcess::~ChildProcess() = default;

void ChildProcess::send(std::string_view bytes) {
  handles_->change([&] { handles_->unsent += bytes; });
}

ChildProcess::Heard ChildProcess::receive(std::string& bytes, Deadline deadline) {
  using Clock = std::chrono::steady_clock;
  Handles& own = *handles_;
  std::unique_lock lock(own.mutex);
  const auto has_news = [&] { return own.output_closed || !own.unread.empty(); };
  while (!own.changed.wait_until(
      lock, std::min(deadline, Clock::now() + std::chrono::milliseconds(100)), has_news)) {
    if (own.ends_within(0)) {
      TerminateJobObject(own.job.get(), 1); // Something that it started keeps the pipe open.
    }
    if (Clock::now() >= deadline) {
      return Heard::Nothing;
    }
  }
  if (own.unread.empty()) {
    return Heard::End;
  }
  bytes += std::exchange(own.unread, {});
  own.changed.notify_all();
  return Heard::More;
}

ChildProcess::Ending ChildProcess::finish() {
  Handles& own = *handles_;
  own.change([&] { own.input_closed = true; });
  if (!own.ends_within(1000)) {
    return {"closed its output", false};
  }
  DWORD code = 0;
  GetExitCodeProcess(own.child.get(), &code);
  constexpr DWORD first_exception = 0x80000000;
  return {code >= first_exception ? fmt::format("died of exception {:08X}", code)
                                  : fmt::format("exited with status {}", code),
          code == no_such_command};
}

ParentChannel::ParentChannel() : input_(_dup(_fileno(stdin))), output_(_dup(_fileno(stdout))) {
  std::ignore = std::freopen("NUL", "r", stdin);
  _dup2(_fileno(stderr), _fileno(stdout));
  std::setvbuf(stdout, nullptr, _IONBF, 0); // What is printed before a crash then shows.
}

bool ParentChannel::receive(std::string& bytes) const {
  return read_more(handle_of(input_), bytes);
}

void ParentChannel::send(std::string_view bytes) const {
  if (!write_whole(handle_of(output_), bytes)) {
    fail_system_call("cannot write to standard output");
  }
}

} // namespace waka::host
