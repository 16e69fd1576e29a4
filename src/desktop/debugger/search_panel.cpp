#include "desktop/debugger/search_panel.hpp"

#include "desktop/debugger/address_menu.hpp"

#include <fmt/format.h>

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
  hint("Begin with all of RAM, as it is now");
  ImGui::SameLine();
  if (ImGui::Button("Undo")) {
    shared.command("search undo");
  }
  ImGui::SameLine();
  if (const auto test = test_.draw("As: 3, > 10, bytes 3A ?? 4E or \"SCORE\"")) {
    ask(shared, *test);
  }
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
  for (const auto& [title, test] :
       {std::pair("Changed", "changed"), std::pair("Unchanged", "unchanged"),
        std::pair("Greater", "greater"), std::pair("Less", "less"),
        std::pair("Rose by 1", "greater by 1"), std::pair("Fell by 1", "less by 1")}) {
    if (ImGui::Button(title)) {
      ask(shared, test);
    }
    ImGui::SameLine();
  }
  ImGui::NewLine();
}

void SearchPanel::draw_frames(PanelState& shared) {
  ImGui::Checkbox("Between frames", &between_);
  hint("Compare two frames of the history, and not the last search with now");
  for (u64& frame : frames_) {
    ImGui::PushID(&frame);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(columns(9));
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
    put_wrapped("Press New, play until the variable changes, and say how it did.");
    return;
  }
  const std::vector<u16>& found = places ? *places : stage->candidates;
  put(fmt::format("{} found", found.size()), colour::accent);
  if (!places) {
    put_at(34, fmt::format("{:>8} {:>8} {:>8}", "now", "searched", "before"), colour::faint);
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
    put_at(0, debug::describe_address(shared.symbols(), address), colour::label);
    if (!places) {
      const auto in = [&](const debug::RamSearch::Sample& sample) {
        return sample.text(address, stage->storage);
      };
      put_at(34, fmt::format("{:>8} {:>8} {:>8}", in(now), in(stage->sample), in(stage->earlier)));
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
