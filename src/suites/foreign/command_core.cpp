#include "suites/foreign/command_core.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "suites/foreign/json_lines.hpp"

#include <fmt/core.h>

namespace waka::suites {
namespace {

constexpr std::string_view json_blanks = " \t\r\n";

/// With the blank lines before it.
std::size_t length_of_line(std::string_view text) {
  const std::size_t end = text.find('\n', text.find_first_not_of(json_blanks));
  return end == std::string_view::npos ? 0 : end + 1;
}

std::string start_of_line(std::string_view text) {
  text.remove_prefix(text.find_first_not_of(json_blanks));
  return base::printable(text.substr(0, text.find_first_of("\r\n")), 40);
}

class CommandCore final : public TestedCore {
public:
  explicit CommandCore(CoreLaunch launch) : process_(std::move(launch)) {}

  /// One case at a time, so that a stray line cannot pass for the answer to the next.
  CaseOutcome run(std::span<const TestCase> cases) override {
    const TestCase& test = cases.front();
    if (test.setup.state.in_halt) { // A request has no way to say so.
      return {};
    }
    process_.start();
    process_.send(request_line(test) + '\n');
    const std::string line = process_.receive(length_of_line);
    CaseOutcome outcome;
    try {
      outcome = read_answer_line(line, test);
    } catch (const InputError& error) {
      process_.give_up(CoreTrouble::Cause::Nonsense,
                       fmt::format("answered '{}': {}", start_of_line(line), error.what()));
    }
    if (process_.unread().find_first_not_of(json_blanks) != std::string_view::npos) {
      process_.give_up(CoreTrouble::Cause::Nonsense,
                       fmt::format("wrote a second line, '{}'", start_of_line(process_.unread())));
    }
    return outcome;
  }

private:
  CoreProcess process_;
};

} // namespace

std::unique_ptr<TestedCore> make_command_core(CoreLaunch launch) {
  return std::make_unique<CommandCore>(std::move(launch));
}

} // namespace waka::suites
