#include "desktop/debugger/graphics_panel.hpp"

#include "board/address_map.hpp"
#include "debug/viewers.hpp"
#include "desktop/debugger/widgets.hpp"
#include "video/sprite.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace waka::desktop {
namespace {

constexpr unsigned bytes_per_tile = 16;
constexpr unsigned bytes_per_sprite = 64;

void list_sprites(const board::Machine& machine) {
  const board::State& state = machine.state();
  put("sprite  at    code  colour  flip  position", colour::faint);
  for (unsigned sprite = video::first_sprite; sprite <= video::last_sprite; ++sprite) {
    const auto address = static_cast<u16>(board::sprite_attributes_start + 2 * sprite);
    const u8 attribute = machine.peek(address);
    put(fmt::format("{:<7} {:04X}  {:02X}    {:02X}      {:02b}    {:3}, {:3}", sprite, address,
                    attribute >> 2, machine.peek(address + 1) % video::colour_count, attribute & 3,
                    state.sprite_positions[2 * sprite], state.sprite_positions[2 * sprite + 1]));
  }
}

void outline_cell(ImVec2 corner, float side, unsigned column, unsigned row, ImU32 ink) {
  const ImVec2 low{corner.x + side * static_cast<float>(column),
                   corner.y + side * static_cast<float>(row)};
  ImGui::GetWindowDrawList()->AddRect(low, {low.x + side, low.y + side}, ink);
}

/// Outlines those of the sheet that was just drawn which are changed, and the selected one.
void mark_figures(PanelState& shared, bool sprites, std::optional<unsigned> selected) {
  const unsigned across = sprites ? debug::sprites_across : debug::tiles_across;
  const auto outline = [&](std::size_t code, ImU32 ink) {
    outline_cell(ImGui::GetItemRectMin(), ImGui::GetItemRectSize().x / static_cast<float>(across),
                 static_cast<unsigned>(code % across), static_cast<unsigned>(code / across), ink);
  };
  for (const patch::Change& change : shared.debugger().patcher().changes()) {
    if (change.first.area == (sprites ? patch::Area::Sprites : patch::Area::Tiles)) {
      for (std::size_t i = 0; i < change.after.size(); ++i) {
        outline((change.first.offset + i) / (sprites ? bytes_per_sprite : bytes_per_tile),
                colour::accent);
      }
    }
  }
  if (selected) {
    outline(*selected, colour::label);
  }
}

} // namespace

void GraphicsPanel::select(debug::Figure figure, unsigned colour_code) {
  selected_.at(figure.is_sprite ? 1 : 0) = figure.code;
  colour_ = static_cast<int>(colour_code % video::colour_count);
}

void GraphicsPanel::draw_tiles(PanelState& shared, SDL_Renderer* renderer) {
  draw_sheet(shared, false, 0, renderer);
}

void GraphicsPanel::draw_sprites(PanelState& shared, SDL_Renderer* renderer) {
  draw_sheet(shared, true, video::last_sprite + 1, renderer);
  list_sprites(shared.machine());
}

void GraphicsPanel::draw_sheet(PanelState& shared, bool sprites, float lines_below,
                               SDL_Renderer* renderer) {
  choose_colour();
  std::optional<unsigned>& selected = selected_.at(sprites ? 1 : 0);
  const char* kind = sprites ? "Sprite" : "Tile";
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const float side = std::min(room.x / 2 - ImGui::GetStyle().ItemSpacing.x,
                              room.y - 2 * ImGui::GetFrameHeightWithSpacing());
  if (selected) {
    ImGui::BeginGroup();
    easel_.draw(shared, {sprites, *selected}, colour_, side);
    ImGui::AlignTextToFramePadding();
    put(fmt::format("{} ${:02X}", kind, *selected), colour::label);
    ImGui::SameLine();
    if (ImGui::Button("Undo")) {
      shared.command("undo");
    }
    ImGui::SameLine();
    if (ImGui::Button("Done")) {
      selected.reset();
    }
    ImGui::EndGroup();
    ImGui::SameLine();
  }
  const auto draw = sprites ? debug::sprite_sheet : debug::tile_sheet;
  const auto cell = show(draw(shared.machine().roms().graphics(), colour_),
                         sprites ? video::sprite_size : video::tile_size, lines_below, renderer);
  mark_figures(shared, sprites, selected);
  if (cell) {
    const unsigned code =
        cell->row * (sprites ? debug::sprites_across : debug::tiles_across) + cell->column;
    if (ImGui::IsItemClicked()) {
      selected = code;
    }
    hint(fmt::format("{} ${:02X}, at ${:04X} in ROM {}\nClick to paint it", kind, code,
                     code * (sprites ? bytes_per_sprite : bytes_per_tile), sprites ? "5F" : "5E"));
  }
}

void GraphicsPanel::draw_tile_map(PanelState& shared, SDL_Renderer* renderer) {
  const auto cell = show(debug::tile_map(shared.machine()), video::tile_size, 0, renderer);
  if (!cell) {
    return;
  }
  const board::State& state = shared.machine().state();
  const unsigned offset = video::upright_tile_offset(cell->column, cell->row);
  hint(fmt::format("Column {}, row {}\nTile   ${:02X} at ${:04X}\nColour ${:02X} at ${:04X}\nClick "
                   "to see it in memory",
                   cell->column, cell->row, state.tile_ram[offset], board::tile_ram_start + offset,
                   state.colour_ram[offset], board::colour_ram_start + offset));
  if (ImGui::IsItemClicked()) {
    shared.memory_wanted = static_cast<u16>(board::tile_ram_start + offset);
  }
}

void GraphicsPanel::choose_colour() {
  ImGui::SetNextItemWidth(-1);
  ImGui::PushStyleColor(ImGuiCol_SliderGrab, colour::edge);
  ImGui::SliderInt("##colour", &colour_, 0, video::colour_count - 1, "shown in colour $%02X",
                   ImGuiSliderFlags_NoInput);
  ImGui::PopStyleColor();
}

std::optional<GraphicsPanel::Cell> GraphicsPanel::show(const base::Image& image, unsigned cell_size,
                                                       float lines_below, SDL_Renderer* renderer) {
  texture_.resize(renderer, {static_cast<int>(image.width), static_cast<int>(image.height)});
  texture_.upload(image.pixels.data());

  const ImVec2 room = ImGui::GetContentRegionAvail();
  const ImVec2 size{static_cast<float>(image.width), static_cast<float>(image.height)};
  const float height = room.y - lines_below * ImGui::GetTextLineHeightWithSpacing();
  const float scale = std::max(1.F, std::floor(2 * std::min(room.x / size.x, height / size.y)) / 2);
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                       std::max(0.F, std::floor((room.x - size.x * scale) / 2)));
  ImGui::Image(texture_.get(), {size.x * scale, size.y * scale});
  if (!ImGui::IsItemHovered()) {
    return std::nullopt;
  }
  const ImVec2 corner = ImGui::GetItemRectMin();
  const ImVec2 mouse = ImGui::GetMousePos();
  const float side = scale * static_cast<float>(cell_size);
  const auto cell_at = [&](float offset, unsigned extent) {
    return std::min(static_cast<unsigned>(offset / side), extent / cell_size - 1);
  };
  const Cell cell{cell_at(mouse.x - corner.x, image.width),
                  cell_at(mouse.y - corner.y, image.height)};
  outline_cell(corner, side, cell.column, cell.row, colour::text);
  return cell;
}

} // namespace waka::desktop
