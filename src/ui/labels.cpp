#include "ui/labels.hpp"

#include "sim/players/guns.hpp"
#include "sim/players/interaction.hpp"
#include "ui/glyphs.hpp"
#include "ui/widgets.hpp"

namespace gg::ui {
namespace {

constexpr float kWidestText = 150.0f;
constexpr float kPadding = 5.0f;
constexpr Color kSeeThrough = view::with_opacity({}, 0.88f);

Vec2 in_frame(const Shown& shown, Vec2 point) {
    return view::snapped(point) - shown.moment.area().min;
}

// A panel beside a thing, on the side away from the player so that it hides neither.
Box panel_beside(const Shown& shown, Vec2 thing, const Player& player, Vec2 size) {
    constexpr float kAbove = 24.0f;
    constexpr float kBelow = 10.0f;
    constexpr float kHeroHeight = 40.0f;
    const bool above = player.position.y >= thing.y;
    const float top = above ? std::min(thing.y - kAbove, player.position.y - kHeroHeight) - size.y
                            : thing.y + kBelow;
    const Vec2 corner = in_frame(shown, {thing.x - size.x / 2, top});
    return kept_in_frame({corner, corner + size});
}

void draw_prompt(const Canvas& canvas, const Shown& shown, const Player& player) {
    constexpr float kHeadingHeight = 12.0f;
    const std::optional<std::size_t> chest = aimed_chest(shown.scene(), shown.moment.stage, player);
    if (!chest) return;

    const Device device = shown.devices[player.index];
    const std::array heading{Hint{"interact", shown.text("chest.action")}};
    const std::string description = shown.text("chest.description");
    const Vec2 words = paragraph_size(canvas, description, kWidestText);
    const Vec2 size{
        std::max(words.x, hints_width(canvas, shown, heading, device)) + 2 * kPadding + 2,
        kHeadingHeight + words.y + 2 * kPadding - 2};

    const Box panel = panel_beside(shown, shown.scene().chests[*chest].position, player, size);
    const float middle = centre_of(panel).x;
    canvas.draw_frame("panel.gold", panel, kSeeThrough);
    draw_hints(canvas, shown, heading, device, {middle, panel.min.y + kPadding + 4});
    write_paragraph(canvas, description, {middle, panel.min.y + kPadding + kHeadingHeight},
                    kWidestText, {.color = view::kMoonlit, .align = Align::Centre});
}

void draw_signs(const Canvas& canvas, const Shown& shown, const Player& player) {
    constexpr float kReadFrom = 36.0f;
    if (aimed_chest(shown.scene(), shown.moment.stage, player)) return;
    for (const Sign& sign : shown.scene().signs) {
        if (!within(sign.position, player.position, kReadFrom)) continue;
        const std::string words = shown.text(sign.text);
        const Vec2 size =
            paragraph_size(canvas, words, kWidestText) + Vec2{2 * kPadding + 2, 2 * kPadding - 1};
        const Box panel = panel_beside(shown, sign.position, player, size);
        canvas.draw_frame("panel", panel, kSeeThrough);
        write_paragraph(canvas, words, {centre_of(panel).x, panel.min.y + kPadding + 1},
                        kWidestText, {.align = Align::Centre});
    }
}

void draw_reload_bar(const Canvas& canvas, const Shown& shown, const Player& player) {
    if (player.reload_ticks == 0 || !player.weapon()) return;
    const auto total =
        static_cast<float>(weapon_kind(shown.rules(), player.weapon()->item).reload_ticks);
    const Vec2 centre = in_frame(shown, shown.moment.place_of(player)) + Vec2{0.0f, 8.0f};
    draw_bar(canvas, box_around(centre, {11.0f, 2.0f}),
             1.0f - static_cast<float>(player.reload_ticks) / total, view::kGold);
}

// Each leaps up and slows. One that would lie on another goes above it.
void draw_popups(const Canvas& canvas, const Shown& shown) {
    constexpr float kRise = 10.0f;
    constexpr float kFadeTicks = 10.0f;
    constexpr int kMostLifts = 3;
    std::vector<Box> taken;
    for (const view::Popup& popup : shown.moment.decor.popups) {
        const std::string text = shown.text(
            popup.text_id, {{"count", std::to_string(popup.count)}, {"name", popup.name}});
        const Face face = popup.bold ? Face::Bold : Face::Small;
        const float left = 1.0f - static_cast<float>(popup.age_ticks) / view::kPopupTicks;
        const Vec2 half{canvas.width_of(text, face) / 2,
                        static_cast<float>(canvas.font(face).cap_height) / 2 + 0.75f};

        Box box = box_around(
            in_frame(shown, popup.position) - Vec2{0.0f, kRise * (1 - left * left * left)}, half);
        const auto is_taken = [&] {
            return std::any_of(taken.begin(), taken.end(),
                               [&](const Box& other) { return overlap(box, other); });
        };
        for (int lift = 0; lift < kMostLifts && is_taken(); ++lift)
            box = moved(box, {0.0f, -2 * half.y - 1});
        if (is_taken()) continue;
        taken.push_back(box);

        const float opacity = static_cast<float>(view::kPopupTicks - popup.age_ticks) / kFadeTicks;
        canvas.write(text, {centre_of(box).x, box.min.y},
                     {.color = view::with_opacity(popup.color, opacity),
                      .face = face,
                      .align = Align::Centre});
    }
}

// Where to go next: the gate once it is open, and until then the nearest closed chest.
std::optional<std::pair<Vec2, std::string>> next_goal(const Scene& scene) {
    if (scene.exits.empty()) return std::nullopt;
    if (scene.gate_opened_at) return std::pair{scene.exits.front().position, "gate_small"};

    std::optional<Vec2> nearest;
    const Vec2 from = scene.players.front().position;
    for (const Chest& chest : scene.chests) {
        if (chest.opened_at ||
            (nearest && distance(*nearest, from) <= distance(chest.position, from)))
            continue;
        nearest = chest.position;
    }
    if (!nearest) return std::nullopt;
    return std::pair{*nearest, "coin"};
}

void draw_goal_arrow(const Canvas& canvas, const Shown& shown) {
    // It runs round the frame's edge, cutting the corners where the panels are.
    constexpr Vec2 kHalfTrack{228.0f, 123.0f};
    const auto goal = next_goal(shown.scene());
    if (!goal || contains(shown.moment.area(), goal->first)) return;

    const Vec2 way = normalized(in_frame(shown, goal->first) - kFrameCentre);
    const float reach = 1.0f / length({way.x / kHalfTrack.x, way.y / kHalfTrack.y});
    const float nudge = 1.5f * std::sin(shown.moment.ms() / 150.0f);
    canvas.draw({"arrow", view::Pointing{way}}, kFrameCentre + way * (reach + nudge));
    canvas.draw_centred({goal->second}, kFrameCentre + way * (reach - 13));
}

}  // namespace

void draw_labels(const Canvas& canvas, const Shown& shown) {
    draw_popups(canvas, shown);
    if (shown.scene().outcome != Outcome::Playing) return;
    draw_goal_arrow(canvas, shown);
    for (const Player& player : shown.scene().players) {
        if (!player.alive()) continue;
        draw_reload_bar(canvas, shown, player);
        draw_signs(canvas, shown, player);
        draw_prompt(canvas, shown, player);
    }
}

void draw_reticles(const Canvas& canvas, const Shown& shown) {
    const Vec2 raised{0.0f, -shown.rules().tuning.fighting.shot_height};
    for (const Player& player : shown.scene().players) {
        // The pointer is newer than the last tick, and a reticle that lagged it would feel slow.
        const bool has_pointer =
            player.index == 0 && shown.pointer && shown.devices[0] == Device::Keyboard;
        if (has_pointer) {
            canvas.draw({"reticle"}, *shown.pointer);
        } else if (player.alive() && player.controls.aim) {
            canvas.draw({"reticle"}, in_frame(shown, player.aim_point + raised));
        }
    }
}

}  // namespace gg::ui
