#include "cli/command.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/synopsis.hpp"
#include "host/files.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace waka::cli {
namespace {

namespace fs = std::filesystem;

/// On Windows, CLI11 would take a path that begins with a slash for an option.
struct Parser : CLI::App {
  Parser() { allow_windows_style_options(false); }
};

u64 whole_number(const std::string& name, const std::string& text) {
  const auto number = base::parse_decimal(text);
  if (!number) {
    throw UsageError(fmt::format("{} takes a whole number, not '{}'", name, base::printable(text)));
  }
  return *number;
}

/// An empty operand is most often a shell variable that was not set.
void assign(std::string& value, const std::string& name, const std::string& text) {
  if (text.empty() && !name.starts_with('-')) {
    throw UsageError(fmt::format("{} is empty; give a value, or leave it out", name));
  }
  value = text;
}

void assign(std::optional<std::string>& value, const std::string& /*name*/,
            const std::string& text) {
  value = text;
}

void assign(fs::path& value, const std::string& name, const std::string& text) {
  if (text.empty()) {
    throw UsageError(fmt::format("{} takes a path, and was given an empty one", name));
  }
  value = host::from_utf8(text);
}

void assign(std::optional<u64>& value, const std::string& name, const std::string& text) {
  value = whole_number(name, text);
}

template <class T>
void assign(std::vector<T>& values, const std::string& name, const std::string& text) {
  assign(values.emplace_back(), name, text);
}

bool names_a_command(const CLI::App& app, const std::string& word) {
  const auto named = [&](const CLI::App* command) { return command->check_name(word); };
  return word == "-h" || word == "--help" || word == "--version" ||
         !app.get_subcommands(named).empty();
}

void declare_program(CLI::App& app, std::function<ExitStatus()>& chosen, void (*declare)(Command)) {
  app.name("waka")->description(WAKA_DESCRIPTION);
  app.set_version_flag("--version", "waka " WAKA_VERSION);
  declare(Command(app, chosen));
}

Synopsis::Argument argument_of(const CLI::Option& option) {
  return {.name = option.get_name(),
          .value = option.get_expected_min() > 0 ? option.get_type_name() : "",
          .help = option.get_description(),
          .required = option.get_required(),
          .repeatable = option.get_multi_option_policy() == CLI::MultiOptionPolicy::TakeAll};
}

void add_synopses(std::vector<Synopsis>& all, const CLI::App& app, const std::string& words) {
  Synopsis own{.words = words, .description = app.get_description(), .footer = app.get_footer()};
  for (const CLI::Option* option : app.get_options()) {
    (option->get_positional() ? own.operands : own.options).push_back(argument_of(*option));
  }
  const auto subcommands =
      app.get_subcommands([](const CLI::App* command) { return !command->get_group().empty(); });
  for (const CLI::App* subcommand : subcommands) {
    own.subcommands.push_back({subcommand->get_name(), subcommand->get_description()});
  }
  all.push_back(std::move(own));
  for (const CLI::App* subcommand : subcommands) {
    add_synopses(all, *subcommand, words + " " + subcommand->get_name());
  }
}

} // namespace

Option Option::required() {
  return Option(option_->required());
}

Option Option::one_of(const std::vector<std::string>& choices) {
  option_->type_name(fmt::format("{}", fmt::join(choices, "|")));
  const auto choose = [choices](std::string& text) {
    const auto chosen = std::ranges::find(choices, base::to_lower(text), base::to_lower);
    if (chosen == choices.end()) {
      return fmt::format("use {}, not '{}'", base::join_choices(choices), base::printable(text));
    }
    text = *chosen;
    return std::string();
  };
  return Option(option_->transform(CLI::Validator(choose, "")));
}

Option Option::between(u64 least, u64 most) {
  return Option(option_->check([=](const std::string& text) {
    const auto number = base::parse_decimal(text);
    return number && *number >= least && *number <= most
               ? std::string()
               : fmt::format("use a number from {} to {}, not '{}'", least, most,
                             base::printable(text));
  }));
}

Command Command::subcommand(const std::string& name, const std::string& description) {
  app_->require_subcommand(1);
  return {*app_->add_subcommand(name, description)->require_subcommand(0, 1), *chosen_};
}

void Command::hide() {
  app_->group("");
}

template <class T>
Option Command::option(const std::string& name, T& value, const std::string& value_name,
                       const std::string& help) {
  const auto store = [&value, name](const CLI::results_t& texts) {
    for (const std::string& text : texts) {
      assign(value, name, text);
    }
    return true;
  };
  CLI::Option* option = app_->add_option(name, store, help)->type_name(value_name);
  if constexpr (requires { value.emplace_back(); }) {
    option->take_all();
    if (option->get_positional()) {
      option->expected(1, -1)->allow_extra_args();
    }
  }
  return Option(option);
}

using Text = const std::string&;
template Option Command::option(Text, std::string&, Text, Text);
template Option Command::option(Text, std::optional<std::string>&, Text, Text);
template Option Command::option(Text, fs::path&, Text, Text);
template Option Command::option(Text, std::optional<u64>&, Text, Text);
template Option Command::option(Text, std::vector<std::string>&, Text, Text);
template Option Command::option(Text, std::vector<fs::path>&, Text, Text);

Option Command::flag(const std::string& name, bool& value, const std::string& help) {
  return Option(app_->add_flag(name, value, help));
}

void Command::footer(const std::string& text) {
  app_->footer(text);
}

void Command::action(std::function<ExitStatus()> run) {
  app_->callback([chosen = chosen_, run = std::move(run)] { *chosen = run; });
}

ExitStatus run_command_line(std::vector<std::string> arguments, void (*declare)(Command),
                            const std::string& default_command) {
  Parser app;
  std::function<ExitStatus()> chosen;
  declare_program(app, chosen, declare);

  if (arguments.empty() || !names_a_command(app, arguments.front())) {
    arguments.insert(arguments.begin(), default_command);
  }
  std::ranges::reverse(arguments); // as CLI11 wants them
  try {
    app.parse(arguments);
  } catch (const CLI::Success& request) {
    return static_cast<ExitStatus>(app.exit(request));
  } catch (const CLI::ParseError& error) {
    throw UsageError(fmt::format("{} (see --help)", error.what()));
  }
  return chosen();
}

void parse_options(std::vector<std::string> arguments,
                   const std::function<void(Command)>& declare) {
  Parser app;
  std::function<ExitStatus()> chosen;
  app.set_help_flag();
  declare(Command(app, chosen));
  std::ranges::reverse(arguments);
  try {
    app.parse(arguments);
  } catch (const CLI::ParseError& error) {
    throw UsageError(error.what());
  }
}

std::vector<Synopsis> synopses_of(void (*declare)(Command)) {
  Parser app;
  std::function<ExitStatus()> chosen;
  declare_program(app, chosen, declare);
  std::vector<Synopsis> all;
  add_synopses(all, app, app.get_name());
  return all;
}

} // namespace waka::cli
