// Follows docs/homebrew.md from top to bottom, as it is written there.
#include "base/text.hpp"
#include "host/files.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/shell_folder.hpp"

#include <utility>

namespace waka::test {
namespace {

struct CodeBlock {
  std::string language;
  std::string file; ///< If the line above it is only a path in backquotes.
  std::string text;
};

std::vector<CodeBlock> blocks_in(const std::string& page) {
  std::vector<CodeBlock> blocks;
  std::string file;
  bool inside = false;
  for (const std::string_view line : base::split(page, '\n')) {
    if (line.starts_with("```")) {
      inside = !inside;
      if (inside) {
        blocks.push_back({std::string(line.substr(3)), std::exchange(file, ""), ""});
      }
    } else if (inside) {
      blocks.back().text += std::string(line) + '\n';
    } else if (!line.empty()) {
      const bool is_path = line.starts_with("`roms/") && line.find('`', 1) == line.size() - 1;
      file = is_path ? line.substr(1, line.size() - 2) : "";
    }
  }
  return blocks;
}

/// In `shown`, a line of three dots stands for any lines.
bool is_shown_as(std::string_view printed, std::string_view shown) {
  constexpr std::string_view gap = "...\n";
  const std::size_t first_gap = shown.find(gap);
  if (first_gap == std::string_view::npos) {
    return printed == shown;
  }
  if (!printed.starts_with(shown.substr(0, first_gap))) {
    return false;
  }
  for (std::size_t from = first_gap;; from = printed.find('\n', from) + 1) {
    if (is_shown_as(printed.substr(from), shown.substr(first_gap + gap.size()))) {
      return true;
    }
    if (printed.find('\n', from) == std::string_view::npos) {
      return false;
    }
  }
}

/// As much of the repository as the page uses. `./run` is this build's waka.
struct Checkout : ShellFolder {
  Checkout() {
    namespace fs = std::filesystem;
    fs::create_directory(path() / "roms");
    for (const std::string folder :
         {"profiles", "roms/common", "roms/glimmer", "roms/rally", "roms/swarm", "roms/tools"}) {
      fs::copy(source_path(folder), path() / folder, fs::copy_options::recursive);
    }
    fs::create_symlink(build_path("waka"), path() / "run");
  }

  void run_commands(const std::string& text) const {
    const Finished run = shell("set -e\n" + text);
    CAPTURE(run.err);
    CHECK(run.status == 0);
  }

  /// Sets the breakpoint that the page's table names, and compares the stops with its rows.
  void run_editor(const std::string& page, const std::string& launch_file) const {
    const auto row = [&](const std::string& first) {
      const std::size_t start = page.find("\n| " + first + " |");
      REQUIRE(start != std::string::npos);
      std::vector<std::string> cells;
      const std::string line = page.substr(start, page.find('\n', start + 1) - start);
      for (const std::string_view cell : base::words(line, "|`\n")) {
        if (!base::trim(cell).empty()) {
          cells.emplace_back(base::trim(cell));
        }
      }
      REQUIRE(cells.size() == 4);
      return cells;
    };
    const auto names = row("After");
    const auto stop = [&](const std::string& reason, const std::vector<std::string>& cells) {
      return reason + ' ' + cells[1] + "\n  " + names[2] + " = " + cells[2] + "\n  " + names[3] +
             " = " + cells[3] + '\n';
    };
    const std::string place(base::words(row("F5")[1]).front());
    const Finished run = shell("python3 '" + host::to_utf8(source_path("tests/dap/step_back.py")) +
                               "' " + launch_file + ' ' + place + ' ' + names[2] + ' ' + names[3]);
    CAPTURE(run.err);
    CHECK(run.out == stop("breakpoint", row("F5")) + stop("step", row("Step Back")));
    CHECK(run.status == 0);
  }

  /// The first line is the command. The rest is what is typed, after the prompt, and printed.
  void run_session(const std::string& text) const {
    const std::size_t first_end = text.find('\n');
    REQUIRE(text.starts_with("$ "));
    std::string typed;
    std::string printed;
    const std::string rest = text.substr(first_end + 1, text.size() - first_end - 2);
    for (const std::string_view line : base::split(rest, '\n')) {
      const bool is_typed = line.starts_with("(waka) ");
      (is_typed ? typed : printed) += std::string(line.substr(is_typed ? 7 : 0)) + '\n';
    }
    write("typed", typed);
    const Finished run = shell(text.substr(2, first_end - 2) + " < typed");
    CAPTURE(run.out);
    CHECK(is_shown_as(run.out, printed));
    CHECK(run.err.empty());
    CHECK(run.status == 0);
  }
};

} // namespace

TEST_CASE_METHOD(Checkout, "The homebrew manual works as it is written") {
  if (!find_program("python3") || !find_program("pasmo") || !find_program("sdcc")) {
    SKIP("python3, pasmo or sdcc is missing");
  }
  int sessions = 0;
  int launches = 0;
  const std::string page = host::read_text_file(source_path("docs/homebrew.md"));
  for (const auto& [language, file, text] : blocks_in(page)) {
    CAPTURE(text);
    if (!file.empty()) {
      write(file, text);
      if (file.ends_with("launch.json")) {
        run_editor(page, file);
        ++launches;
      }
    } else if (language == "sh") {
      run_commands(text);
    } else if (language == "console") {
      run_session(text);
      ++sessions;
    }
  }
  CHECK(sessions >= 1);
  CHECK(launches == 1);
  CHECK(exists(path() / "hello.png"));
}

} // namespace waka::test
