#include "desktop/debugger/decisions_panel.hpp"

#include "debug/listing.hpp"
#include "desktop/debugger/widgets.hpp"
#include "game/explain.hpp"
#include "game/profiles.hpp"

#include <fmt/core.h>

namespace waka::desktop {
namespace {

/// Every entry is this many lines high, so that only those in view need be laid out.
constexpr float lines_per_entry = 2;
constexpr float sentence_column = 8;

void draw_entry(Desk& desk, const game::Profile& profile, const game::Event& event, int id) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size{ImGui::GetContentRegionAvail().x,
                    lines_per_entry * ImGui::GetTextLineHeight() + 2};
  const std::string sentence = game::explain(profile, event);
  if (ImGui::Selectable(fmt::format("##{}", id).c_str(), event.time == desk.timeline().now(), 0,
                        size)) {
    desk.command(fmt::format("seek {}", event.time));
  }
  const float left = columns(sentence_column);
  if (ImGui::CalcTextSize(sentence.c_str(), nullptr, false, size.x - left).y > size.y) {
    hint(sentence);
  }
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto ghost = event.ghost();
  list.AddRectFilled(corner, {corner.x + 3, corner.y + size.y},
                     ghost ? from_rgb(profile.ghosts[*ghost].colour) : colour::faint);
  list.AddText({corner.x + columns(1), corner.y}, colour::faint,
               fmt::format("{:>6}", event.frame).c_str());
  const ImVec4 clip{corner.x, corner.y, corner.x + size.x, corner.y + size.y};
  list.AddText(nullptr, 0, {corner.x + left, corner.y},
               event.time > desk.timeline().now() ? colour::faint : colour::text, sentence.c_str(),
               nullptr, size.x - left, &clip);
}

} // namespace

void DecisionsPanel::draw(Desk& desk) {
  if (const auto reason = game::why_no_ghosts(desk.workspace().profile().get())) {
    put_wrapped(*reason);
    return;
  }
  follow(desk);
  draw_filter(*profile_);

  std::vector<const game::Event*> entries;
  for (const game::Event& event : events_) {
    if (!event.ghost() || shown_.at(*event.ghost())) {
      entries.push_back(&event);
    }
  }
  const Region region("decisions");
  if (entries.empty()) {
    put_wrapped("No ghost has decided anything yet. Press Decision above to run until one does.");
  }
  visible_rows(entries.size(),
               [&](int index) { draw_entry(desk, *profile_, *entries.rbegin()[index], index); });
}

void DecisionsPanel::follow(Desk& desk) {
  const history::Timeline& timeline = desk.timeline();
  const std::pair position(timeline.now(), timeline.revision());
  if (profile_ != desk.workspace().profile()) {
    profile_ = desk.workspace().profile();
    journal_.emplace(profile_);
  } else if (events_of_ == position) {
    return;
  }
  journal_->follow(timeline);
  const Tick still_true = timeline.unchanged_until(events_of_.second);
  std::vector<game::Event> events;
  std::ranges::copy_if(journal_->events(), std::back_inserter(events), debug::worth_logging);
  std::ranges::copy_if(events_, std::back_inserter(events), [&](const game::Event& event) {
    return event.time > timeline.now() && event.time <= still_true;
  });
  events_ = std::move(events);
  events_of_ = position;
}

void DecisionsPanel::draw_filter(const game::Profile& profile) {
  for (std::size_t ghost = 0; ghost < profile.ghosts.size(); ++ghost) {
    ImGui::PushStyleColor(ImGuiCol_CheckMark, from_rgb(profile.ghosts[ghost].colour));
    ImGui::Checkbox(game::title_of(profile, ghost).c_str(), &shown_.at(ghost));
    ImGui::PopStyleColor();
    ImGui::SameLine(0, columns(2));
  }
  put("Click one to go there", colour::faint);
}

} // namespace waka::desktop
