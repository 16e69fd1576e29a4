// Each kind of file that waka keeps, saved by a process that is in trouble.
#include "base/error.hpp"
#include "history/files.hpp"
#include "host/files.hpp"
#include "host/run/debugger_files.hpp"
#include "play/storage/recent_sets.hpp"
#include "play/storage/set_file.hpp"
#include "play/storage/settings.hpp"
#include "support/catch.hpp"
#include "support/temporary_folder.hpp"

#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <map>

namespace waka {
namespace {

namespace fs = std::filesystem;

/// Throws an `InputError` if it cannot. Each `version` gives other contents.
using Save = void (*)(const fs::path& folder, unsigned version);

history::Timeline timeline_with(unsigned version) {
  history::Timeline timeline{board::Machine(board::Chips{})};
  timeline.poke(0x4C00, low_byte(version));
  return timeline;
}

play::SettingsFile settings_in(const fs::path& folder) {
  return {folder / "settings.toml", [](const std::string& name) { return std::optional(name); }};
}

void save_a_state(const fs::path& folder, unsigned version) {
  host::write_file(folder / "a.state",
                   history::encode_state({timeline_with(version).machine()}, {"set"}));
}

void save_a_replay(const fs::path& folder, unsigned version) {
  host::write_file(folder / "a.replay",
                   history::encode_replay(timeline_with(version).replay(), {"set"}));
}

/// Version n changes the nth action's keys.
void save_a_setting(const fs::path& folder, unsigned version) {
  play::SettingsFile file = settings_in(folder);
  play::Settings changed = file.settings();
  changed.bindings.bind(play::actions.at(version).action, fmt::format("Key{}", version));
  file.save(changed);
}

void save_a_high_score(const fs::path& folder, unsigned version) {
  play::SetFile(folder, game::standard_switches(), {}).keep_high_score(version);
}

void save_a_recent_set(const fs::path& folder, unsigned version) {
  play::RecentSets(folder / "recent.toml").add({fmt::format("Key{}", version), "", ""});
}

struct OpenDebugger {
  explicit OpenDebugger(const fs::path& folder) : files(console, {}, folder) {}

  void execute(std::string_view line) {
    console.execute(line);
    files.sync();
  }

