#include "desktop/debugger/search_panel.hpp"

#include "desktop/debugger/address_menu.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace waka::desktop {
namespace {

constexpr std::array storage_names{"byte", "word", "bcd", "bcd4", "bcd6", "bcd8"};

} // namespace

void SearchPanel::draw(PanelState& shared) {
  ImGui::SetNextItemWidth(columns(9));
  const bool chosen =
      ImGui::Combo("##storage", &storage_, storage_names.data(), storage_names.size());
  ImGui::SameLine();
  if (ImGui::Button("New") || chosen) {
    shared.command(fmt::format("search new {}", storage_names.at(storage_)));
  }
  hint("Start a search with all of RAM, as it is now");
  ImGui::SameLine();
  if (ImGui::Button("Undo")) {
    shared.command("search undo");
  }
  ImGui::SameLine();
  if (const auto test = test_.draw("A value, e.g. 3 or > 10")) {
    ask(shared, *test);
  }
  hint("Or search ROM and RAM for a string: bytes 3A ?? 4E, or \"SCORE\"");
  draw_tests(shared);
  draw_frames(shared);
  draw_results(shared);
}

void SearchPanel::ask(PanelState& shared, std::string_view test) const {
  const bool for_bytes = test.starts_with("bytes") || test.starts_with('"');
  shared.command(between_ && !for_bytes
                     ? fmt::format("search {} between {} {}", test, frames_[0], frames_[1])
                     : fmt::format("search {}", test));
}

void SearchPanel::draw_tests(PanelState& shared) {
  bool first = true;
  for (const auto& [title, test] :
       {std::pair("Changed", "changed"), std::pair("Unchanged", "unchanged"),
        std::pair("Greater", "greater"), std::pair("Less", "less"), std::pair("+1", "greater by 1"),
        std::pair("-1", "less by 1")}) {
    if (std::exchange(first, false) ? ImGui::Button(title) : button_beside(title)) {
      ask(shared, test);
    }
    hint(fmt::format("Compare with the last search, and keep what is {}", test));
  }
}

void SearchPanel::draw_frames(PanelState& shared) {
  const float field_width =
      std::clamp((ImGui::GetContentRegionAvail().x - columns(31)) / 2, columns(6), columns(9));
  ImGui::Checkbox("Between frames", &between_);
  hint("Compare two frames of the history, and not the last search with now");
  for (u64& frame : frames_) {
    ImGui::PushID(&frame);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(field_width);
    between_ = ImGui::InputScalar("##frame", ImGuiDataType_U64, &frame) || between_;
    ImGui::SameLine(0, 1);
    if (ImGui::Button("Now")) {
      frame = shared.machine().state().frame();
      between_ = true;
    }
    ImGui::PopID();
  }
}

void SearchPanel::draw_results(PanelState& shared) {
  const auto& places = shared.inspector().places();
  const debug::RamSearch::Stage* stage = shared.inspector().search().stage();
  if (!places && !stage) {
    put_wrapped("To find a variable in RAM: press New, play until it changes, and press the button "
                "that says how. Repeat until few are left.");
    return;
  }
  const std::vector<u16>& found = places ? *places : stage->candidates;
  put(fmt::format("{} found", found.size()), colour::accent);
  constexpr float values_width = 29;
  const float values_column = std::clamp(
      std::floor(ImGui::GetContentRegionAvail().x / columns(1)) - values_width, 11.F, 34.F);
  if (!places) {
    put_at(values_column, fmt::format("{:>8} {:>8} {:>8}", "now", "last", "previous"),
           colour::faint);
    hint("The value now, at the last search, and at the one before it");
    storage_ = static_cast<int>(std::ranges::find(storage_names, stage->storage.name()) -
                                storage_names.begin());
  }
  const ScrollArea area("found");
  const debug::RamSearch::Sample now(shared.machine());
  bool clicked = false;
  visible_rows(found.size(), [&](int index) {
    const u16 address = found[index];
    if (row(index) || ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
      chosen_ = address;
      clicked = true;
    }
    const std::string name = debug::describe_address(shared.symbols(), address);
    const auto room = static_cast<std::size_t>(values_column);
    put_at(0, places || name.size() <= room ? name : name.substr(0, room - 2) + "..",
           colour::label);
    if (!places) {
      const auto in = [&](const debug::RamSearch::Sample& sample) {
        return sample.text(address, stage->storage);
      };
      put_at(values_column,
             fmt::format("{:>8} {:>8} {:>8}", in(now), in(stage->sample), in(stage->earlier)));
    }
  });
  if (clicked) {
    ImGui::OpenPopup("candidate");
  }
  if (begin_popup("candidate")) {
    draw_address_menu(shared, chosen_);
    ImGui::EndPopup();
  }
}

} // namespace waka::desktop
