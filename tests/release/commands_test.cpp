// The first release's documented commands and library give what they gave there.
#include "base/text.hpp"
#include "host/files.hpp"
#include "release_folder.hpp"
#include "support/catch.hpp"
#include "support/png.hpp"
#include "support/process.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <regex>

namespace waka::test {
namespace {

namespace fs = std::filesystem;

struct Correction {
  std::string_view released;
  std::string_view today;
};

/// Every difference from the recorded text, besides keys that were added to JSON.
constexpr auto corrections = std::to_array<Correction>({
    // Bytes that the program has only read were listed as instructions.
    {"03F6  010203     ld bc,$0302                     10 T", "03F6             db $01,$02"},
    // A range in decimal looked like one in hex.
    {"out 0..255", "out 0..255 ($00..$FF)"},
    // There is a third autopilot.
    {"rays or --autopilot search", "rays, search or perfect"},
});

std::string replaced(std::string text, std::string_view part, std::string_view by) {
  for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos; at += by.size()) {
    text.replace(at, part.size(), by);
  }
  return text;
}

/// One entry of commands.txt, which README.md describes.
struct Recording {
  std::string command;
  bool exact = true;
  std::string out{};
  std::string err{};
  std::vector<std::string> files{};
  std::string status{};
};

std::vector<Recording> read_recordings(std::string text) {
  for (const auto& [released, today] : corrections) {
    REQUIRE_THAT(text, contains(std::string(released)));
    text = replaced(text, released, today);
  }
  std::vector<Recording> all;
  for (const std::string_view line : base::words(text, "\n")) {
    const std::string rest(line.substr(std::min<std::size_t>(2, line.size())));
    switch (line.front()) {
    case '$':
    case '~': all.push_back({rest, line.front() == '$'}); break;
    case '|': all.back().out += rest + '\n'; break;
    case '!': all.back().err += rest + '\n'; break;
    case '=': all.back().files.push_back(rest); break;
    default: all.back().status = line;
    }
  }
  return all;
}

/// A picture's size and checksum are those of its RGB bytes, which no PNG library changes.
std::string describe(const fs::path& file) {
  base::Bytes bytes;
  if (file.extension() == ".png") {
    for (const u32 pixel : read_png(file).pixels) {
      for (const unsigned shift : {16U, 8U, 0U}) {
        bytes.push_back(static_cast<u8>(pixel >> shift));
      }
    }
  } else {
    bytes = host::read_file(file);
  }
  return fmt::format("{} {} {:08x}", host::to_utf8(file.filename()), bytes.size(),
                     base::crc32_of(bytes));
}

void check_json(const std::string& today, const Recording& recorded) {
  const nlohmann::json values = nlohmann::json::parse(today).flatten();
  const nlohmann::json released = nlohmann::json::parse(recorded.out).flatten();
  for (const auto& item : released.items()) {
    CAPTURE(item.key());
    REQUIRE(values.contains(item.key()));
    if (recorded.exact || !item.value().is_number()) {
      CHECK(values[item.key()].dump() == item.value().dump());
    } else {
      CHECK(values[item.key()].is_number());
    }
  }
}

std::string without_numbers(const std::string& text) {
  return std::regex_replace(text, std::regex("[0-9][0-9.,]*"), "N");
}

void check_command(const Recording& recorded, const ReleaseFolder& folder) {
  CAPTURE(recorded.command);
  const std::string here = host::to_utf8(folder / "");
  std::vector<std::string> arguments;
  for (const std::string_view word : base::words(recorded.command)) {
    arguments.push_back(replaced(std::string(word), "@", here));
  }
  const Finished finished = run_waka(arguments);
  const auto as_recorded = [&](std::string text) {
    text = replaced(replaced(text, "\r\n", "\n"), replaced(here, "\\", "\\\\"), "@");
    return replaced(replaced(replaced(text, here, "@"), "\\\\", "/"), "\\", "/");
  };
  CAPTURE(finished.err);
  CHECK(fmt::format("status {}", finished.status) == recorded.status);
  if (finished.status != 0) {
    CHECK(as_recorded(finished.err) == recorded.err);
  }
  const std::string out = as_recorded(finished.out);
  if (recorded.out.starts_with('{')) {
    check_json(out, recorded);
  } else if (recorded.exact) {
    CHECK(out == recorded.out);
  } else {
    CHECK(without_numbers(out) == without_numbers(recorded.out));
  }
  for (const std::string& file : recorded.files) {
    const auto fields = base::words(file);
    const std::string today = describe(folder / fields.front());
    CAPTURE(file, today);
    CHECK(std::equal(fields.begin(), fields.end(), base::words(today).begin()));
  }
}

TEST_CASE("The first release's commands give the same results, but for the corrections") {
  const ReleaseFolder folder;
  const auto recordings = read_recordings(host::read_text_file(folder / "commands.txt"));
  REQUIRE(recordings.size() > 30);
  for (const Recording& recorded : recordings) {
    check_command(recorded, folder);
  }
}

TEST_CASE("A program for the first release's library prints the same") {
  const Finished finished = run_program({WAKA_LIBRARY_USER});
  CHECK(finished.status == 0);
  CHECK(replaced(finished.out, "\r\n", "\n") ==
        host::read_text_file(source_path("tests/release/recorded/library.txt")));
}

} // namespace
} // namespace waka::test
