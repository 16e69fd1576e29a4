#include "desktop/debugger/address_menu.hpp"

#include "board/address_map.hpp"
#include "desktop/debugger/widgets.hpp"

#include <fmt/format.h>

namespace waka::desktop {

void draw_address_menu(PanelState& shared, u16 address) {
  const std::string where = shared.workspace().text_for(address);
  put(debug::describe_address(shared.symbols(), address), colour::accent);
  ImGui::Separator();
  if (ImGui::MenuItem("Show in Memory")) {
    shared.memory_wanted = address;
  }
  shared.menu_item("References", "xref " + where);
  shared.menu_item("Break on read", "break read " + where);
  if (board::on_shared_bus(address)) {
    shared.menu_item("Break on write", "break write " + where);
    shared.menu_item("Who changed it?", "who " + where);
    shared.menu_item("Watch", fmt::format("watch [{}]", where));
    shared.menu_item("Plot", "plot " + where);
    shared.menu_item("Plot the word", fmt::format("plot {{{}}}", where));
  } else if (ImGui::MenuItem("Show in Code")) {
    shared.code_wanted = address;
  }
  const bool frozen = shared.inspector().freezer().holds(address);
  if (board::is_ram(address) && ImGui::MenuItem("Freeze", nullptr, frozen)) {
    shared.command((frozen ? "unfreeze " : "freeze ") + where);
  }
  if (shared.debugger().patcher().original_at(address)) {
    shared.menu_item("Restore", fmt::format("unpatch {} 1", where));
  }
  if (const auto name = text_field("A label", shared.symbols().label_at(address), columns(30))) {
    shared.command(fmt::format("label {} ${:04X}", *name, address));
    ImGui::CloseCurrentPopup();
  }
  if (const auto text =
          text_field("A comment", shared.workspace().notes().comment_at(address), columns(30))) {
    shared.command(fmt::format("comment ${:04X} {}", address, *text));
    ImGui::CloseCurrentPopup();
  }
}

} // namespace waka::desktop
