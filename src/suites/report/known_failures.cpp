#include "suites/report/known_failures.hpp"

#include "base/error.hpp"
#include "base/lines.hpp"
#include "base/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace waka::suites {
namespace {

constexpr std::string_view known_failures_heading =
    "# Cases that are known to fail, each with what may differ.\n";

/// Letter case and the width of a gap do not matter.
std::string key_of(std::string_view name) {
  return base::to_lower(fmt::format("{}", fmt::join(base::words(name), " ")));
}

/// As word processors and web pages leave text.
std::string with_plain_apostrophes(std::string text) {
  constexpr std::string_view fancy = "\u2019";
  for (std::size_t at = text.find(fancy); at != std::string::npos; at = text.find(fancy, at)) {
    text.replace(at, fancy.size(), "'");
  }
  return text;
}

std::size_t start_of_comment(std::string_view line) {
  return line.starts_with('#') ? 0 : std::min({line.find(" #"), line.find("\t#"), line.size()});
}

Aspects read_aspects(std::string_view list) {
  Aspects aspects;
  for (const std::string_view word : base::words(list, " \t,")) {
    const std::optional<Aspect> aspect = aspect_named(word);
    if (!aspect) {
      throw InputError(fmt::format("'{}' is nothing that can differ; use {}",
                                   base::printable(word, 40),
                                   base::join_choices(every_aspect.names())));
    }
    aspects |= {*aspect};
  }
  return aspects.empty() ? every_aspect : aspects;
}

} // namespace

KnownFailures::KnownFailures(const VectorText& file) {
  const std::string_view text = file.text.empty() ? known_failures_heading : file.text;
  base::Lines lines(text.substr(0, text.find_last_not_of('\n') + 1));
  while (const auto line = lines.next()) {
    try {
      read_line(base::trim(with_plain_apostrophes(std::string(*line))));
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: line {}: {}", file.source, lines.number(), error.what()));
    }
  }
}

void KnownFailures::read_line(std::string_view line) {
  const std::string_view entry = line.substr(0, start_of_comment(line));
  const std::size_t colon = std::min(entry.rfind(':'), entry.size());
  const std::string_view name = base::trim(entry.substr(0, colon));
  if (name.empty() && !entry.empty()) {
    throw InputError("the name of a case should come before the colon");
  }
  const Aspects allowed = read_aspects(entry.substr(std::min(colon + 1, entry.size())));
  const auto earlier = places_.find(key_of(name));
  if (earlier != places_.end()) {
    lines_[earlier->second].allowed |= allowed;
  } else if (!name.empty()) {
    add(name).allowed = allowed;
  }
  const std::string_view comment = base::trim(line.substr(entry.size()));
  if (name.empty() || (earlier != places_.end() && !comment.empty())) {
    lines_.emplace_back();
  }
  if (!comment.empty()) {
    comments_[lines_.size() - 1] = comment;
  }
}

KnownFailures::KnownCase& KnownFailures::add(std::string_view name) {
  places_.emplace(key_of(name), lines_.size());
  return lines_.emplace_back(KnownCase{std::string(name)});
}

void KnownFailures::check(FileResult& file, bool learn) {
  for (CaseResult& result : file.cases) {
    const auto place = places_.find(key_of(result.name));
    if (place == places_.end() && !(learn && result.failed())) {
      continue;
    }
    KnownCase& known = place == places_.end() ? add(result.name) : lines_[place->second];
    known.came_up = true;
    known.compared |= result.compared;
    if (!result.compared.empty()) {
      known.compared |= {Aspect::Answer};
    }
    known.differing |= result.differing;
    result.is_known = result.failed() && (learn || (result.differing - known.allowed).empty());
  }
}

Aspects KnownFailures::KnownCase::still_wrong() const {
  if (allowed == every_aspect) {
    return differing.empty() && !compared.empty() ? Aspects{} : allowed;
  }
  return differing | (allowed - compared);
}

std::vector<std::string> KnownFailures::fixed() const {
  std::vector<std::string> names;
  for (const KnownCase& known : lines_) {
    if (!(known.allowed - known.still_wrong()).empty()) {
      names.push_back(known.name);
    }
  }
  return names;
}

std::size_t KnownFailures::not_run() const {
  return places_.size() - std::ranges::count_if(lines_, &KnownCase::came_up);
}

std::string KnownFailures::updated_text() const {
  std::string text;
  for (std::size_t place = 0; place < lines_.size(); ++place) {
    const KnownCase& known = lines_[place];
    const Aspects wrong = known.still_wrong();
    std::string line;
    if (wrong == every_aspect) {
      line = known.name + ":";
    } else if (!wrong.empty()) {
      line = fmt::format("{}: {}", known.name, fmt::join(wrong.names(), " "));
    }
    if (const auto comment = comments_.find(place); comment != comments_.end()) {
      line += (line.empty() ? "" : "  ") + comment->second;
    }
    if (!line.empty() || known.name.empty()) {
      text += line + '\n';
    }
  }
  return text;
}

} // namespace waka::suites
