#include "desktop/gui/theme.hpp"

#include "desktop/platform/sdl.hpp"
#include "host/files.hpp"

#include <array>
#include <cmath>
#include <filesystem>
#include <initializer_list>
#include <string>
#include <vector>

namespace waka::desktop {
namespace {

using FontNames = std::initializer_list<const char*>;

constexpr std::array system_font_folders{"/usr/share/fonts/truetype/dejavu/",
                                         "/usr/share/fonts/dejavu-sans-fonts/",
                                         "/usr/share/fonts/dejavu-sans-mono-fonts/",
                                         "/usr/share/fonts/dejavu/",
                                         "/usr/share/fonts/TTF/",
                                         "/usr/share/fonts/truetype/",
                                         "/System/Library/Fonts/Supplemental/",
                                         "/System/Library/Fonts/",
                                         "C:/Windows/Fonts/"};

/// Latin with its accents, Greek, Cyrillic, dashes and arrows, in pairs of first and last.
constexpr std::array<ImWchar, 9> glyph_ranges{0x0020, 0x017F, 0x0391, 0x045F, 0x2013,
                                              0x2026, 0x2190, 0x2193, 0};

/// The self-contained packages bring their own fonts.
std::vector<std::string> font_folders() {
  std::vector<std::string> folders(system_font_folders.begin(), system_font_folders.end());
  if (const Owned<char> base(SDL_GetBasePath()); base) {
    folders.push_back(std::string(base.get()) + "fonts/");
    folders.push_back(std::string(base.get()) + "../share/waka/fonts/");
  }
  return folders;
}

ImFont* add_font(ImFontAtlas& atlas, FontNames names, float pixels) {
  ImFontConfig config;
  config.SizePixels = std::round(pixels);
  config.OversampleH = 1;
  config.PixelSnapH = true;
  config.RasterizerMultiply = 1.15F;
  for (const char* name : names) {
    for (const std::string& folder : font_folders()) {
      std::error_code unreadable;
      if (std::filesystem::is_regular_file(host::from_utf8(folder + name), unreadable)) {
        return atlas.AddFontFromFileTTF((folder + name).c_str(), config.SizePixels, &config,
                                        glyph_ranges.data());
      }
    }
  }
  return atlas.AddFontDefault(&config);
}

} // namespace

Fonts add_fonts(ImFontAtlas& atlas, float scale) {
  const FontNames fixed{"DejaVuSansMono.ttf", "Menlo.ttc", "consola.ttf"};
  const FontNames plain{"DejaVuSans.ttf", "Verdana.ttf", "verdana.ttf"};
  const FontNames bold{"DejaVuSans-Bold.ttf", "Verdana Bold.ttf", "verdanab.ttf"};
  return {.code = add_font(atlas, fixed, 14 * scale),
          .small = add_font(atlas, plain, 15 * scale),
          .body = add_font(atlas, plain, 19 * scale),
          .title = add_font(atlas, bold, 24 * scale)};
}

void apply_theme(ImGuiStyle& style) {
  const auto paint = [&](ImU32 colour, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) {
      style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
    }
  };
  paint(colour::panel, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_ScrollbarBg, ImGuiCol_TitleBg,
                        ImGuiCol_MenuBarBg});
  paint(colour::raised, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_Tab,
                         ImGuiCol_TitleBgActive, ImGuiCol_TableHeaderBg, ImGuiCol_Separator});
  paint(colour::edge,
        {ImGuiCol_Border, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
         ImGuiCol_ButtonActive, ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive, ImGuiCol_TabHovered,
         ImGuiCol_TabActive, ImGuiCol_ScrollbarGrab});
  paint(colour::text, {ImGuiCol_Text});
  paint(colour::faint, {ImGuiCol_TextDisabled});
  paint(colour::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
  style.FrameRounding = 3;
  style.ScrollbarSize = 10;
  // The software renderer does not filter the textures of triangles.
  style.AntiAliasedLinesUseTex = false;
}

} // namespace waka::desktop
