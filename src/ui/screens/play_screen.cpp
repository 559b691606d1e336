#include "ui/hud/hud.hpp"
#include "ui/hud/indicators.hpp"
#include "ui/hud/tip_panel.hpp"
#include "ui/hud/world_labels.hpp"
#include "ui/online/online_hud.hpp"
#include "ui/screen.hpp"
#include "ui/screens/ending.hpp"
#include "ui/shift/shift_prompts.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

class PlayScreen : public Screen {
public:
    Requests handle(const UiEvent& event, const UiContext& ctx) override {
        shift_prompts_.handle(event);
        const bool playing = outcome_of(ctx.game) == Outcome::Playing;
        // An online game would run on behind a menu that nobody asked for.
        const bool interrupts = event.kind == UiEvent::Interrupt && playing && !ctx.is_online();
        if (event.kind == UiEvent::Pause || interrupts)
            return {PlayUiSound{"menu.accept"}, OpenScreen{pause_screen(!event.from_player)}};
        if (!playing) return handle_ending(event, ctx);

        const std::vector<Player>& players = ctx.scene().players;
        const bool can_act = ctx.scene().outcome == Outcome::Playing &&
                             event.player < std::ssize(players) && ctx.is_local(event.player) &&
                             players[event.player].alive();
        if (event.kind == UiEvent::Mark && can_act && !ctx.has_one_player())
            return {Command{MarkSpot{event.player, reticle_point(ctx, players[event.player])}}};
        if (event.kind == UiEvent::Bag && can_act)
            return {PlayUiSound{"menu.accept"}, OpenScreen{bag_screen(event.player)}};
        return {};
    }

    Requests after_tick(const Events& events, const UiContext& ctx) override {
        tips_.after_tick(events, ctx);
        return shift_prompts_.after_tick(events, ctx);
    }

    std::vector<Box> draw_in_world(const Canvas& canvas, const UiContext& ctx) const override {
        return draw_world_labels(canvas, ctx, goal_arrow_,
                                 tip_panel_.place(canvas, ctx, tips_, goal_arrow_.area()));
    }

    void draw(const Canvas& canvas, const UiContext& ctx) const override {
        constexpr float kFadeInTicks = 20.0f;
        if (ctx.scene().outcome == Outcome::Playing) tip_panel_.draw(canvas, ctx, tips_);
        draw_hud(canvas, ctx);
        if (ctx.scene().outcome == Outcome::Playing) {
            shift_prompts_.draw(canvas, ctx);
            draw_reticles(canvas, ctx);
            const float age = static_cast<float>(ctx.scene().tick) / kFadeInTicks;
            if (ctx.game.tick > ctx.scene().tick && age < 1.0f) dim_frame(canvas, 1.0f - age);
        } else if (is_in_epilogue(ctx) && !skips_epilogue_) {
            draw_epilogue(canvas, ctx);
        } else {
            draw_ending(canvas, ctx);
        }
        draw_online_banner(canvas, ctx);
    }

    bool lets_game_run() const override { return true; }
    bool captures_pointer() const override { return false; }

private:
    Requests handle_ending(const UiEvent& event, const UiContext& ctx) {
        const std::int32_t age = ticks_since_end(ctx.scene());
        // The retry key also reloads, so even it is ignored at first. The fire button is ignored
        // for longest.
        const bool advances = (event.kind == UiEvent::Retry && age >= kEndingDelayTicks / 3) ||
                              (event.kind == UiEvent::Accept && age >= kEndingDelayTicks) ||
                              (event.kind == UiEvent::Click && age >= 3 * kEndingDelayTicks);
        if (!advances) return {};
        if (is_in_epilogue(ctx) && !std::exchange(skips_epilogue_, true)) return {};
        if (ctx.is_guest()) return {};
        if (ctx.game.mode != Mode::Campaign) return {RestartLevel{}};
        if (can_play_on(ctx.game)) return {RetryFromCheckpoint{}};
        if (ctx.is_online()) return {RestartLevel{}};
        return {GoToTitle{}};
    }

    bool skips_epilogue_ = false;
    ShiftPrompts shift_prompts_;
    Tips tips_;
    // Drawing moves these two.
    mutable TipPanel tip_panel_;
    mutable GoalArrow goal_arrow_;
};

}  // namespace

std::shared_ptr<Screen> play_screen() {
    return std::make_shared<PlayScreen>();
}

}  // namespace gg::ui
