#include "desktop/debugger/patches_panel.hpp"

#include "debug/hacking/self_test.hpp"
#include "debug/listing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace waka::desktop {
namespace {

void patches_button(PanelState& shared, const char* label, bool enabled, const char* command,
                    std::string_view help) {
  ImGui::BeginDisabled(!enabled);
  if (ImGui::Button(label)) {
    shared.command(command);
  }
  ImGui::EndDisabled();
  hint(help);
}

void draw_patch_buttons(PanelState& shared) {
  debug::Debugger& debugger = shared.debugger();
  const std::string last = debugger.patcher().last_edit();
  patches_button(shared, "Undo", !last.empty(), "undo",
                 last.empty() ? "There is no edit to undo" : fmt::format("Undo '{}'", last));
  ImGui::SameLine();
  patches_button(shared, "What if",
                 debugger.what_if().ready() || debugger.what_if().outcome() != nullptr, "whatif",
                 "After going back and editing: run the same inputs, and compare");
  ImGui::SameLine();
  patches_button(shared, "Reload and compare", true, "reload same",
                 "After a rebuild: run the same inputs up to this moment, and compare");
  if (const auto& profile = shared.session().profile(); profile && !profile->self_test.empty()) {
    if (button_beside("Fix checksums")) {
      shared.command("checksum");
    }
    hint("Correct the sums that the self-test checks");
  }
  if (!session::Cheats::offered(shared.session()).empty() && button_beside("Cheats")) {
    ImGui::OpenPopup("cheats");
  }
  if (begin_popup("cheats")) {
    for (const game::Cheat& cheat : session::Cheats::offered(shared.session())) {
      bool on = shared.session().cheats().is_on(cheat.name);
      if (ImGui::Checkbox(fmt::format("{}##{}", cheat.title, cheat.name).c_str(), &on)) {
        shared.command(fmt::format("cheat {} {}", cheat.name, on ? "on" : "off"));
      }
    }
    ImGui::EndPopup();
  }
}

std::string first_bytes(std::span<const u8> bytes, std::size_t most) {
  return fmt::format("{:02X}{}", fmt::join(bytes.first(std::min(most, bytes.size())), " "),
                     bytes.size() > most ? ".." : "");
}

void draw_change(PanelState& shared, const patch::Change& change, int id) {
  const std::string place = describe(change.first);
  const bool in_program = change.first.area == patch::Area::Program;
  ImGui::PushID(id);
  if (ImGui::SmallButton("x")) {
    shared.command(fmt::format("unpatch {} {}", place, change.after.size()));
  }
  hint("Restore these bytes");
  ImGui::SameLine();
  if (row(id) && in_program) {
    shared.code_wanted = change.first.offset;
  }
  hint(fmt::format("{}\nNow {}\nWas {}",
                   in_program ? debug::describe_address(shared.symbols(), change.first.offset)
                              : place,
                   first_bytes(change.after, 24), first_bytes(change.before, 24)));
  ImGui::PopID();
  put_at(4, place, colour::label);
  put_at(18, first_bytes(change.after, 4), colour::accent);
  put_at(32, "was " + first_bytes(change.before, 4), colour::faint);
}

} // namespace

void PatchesPanel::draw(PanelState& shared) {
  draw_patch_buttons(shared);
  if (const std::string problem = debug::self_test_problem(shared.session()); !problem.empty()) {
    put_wrapped(problem, colour::alarm);
  }
  {
    const ScrollArea area("changes", -ImGui::GetFrameHeightWithSpacing());
    const auto& changes = shared.debugger().patcher().changes();
    if (changes.empty()) {
      put_wrapped(
          "Nothing is patched. Edit in Code or Memory, or paint in Tiles, Sprites or Palette.");
    }
    visible_rows(changes.size(), [&](int index) { draw_change(shared, changes[index], index); });
  }
  if (const auto file = export_.draw("Export, e.g. fix.ips, fix.bps or fix.zip")) {
    shared.command("export " + *file);
  }
}

} // namespace waka::desktop
