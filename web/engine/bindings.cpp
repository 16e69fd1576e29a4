// The engine's calls, by the names that web/src/engine/types.ts gives them.
#include "base/text.hpp"
#include "engine/classroom.hpp"
#include "engine/views.hpp"
#include "history/envelope.hpp"
#include "history/state_layout.hpp"
#include "lessons/scenes.hpp"
#include "overlay/layers.hpp"
#include "session/new_game.hpp"
#include "session/switch_table.hpp"

#include <emscripten/bind.h>

namespace waka::web {
namespace {

/// A function for embind that calls `Call`, a function or a method, and returns its error.
template <auto Call> constexpr auto guarded = nullptr;

template <class Result, class... Parameters, Result (*Call)(Parameters...)>
constexpr auto guarded<Call> =
    +[](Parameters... parameters) { return value_or_error(Call, parameters...); };

template <class Result, class Self, class... Parameters, Result (Self::*Call)(Parameters...)>
constexpr auto guarded<Call> =
    +[](Self& self, Parameters... parameters) { return value_or_error(Call, self, parameters...); };

board::Chips chips_of(const val& bytes) {
  const auto text = bytes.as<std::string>();
  history::Reader reader(base::bytes_of(text));
  const board::Chips chips = history::read_chips(reader);
  reader.expect_end();
  return chips;
}

std::shared_ptr<const board::Chips> optional_chips_of(const val& bytes) {
  return bytes.isUndefined() ? nullptr : std::make_shared<board::Chips>(chips_of(bytes));
}

game::UserProfiles profiles_of(const val& profile) {
  if (profile.isUndefined()) {
    return {};
  }
  const auto path = profile["path"].as<std::string>();
  const auto read = [&](const std::string& name) {
    for (const val& file : profile["files"]) {
      if (file["name"].as<std::string>() == name) {
        const auto bytes = file["bytes"].as<std::string>();
        return base::Bytes(bytes.begin(), bytes.end());
      }
    }
    throw InputError(base::printable(name) + " was not kept with it");
  };
  return {game::parse_profile(profile["text"].as<std::string>(), path, read), path};
}

session::Program program_of(const val& set) {
  if (set.isUndefined()) {
    return {romset::bundled_game()};
  }
  session::Program program{{.name = set["name"].as<std::string>(),
                            .title = set["title"].as<std::string>(),
                            .chips = chips_of(set["chips"]),
                            .switches = history::unpack_switches(set["switches"].as<u16>()),
                            .source = "this browser",
                            .former_chips = optional_chips_of(set["formerChips"]),
                            .parent_chips = optional_chips_of(set["parentChips"])},
                           profiles_of(set["profile"])};
  for (const val& symbol : set["symbols"]) {
    program.symbols.add_constant(symbol["name"].as<std::string>(), symbol["value"].as<u16>());
  }
  for (const val& label : set["labels"]) {
    program.symbols.add_label(label["name"].as<std::string>(), label["value"].as<u16>());
  }
  return program;
}

template <class Kind> val open(const val& set) {
  return val(std::make_shared<Kind>(program_of(set)));
}

val constants() {
  namespace control = board::control;
  const auto layer_view = [](const overlay::LayerName& each) {
    return object({{"name", each.name},
                   {"description", each.description},
                   {"atFirst", overlay::playing_layers().has(each.layer)}});
  };
  return object({
      {"framesPerSecond", board::frames_per_second},
      {"tStatesPerFrame", board::end_of_frame(1)},
      {"sampleRate", audio::sample_rate},
      {"busyLevel", lessons::busy_level},
      {"controls", object({{"up", control::up},
                           {"left", control::left},
                           {"down", control::down},
                           {"right", control::right},
                           {"coin", control::coin},
                           {"start1", control::start1},
                           {"start2", control::start2}})},
      {"layers", array(overlay::layer_names, layer_view)},
  });
}

val saved_kind(const std::string& start, const std::string& name) {
  const auto kind = history::kind_of(base::bytes_of(start), name);
  return kind ? to_js(kind == history::FileKind::State ? "state" : "replay") : val::undefined();
}

/// It is not one of the operator's, but is kept and chosen in the same way.
constexpr std::string_view sprites_switch = "sprites";

val switches(Cabinet& cabinet) {
  const session::BoardSettings settings = cabinet.session().settings();
  val all = array(session::SwitchTable(cabinet.session()).switches(), [&](const auto& dip) {
    return object({{"name", dip.name},
                   {"value", dip.read(settings.switches)},
                   {"choices", array(dip.choices, [](auto& choice) { return choice.name; })}});
  });
  all.call<void>("push", object({{"name", sprites_switch},
                                 {"value", std::to_string(settings.sprites)},
                                 {"choices", array(std::array{"6", "8"}, std::identity())}}));
  return all;
}

void set_switch(Cabinet& cabinet, const std::string& name, const std::string& value) {
  session::BoardSettings settings = cabinet.session().settings();
  if (name == sprites_switch) {
    settings.sprites = static_cast<unsigned>(base::parse_decimal(value).value_or(0));
  } else {
    session::SwitchTable(cabinet.session()).set(settings.switches, name + '=' + value);
  }
  cabinet.session().configure(settings);
}

void toggle_breakpoint(Cabinet& cabinet, u16 address) {
  debug::Workspace& workspace = cabinet.debugger().workspace();
  if (const debug::Breakpoint* breakpoint = workspace.breakpoint_at(address)) {
    workspace.remove_breakpoint(breakpoint->number);
  } else {
    workspace.add_breakpoint(workspace.text_for(address));
  }
}

void hold(Cabinet& cabinet, board::Controls held) {
  const bool cocktail = cabinet.session().settings().switches.cocktail;
  cabinet.panel().hold(cocktail ? session::on_both_sticks(held) : held);
}

void reset(Cabinet& cabinet) {
  cabinet.session().disengage();
  cabinet.session().timeline().reset();
}

void show_off(Cabinet& cabinet) {
  lessons::begin_game(cabinet.session());
  lessons::find_scene(cabinet.session(), lessons::Scene::Chase);
}

bool verify_replay(const std::string& replay) {
  session::Session session({romset::bundled_game()}, board::no_outputs, history::Keep::Log);
  session.load_replay(base::bytes_of(replay), "");
  return session.advance(history::never) == session::Stop::ReplayEnded;
}

using C = Cabinet;
using Bytes = const std::string&; // embind takes a Uint8Array for a string.

void bind_cabinet() {
  emscripten::class_<C>("Cabinet")
      .smart_ptr<std::shared_ptr<C>>("Cabinet")
      .function("info", guarded<&info_view>)
      .function("activity", guarded<+[](C& c) { return c.activity(); }>)
      .function("resume", guarded<&C::resume>)
      .function("pause", guarded<&C::pause>)
      .function("framesDue", guarded<&C::frames_due>)
      .function("advance", guarded<&C::advance>)
      .function("sound", guarded<&C::sound>)
      .function("takeNotices", guarded<&C::take_notices>)
      .function("hold", guarded<&hold>)
      .function("newGame", guarded<+[](C& c) { session::start_new_game(c.session()); }>)
      .function("showOff", guarded<&show_off>)
      .function("reset", guarded<&reset>)
      .function("returnToTitle", guarded<+[](C& c) { session::return_to_title(c.session()); }>)
      .function("switches", guarded<&switches>)
      .function("setSwitch", guarded<&set_switch>)
      .function("record", guarded<+[](C& c) { return c.high_score().record(); }>)
      .function("setRecord", guarded<+[](C& c, u32 score) { c.high_score().set_record(score); }>)
      .function("picture", guarded<&picture_view>)
      .function("drawing", guarded<&drawing_view>)
      .function("game", guarded<&game_view>)
      .function("history", guarded<&history_view>)
      .function("travel", guarded<&C::travel>)
      .function("stepFrames", guarded<&C::step_frames>)
      .function("processor", guarded<&processor_view>)
      .function("toggleBreakpoint", guarded<&toggle_breakpoint>)
      .function("command", guarded<&C::command>)
      .function("takeOutput", guarded<&C::take_output>)
      .function("worthKeeping", guarded<+[](C& c) { return c.session().worth_keeping(); }>)
      .function("saveState", guarded<+[](C& c) { return c.session().save_game(); }>)
      .function("saveReplay", guarded<+[](C& c) { return c.session().save_replay(); }>)
      .function("load", guarded<&C::load>)
      .function("prologue", guarded<+[](C& c) { return c.links().from_power_on(c.session()); }>)
      .function("setPrologue", guarded<+[](C& c, Bytes replay) {
                  c.links().set_prologue(c.session(), base::bytes_of(replay));
                }>)
      .function("link", guarded<+[](C& c) { return c.links().make(c.session()); }>)
      .function("followLink", guarded<&C::follow_link>);
}

void bind_classroom() {
  emscripten::class_<Classroom, emscripten::base<Cabinet>>("Classroom")
      .smart_ptr<std::shared_ptr<Classroom>>("Classroom")
      .function("beginGame", guarded<&Classroom::begin_game>)
      .function("findScene", guarded<&Classroom::find_scene>)
      .function("findDanger", guarded<&Classroom::find_danger>)
      .function("playOn", guarded<&Classroom::play_on>)
      .function("recentEvents", guarded<&Classroom::recent_events>)
      .function("levelSum", guarded<&Classroom::level_sum>)
      .function("levelFacts", guarded<&Classroom::level_facts>)
      .function("keepScore", guarded<&Classroom::keep_score>)
      .function("theories", guarded<&Classroom::theories>)
      .function("repeatPattern", guarded<&Classroom::repeat_pattern>)
      .function("pattern", guarded<&Classroom::pattern>);
}

} // namespace

EMSCRIPTEN_BINDINGS(engine) {
  bind_cabinet();
  bind_classroom();
  emscripten::function("constants", guarded<&constants>);
  emscripten::function("openCabinet", guarded<&open<Cabinet>>);
  emscripten::function("openClassroom", guarded<&open<Classroom>>);
  emscripten::function("savedKind", guarded<&saved_kind>);
  emscripten::function("verifyReplay", guarded<&verify_replay>);
}

} // namespace waka::web
