#include "app/states/replay_state.hpp"

#include <algorithm>

#include "ui/screens/menus.hpp"

namespace gg::app {

std::shared_ptr<ui::Screen> ReplayState::make_screen() {
    return ui::replay_screen();
}

void ReplayState::step() {
    if (!player_.step()) is_paused_ = true;
}

void ReplayState::execute(const ui::Request& request, Frontend& /*frontend*/) {
    const auto* const control = std::get_if<ui::ControlReplay>(&request);
    if (!control) return;
    speed_ = control->speed;
    is_paused_ = control->paused;

    const std::int64_t tick = std::clamp<std::int64_t>(control->tick, 0, player_.length());
    // A single tick is played rather than skipped, so that its effects and sounds appear.
    if (tick == player_.position() + 1) {
        step();
    } else if (tick != player_.position()) {
        player_.seek(tick);
    }
}

void ReplayState::fill_ui_context(ui::UiContext& ctx) const {
    ctx.allows_joining = false;
    if (is_paused_) ctx.render_state.interpolation = 1.0f;
    ctx.playback = {.tick = static_cast<std::int32_t>(player_.position()),
                    .last_tick = static_cast<std::int32_t>(player_.length()),
                    .speed = speed_,
                    .paused = is_paused_,
                    .approximate = player_.approximate()};
}

}  // namespace gg::app