  std::string said;
  session::Session session{{{.name = "set"}}};
  debug::Debugger debugger{session};
  debug::Console console{debugger, [this](std::string_view text) { said += text; }};
  host::DebuggerFiles files;
};

void save_a_label(const fs::path& folder, unsigned version) {
  OpenDebugger debugger(folder);
  debugger.execute(fmt::format("label Key{} 1", version));
  if (debugger.said.find("cannot write") != std::string::npos) {
    throw InputError(debugger.said);
  }
}

constexpr int refused = 1;

/// Runs `work` in a new process, which exits with `refused` if that throws an `InputError`.
pid_t in_child(const auto& work) {
  const pid_t child = fork();
  if (child != 0) {
    return child;
  }
  try {
    work();
    _exit(0);
  } catch (const InputError&) {
    _exit(refused);
  } catch (...) {
    _exit(refused + 1);
  }
}

/// The exit status, or minus the signal.
int outcome_of(pid_t child) {
  int status = 0;
  REQUIRE(waitpid(child, &status, 0) == child);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

/// A write past the first few bytes of a file now raises SIGXFSZ, or fails if that is ignored.
void limit_files(void (*on_excess)(int)) {
  const rlimit few_bytes{8, 8};
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_FSIZE, &few_bytes);
  setrlimit(RLIMIT_CORE, &no_core);
  std::signal(SIGXFSZ, on_excess);
}

void give_up_root() {
  constexpr uid_t nobody = 65534;
  if (geteuid() == 0 && setuid(nobody) != 0) {
    throw std::runtime_error("cannot become another user");
  }
}

std::map<std::string, std::string> files_in(const fs::path& folder) {
  std::map<std::string, std::string> files;
  for (const auto& entry : fs::directory_iterator(folder)) {
    files[entry.path().filename().string()] = base::text_of(host::read_file(entry.path()));
  }
  return files;
}

TEST_CASE("A save that fails leaves what was saved before") {
  const Save save = GENERATE(as<Save>{}, save_a_state, save_a_replay, save_a_setting,
                             save_a_high_score, save_a_recent_set, save_a_label);
  const test::TemporaryFolder folder;
  save(folder.path(), 1);
  const auto before = files_in(folder.path());
  const auto save_again = [&](const auto& trouble) {
    return outcome_of(in_child([&] {
      trouble();
      save(folder.path(), 2);
    }));
  };

  SECTION("on a full disk") {
    CHECK(save_again([] { limit_files(SIG_IGN); }) == refused);
    CHECK(files_in(folder.path()) == before);
  }
  SECTION("in a read-only folder") {
    fs::permissions(folder.path(), fs::perms{0555});
    CHECK(save_again(give_up_root) == refused);
    fs::permissions(folder.path(), fs::perms::owner_all);
    CHECK(files_in(folder.path()) == before);
  }
  SECTION("when it is killed in the middle of the file") {
    CHECK(save_again([] { limit_files(SIG_DFL); }) == -SIGXFSZ);
    CHECK(std::ranges::includes(files_in(folder.path()), before));
  }
  save(folder.path(), 2);
  CHECK(files_in(folder.path()) != before);
}

constexpr unsigned instances = 8;

/// Saves versions 1 to `instances`, each in its own process, all at once.
void save_together(Save save, const fs::path& folder) {
  std::array<int, 2> gate{};
  REQUIRE(pipe(gate.data()) == 0);
  std::vector<pid_t> children;
  for (unsigned version = instances; version > 0; --version) {
    children.push_back(in_child([&] {
      close(gate[1]);
      if (char none = 0; read(gate[0], &none, 1) == 0) {
        save(folder, version);
      }
    }));
  }
  std::ranges::for_each(gate, close);
  for (const pid_t child : children) {
    CHECK(outcome_of(child) == 0);
  }
}

TEST_CASE("Instances that change one file at once keep each other's changes") {
  const test::TemporaryFolder folder;
  save_together(GENERATE(as<Save>{}, save_a_setting, save_a_recent_set, save_a_label),
                folder.path());
  const auto files = files_in(folder.path());
  REQUIRE(files.size() == 1);
  for (unsigned version = 1; version <= instances; ++version) {
    CHECK_THAT(files.begin()->second, test::contains(fmt::format("Key{}", version)));
  }
}

TEST_CASE("Of high scores that are saved at once, the highest stays") {
  const test::TemporaryFolder folder;
  save_together(save_a_high_score, folder.path());
  CHECK(play::SetFile(folder.path(), game::standard_switches(), {}).high_score() == instances);
}

TEST_CASE("Of states that are saved at once, one stays whole") {
  const test::TemporaryFolder folder;
  save_together(save_a_state, folder.path());
  CHECK_NOTHROW(history::decode_state(host::read_file(folder / "a.state"),
                                      timeline_with(0).machine(), {"set"})
                    .machine);
  CHECK(files_in(folder.path()).size() == 1);
}

TEST_CASE("Two debuggers on one set keep each other's additions and removals") {
  const test::TemporaryFolder folder;
  folder.write("set.txt", "label gone 0001 # Written by hand\nlabel moved 0002\n");
  OpenDebugger first(folder.path());
  OpenDebugger second(folder.path());
  first.execute("unlabel gone");
  first.execute("label moved 0003");
  second.execute("break 0038");
  second.execute("watch hl");
  CHECK(host::read_text_file(folder / "set.txt") ==
        "waka-debugger 1\nlabel moved $0003\nbreak 0038\nwatch hl\n");
}

TEST_CASE("A high score that could not be saved is saved at the next chance") {
  const test::TemporaryFolder folder;
  play::SetFile memory(folder / "set", game::standard_switches(), {});
  const fs::path obstacle = folder.write("set", "a file where the folder belongs");
  CHECK_THROWS_AS(memory.keep_high_score(500), InputError);
  fs::remove(obstacle);
  memory.keep_high_score(500);
  CHECK(play::SetFile(folder / "set", game::standard_switches(), {}).high_score() == 500);
}

} // namespace
} // namespace waka
