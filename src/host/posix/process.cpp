#include "host/process.hpp"

#include "base/error.hpp"
#include "host/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <mutex>
#include <optional>
#include <system_error>
#include <thread>
#include <utility>

#ifdef __APPLE__
#include <crt_externs.h>
#include <mach-o/dyld.h>
#define environ (*_NSGetEnviron())
#endif

namespace waka::host {
namespace {

[[noreturn]] void fail_system_call(int error, const std::string& what) {
  throw std::system_error(error, std::generic_category(), what);
}

/// A copy that other programs do not inherit, and that is none of the standard streams.
int private_copy(int descriptor) {
  const int copy = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  if (copy < 0) {
    fail_system_call(errno, "cannot open a pipe");
  }
  return copy;
}

/// A `group` of 0 starts a new one.
pid_t spawn_in_group(std::vector<std::string> arguments, pid_t group, int input, int output) {
  std::vector<char*> pointers(arguments.size() + 1);
  std::ranges::transform(arguments, pointers.begin(), [](std::string& one) { return one.data(); });
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&streams, output, STDOUT_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  posix_spawnattr_setpgroup(&attributes, group);
  pid_t child = 0;
  const int error =
      posix_spawn(&child, pointers[0], &streams, &attributes, pointers.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&streams);
  if (error != 0) {
    fail_system_call(error, "cannot start " + arguments[0]);
  }
  return child;
}

bool read_more(int descriptor, std::string& bytes) {
  std::array<char, 0x10000> block; // NOLINT(*-member-init): clearing it would cost more than a read
  ssize_t count = 0;
  do {
    count = read(descriptor, block.data(), block.size());
  } while (count < 0 && errno == EINTR);
  bytes.append(block.data(), std::max<ssize_t>(count, 0));
  return count > 0;
}

ChildProcess::Ending ending_of(int status) {
  if (WIFSIGNALED(status)) {
    return {fmt::format("died of signal {} ({})", WTERMSIG(status), strsignal(WTERMSIG(status))),
            false};
  }
  const int code = WEXITSTATUS(status);
  return {fmt::format("exited with status {}", code), code == 126 || code == 127};
}

} // namespace

std::filesystem::path own_program() {
#ifdef __APPLE__
  std::array<char, 4096> path{};
  u32 size = path.size();
  _NSGetExecutablePath(path.data(), &size);
  return path.data();
#else
  return std::filesystem::read_symlink("/proc/self/exe");
#endif
}

std::vector<std::string> shell_arguments(const std::string& command) {
  return {"/bin/sh", "-c", command};
}

class PipeEnd {
public:
  PipeEnd() = default;
  PipeEnd(const PipeEnd&) = delete;
  PipeEnd& operator=(const PipeEnd&) = delete;
  ~PipeEnd() { reset(); }

  int get() const { return descriptor_; }

  void reset(int descriptor = -1) {
    if (const int old = std::exchange(descriptor_, descriptor); old >= 0) {
      close(old);
    }
  }

private:
  int descriptor_ = -1;
};

struct Pipe {
  PipeEnd reader;
  PipeEnd writer;

  void open() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
      fail_system_call(errno, "cannot open a pipe");
    }
    reader.reset(ends[0]);
    writer.reset(ends[1]);
    reader.reset(private_copy(ends[0]));
    writer.reset(private_copy(ends[1]));
  }
};

struct ChildProcess::Handles {
  Pipe lifeline; ///< The guard reads this. It ends when we do, and then the guard kills its group.
  Pipe input;    ///< We keep the reader open too, so that a write never raises SIGPIPE.
  Pipe output;
  pid_t guard = 0;
  pid_t child = 0; ///< 0 once it has been waited for.
  std::optional<Ending> ending;
  std::string unsent;

  ~Handles() {
    if (guard != 0) {
      kill(-guard, SIGKILL);
      waitpid(guard, nullptr, 0);
    }
    if (child != 0) {
      kill(child, SIGKILL); // It may have left the group.
      waitpid(child, nullptr, 0);
    }
  }

  bool has_ended() {
    if (int status = 0; child != 0 && waitpid(child, &status, WNOHANG) != 0) {
      child = 0;
      ending = ending_of(status);
    }
    return child == 0;
  }

  void pass_on() {
    const ssize_t count = write(input.writer.get(), unsent.data(), unsent.size());
    unsent.erase(0, std::max<ssize_t>(count, 0));
  }
};

ChildProcess::ChildProcess(std::vector<std::string> arguments)
    : handles_(std::make_unique<Handles>()) {
  static std::mutex starting; // Or another thread's child could inherit a pipe that is still new.
  const std::scoped_lock lock(starting);
  Handles& own = *handles_;
  own.lifeline.open();
  own.input.open();
  own.output.open();
  fcntl(own.input.writer.get(), F_SETFL, O_NONBLOCK);
  const int lifeline = own.lifeline.reader.get();
  own.guard = spawn_in_group(shell_arguments("trap '' HUP INT TERM; read -r line; kill -KILL 0"), 0,
                             lifeline, lifeline);
  own.child = spawn_in_group(std::move(arguments), own.guard, own.input.reader.get(),
                             own.output.writer.get());
  own.output.writer.reset();
}

ChildProcess::~ChildProcess() = default;

void ChildProcess::send(std::string_view bytes) {
  handles_->unsent += bytes;
  handles_->pass_on();
}

ChildProcess::Heard ChildProcess::receive(std::string& bytes, Deadline deadline) {
  using std::chrono::milliseconds;
  Handles& own = *handles_;
  for (;;) {
    const auto left = std::chrono::ceil<milliseconds>(deadline - std::chrono::steady_clock::now());
    const milliseconds wait = std::clamp(left, milliseconds(0), milliseconds(100));
    std::array<pollfd, 2> ends{
        {{own.output.reader.get(), POLLIN}, {own.input.writer.get(), POLLOUT}}};
    const int ready = poll(ends.data(), own.unsent.empty() ? 1 : 2, static_cast<int>(wait.count()));
    if (ends[1].revents != 0) {
      own.pass_on();
    }
    if (ends[0].revents != 0) {
      return read_more(ends[0].fd, bytes) ? Heard::More : Heard::End;
    }
    // Something that the child started may keep the pipe open.
    if (ready == 0 && own.has_ended() && poll(ends.data(), 1, 0) == 0) {
      return Heard::End;
    }
    if (wait.count() == 0) {
      return Heard::Nothing;
    }
  }
}

ChildProcess::Ending ChildProcess::finish() {
  Handles& own = *handles_;
  own.input.writer.reset();
  const Deadline deadline = std::chrono::steady_clock::now() + std::chrono::seconds(1);
  while (!own.has_ended() && std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  return own.ending.value_or(Ending{"closed its output", false});
}

ParentChannel::ParentChannel()
    : input_(private_copy(STDIN_FILENO)), output_(private_copy(STDOUT_FILENO)) {
  std::ignore = std::freopen("/dev/null", "r", stdin);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ); // What is printed before a crash then shows.
}

bool ParentChannel::receive(std::string& bytes) const {
  return read_more(input_, bytes);
}

void ParentChannel::send(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = write(output_, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) {
      fail_system_call(errno, "cannot write to standard output");
    }
    bytes.remove_prefix(std::max<ssize_t>(count, 0));
  }
}

} // namespace waka::host
