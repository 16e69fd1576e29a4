#include "base/text.hpp"
#include "romset/catalogue.hpp"
#include "session/session.hpp"
#include "session/switch_table.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/process.hpp"

#include <map>
#include <regex>
#include <set>

namespace waka::session {
namespace {

SwitchTable table_of(const std::string& set) {
  return SwitchTable(Session({{.name = set}}, board::no_outputs));
}

struct ListedSwitch {
  std::map<std::string, std::set<unsigned>> choices;
  unsigned mask = 0;
  unsigned factory = 0;
};

using ListedSet = std::map<std::string, ListedSwitch>;

std::string attribute(std::string_view line, const std::string& name) {
  const std::size_t start = line.find(' ' + name + "=\"") + name.size() + 3;
  return std::string(line.substr(start, line.find('"', start) - start));
}

/// From MAME's words to ours.
std::string respelled(const std::string& name) {
  static const std::vector<std::pair<std::regex, const char*>> rules{
      {std::regex(R"((\d) ?c(?:oins?)?/(\d) ?c(?:redits?)?)"), "$1c$2c"},
      {std::regex(", "), "/"},
      {std::regex(R"(ghost | life| play| \(invalid\))"), ""}};
  std::string ours = base::to_lower(name);
  for (const auto& [pattern, replacement] : rules) {
    ours = std::regex_replace(ours, pattern, replacement);
  }
  return ours;
}

/// The DSW port and the cocktail link. The test switches are controls here.
std::map<std::string, ListedSet> listed_switches(std::string_view xml) {
  std::map<std::string, ListedSet> sets;
  ListedSet* set = nullptr;
  ListedSwitch* dip = nullptr;
  unsigned link = 0;
  for (const std::string_view line : base::split(xml, '\n')) {
    const auto number = [&](const char* name) {
      return static_cast<unsigned>(std::stoul(attribute(line, name)));
    };
    if (line.starts_with("\t<machine ")) {
      set = &sets[attribute(line, "name")];
    } else if (line.starts_with("\t\t<dipswitch ") || line.starts_with("\t\t<configuration ")) {
      link = attribute(line, "name") == "Cabinet" ? 0x100 : 0;
      dip = nullptr;
      if (link != 0 || attribute(line, "tag") == "DSW1") {
        dip = &(*set)[respelled(attribute(line, "name"))];
        dip->mask = link != 0 ? link : number("mask");
      }
    } else if (dip &&
               (line.starts_with("\t\t\t<dipvalue ") || line.starts_with("\t\t\t<confsetting "))) {
      // The link pulls its bit low.
      const unsigned bits = link != 0 && number("value") != 0 ? 0 : link | number("value");
      dip->choices[respelled(attribute(line, "name"))].insert(bits);
      dip->factory = line.find("default=\"yes\"") != std::string_view::npos ? bits : dip->factory;
    }
  }
  return sets;
}

TEST_CASE("each set has the switches that MAME lists for it") {
  const auto mame = test::find_program("mame");
  if (!mame) {
    SKIP("MAME is not installed");
  }
  std::vector<std::string> command{mame->string(), "-noreadconfig", "-listxml"};
  for (const romset::KnownSet& set : romset::Catalogue::standard().sets()) {
    command.push_back(set.info.name);
  }
  // An older MAME lacks a few of the sets.
  int compared = 0;
  for (auto& [name, listed] : listed_switches(test::run_program(command).out)) {
    const romset::KnownSet* known = romset::Catalogue::standard().find(name);
    if (!known) {
      continue; // A device.
    }
    ++compared;
    const SwitchTable table = table_of(name);
    CAPTURE(name);
    CHECK(table.switches().size() == listed.size());
    for (const game::DipSwitch& dip : table.switches()) {
      ListedSwitch& theirs = listed[dip.name];
      CAPTURE(dip.name);
      CHECK(dip.mask == theirs.mask);
      CHECK((known->info.switches.dsw & dip.mask) == theirs.factory);
      CHECK(dip.choices.size() == theirs.choices.size());
      for (const auto& [choice, bits] : dip.choices) {
        CHECK(theirs.choices[choice].contains(bits));
      }
    }
  }
  CHECK(compared >= 50);
}

TEST_CASE("the first release's names for the switches work on every set") {
  const auto [set, setting, dsw, warns] = GENERATE(table<std::string, std::string, int, bool>({
      {"pacman", "lives=5", 0x0C, false},
      {"pacmanpe", "lives=3", 0x04, false},
      {"pacmanpe-0123abcd", "Lives = 3", 0x04, false},
      {"pacmanpe", "lives=5", 0x0C, true},
      {"pacmanpe", "coinage=1c2c", 0x01, false},
      {"pacmanpe", "coinage=1c1c/1c3c", 0x02, false},
      {"pacuman", "coinage=1c1c", 0x00, false},
      {"pacuman", "coinage=2c1c", 0x03, true},
      {"mspacman", "names=normal", 0x80, true},
  }));
  CAPTURE(set, setting);
  board::Switches switches{0};
  CHECK(table_of(set).set(switches, setting).has_value() == warns);
  CHECK(switches.dsw == dsw);
  CHECK_THROWS_WITH(table_of("pacmanpe").set(switches, "lives=4"), test::contains("use 2 or 3"));
}

} // namespace
} // namespace waka::session
