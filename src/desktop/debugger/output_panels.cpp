#include "desktop/debugger/output_panels.hpp"

#include "debug/viewers.hpp"
#include "desktop/debugger/picking.hpp"
#include "desktop/debugger/widgets.hpp"

#include <fmt/core.h>

namespace waka::desktop {
namespace {

/// The monitor lies on its side: lines run downwards, and follow each other from right to left.
void draw_beam(video::Beam beam, ImVec4 picture) {
  const float scale = (picture.z - picture.x) / video::upright_width;
  const float x = picture.z - (static_cast<float>(beam.line) + 0.5F) * scale;
  const int pixel = std::clamp<int>(beam.pixel, 0, video::pixels_per_line);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled({picture.x, picture.y}, {x, picture.w}, IM_COL32(16, 18, 34, 70));
  list.AddLine({x, picture.y}, {x, picture.w}, colour::accent);
  list.AddCircleFilled({x, picture.y + static_cast<float>(pixel) * scale}, 4, colour::accent);
}

} // namespace

void draw_screen(PanelState& shared, const DrawContext& context) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const ImVec2 far{corner.x + room.x, corner.y + room.y};
  ImGui::GetWindowDrawList()->AddRectFilled(corner, far, IM_COL32_BLACK);
  const ImVec4 picture = context.draw_picture(corner, far);
  const video::Beam beam = video::beam_at(shared.timeline().now());
  if (!shared.debugger().running() && beam.line < video::visible_lines) {
    draw_beam(beam, picture);
  }
  if (shared.timeline().now() == 0) {
    ImGui::SetCursorScreenPos({corner.x + columns(1), corner.y + columns(1)});
    put_wrapped("Stopped at power-on. Press F5 to run.");
  }
  pick_from_picture(shared, picture);
}

void draw_voices(PanelState& shared) {
  constexpr std::size_t ten_milliseconds = audio::sample_rate / 100;
  constexpr float loudest = 15 * 15;
  const float height = ImGui::GetContentRegionAvail().y / audio::voice_count -
                       ImGui::GetTextLineHeightWithSpacing() - ImGui::GetStyle().ItemSpacing.y;
  for (unsigned index = 0; index < audio::voice_count; ++index) {
    const audio::Voice voice = shared.machine().state().sound.voice(index);
    put(fmt::format("Voice {}", index + 1), colour::label);
    put_at(8,
           fmt::format("{:7.1f} Hz  wave {}  volume {:2}", voice.hertz(), voice.waveform,
                       voice.volume),
           voice.volume > 0 ? colour::text : colour::faint);
    const std::vector<float> levels =
        debug::voice_levels(shared.machine(), index, ten_milliseconds);
    ImGui::PushStyleColor(ImGuiCol_PlotLines, colour::accent);
    ImGui::PlotLines(fmt::format("##{}", index).c_str(), levels.data(),
                     static_cast<int>(levels.size()), 0, nullptr, 0, loudest,
                     {ImGui::GetContentRegionAvail().x, std::max(height, 1.F)});
    ImGui::PopStyleColor();
  }
}

} // namespace waka::desktop
