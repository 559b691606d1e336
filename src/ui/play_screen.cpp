#include "ui/ending.hpp"
#include "ui/hud.hpp"
#include "ui/labels.hpp"
#include "ui/pointers.hpp"
#include "ui/screens.hpp"
#include "ui/widgets.hpp"

namespace gg::ui {
namespace {

class PlayScreen : public Screen {
public:
    Requests handle(const Gesture& gesture, const Shown& shown) override {
        const bool playing = outcome_of(shown.game) == Outcome::Playing;
        if (gesture.kind == Gesture::Pause || (gesture.kind == Gesture::Interrupt && playing))
            return {MakeSound{"menu.accept"}, OpenScreen{pause_screen(!gesture.seated)}};
        if (!playing) return handle_ending(gesture, shown);

        const std::vector<Player>& players = shown.scene().players;
        const bool can_rummage = shown.scene().outcome == Outcome::Playing &&
                                 gesture.player < std::ssize(players) &&
                                 players[gesture.player].alive();
        if (gesture.kind == Gesture::Bag && can_rummage)
            return {MakeSound{"menu.accept"}, OpenScreen{bag_screen(gesture.player)}};
        return {};
    }

    std::vector<Box> draw_in_world(const Canvas& canvas, const Shown& shown) const override {
        return draw_labels(canvas, shown);
    }

    void draw(const Canvas& canvas, const Shown& shown) const override {
        constexpr float kFadeInTicks = 20.0f;
        draw_hud(canvas, shown);
        if (shown.scene().outcome == Outcome::Playing) {
            draw_reticles(canvas, shown);
            const float age = static_cast<float>(shown.scene().tick) / kFadeInTicks;
            if (shown.game.tick > shown.scene().tick && age < 1.0f) dim_frame(canvas, 1.0f - age);
        } else if (is_in_epilogue(shown) && !skips_epilogue_) {
            draw_epilogue(canvas, shown);
        } else {
            draw_ending(canvas, shown);
        }
    }

    bool lets_game_run() const override { return true; }
    bool takes_clicks() const override { return false; }

private:
    Requests handle_ending(const Gesture& gesture, const Shown& shown) {
        const std::int32_t age = ticks_since_end(shown.scene());
        // The retry key also reloads, so even it waits a little; the button that fires waits
        // longest.
        const bool goes_on = (gesture.kind == Gesture::Retry && age >= kEndingDelayTicks / 3) ||
                             (gesture.kind == Gesture::Accept && age >= kEndingDelayTicks) ||
                             (gesture.kind == Gesture::Click && age >= 3 * kEndingDelayTicks);
        if (!goes_on) return {};
        if (is_in_epilogue(shown) && !std::exchange(skips_epilogue_, true)) return {};
        return {RestartLevel{}};
    }

    bool skips_epilogue_ = false;
};

}  // namespace

std::shared_ptr<Screen> play_screen() {
    return std::make_shared<PlayScreen>();
}

}  // namespace gg::ui
