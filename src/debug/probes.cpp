#include "debug/probes.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "debug/source/objects.hpp"

namespace waka::debug {
namespace {

using MessagePiece = std::function<std::string(const Scope&)>;

/// Braces nest, since `{sp}` is an expression too.
std::size_t closing_brace(std::string_view text) {
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    depth += (text[at] == '{' ? 1 : 0) - (text[at] == '}' ? 1 : 0);
    if (depth == 0) {
      return at;
    }
  }
  throw InputError("the message has a '{' with no '}'");
}

MessagePiece value_piece(std::string text, const symbols::Table& symbols, Names names) {
  Expression expression = parse_expression(text, symbols, Notation::Number, names);
  return [text = std::move(text), expression = std::move(expression),
          &symbols](const Scope& scope) -> std::string {
    try {
      const StackFrame frame = innermost_frame(scope.machine, symbols.source());
      const auto object = find_object(text, frame, symbols, scope.machine);
      return object ? describe_object(*object, symbols.source(), scope.machine)
                    : std::to_string(evaluate(expression, scope));
    } catch (const InputError& error) {
      return error.what();
    }
  };
}

MessagePiece parse_message(std::string_view text, const symbols::Table& symbols, Names names) {
  std::vector<MessagePiece> pieces;
  while (!text.empty()) {
    const std::size_t size =
        text.starts_with('{') ? closing_brace(text) + 1 : std::min(text.find('{'), text.size());
    if (text.starts_with('{')) {
      pieces.push_back(
          value_piece(std::string(base::trim(text.substr(1, size - 2))), symbols, names));
    } else {
      pieces.emplace_back(
          [words = std::string(text.substr(0, size))](const Scope&) { return words; });
    }
    text.remove_prefix(size);
  }
  return [pieces = std::move(pieces)](const Scope& scope) {
    std::string line;
    for (const MessagePiece& piece : pieces) {
      line += piece(scope);
    }
    return line;
  };
}

} // namespace

Probe make_probe(Rule rule, std::string_view condition, std::string_view message,
                 const symbols::Table& symbols) {
  const bool at_one_place = rule.kind == Rule::Kind::Execute && rule.first == rule.last;
  const Names names{at_one_place ? std::optional(rule.first) : std::nullopt, at_one_place};
  if (!base::trim(condition).empty()) {
    rule.condition = parse_expression(condition, symbols, Notation::Number, names);
  }
  return {std::move(rule), message.empty() ? nullptr : parse_message(message, symbols, names)};
}

void Probes::set(const std::vector<Probe>& probes) {
  std::vector<Rule> all; // Log points come first, so that a stop at the same place hides none.
  std::vector<Rule> stopping;
  for (const Probe& probe : probes) {
    if (!probe.message) {
      stopping.push_back(probe.rule);
      continue;
    }
    all.push_back(probe.rule);
    all.back().condition = [this, probe](const Scope& outer) {
      std::string why_unknown;
      Scope scope = outer;
      scope.why_unknown = &why_unknown;
      if (!probe.rule.condition || probe.rule.condition(scope) != 0 || !why_unknown.empty()) {
        log_ += probe.message({scope.machine, scope.access}) + '\n';
      }
      return 0;
    };
  }
  all.insert(all.end(), stopping.begin(), stopping.end());
  forwards_ = std::make_shared<const RuleSet>(std::move(all), machine_.roms());
  backwards_ = std::make_shared<const RuleSet>(std::move(stopping), machine_.roms());
  ++revision_;
}

} // namespace waka::debug
