// The command that switches cheats.
#include "debug/console/command.hpp"
#include "debug/words.hpp"

#include <fmt/core.h>

namespace waka::debug {
namespace {

void switch_cheat(Console& console, std::string_view arguments) {
  session::Session& session = console.session();
  const auto [name, state] = first_word(arguments);
  if (!state.empty() && state != "on" && state != "off") {
    throw InputError("write it as 'cheat NAME', or 'cheat NAME off'");
  }
  if (!name.empty()) {
    session.cheats().set(session, name, state != "off");
    session.timeline().discard_future(); // It would go on as it did before the switch.
    session.cheats().patch_chips(session);
  }
  for (const game::Cheat& cheat : session::Cheats::offered(session)) {
    console.say(fmt::format("{:<4}{:<16} {}", session.cheats().is_on(cheat.name) ? "on" : "off",
                            cheat.name, cheat.title));
  }
  if (session::Cheats::offered(session).empty()) {
    console.say("No cheats are known for this program");
  }
}

} // namespace

ConsoleCommands cheat_commands() {
  return {{"cheat", "", "[NAME [off]]", "List the profile's cheats, or switch one", switch_cheat}};
}

} // namespace waka::debug
