#include "desktop/debugger/palette_panel.hpp"

#include "desktop/debugger/easel.hpp"
#include "desktop/debugger/widgets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace waka::desktop {
namespace {

/// Every level of each of red, green and blue, with the other two as they are.
void mix_ink(PanelState& shared, unsigned ink) {
  constexpr std::array names{"Red", "Green", "Blue"};
  const u8 byte = shared.machine().roms().chips().graphics.palette.at(ink);
  for (std::size_t part = 0; part < names.size(); ++part) {
    ImGui::AlignTextToFramePadding();
    put(fmt::format("{:<6}", names.at(part)), colour::faint);
    debug::InkLevels levels = debug::levels_of(byte);
    for (unsigned& level = levels.at(part) = 0; level <= debug::brightest_levels.at(part);
         ++level) {
      ImGui::SameLine(0, 0);
      if (swatch(debug::rgb_of(levels), 3.4F, fmt::format("{} {}", names.at(part), level),
                 debug::palette_byte(levels) == byte)) {
        shared.command(fmt::format("paint ink {} {}", ink, fmt::join(levels, ",")));
      }
    }
  }
}

void choose_ink(PanelState& shared, unsigned code, unsigned pen) {
  const video::Graphics& graphics = shared.machine().roms().graphics();
  for (unsigned ink = 0; ink < graphics.palette().size(); ++ink) {
    if (ink % 8 != 0) {
      ImGui::SameLine(0, 0);
    }
    if (swatch(graphics.palette()[ink], 3.4F, fmt::format("Ink {}", ink),
               ink == graphics.ink(code, pen))) {
      shared.command(fmt::format("paint colour ${:02X} {} {}", code, pen, ink));
      ImGui::CloseCurrentPopup();
    }
  }
}

/// A swatch that is marked if its byte is changed, and that opens `edit` when it is clicked.
void editable_swatch(PanelState& shared, patch::Place place, u32 rgb, float width,
                     const std::string& description, const auto& edit) {
  const std::string id = describe(place);
  const auto original = shared.debugger().patcher().original_at(place);
  if (swatch(rgb, width,
             original ? fmt::format("{}; it was ${:02X}", description, *original) : description,
             original.has_value())) {
    ImGui::OpenPopup(id.c_str());
  }
  if (begin_popup(id.c_str())) {
    edit();
    ImGui::EndPopup();
  }
}

} // namespace

void draw_palette(PanelState& shared) {
  const video::Graphics& graphics = shared.machine().roms().graphics();
  const video::Palette& palette = graphics.palette();
  heading("Palette (PROM 7F): 16 inks");
  const float room = ImGui::GetContentRegionAvail().x / columns(1);
  const float ink_width = std::min(3.4F, room / static_cast<float>(palette.size()));
  for (unsigned ink = 0; ink < palette.size(); ++ink) {
    editable_swatch(shared, {patch::Area::Palette, static_cast<u16>(ink)}, palette[ink], ink_width,
                    fmt::format("Ink {0}, at ${0:02X} in PROM 7F", ink),
                    [&] { mix_ink(shared, ink); });
    ImGui::SameLine(0, 0);
  }
  ImGui::NewLine();
  heading("Lookup table (PROM 4A): 4 pens a colour");
  const unsigned per_row = room >= 55 ? 4 : 2;
  for (unsigned code = 0; code < video::colour_count; ++code) {
    if (code % per_row != 0) {
      ImGui::SameLine(0, columns(1.5F));
    }
    ImGui::AlignTextToFramePadding();
    put(fmt::format("{:02X} ", code), colour::faint);
    for (unsigned pen = 0; pen < debug::pen_count; ++pen) {
      const video::Ink ink = graphics.ink(code, pen);
      const patch::Place place = debug::place_of_pen(code, pen);
      ImGui::SameLine(0, 0);
      editable_swatch(shared, place, palette[ink], 2.4F,
                      fmt::format("Colour ${:02X}, pen {}: ink {}, at ${:02X} in PROM 4A", code,
                                  pen, ink, place.offset),
                      [&] { choose_ink(shared, code, pen); });
    }
  }
  ImGui::Spacing();
  put_wrapped("Each pixel of a tile or a sprite is a pen, 0 to 3, and its colour code gives each "
              "pen an ink. Click a swatch to change it.");
}

} // namespace waka::desktop
