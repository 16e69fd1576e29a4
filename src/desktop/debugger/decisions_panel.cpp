#include "desktop/debugger/decisions_panel.hpp"

#include "debug/listing.hpp"
#include "desktop/debugger/widgets.hpp"
#include "game/ghosts/explain.hpp"
#include "game/profile/profiles.hpp"

#include <fmt/core.h>

namespace waka::desktop {
namespace {

constexpr std::size_t most_entries = 500;
constexpr float sentence_column = 8;

void draw_entry(PanelState& shared, const game::Profile& profile, const game::GhostEvent& event,
                std::size_t id) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const std::string sentence = game::explain(profile, event);
  const float left = columns(sentence_column);
  const float width = ImGui::GetContentRegionAvail().x;
  const ImVec2 size{width,
                    ImGui::CalcTextSize(sentence.c_str(), nullptr, false, width - left).y + 2};
  if (ImGui::Selectable(fmt::format("##{}", id).c_str(), event.time == shared.timeline().now(), 0,
                        size)) {
    shared.command(fmt::format("seek {}", event.time));
  }
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto ghost = event.ghost();
  list.AddRectFilled(corner, {corner.x + 3, corner.y + size.y},
                     ghost ? from_rgb(profile.ghosts[*ghost].colour) : colour::faint);
  list.AddText({corner.x + columns(1), corner.y}, colour::faint,
               fmt::format("{:>6}", event.frame).c_str());
  list.AddText(nullptr, 0, {corner.x + left, corner.y},
               event.time > shared.timeline().now() ? colour::faint : colour::text,
               sentence.c_str(), nullptr, width - left);
}

} // namespace

void DecisionsPanel::draw(PanelState& shared) {
  if (const auto reason = game::why_no_ghosts(shared.workspace().profile().get())) {
    put_wrapped(*reason);
    return;
  }
  follow(shared);
  draw_filter(*profile_);

  const ScrollArea area("decisions");
  if (events_.empty()) {
    put_wrapped("No ghost has decided anything yet. Press Decision above to run until one does.");
  }
  std::size_t drawn = 0;
  for (auto event = events_.rbegin(); event != events_.rend() && drawn < most_entries; ++event) {
    if (!event->ghost() || shown_.at(*event->ghost())) {
      draw_entry(shared, *profile_, *event, drawn++);
    }
  }
}

void DecisionsPanel::follow(PanelState& shared) {
  const history::Timeline& timeline = shared.timeline();
  const std::pair position(timeline.now(), timeline.revision());
  if (profile_ != shared.workspace().profile()) {
    profile_ = shared.workspace().profile();
  } else if (events_of_ == position) {
    return;
  }
  const Tick still_true = timeline.unchanged_until(events_of_.second);
  std::vector<game::GhostEvent> events;
  std::ranges::copy_if(shared.session().journal().events(), std::back_inserter(events),
                       debug::worth_logging);
  std::ranges::copy_if(events_, std::back_inserter(events), [&](const game::GhostEvent& event) {
    return event.time > timeline.now() && event.time <= still_true;
  });
  events_ = std::move(events);
  events_of_ = position;
}

void DecisionsPanel::draw_filter(const game::Profile& profile) {
  for (std::size_t ghost = 0; ghost < profile.ghosts.size(); ++ghost) {
    const std::string title = game::title_of(profile, ghost);
    if (ghost > 0 && fits_beside(ImGui::GetFrameHeight() + button_width(title.c_str()))) {
      ImGui::SameLine(0, columns(1.5F));
    }
    ImGui::PushStyleColor(ImGuiCol_CheckMark, from_rgb(profile.ghosts[ghost].colour));
    ImGui::Checkbox(title.c_str(), &shown_.at(ghost));
    ImGui::PopStyleColor();
    hint(fmt::format("List {}'s decisions", title));
  }
  if (constexpr std::string_view advice = "Click a row to go there";
      !events_.empty() && fits_beside(columns(advice.size() + 1))) {
    ImGui::SameLine(0, columns(1.5F));
    put(advice, colour::faint);
  }
}

} // namespace waka::desktop
