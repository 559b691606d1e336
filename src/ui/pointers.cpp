#include "ui/pointers.hpp"

#include "ui/hud.hpp"
#include "ui/widgets.hpp"

namespace gg::ui {
namespace {

struct Landmark {
    Vec2 position;
    std::string badge;  // a sprite
};

// A relic that waits, the gate once it is open, or the nearest closed chest.
std::optional<Landmark> next_goal(const Scene& scene) {
    for (const Stall& stall : scene.stalls) {
        if (stall.item && stall.offers == Offering::Relic) return Landmark{stall.position, "star"};
    }
    if (scene.exits.empty()) return std::nullopt;
    if (scene.gate_opened_at) return Landmark{scene.exits.front().position, "gate_small"};

    std::optional<Landmark> nearest;
    const Vec2 from = first_in_level(scene).position;
    for (const Chest& chest : scene.chests) {
        if (chest.box || chest.state != ChestState::Closed) continue;
        if (!nearest || distance(chest.position, from) < distance(nearest->position, from))
            nearest = Landmark{chest.position, "coin"};
    }
    return nearest;
}

// An arrow toward a place out of the frame, and a badge that says what is there, so that it is not
// taken for something lying about. Returns the middle of the badge.
Vec2 point_to(const Canvas& canvas, const Shown& shown, Vec2 place) {
    // It runs round the frame's edge, cutting the corners where the panels are.
    constexpr Vec2 kHalfTrack{228.0f, 108.0f};
    const Vec2 way = normalized(shown.in_frame(place) - kFrameCentre);
    const float reach = 1.0f / length({way.x / kHalfTrack.x, way.y / kHalfTrack.y});
    const float nudge = 1.5f * std::sin(shown.moment.ms() / 150.0f);
    canvas.draw({"arrow", view::Pointing{way}}, kFrameCentre + way * (reach + nudge));

    const Vec2 badge = view::snapped(kFrameCentre + way * (reach - 15));
    canvas.draw_frame("panel", box_around(badge, {8.0f, 8.0f}), kSeeThrough);
    return badge;
}

}  // namespace

void draw_goal_arrow(const Canvas& canvas, const Shown& shown) {
    const std::optional<Landmark> goal = next_goal(shown.scene());
    if (!goal || contains(shown.moment.area(), goal->position)) return;
    canvas.draw_centred({goal->badge}, point_to(canvas, shown, goal->position));
}

void draw_number(const Canvas& canvas, const Shown& shown, const Player& player) {
    if (shown.has_one_player()) return;
    const Vec2 feet = shown.moment.place_of(player);
    const Vec2 at = contains(shown.moment.area(), feet)
                        ? shown.in_frame(feet) + Vec2{0.0f, 4.0f}
                        : point_to(canvas, shown, feet) - Vec2{0.0f, 3.0f};
    canvas.write(player_name(shown, player.index), at,
                 {.color = view::kWhite, .align = Align::Centre});
}

void draw_fallen_arrow(const Canvas& canvas, const Shown& shown, const Player& fallen) {
    const Vec2 badge = point_to(canvas, shown, fallen.position);
    canvas.draw_centred({"skull_boss"}, badge);
    canvas.write(player_name(shown, fallen.index), badge + Vec2{0.0f, 10.0f},
                 {.color = view::kRot, .align = Align::Centre});
}

void draw_reticles(const Canvas& canvas, const Shown& shown) {
    const Vec2 raised{0.0f, -shown.rules().tuning.fighting.shot_height};
    for (const Player& player : shown.scene().players) {
        if (player.index >= shown.people || player.presence != Presence::Present) continue;
        // draw_pointer draws the mouse's, since one that lagged a tick behind would feel slow.
        const bool has_pointer = shown.pointer && shown.settings->pointer_aims &&
                                 shown.devices[player.index] == Device::Keyboard;
        if (!has_pointer && player.alive() && player.controls.aim)
            canvas.draw({"reticle"}, shown.in_frame(player.aim_point + raised));
    }
}

}  // namespace gg::ui
