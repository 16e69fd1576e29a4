#include "writers.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::manual {
namespace {

using Argument = cli::Synopsis::Argument;

std::string roff(std::string_view text) {
  std::string escaped = text.starts_with('.') ? "\\&" : "";
  for (const char letter : text) {
    switch (letter) {
    case '-': escaped += "\\-"; break;
    case '\\': escaped += "\\e"; break;
    case '\'': escaped += "\\(aq"; break;
    default: escaped += letter;
    }
  }
  return escaped;
}

std::string operand_name(const Argument& operand) {
  return fmt::format("\\fI{}\\fR", roff(operand.value.empty() ? operand.name : operand.value));
}

std::string heading(const cli::Synopsis& command) {
  std::string line = ".SS " + roff(command.words);
  for (const Argument& operand : command.operands) {
    const std::string name = operand_name(operand) + (operand.repeatable ? "..." : "");
    line += operand.required ? " " + name : " \\fR[" + name + "]";
  }
  return line + "\n";
}

std::string option_entry(const Argument& option) {
  const std::string value = option.value.empty() ? "" : " \\fI" + roff(option.value) + "\\fR";
  return fmt::format(".TP\n\\fB{}\\fR{}\n{}\n", roff(option.name), value, roff(option.help));
}

/// An option that an earlier command has too is only named.
std::string section(const cli::Synopsis& command, std::vector<Argument>& explained) {
  std::string text = heading(command) + roff(command.description) + ".\n";
  if (!command.footer.empty()) {
    text += roff(command.footer) + "\n";
  }
  for (const Argument& operand : command.operands) {
    text += fmt::format(".TP\n{}\n{}\n", operand_name(operand), roff(operand.help));
  }
  std::string shared;
  for (const Argument& option : command.options) {
    if (option.name == "--help") {
      continue;
    }
    if (std::ranges::find(explained, option) == explained.end()) {
      text += option_entry(option);
      explained.push_back(option);
    } else {
      shared += fmt::format("{}\n\\fB{}\\fR", shared.empty() ? "" : ",", roff(option.name));
    }
  }
  return shared.empty() ? text : text + ".PP\nAs above:" + shared + ".\n";
}

} // namespace

std::string man_sections(Commands commands) {
  std::string text;
  std::vector<Argument> explained;
  for (const cli::Synopsis& command : commands) {
    if (command.subcommands.empty()) {
      text += section(command, explained);
    }
  }
  return text;
}

} // namespace waka::manual
