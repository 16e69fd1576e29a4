// `waka run --overlay`
#include "base/error.hpp"
#include "cli/run_extension.hpp"
#include "overlay/overlay.hpp"
#include "overlay/render.hpp"

#include <fmt/core.h>

namespace waka::cli {
namespace {

constexpr u64 default_overlay_scale = 3;

class OverlayExtension : public RunExtension {
public:
  void declare(Command run) override {
    run.flag("--overlay", overlay_, "Show why each ghost turns; enlarges the screenshot");
    run.option("--layers", layer_list_, "LIST",
               "Only some of targets,aiming,junctions,paths,state,scent,pilot");
    run.option("--overlay-scale", scale_, "N", "How many times to enlarge it; 3 unless given")
        .between(1, 12);
  }

  bool wanted() const override { return overlay_ || !layer_list_.empty() || scale_; }

  void open_window(play::Opening& opening) override {
    in_window_ = opening.overlay = true;
    if (!layer_list_.empty()) {
      opening.layers = overlay::parse_layers(layer_list_);
    }
  }

  void start(Session& session) override {
    if (!overlay_) {
      throw UsageError("--layers and --overlay-scale need --overlay");
    }
    if (session.options().screenshot.empty() && !in_window_) {
      throw UsageError("--overlay is drawn on a screenshot; add --screenshot FILE.png");
    }
    if (!layer_list_.empty()) {
      layers_ = overlay::parse_layers(layer_list_);
    }
  }

  std::optional<base::Image> screenshot(Session& session) override {
    const board::Machine machine = session.timeline().portrait();
    return overlay::render(annotations(session), base::upright_image(machine),
                           static_cast<float>(scale_.value_or(default_overlay_scale)));
  }

private:
  overlay::DisplayList annotations(Session& session) const {
    const auto& profile = session.profile();
    if (const auto lack = game::why_no_ghosts(profile.get())) {
      fmt::print(stderr, "waka: warning: {}\n", *lack);
      return {.bounds = {0, 0, video::upright_width, video::upright_height}};
    }
    game::Journal journal(profile);
    journal.follow(session.timeline());
    return overlay::draw({*profile, session.timeline().state(), journal.notes(), layers_,
                          session.pilot_notes ? &*session.pilot_notes : nullptr});
  }

  bool overlay_ = false;
  bool in_window_ = false;
  std::string layer_list_;
  std::optional<u64> scale_;
  overlay::Layers layers_;
};

} // namespace

std::unique_ptr<RunExtension> overlay_extension() {
  return std::make_unique<OverlayExtension>();
}

} // namespace waka::cli
