#include "history/input_script.hpp"

#include "base/error.hpp"
#include "base/lines.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <iterator>

namespace waka::history {
namespace {

struct ControlName {
  std::string_view name;
  board::Controls control;
};

namespace control = board::control;

constexpr auto control_names = std::to_array<ControlName>({
    {"up", control::up},
    {"down", control::down},
    {"left", control::left},
    {"right", control::right},
    {"up2", control::up2},
    {"down2", control::down2},
    {"left2", control::left2},
    {"right2", control::right2},
    {"coin", control::coin},
    {"coin2", control::coin2},
    {"start1", control::start1},
    {"start2", control::start2},
    {"credit", control::credit},
    {"test", control::test},
    {"rack", control::rack},
});

u64 frame_after(u64 previous, std::string_view word) {
  const auto frame = base::parse_decimal(word);
  if (!frame || *frame == 0) {
    throw InputError(fmt::format("a line begins with a frame number from 1 up, not with '{}'",
                                 base::printable(word, 40)));
  }
  if (*frame <= previous) {
    throw InputError(fmt::format(
        "frame {} comes after frame {}; give each frame one line, in order", *frame, previous));
  }
  return *frame;
}

} // namespace

board::Controls control_named(std::string_view word) {
  const auto found = std::ranges::find(control_names, base::to_lower(word), &ControlName::name);
  if (found != control_names.end()) {
    return found->control;
  }
  std::vector<std::string> names;
  names.reserve(control_names.size());
  for (const ControlName& known : control_names) {
    names.emplace_back(known.name);
  }
  throw InputError(fmt::format("there is no control '{}'; use {}", base::printable(word, 40),
                               base::join_choices(names)));
}

InputScript::InputScript(std::string_view text, std::string_view source) {
  u64 frame = 0;
  base::Lines lines(text);
  while (const auto line = lines.next()) {
    const auto fields = base::words(line->substr(0, line->find('#')), " \t\r,");
    if (fields.empty()) {
      continue;
    }
    try {
      frame = frame_after(frame, fields.front());
      board::Controls& held = changes_.emplace_back(Change{frame, 0}).held;
      for (const std::string_view word : std::span(fields).subspan(1)) {
        held |= control_named(word);
      }
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}:{}: {}", source, lines.number(), error.what()));
    }
  }
}

bool InputScript::holds_anything() const {
  return std::ranges::any_of(changes_, [](const Change& change) { return change.held != 0; });
}

board::Controls InputScript::controls_in(u64 frame) const {
  const auto next = std::ranges::upper_bound(changes_, frame, {}, &Change::frame);
  return next == changes_.begin() ? board::Controls{} : std::prev(next)->held;
}

std::string script_text(std::span<const board::Controls> controls) {
  std::string text;
  for (std::size_t i = 0; i < controls.size(); ++i) {
    if (i > 0 && controls[i] == controls[i - 1]) {
      continue;
    }
    text += std::to_string(i + 1);
    for (const ControlName& known : control_names) {
      if ((controls[i] & known.control) != 0) {
        text += fmt::format(" {}", known.name);
      }
    }
    text += '\n';
  }
  return text;
}

} // namespace waka::history
