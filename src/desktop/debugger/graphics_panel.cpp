#include "desktop/debugger/graphics_panel.hpp"

#include "board/address_map.hpp"
#include "debug/viewers.hpp"
#include "desktop/debugger/widgets.hpp"
#include "video/sprite.hpp"

#include <fmt/core.h>

#include <cmath>

namespace waka::desktop {
namespace {

constexpr unsigned bytes_per_tile = 16;
constexpr unsigned bytes_per_sprite = 64;
constexpr unsigned pens_per_colour = 4;

void list_sprites(const board::Machine& machine) {
  const board::State& state = machine.state();
  put("sprite  at    code  colour  mirror  position", colour::faint);
  for (unsigned sprite = video::first_sprite; sprite <= video::last_sprite; ++sprite) {
    const auto address = static_cast<u16>(board::sprite_attributes_start + 2 * sprite);
    const u8 attribute = machine.peek(address);
    put(fmt::format("{:<7} {:04X}  {:02X}    {:02X}      {:02b}      {:3}, {:3}", sprite, address,
                    attribute >> 2, machine.peek(address + 1) % video::colour_count, attribute & 3,
                    state.sprite_positions[2 * sprite], state.sprite_positions[2 * sprite + 1]));
  }
}

/// A block of colour, `width` characters wide.
void swatch(u32 rgb, float width, const std::string& description) {
  ImGui::Dummy({columns(width), ImGui::GetFrameHeight()});
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), from_rgb(rgb));
  list.AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), colour::raised);
  hint(fmt::format("{}\n#{:06X}", description, rgb));
}

} // namespace

void GraphicsPanel::draw_tiles(PanelState& shared, SDL_Renderer* renderer) {
  choose_colour();
  const auto sheet = debug::tile_sheet(shared.machine().roms().graphics(), colour_);
  if (const auto cell = show(sheet, video::tile_size, 0, renderer)) {
    const unsigned code = cell->row * debug::tiles_across + cell->column;
    hint(fmt::format("Tile ${:02X}, at ${:04X} in ROM 5E", code, code * bytes_per_tile));
  }
}

void GraphicsPanel::draw_sprites(PanelState& shared, SDL_Renderer* renderer) {
  choose_colour();
  const auto sheet = debug::sprite_sheet(shared.machine().roms().graphics(), colour_);
  if (const auto cell = show(sheet, video::sprite_size, video::last_sprite + 1, renderer)) {
    const unsigned code = cell->row * debug::sprites_across + cell->column;
    hint(fmt::format("Sprite ${:02X}, at ${:04X} in ROM 5F", code, code * bytes_per_sprite));
  }
  list_sprites(shared.machine());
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

void GraphicsPanel::draw_palette(PanelState& shared) {
  const video::Graphics& graphics = shared.machine().roms().graphics();
  const video::Palette& palette = graphics.palette();
  heading("Inks, from PROM 7F");
  for (unsigned ink = 0; ink < palette.size(); ++ink) {
    swatch(palette[ink], 3.4F, fmt::format("Ink {0}, at ${0:02X} in PROM 7F", ink));
    ImGui::SameLine(0, 0);
  }
  ImGui::NewLine();
  heading("Colours, from PROM 4A");
  constexpr unsigned per_row = 4;
  for (unsigned code = 0; code < video::colour_count; ++code) {
    if (code % per_row != 0) {
      ImGui::SameLine(0, columns(1.5F));
    }
    ImGui::AlignTextToFramePadding();
    put(fmt::format("{:02X} ", code), colour::faint);
    for (unsigned pen = 0; pen < pens_per_colour; ++pen) {
      const video::Ink ink = graphics.ink(code, pen);
      ImGui::SameLine(0, 0);
      swatch(palette[ink], 2.4F,
             fmt::format("Colour ${:02X}, pen {}: ink {}, at ${:02X} in PROM 4A", code, pen, ink,
                         code * pens_per_colour + pen));
    }
  }
}

void GraphicsPanel::choose_colour() {
  ImGui::SetNextItemWidth(-1);
  ImGui::PushStyleColor(ImGuiCol_SliderGrab, colour::edge);
  ImGui::SliderInt("##colour", &colour_, 0, video::colour_count - 1, "colour $%02X",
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
  const ImVec2 low{corner.x + side * static_cast<float>(cell.column),
                   corner.y + side * static_cast<float>(cell.row)};
  ImGui::GetWindowDrawList()->AddRect(low, {low.x + side, low.y + side}, colour::accent);
  return cell;
}

} // namespace waka::desktop
