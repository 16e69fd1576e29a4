#include "dap/server.hpp"

#include "dap/adapter.hpp"

#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include <array>
#include <cerrno>
#include <condition_variable>
#include <csignal>
#include <mutex>
#include <thread>

namespace waka::dap {
namespace {

#ifdef _WIN32
constexpr const char* null_device = "NUL";
#else
constexpr const char* null_device = "/dev/null";
#endif

/// Moves a standard stream to a descriptor of its own, and leaves `stand_in` in its place.
int take_stream(int stream, int stand_in) {
  const int taken = dup(stream);
  if (taken < 0 || dup2(stand_in, stream) < 0) {
    throw InputError("waka dap needs standard input, output and error to be open");
  }
#ifdef _WIN32
  _setmode(taken, _O_BINARY);
#endif
  return taken;
}

bool write_all(int stream, std::string_view bytes) {
  while (!bytes.empty()) {
    const auto written = write(stream, bytes.data(), static_cast<unsigned>(bytes.size()));
    if (written < 0 && errno != EINTR) {
      return false;
    }
    bytes.remove_prefix(written < 0 ? 0 : static_cast<std::size_t>(written));
  }
  return true;
}

/// Input, from the thread that waits for it to the one that runs the game.
class Inbox {
public:
  void fill_from(int stream) {
    std::array<char, 1 << 16> bytes{};
    for (bool open = true; open;) {
      const auto count = read(stream, bytes.data(), static_cast<unsigned>(bytes.size()));
      open = count > 0 || (count < 0 && errno == EINTR);
      std::unique_lock lock(mutex_);
      changed_.wait(lock, [this] { return bytes_.size() < largest_message; });
      bytes_.append(bytes.data(), count < 0 ? 0 : static_cast<std::size_t>(count));
      closed_ = !open;
      changed_.notify_all();
      if (wake_) {
        wake_();
      }
    }
  }

  /// None once the input has ended, and all of it has been taken.
  std::optional<std::string> take() {
    const std::scoped_lock lock(mutex_);
    changed_.notify_all();
    return closed_ && bytes_.empty() ? std::nullopt : std::optional(std::exchange(bytes_, {}));
  }

  /// Whether there is nothing to take. If so, `wake` is called when there is.
  bool is_quiet(std::function<void()> wake) {
    const std::scoped_lock lock(mutex_);
    wake_ = std::move(wake);
    return !closed_ && bytes_.empty();
  }

  void wait() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return closed_ || !bytes_.empty(); });
  }

private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::string bytes_;
  bool closed_ = false;
  std::function<void()> wake_;
};

void answer_all(MessageReader& reader, Adapter& adapter) {
  while (!adapter.disconnected()) {
    try {
      const auto message = reader.next();
      if (!message) {
        return;
      }
      adapter.handle(*message);
    } catch (const InputError& error) {
      adapter.complain(error.what());
    }
  }
}

} // namespace

void serve(Host host) {
#ifdef SIGPIPE
  std::signal(SIGPIPE, SIG_IGN);
#endif
  const int output = take_stream(1, 2);
  const int input = take_stream(0, open(null_device, O_RDONLY));

  // Nothing portable ends a read, so the thread is left to end with the process.
  const auto inbox = std::make_shared<Inbox>();
  std::thread([inbox, input] { inbox->fill_from(input); }).detach();

  bool heard = true;
  Adapter adapter(std::move(host), [&](const Json& message) {
    heard = heard && write_all(output, encode_message(message));
  });
  const Warn pass_on = [&](const std::string& warning) { adapter.complain("warning: " + warning); };
  warning_listener = &pass_on;
  MessageReader reader;
  while (heard && !adapter.disconnected()) {
    const auto bytes = inbox->take();
    if (!bytes) {
      if (reader.within_message()) {
        adapter.complain("the input ended within a message");
      }
      break;
    }
    reader.add(*bytes);
    answer_all(reader, adapter);
    adapter.work();
    Stage* stage = adapter.stage();
    if (!adapter.disconnected() && !adapter.searching() &&
        inbox->is_quiet(stage != nullptr ? stage->waker() : nullptr) &&
        (stage == nullptr || !stage->wait(adapter.running())) && !adapter.running()) {
      inbox->wait();
    }
  }
  adapter.end_run();
  warning_listener = nullptr;
}

} // namespace waka::dap
