// The real program in a real window, on an X server of its own.
#pragma once

#include "base/image.hpp"
#include "support/process.hpp"
#include "support/temporary_folder.hpp"

#include <sys/types.h>

#include <functional>
#include <optional>

namespace waka::test {

/// A program that runs beside the test, and is killed if it outlasts this object.
class Child {
public:
  Child(const std::vector<std::string>& arguments, const std::filesystem::path& out,
        const std::filesystem::path& err);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  /// The exit status, or 128 plus the signal.
  int wait();

private:
  pid_t pid_ = 0;
};

/// Polls `condition`, and throws if it does not come true within a minute.
void wait_until(const std::string& what, const std::function<bool()>& condition);

class XSession {
public:
  /// Whether Xvfb, xdotool and ImageMagick are installed.
  static bool available();

  XSession();

  /// Starts waka, and gives its window the keyboard. `variables` are like `NAME=value`.
  void start(const std::vector<std::string>& arguments,
             const std::vector<std::string>& variables = {});

  /// Runs waka until it ends by itself.
  Finished run(const std::vector<std::string>& arguments,
               const std::vector<std::string>& variables = {});

  /// Commands of xdotool, such as `keydown Left key Tab`. `WINDOW` stands for waka's window.
  void send(std::string_view commands) const;

  /// Waits until the window's contents are as `wanted`. They are kept for people to look at, as
  /// screenshots/`name`.png in the build folder.
  base::Image look(const std::string& name,
                   const std::function<bool(const base::Image&)>& wanted) const;

  Finished wait_for_exit();

  /// Holds the user's folders, `config/waka` and `data/waka`.
  const TemporaryFolder home;

private:
  void spawn_waka(const std::vector<std::string>& arguments,
                  const std::vector<std::string>& variables);
  Finished run_client(std::vector<std::string> arguments) const;

  Child server_;
  std::string display_;
  std::optional<Child> waka_;
  std::string window_;
};

} // namespace waka::test
