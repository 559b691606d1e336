#include "ui/labels.hpp"

#include "sim/players/guns.hpp"
#include "ui/label_layout.hpp"
#include "ui/lettering.hpp"
#include "ui/pointers.hpp"
#include "ui/prompts.hpp"
#include "ui/widgets.hpp"

namespace gg::ui {
namespace {

// The hotbar, the ammo and the goal.
constexpr std::array kHudCorners{Box{{0.0f, 232.0f}, {210.0f, 270.0f}},
                                 Box{{380.0f, 238.0f}, {480.0f, 270.0f}},
                                 Box{{384.0f, 0.0f}, {480.0f, 54.0f}}};

// How long each item box will stay open, or has still to cool.
void draw_box_timers(const Canvas& canvas, const Shown& shown) {
    for (const Chest& chest : shown.scene().chests) {
        if (!chest.box || chest.state == ChestState::Closed) continue;
        const bool open = chest.state == ChestState::Open;
        const std::int32_t total =
            std::max(1, open ? chest.box->open_ticks : chest.box->cooldown_ticks);
        const float passed = fraction(shown.scene().tick - chest.changed_at, total);
        draw_bar(canvas,
                 box_around(shown.in_frame(chest.position) - Vec2{0.0f, 26.0f}, {11.0f, 2.0f}),
                 open ? 1.0f - passed : passed, open ? view::kRot : view::kStone);
    }
}

// One bar under her feet, for whatever she is waiting on.
void draw_progress(const Canvas& canvas, const Shown& shown, const Player& player) {
    constexpr std::int32_t kLongerThanATap = 8;
    const Tuning& tuning = shown.rules().tuning;
    // In company her number is there, and the bar goes below it.
    const Vec2 below{0.0f, shown.has_one_player() ? 8.0f : 13.0f};
    const Box box =
        box_around(shown.in_frame(shown.moment.place_of(player)) + below, {11.0f, 2.0f});

    if (player.flying()) {
        draw_bar(canvas, box, fraction(player.fuel, tuning.jetpack.most_fuel), view::kAmber);
    } else if (!player.weapon()) {
        return;
    } else if (player.interact_ticks > kLongerThanATap &&
               player.interact_ticks < tuning.guns.drop_hold_ticks) {
        draw_bar(canvas, box, fraction(player.interact_ticks, tuning.guns.drop_hold_ticks),
                 view::kRed);
    } else if (player.reload_ticks > 0) {
        draw_bar(canvas, box,
                 1.0f - fraction(player.reload_ticks,
                                 weapon_kind(shown.rules(), player.weapon()->item).reload_ticks),
                 view::kGold);
    }
}

void draw_revival(const Canvas& canvas, const Shown& shown, const Player& player) {
    draw_bar(canvas, box_around(shown.in_frame(player.position) + Vec2{0.0f, 8.0f}, {14.0f, 2.5f}),
             fraction(player.revive_ticks, shown.rules().modes.company.revive_ticks), view::kRot);
    canvas.write(shown.text("hud.revive"), shown.in_frame(player.position) + Vec2{0.0f, 13.0f},
                 {.color = view::kRot, .align = Align::Centre});
}

// Each leaps up and slows. One that would lie on another goes above it.
void draw_popups(const Canvas& canvas, const Shown& shown, std::vector<Box>& taken) {
    constexpr float kRise = 10.0f;
    constexpr float kFadeTicks = 10.0f;
    constexpr int kMostLifts = 3;
    for (const view::Popup& popup : shown.moment.decor.popups) {
        const std::string text = shown.text(
            popup.text_id, {{"count", std::to_string(popup.count)}, {"name", popup.name}});
        const Face face = popup.bold ? Face::Bold : Face::Small;
        const float left = 1.0f - fraction(popup.age_ticks, view::kPopupTicks);
        const Vec2 half{canvas.width_of(text, face) / 2,
                        static_cast<float>(canvas.font(face).cap_height) / 2 + 0.75f};

        Box box = box_around(
            shown.in_frame(popup.position) - Vec2{0.0f, kRise * (1 - left * left * left)}, half);
        for (int lift = 0; lift < kMostLifts && overlaps_any(box, taken); ++lift)
            box = moved(box, {0.0f, -2 * half.y - 1});
        if (overlaps_any(box, taken)) continue;
        taken.push_back(box);

        const float opacity = static_cast<float>(view::kPopupTicks - popup.age_ticks) / kFadeTicks;
        canvas.write(text, {centre_of(box).x, box.min.y},
                     {.color = view::with_opacity(popup.color, opacity),
                      .face = face,
                      .align = Align::Centre});
    }
}

// In order of importance, since each takes room from those after it.
void draw_labels_of_play(const Canvas& canvas, const Shown& shown, std::vector<Box>& taken) {
    draw_goal_arrow(canvas, shown);
    draw_box_timers(canvas, shown);
    draw_prices(canvas, shown, taken);
    // Words are kept in the frame, so those about something outside it would stick to its edge.
    const auto is_in_view = [&](Vec2 place) { return contains(shown.moment.area(), place); };
    bool prompted = false;
    for (const Player& player : shown.scene().players) {
        if (player.alive()) {
            draw_number(canvas, shown, player);
            draw_progress(canvas, shown, player);
            if (is_in_view(player.position))
                prompted = draw_prompt(canvas, shown, player, taken) || prompted;
        } else if (player.absent() || shown.scene().terms.rivalry) {
            continue;
        } else if (!is_in_view(player.position)) {
            draw_fallen_arrow(canvas, shown, player);
        } else if (shown.scene().terms.together) {
            draw_revival(canvas, shown, player);
        }
    }
    for (const Sign& sign : shown.scene().signs) {
        if (!is_in_view(sign.position)) continue;
        if (!sign.control.empty()) {
            draw_lesson(canvas, shown, sign, taken);
        } else if (!prompted) {
            draw_sign(canvas, shown, sign, taken);
        }
    }
    for (const Label& label : lay_out_loot_labels(canvas, shown, taken))
        canvas.write(label.text, label.box.min + Vec2{1.0f, 1.0f});
}

}  // namespace

std::vector<Box> draw_labels(const Canvas& canvas, const Shown& shown) {
    std::vector<Box> taken = boxes_to_keep_clear(shown);
    taken.insert(taken.end(), kHudCorners.begin(), kHudCorners.end());
    const std::ptrdiff_t not_words = std::ssize(taken);
    if (shown.scene().outcome == Outcome::Playing) draw_labels_of_play(canvas, shown, taken);

    // A number belongs just over whoever was hit, so it keeps clear only of other words.
    taken.erase(taken.begin(), taken.begin() + not_words);
    draw_popups(canvas, shown, taken);
    return taken;
}

}  // namespace gg::ui
