#include "sim/world/night.hpp"
#include "ui/glyphs.hpp"
#include "ui/hud.hpp"
#include "ui/labels.hpp"
#include "ui/screens.hpp"

namespace gg::ui {
namespace {

// The ending waits this long, so that a death is seen, and so that a button that was being
// hammered at the time does not skip it.
constexpr std::int32_t kEndingDelayTicks = 40;

std::int32_t ticks_since_end(const Scene& scene) {
    return scene.tick - scene.ended_at.value_or(scene.tick);
}

std::string_view ending_of(const Shown& shown) {
    if (shown.scene().outcome == Outcome::Won) return "won";
    return ticks_to_dawn(shown.scene(), shown.moment.stage.level) == 0 ? "dawn" : "died";
}

void draw_ending(const Canvas& canvas, const Shown& shown) {
    constexpr Box kPanel{{140.0f, 164.0f}, {340.0f, 226.0f}};
    const Scene& scene = shown.scene();
    const bool won = scene.outcome == Outcome::Won;
    const std::int32_t age = ticks_since_end(scene);
    dim_frame(canvas, 0.5f * std::min(1.0f, static_cast<float>(age) / kEndingDelayTicks));
    if (age < kEndingDelayTicks) return;

    const std::string_view ending = ending_of(shown);
    canvas.write(shown.text(fmt::format("ending.{}.title", ending)), {kFrameCentre.x, 52.0f},
                 {.color = won ? view::kGold : view::kBone,
                  .face = Face::Bold,
                  .align = Align::Centre,
                  .lower = won ? view::kAmber : view::kRed,
                  .scale = 3});
    canvas.write(shown.text(fmt::format("ending.{}.words", ending)), {kFrameCentre.x, 84.0f},
                 {.align = Align::Centre});

    const std::array<std::pair<std::string_view, std::string>, 4> figures{{
        {"ending.gold", std::to_string(gold_carried(scene))},
        {"ending.chests", std::to_string(scene.chests_opened)},
        {"ending.kills", std::to_string(scene.kills)},
        {"ending.time", clock_text(shown, scene.ended_at.value_or(scene.tick))},
    }};
    canvas.draw_frame(won ? "panel.gold" : "panel", kPanel);
    const float column = (size_of(kPanel).x - 8) / figures.size();
    Vec2 at = kPanel.min + Vec2{4 + column / 2, 10.0f};
    for (const auto& [text_id, figure] : figures) {
        canvas.write(shown.text(text_id), at, {.color = view::kMoonlit, .align = Align::Centre});
        canvas.write(figure, at + Vec2{0.0f, 10.0f},
                     {.color = view::kGold,
                      .face = Face::Bold,
                      .align = Align::Centre,
                      .lower = view::kAmber});
        at.x += column;
    }
    const std::array hints{Hint{"retry", shown.text("ending.retry")},
                           Hint{"pause", shown.text("ending.menu")}};
    draw_hints(canvas, shown, hints, shown.devices[0], {kFrameCentre.x, kPanel.max.y - 16});
}

class PlayScreen : public Screen {
public:
    Requests handle(const Gesture& gesture, const Shown& shown) override {
        const bool playing = shown.scene().outcome == Outcome::Playing;
        if (gesture.kind == Gesture::Pause || (gesture.kind == Gesture::Interrupt && playing)) {
            return {MakeSound{"menu.accept"}, OpenScreen{pause_screen()}};
        }
        if (gesture.kind == Gesture::Bag && playing &&
            shown.scene().players[gesture.player].alive()) {
            return {MakeSound{"menu.accept"}, OpenScreen{bag_screen(gesture.player)}};
        }

        // The retry key also reloads, so even it waits a little.
        const std::int32_t age = ticks_since_end(shown.scene());
        if (gesture.kind == Gesture::Retry && age >= kEndingDelayTicks / 3) return {RestartLevel{}};
        if (gesture.kind == Gesture::Accept && age >= kEndingDelayTicks) return {RestartLevel{}};
        return {};
    }

    std::vector<Box> draw_in_world(const Canvas& canvas, const Shown& shown) const override {
        return draw_labels(canvas, shown);
    }

    void draw(const Canvas& canvas, const Shown& shown) const override {
        draw_hud(canvas, shown);
        if (shown.scene().outcome == Outcome::Playing) {
            draw_reticles(canvas, shown);
        } else {
            draw_ending(canvas, shown);
        }
    }

    bool lets_game_run() const override { return true; }
    bool takes_clicks() const override { return false; }
};

}  // namespace

std::shared_ptr<Screen> play_screen() {
    return std::make_shared<PlayScreen>();
}

}  // namespace gg::ui
