#include "desktop/debugger/plot_panel.hpp"

#include <fmt/format.h>

#include <cmath>

namespace waka::desktop {
namespace {

/// How much of the history one picture may wait for.
constexpr int most_stretches = 64;

} // namespace

void PlotPanel::draw(PanelState& shared) {
  if (const auto text = add_.draw("Add, e.g. lives, or {4E80} for a word")) {
    shared.command("plot " + *text);
  }
  const history::Timeline& timeline = shared.timeline();
  Span span{board::frame_at(timeline.earliest()), 0};
  span.count = board::frame_at(timeline.latest()) + 1 - span.first;
  if (zoomed_ && zoomed_->count < span.count) {
    span = {std::clamp(zoomed_->first, span.first, span.first + span.count - zoomed_->count),
            zoomed_->count};
  } else {
    zoomed_.reset();
  }
  std::vector<debug::Plot>& plots = shared.inspector().plots();
  if (plots.empty()) {
    put_wrapped("Plots a value over the whole history. Click a plot to go to that frame, and use "
                "the wheel to zoom.");
    return;
  }
  const ScrollArea area("plots", 0, ImGuiWindowFlags_NoScrollWithMouse);
  const float height = ImGui::GetContentRegionAvail().y / static_cast<float>(plots.size()) -
                       ImGui::GetTextLineHeightWithSpacing() - ImGui::GetStyle().ItemSpacing.y;
  int number = 0;
  for (debug::Plot& plot : plots) {
    for (int count = 0; count < most_stretches && !plot.go_on(timeline, timeline.latest());
         ++count) {
    }
    ImGui::PushID(++number);
    if (ImGui::SmallButton("x")) {
      shared.command(fmt::format("unplot {}", number));
    }
    hint("Remove");
    ImGui::SameLine();
    put(plot.title(), colour::label);
    draw_plot(shared, plot, span, std::max(height, 2 * ImGui::GetTextLineHeight()));
    ImGui::PopID();
  }
}

void PlotPanel::draw_plot(PanelState& shared, const debug::Plot& plot, Span span, float height) {
  const u64 last = span.first + span.count - 1;
  const auto changes = plot.changes_in(span.first, last);
  if (changes.empty()) {
    return;
  }
  const auto range = std::ranges::minmax(changes, {}, &debug::Plot::Change::value);
  ImGui::SameLine();
  put(fmt::format("{} to {}, frames {} to {}", range.min.value, range.max.value, span.first, last),
      colour::faint);

  const ImVec2 low = ImGui::GetCursorScreenPos();
  const float width = std::max(ImGui::GetContentRegionAvail().x, 1.F);
  const bool clicked = ImGui::InvisibleButton("plot", {width, height});
  const auto x_of = [&](u64 frame) {
    const u64 along = std::clamp(frame, span.first, last + 1) - span.first;
    return low.x + std::floor(width * static_cast<float>(along) / static_cast<float>(span.count));
  };
  const auto y_of = [&](debug::Value value) {
    const auto least = static_cast<float>(range.min.value);
    const float share = (static_cast<float>(value) - least) /
                        std::max(static_cast<float>(range.max.value) - least, 1.F);
    return low.y + 3 + std::floor((height - 7) * (1 - share));
  };
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(low, {low.x + width, low.y + height}, colour::raised);
  // All the changes within one column of pixels make one upright stroke.
  for (auto change = changes.begin(); change != changes.end();) {
    const float x = x_of(change->frame);
    float top = y_of((change == changes.begin() ? change : change - 1)->value);
    float bottom = top;
    float y = top;
    for (; change != changes.end() && x_of(change->frame) == x; ++change) {
      y = y_of(change->value);
      top = std::min(top, y);
      bottom = std::max(bottom, y);
    }
    list.AddRectFilled({x, top}, {x + 1, bottom + 1}, colour::label);
    list.AddRectFilled(
        {x, y}, {x_of(change == changes.end() ? plot.last_frame() + 1 : change->frame), y + 1},
        colour::label);
  }
  if (const u64 now = shared.machine().state().frame(); now >= span.first && now <= last) {
    list.AddRectFilled({x_of(now), low.y}, {x_of(now) + 1, low.y + height}, colour::accent);
  }
  if (!ImGui::IsItemHovered()) {
    return;
  }

  // Near a change, the mouse means that change.
  constexpr float reach = 3;
  const auto frame_at = [&](float x) {
    const double share = std::clamp((x - low.x) / width, 0.F, 1.F);
    return std::min(last, span.first + static_cast<u64>(share * static_cast<double>(span.count)));
  };
  const float mouse = ImGui::GetIO().MousePos.x;
  const auto nearby = plot.changes_in(frame_at(mouse - reach), frame_at(mouse + reach));
  const u64 frame = nearby.size() == 2 ? nearby.back().frame : frame_at(mouse);
  if (const auto there = plot.changes_in(frame, frame); !there.empty()) {
    hint(fmt::format("Frame {}: {}", frame, debug::describe_value(there.back().value)));
  }
  if (clicked) {
    shared.command(fmt::format("goto {}", frame));
  }
  if (const float wheel = ImGui::GetIO().MouseWheel; wheel != 0) {
    constexpr u64 fewest_frames = 16;
    const u64 count = std::max(wheel > 0 ? span.count / 2 : span.count * 2, fewest_frames);
    zoomed_ = {frame - std::min(frame, (frame - span.first) * count / span.count), count};
  }
}

} // namespace waka::desktop
