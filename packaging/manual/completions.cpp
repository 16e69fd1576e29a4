#include "writers.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::manual {
namespace {

enum class ValueKind { None, Text, File, Folder, Choice };

ValueKind kind_of(const cli::Synopsis::Argument& option) {
  if (option.value.empty()) {
    return ValueKind::None;
  }
  if (option.value.find('|') != std::string::npos) {
    return ValueKind::Choice;
  }
  if (option.value.starts_with("FILE") || option.value == "PATH") {
    return ValueKind::File;
  }
  return option.value == "FOLDER" ? ValueKind::Folder : ValueKind::Text;
}

std::string choices_of(const cli::Synopsis::Argument& option) {
  std::string choices = option.value;
  std::ranges::replace(choices, '|', ' ');
  return choices;
}

std::string escape(std::string_view text, std::string_view special) {
  std::string escaped;
  for (const char letter : text) {
    if (special.find(letter) != std::string_view::npos) {
      escaped += '\\';
    }
    escaped += letter;
  }
  return escaped;
}

std::string zsh_string(std::string_view text) {
  return '"' + escape(text, "\"\\$`") + '"';
}

std::string fish_string(std::string_view text) {
  return '\'' + escape(text, "'\\") + '\'';
}

std::string bash_value(const cli::Synopsis::Argument& option) {
  switch (kind_of(option)) {
  case ValueKind::File: return "value=file";
  case ValueKind::Folder: return "value=folder";
  case ValueKind::Choice: return fmt::format("value=word choices='{}'", choices_of(option));
  default: return "value=word";
  }
}

/// A specification for `_arguments`.
std::string zsh_option(const cli::Synopsis::Argument& option) {
  const ValueKind kind = kind_of(option);
  std::string text = fmt::format("{}{}{}[{}]", option.repeatable ? "*" : "", option.name,
                                 kind == ValueKind::None ? "" : "=", escape(option.help, "[]:\\"));
  if (kind != ValueKind::None) {
    text += ":" + escape(option.value, ":") + ":";
  }
  switch (kind) {
  case ValueKind::File: return text + "_files";
  case ValueKind::Folder: return text + "_files -/";
  case ValueKind::Choice: return text + "(" + choices_of(option) + ")";
  default: return text;
  }
}

std::string fish_value(const cli::Synopsis::Argument& option) {
  switch (kind_of(option)) {
  case ValueKind::None: return "";
  case ValueKind::File: return " -rF";
  case ValueKind::Folder: return " -xa '(__fish_complete_directories)'";
  case ValueKind::Choice: return " -xa " + fish_string(choices_of(option));
  default: return " -x";
  }
}

} // namespace

std::string bash_cases(Commands commands) {
  std::string text;
  for (const cli::Synopsis& command : commands) {
    text += fmt::format("  '{}') subcommands=(", command.words);
    for (const auto& subcommand : command.subcommands) {
      text += " " + subcommand.name;
    }
    text += " ) options=(";
    for (const auto& option : command.options) {
      text += " " + option.name;
    }
    text += " ) ;;\n";
    for (const auto& option : command.options) {
      if (kind_of(option) != ValueKind::None) {
        text += fmt::format("  '{} {}') {} ;;\n", command.words, option.name, bash_value(option));
      }
    }
  }
  return text;
}

std::string zsh_cases(Commands commands) {
  std::string text;
  for (const cli::Synopsis& command : commands) {
    text += fmt::format("  '{}')\n    subcommands=(", command.words);
    for (const auto& [name, description] : command.subcommands) {
      text += "\n      " + zsh_string(fmt::format("{}:{}", name, description));
    }
    text += ")\n    specifications=(";
    for (const auto& option : command.options) {
      text += "\n      " + zsh_string(zsh_option(option));
    }
    for (const auto& operand : command.operands) {
      text += fmt::format("\n      '{}:{}:_files'", operand.repeatable ? "*" : "", operand.name);
    }
    text += ") ;;\n";
  }
  return text;
}

std::string fish_rules(Commands commands) {
  std::string text;
  for (const cli::Synopsis& command : commands) {
    const std::string rule = fmt::format("complete -c waka -n '__waka_is {}'", command.words);
    for (const auto& [name, description] : command.subcommands) {
      text += fmt::format("set -ga __waka_commands '{} {}'\n", command.words, name);
      text += fmt::format("{} -a {} -d {}\n", rule, name, fish_string(description));
    }
    for (const auto& option : command.options) {
      text += fmt::format("{} -l {}{} -d {}\n", rule, option.name.substr(2), fish_value(option),
                          fish_string(option.help));
    }
  }
  return text;
}

} // namespace waka::manual
