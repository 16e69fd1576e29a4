#include "desktop/debugger/what_if_panel.hpp"

#include "debug/console/what_if.hpp"

#include <fmt/core.h>

#include <cmath>

namespace waka::desktop {
namespace {

void travel_button(PanelState& shared, const char* label, std::optional<u64> frame,
                   std::string_view what) {
  ImGui::BeginDisabled(!frame);
  if (ImGui::Button(label)) {
    shared.command(fmt::format("seek {}", board::end_of_frame(*frame)));
  }
  ImGui::EndDisabled();
  hint(frame ? fmt::format("Go to the first frame in which the runs differ in {}", what)
             : fmt::format("The runs never differ in {}", what));
  if (fits_beside(columns(20))) {
    ImGui::SameLine();
  }
}

} // namespace

bool WhatIfPanel::has_news(PanelState& shared) {
  if (std::exchange(revision_, shared.timeline().revision()) == shared.timeline().revision()) {
    return false;
  }
  report_ = describe_outcome(shared.debugger(), *shared.debugger().what_if().outcome());
  pictured_.reset();
  return true;
}

void WhatIfPanel::draw(PanelState& shared, SDL_Renderer* renderer) {
  const debug::WhatIf::Outcome& outcome = *shared.debugger().what_if().outcome();
  const ImVec2 room = ImGui::GetContentRegionAvail();
  float below = 2 * ImGui::GetFrameHeightWithSpacing();
  for (const std::string& line : report_) {
    below += ImGui::CalcTextSize(line.c_str(), nullptr, false, room.x).y +
             ImGui::GetStyle().ItemSpacing.y;
  }
  // In a narrow pane it is the report that has to be scrolled to.
  draw_pictures(shared, renderer,
                std::max(room.y - below, room.y / 2) - ImGui::GetTextLineHeightWithSpacing());

  const u64 first = board::frame_at(outcome.fork);
  const u64 last = std::max(first, board::frame_at(outcome.first_run.latest()) - 1);
  u64 frame = std::clamp(shared.machine().state().frames_done(), first, last);
  ImGui::SetNextItemWidth(-1);
  ImGui::PushStyleColor(ImGuiCol_SliderGrab, colour::edge);
  if (ImGui::SliderScalar("##frame", ImGuiDataType_U64, &frame, &first, &last, "end of frame %llu",
                          ImGuiSliderFlags_NoInput)) {
    shared.command(
        fmt::format("seek {}", std::min(board::end_of_frame(frame), shared.timeline().latest())));
  }
  ImGui::PopStyleColor();
  const auto& parting = outcome.comparison.parting();
  travel_button(shared, "RAM differs", parting ? std::optional(parting->frame) : std::nullopt,
                "RAM");
  travel_button(shared, "Picture differs", outcome.comparison.first_frame_of_other_pictures(),
                "the picture");
  if (const auto file = save_.draw("Save, e.g. both.png")) {
    shared.command("compare " + *file);
  }
  for (const std::string& line : report_) {
    put_wrapped(line, colour::text);
  }
}

void WhatIfPanel::draw_pictures(PanelState& shared, SDL_Renderer* renderer, float height) {
  if (std::exchange(pictured_, shared.timeline().now()) != shared.timeline().now()) {
    try {
      const base::Image both = shared.debugger().what_if().pictures();
      texture_.resize(renderer, {static_cast<int>(both.width), static_cast<int>(both.height)});
      texture_.upload(both.pixels.data());
      size_ = {static_cast<float>(both.width), static_cast<float>(both.height)};
      problem_.clear();
    } catch (const InputError& error) {
      problem_ = fmt::format("Nothing to show here: {}", error.what());
    }
  }
  if (!problem_.empty()) {
    put_wrapped(problem_);
    ImGui::Dummy({0, std::max(height, 0.F)});
    return;
  }
  const float width = ImGui::GetContentRegionAvail().x;
  const float fit = std::max(0.25F, std::min(width / size_.x, height / size_.y));
  const float scale = fit < 1 ? fit : std::floor(fit); // Uneven pixels would look like differences.
  const float left = ImGui::GetCursorPosX() + std::floor((width - size_.x * scale) / 2);
  ImGui::SetCursorPosX(left);
  put("Original", colour::faint);
  ImGui::SameLine(left + (size_.x - video::upright_width) * scale);
  put("Changed", colour::accent);
  ImGui::SetCursorPosX(left);
  SDL_SetTextureScaleMode(texture_.get(), scale < 1 ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
  ImGui::Image(texture_.get(), {size_.x * scale, size_.y * scale});
}

} // namespace waka::desktop
