#pragma once

#include "desktop/menu/menu.hpp"
#include "play/frontend.hpp"

#include <filesystem>

namespace waka::desktop {

/// What the menu offers. It must outlive the pages that it makes.
class Pages {
public:
  /// `perform` does what an action's key would.
  Pages(play::Frontend& frontend, Menu& menu, std::function<void(play::Action)> perform)
      : frontend_(frontend), menu_(menu), perform_(std::move(perform)) {}

  Page main();

  /// Asks whether to resume the kept game.
  Page offer();

private:
  using Settings = play::Settings;

  /// What the file browser was opened for.
  enum class Wanted { Set, Save, Patch };

  // game_pages.cpp
  Page switches();
  Page states();
  Page ghosts();
  Row resumer(std::string label);
  Row controls_link();
  Row link(std::string label, Page (Pages::*page)(), std::string help = {});
  Row command(play::Action action, std::string label, std::string help = {});
  Row cabinet_switch(play::Action action, board::Controls which, std::string help);

  // file_pages.cpp
  Page sets();
  Page browser(const std::filesystem::path& folder, Wanted wanted);
  Row opener(std::string label, const std::string& rom, const std::string& set);

  // hack_pages.cpp
  Page hacks();

  // practice_pages.cpp
  Page practice_page();
  Page patterns();
  Page records();
  Row level_picker(std::string label, std::string help, void (play::Frontend::*start)(unsigned));
  Row record_row(const practice::Record& record, std::size_t place);

  // settings_pages.cpp
  Page controls();
  Page video();
  Page sound();
  Row flag(std::string label, bool Settings::* member, std::string help);
  Row number(std::string label, int Settings::* member, play::Range range, int step,
             const std::string& unit, std::string help);
  template <class Enum>
  Row choice(const std::string& label, Enum Settings::* member,
             const std::vector<std::string>& names, const std::string& help);

  play::Frontend& frontend_;
  Menu& menu_;
  std::function<void(play::Action)> perform_;
  unsigned level_ = 1;
};

inline std::string on_or_off(bool on) {
  return on ? "On" : "Off";
}

} // namespace waka::desktop
