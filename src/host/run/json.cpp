#include "host/run/json.hpp"

#include <nlohmann/json.hpp>

namespace waka::host {
namespace {

using Json = nlohmann::ordered_json;

std::string line_of(const Json& object) {
  return object.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

void set_tile(Json& object, game::Tile tile) {
  object["col"] = tile.column;
  object["row"] = tile.row;
}

Json level_object(const game::LevelTally& tally, bool judged) {
  return {{"level", tally.level()},
          {"frames", tally.frames()},
          {"points", tally.points()},
          {"perfect", judged ? Json(tally.perfect()) : Json()},
          {"missed", judged ? Json(tally.missed().points) : Json()}};
}

} // namespace

std::string summary_line(const session::Session& session, const session::LevelLog& levels) {
  const board::State& state = session.state();
  Json summary{
      {"set", session.set().name}, {"frames", state.frames_done()}, {"t_states", state.now()}};
  if (const auto& profile = session.profile()) {
    const game::Status status = game::read_status(*profile, state);
    summary["game"] = {{"level", status.level}, {"score", status.score}, {"lives", status.lives}};
    summary["points"] = levels.points(status.turn).value_or(status.score);
    summary["levels"] = Json::array();
    for (const session::LevelLog::Cleared& cleared : levels.cleared()) {
      summary["levels"].push_back(level_object(cleared.tally, profile->points.has_value()));
    }
  }
  if (session.timeline().standing() == history::Standing::Clean) {
    summary["clean"] = true;
  }
  return line_of(summary);
}

std::string decision_line(const game::Profile& profile, u64 frame, const game::Decision& decision) {
  thread_local Json line; // Making its keys anew would take longer than running the frame.
  line["frame"] = frame;
  line["ghost"] = profile.ghosts[decision.ghost].name;
  line["mode"] = name_of(decision.reason);
  set_tile(line["origin"], decision.origin);
  if (decision.target) {
    set_tile(line["target"], *decision.target);
  } else {
    line["target"] = nullptr;
  }
  line["heading"] = name_of(decision.heading);
  line["chosen"] = name_of(decision.chosen);
  return line_of(line);
}

} // namespace waka::host
