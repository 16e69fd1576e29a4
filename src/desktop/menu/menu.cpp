#include "desktop/menu/menu.hpp"

#include "base/text.hpp"
#include "desktop/input/input_names.hpp"

#include <algorithm>
#include <initializer_list>
#include <string_view>
#include <utility>

namespace waka::desktop {
namespace {

constexpr std::size_t rows_per_leap = 12;

bool is_any(std::string_view input, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, input) != names.end();
}

/// An arrow key, or the same way on a pad.
bool points(const std::string& input, const std::string& way) {
  return is_any(input, {way, "Pad " + way, "Pad Stick " + way});
}

} // namespace

void Menu::push(Page page) {
  pages_.push_back(std::move(page));
  refresh();
}

void Menu::replace(Page page) {
  pages_.pop_back();
  push(std::move(page));
}

void Menu::back() {
  pages_.pop_back();
  refresh();
}

void Menu::close() {
  pages_.clear();
  capture_ = nullptr;
  refresh();
}

bool Menu::chooses(const std::string& input) {
  return is_any(input, {"Return", "Keypad Enter", "Space", "Pad A", "Pad Button 1"});
}

void Menu::handle(const play::InputEvent& input) {
  const std::string& name = input.name;
  if (capturing()) {
    handle_capture(input);
  } else if (!input.pressed) {
    return;
  } else if (points(name, "Left") || points(name, "Right")) {
    adjust(points(name, "Left") ? -1 : 1);
  } else if (chooses(name)) {
    if (!input.repeat) {
      activate();
    }
  } else if (is_any(name, {"Escape", "Backspace", "Pad B", "Pad Button 2"})) {
    back();
  } else if (is_any(name, {"Delete", "Pad X"})) {
    call(rows_[page().selected].clear);
  } else {
    move_selection(input.letter != 0 ? std::string(1, input.letter) : name);
  }
}

/// Shift, Ctrl and Alt count as keys of their own if they are let go with nothing else pressed.
void Menu::handle_capture(const play::InputEvent& input) {
  const bool modifier = is_modifier_key(input.name);
  if (input.repeat || input.name.empty() || input.pressed == modifier) {
    return;
  }
  const auto take = std::exchange(capture_, nullptr);
  if (input.name != "Escape") {
    take((modifier ? "" : input.modifiers) + input.name);
  }
  refresh();
}

void Menu::move_selection(const std::string& input) {
  std::size_t& selected = page().selected;
  const std::size_t count = rows_.size();
  if (points(input, "Up") || points(input, "Down")) {
    selected = (selected + (points(input, "Up") ? count - 1 : 1)) % count;
  } else if (is_any(input, {"PageUp", "Pad LB"})) {
    selected -= std::min(selected, rows_per_leap);
  } else if (is_any(input, {"PageDown", "Pad RB"})) {
    selected = std::min(selected + rows_per_leap, count - 1);
  } else if (is_any(input, {"Home", "End"})) {
    selected = input == "Home" ? 0 : count - 1;
  } else if (input.size() == 1) {
    for (std::size_t step = 1; step <= count; ++step) {
      const std::size_t next = (selected + step) % count;
      if (base::to_lower(rows_[next].label).starts_with(base::to_lower(input))) {
        selected = next;
        break;
      }
    }
  }
}

void Menu::activate() {
  if (const Row& row = rows_[page().selected]; row.activate) {
    call(row.activate);
  } else {
    adjust(1);
  }
}

void Menu::adjust(int step) {
  if (const auto& adjust_row = rows_[page().selected].adjust) {
    call([adjust_row, step] { adjust_row(step); });
  }
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the handler may destroy its own row
void Menu::call(std::function<void()> handler) {
  if (handler) {
    handler();
    refresh();
  }
}

void Menu::refresh() {
  rows_ = is_open() ? page().rows() : Rows{};
  picture_ = is_open() && page().picture ? page().picture() : std::nullopt;
  if (is_open()) {
    page().selected = std::min(page().selected, rows_.size() - 1);
  }
}

} // namespace waka::desktop
