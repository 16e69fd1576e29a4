// The part of CLI11 that subcommands use. Its header takes ten seconds to compile, so only
// command.cpp includes it.
#pragma once

#include "z80/types.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace CLI { // NOLINT(readability-identifier-naming): the library's name
class App;
class Option;
} // namespace CLI

namespace waka::cli {

enum class ExitStatus : int { Done = 0, Failed = 1, WrongUsage = 2 };

class Option {
public:
  explicit Option(CLI::Option* option) : option_(option) {}

  Option required();
  Option one_of(const std::vector<std::string>& choices);
  Option between(u64 least, u64 most);

private:
  CLI::Option* option_;
};

/// A name with dashes is an option, and one without is a positional argument. Values are written
/// during parsing, so they must outlive it.
class Command {
public:
  Command(CLI::App& app, std::function<ExitStatus()>& chosen) : app_(&app), chosen_(&chosen) {}

  Command subcommand(const std::string& name, const std::string& description);

  /// Leaves this command out of `--help`, the man page and the completions.
  void hide();

  /// `T` is a string, a path, an optional string or `u64`, or a vector of strings or of paths.
  template <class T>
  Option option(const std::string& name, T& value, const std::string& value_name,
                const std::string& help);

  Option flag(const std::string& name, bool& value, const std::string& help);

  /// Text for the end of `--help`.
  void footer(const std::string& text);

  /// What to do if this command is the one given.
  void action(std::function<ExitStatus()> run);

private:
  CLI::App* app_;
  std::function<ExitStatus()>* chosen_;
};

/// Parses the arguments and runs the command that they name, out of those that `declare` adds.
/// Arguments that name none go to `default_command`.
ExitStatus run_command_line(std::vector<std::string> arguments, void (*declare)(Command),
                            const std::string& default_command);

/// Parses arguments that are all options and operands. Throws a `UsageError`.
void parse_options(std::vector<std::string> arguments, const std::function<void(Command)>& declare);

} // namespace waka::cli
