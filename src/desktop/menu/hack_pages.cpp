#include "base/text.hpp"
#include "desktop/menu/pages.hpp"
#include "host/files.hpp"

namespace waka::desktop {
namespace {

Row cheat_row(play::Frontend& frontend, const game::Cheat& cheat) {
  session::Session& session = frontend.session();
  const bool on = session.cheats().is_on(cheat.name);
  return {.label = cheat.title,
          .value = on_or_off(on),
          .help = "A game with a cheat sets no high score.",
          .adjust = [&frontend, &session, name = cheat.name, on](int) {
            frontend.notices().attempt([&] { session.cheats().set(session, name, !on); });
          }};
}

} // namespace

Page Pages::hacks() {
  return {
      "Cheats and patches", [this] {
        Rows rows;
        for (const game::Cheat& cheat : session::Cheats::offered(frontend_.session())) {
          rows.push_back(cheat_row(frontend_, cheat));
        }
        const auto& patches = frontend_.machine_options().patches;
        const std::filesystem::path near =
            patches.empty() ? host::from_utf8(frontend_.session().set().source) : patches.back();
        rows.push_back({.label = "Apply a patch",
                        .help = "IPS or BPS. The game restarts. Your ROM files are not changed.",
                        .activate =
                            [this, folder = absolute("." / near).parent_path()] {
                              menu_.push(browser(folder, Wanted::Patch));
                            },
                        .leads_on = true});
        for (std::size_t index = 0; index < patches.size(); ++index) {
          rows.push_back({.label = base::printable(host::to_utf8(patches[index].filename())),
                          .value = "Remove",
                          .help = "The game restarts without it.",
                          .activate = [this, index] {
                            if (frontend_.remove_patch(index)) {
                              menu_.close();
                            }
                          }});
        }
        return rows;
      }};
}

} // namespace waka::desktop
