#include "desktop/x_session.hpp"

#include "base/text.hpp"
#include "host/files.hpp"
#include "support/environment.hpp"
#include "support/png.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <stdexcept>
#include <thread>

namespace waka::test {

using namespace std::chrono_literals;

Child::Child(const std::vector<std::string>& arguments, const std::filesystem::path& out,
             const std::filesystem::path& err) {
  std::vector<std::string> words = arguments;
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  const int out_file = creat(out.c_str(), 0600);
  const int err_file = creat(err.c_str(), 0600);
  pid_ = fork();
  if (pid_ == 0) {
    dup2(out_file, STDOUT_FILENO);
    dup2(err_file, STDERR_FILENO);
    execvp(pointers[0], pointers.data());
    _exit(127);
  }
  close(out_file);
  close(err_file);
  if (pid_ < 0) {
    throw std::runtime_error("cannot start " + arguments.front());
  }
}

Child::~Child() {
  if (pid_ > 0) {
    kill(pid_, SIGTERM);
    waitpid(pid_, nullptr, 0);
  }
}

int Child::wait() {
  int status = 0;
  wait_until("the program to end", [&] { return waitpid(pid_, &status, WNOHANG) == pid_; });
  pid_ = 0;
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void wait_until(const std::string& what, const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + 1min;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) {
      throw std::runtime_error("waited in vain for " + what);
    }
    std::this_thread::sleep_for(50ms);
  }
}

bool XSession::available() {
  return find_program("Xvfb") && find_program("xdotool") && find_program("import");
}

XSession::XSession()
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp",
               "-noreset"},
              home / "display", home / "server.log") {
  wait_until("Xvfb", [&] { return host::read_text_file(home / "display").ends_with('\n'); });
  display_ = "DISPLAY=:" + std::string(base::trim(host::read_text_file(home / "display")));
  send("mousemove 0 0"); // Over the window, it would bring up the menu's button.
}

void XSession::spawn_waka(const std::vector<std::string>& arguments,
                          const std::vector<std::string>& variables) {
  // OpenGL without a graphics card is slow, and libraries that SDL loads for X11 leak.
  std::vector<std::string> command{"env",
                                   display_,
                                   "XDG_CONFIG_HOME=" + (home / "config").string(),
                                   "XDG_DATA_HOME=" + (home / "data").string(),
                                   "SDL_VIDEODRIVER=x11",
                                   "SDL_AUDIODRIVER=dummy",
                                   "SDL_RENDER_DRIVER=software",
                                   "SDL_FRAMEBUFFER_ACCELERATION=0",
                                   "ASAN_OPTIONS=detect_leaks=0"};
  command.insert(command.end(), variables.begin(), variables.end());
  command.push_back(build_path("waka").string());
  command.insert(command.end(), arguments.begin(), arguments.end());
  waka_.emplace(command, home / "out", home / "err");
}

void XSession::start(const std::vector<std::string>& arguments,
                     const std::vector<std::string>& variables) {
  spawn_waka(arguments, variables);
  wait_until("the window", [&] {
    window_ = base::trim(run_client({"xdotool", "search", "--onlyvisible", "--name", "waka"}).out);
    return !window_.empty();
  });
  send("windowfocus --sync WINDOW");
}

Finished XSession::run(const std::vector<std::string>& arguments,
                       const std::vector<std::string>& variables) {
  spawn_waka(arguments, variables);
  return wait_for_exit();
}

void XSession::send(std::string_view commands) const {
  std::vector<std::string> arguments{"xdotool"};
  for (const std::string_view word : base::words(commands)) {
    arguments.emplace_back(word == "WINDOW" ? window_ : word);
  }
  if (const Finished sent = run_client(arguments); sent.status != 0) {
    throw std::runtime_error("xdotool failed: " + sent.err);
  }
}

base::Image XSession::look(const std::string& name,
                           const std::function<bool(const base::Image&)>& wanted) const {
  const auto file = build_path("screenshots/" + name + ".png");
  host::create_folder(file.parent_path());
  base::Image image;
  wait_until("the window to change from " + file.string(), [&] {
    // If the window has gone, `import` waits for a click on another.
    const Finished taken = run_client({"timeout", "20", "import", "-silent", "-window", window_,
                                       "-quality", "10", "png24:" + file.string()});
    return taken.status == 0 && wanted(image = test::read_png(file));
  });
  return image;
}

Finished XSession::wait_for_exit() {
  const int status = waka_->wait();
  return {status, host::read_text_file(home / "out"), host::read_text_file(home / "err")};
}

Finished XSession::run_client(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), {"env", display_});
  return run_program(arguments);
}

} // namespace waka::test
