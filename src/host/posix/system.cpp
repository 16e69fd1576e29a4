#include "host/system.hpp"

#include <unistd.h>

#include <csignal>

namespace waka::host {

std::vector<std::string> start_program(int argc, char** argv) {
  std::signal(SIGXFSZ, SIG_IGN); // A limit on the size of files is then reported like a full disk.
  return {argv + 1, argv + argc};
}

bool is_terminal(std::FILE* stream) {
  return isatty(fileno(stream)) != 0;
}

void write_text(std::FILE* stream, std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stream);
}

std::optional<std::string> read_typed_line() {
  std::string line;
  for (int letter = std::getchar(); letter != '\n'; letter = std::getchar()) {
    if (letter == EOF) {
      return line.empty() ? std::nullopt : std::optional(line);
    }
    line += static_cast<char>(letter);
  }
  return line;
}

void close_own_console() {}

void report_failure(const std::string& message) {
  std::fprintf(stderr, "waka: %s\n", message.c_str());
}

std::vector<std::filesystem::path> drives() {
  return {};
}

} // namespace waka::host
