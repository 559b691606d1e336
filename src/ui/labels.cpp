#include "ui/labels.hpp"

#include "sim/players/guns.hpp"
#include "sim/players/interaction.hpp"
#include "sim/sights.hpp"
#include "ui/glyphs.hpp"
#include "ui/label_layout.hpp"
#include "ui/widgets.hpp"

namespace gg::ui {
namespace {

constexpr float kWidestText = 150.0f;
constexpr float kPadding = 5.0f;

Vec2 in_frame(const Shown& shown, Vec2 point) {
    return view::snapped(point) - shown.moment.area().min;
}

// Beside the thing at `point`, where it hides nobody if there is such a place.
Box place_panel(const Shown& shown, Vec2 point, Vec2 size, std::vector<Box>& taken) {
    constexpr Box kThing{{-15.0f, -22.0f}, {15.0f, 8.0f}};
    const Box thing = moved(kThing, in_frame(shown, point));
    const Box above =
        kept_in_frame(box_around({centre_of(thing).x, thing.min.y - size.y / 2}, size / 2));
    return taken.emplace_back(find_room(size, thing, taken).value_or(above));
}

// Then she has no time to read, and needs to see the ground.
bool is_in_a_fight(const Shown& shown, const Player& player) {
    constexpr float kNear = 120.0f;
    const Pool<Enemy>& enemies = shown.scene().enemies;
    return std::any_of(enemies.begin(), enemies.end(), [&](const Enemy& enemy) {
        return enemy.state != EnemyState::Asleep && within(enemy.position, player.position, kNear);
    });
}

// Returns whether she has one.
bool draw_prompt(const Canvas& canvas, const Shown& shown, const Player& player,
                 std::vector<Box>& taken) {
    constexpr float kHeadingHeight = 12.0f;
    const std::optional<Interactable> thing =
        aimed_thing(shown.scene(), shown.moment.stage, player);
    if (!thing) return false;

    Sight sight = sight_of(*thing, shown.scene(), shown.rules());
    if (is_in_a_fight(shown, player)) sight.description.clear();
    const Device device = shown.devices[player.index];
    const std::array heading{
        Hint{"interact", shown.text("prompt", {{"name", sight.label}, {"action", sight.action}})}};
    const Vec2 words = paragraph_size(canvas, sight.description, kWidestText);
    const Vec2 size{
        std::max(words.x, hints_width(canvas, shown, heading, device)) + 2 * kPadding + 2,
        kHeadingHeight + words.y + 2 * kPadding - 2};

    const Box panel = place_panel(shown, sight.position, size, taken);
    const float middle = centre_of(panel).x;
    canvas.draw_frame("panel.gold", panel, kSeeThrough);
    draw_hints(canvas, shown, heading, device, {middle, panel.min.y + kPadding + 4});
    write_paragraph(canvas, sight.description, {middle, panel.min.y + kPadding + kHeadingHeight},
                    kWidestText, {.color = view::kMoonlit, .align = Align::Centre});
    return true;
}

void draw_sign(const Canvas& canvas, const Shown& shown, const Sign& sign,
               std::vector<Box>& taken) {
    constexpr float kReadFrom = 36.0f;
    const std::vector<Player>& players = shown.scene().players;
    const auto reads = [&](const Player& player) {
        return player.alive() && within(sign.position, player.position, kReadFrom) &&
               !is_in_a_fight(shown, player);
    };
    if (std::none_of(players.begin(), players.end(), reads)) return;

    const std::string words = shown.text(sign.text);
    const Vec2 size =
        paragraph_size(canvas, words, kWidestText) + Vec2{2 * kPadding + 2, 2 * kPadding - 1};
    const Box panel = place_panel(shown, sign.position, size, taken);
    canvas.draw_frame("panel", panel, kSeeThrough);
    write_paragraph(canvas, words, {centre_of(panel).x, panel.min.y + kPadding + 1}, kWidestText,
                    {.align = Align::Centre});
}

// How long each item box will stay open, or has still to cool.
void draw_box_timers(const Canvas& canvas, const Shown& shown) {
    for (const Chest& chest : shown.scene().chests) {
        if (!chest.box || chest.state == ChestState::Closed) continue;
        const bool open = chest.state == ChestState::Open;
        const std::int32_t total =
            std::max(1, open ? chest.box->open_ticks : chest.box->cooldown_ticks);
        const float passed =
            static_cast<float>(shown.scene().tick - chest.changed_at) / static_cast<float>(total);
        draw_bar(canvas,
                 box_around(in_frame(shown, chest.position) - Vec2{0.0f, 26.0f}, {11.0f, 2.0f}),
                 open ? 1.0f - passed : passed, open ? view::kRot : view::kStone);
    }
}

// One bar under her feet, for whatever she is waiting on.
void draw_progress(const Canvas& canvas, const Shown& shown, const Player& player) {
    constexpr std::int32_t kLongerThanATap = 8;
    const Tuning& tuning = shown.rules().tuning;
    const Box box = box_around(in_frame(shown, shown.moment.place_of(player)) + Vec2{0.0f, 8.0f},
                               {11.0f, 2.0f});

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

// Each leaps up and slows. One that would lie on another goes above it.
void draw_popups(const Canvas& canvas, const Shown& shown, std::vector<Box>& taken) {
    constexpr float kRise = 10.0f;
    constexpr float kFadeTicks = 10.0f;
    constexpr int kMostLifts = 3;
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
        if (chest.box || chest.state != ChestState::Closed ||
            (nearest && distance(*nearest, from) <= distance(chest.position, from)))
            continue;
        nearest = chest.position;
    }
    if (!nearest) return std::nullopt;
    return std::pair{*nearest, "coin"};
}

// An arrow toward a place out of the frame, and a badge that says what is there, so that it is not
// taken for something lying about. Returns the middle of the badge.
Vec2 point_to(const Canvas& canvas, const Shown& shown, Vec2 place) {
    // It runs round the frame's edge, cutting the corners where the panels are.
    constexpr Vec2 kHalfTrack{228.0f, 108.0f};
    const Vec2 way = normalized(in_frame(shown, place) - kFrameCentre);
    const float reach = 1.0f / length({way.x / kHalfTrack.x, way.y / kHalfTrack.y});
    const float nudge = 1.5f * std::sin(shown.moment.ms() / 150.0f);
    canvas.draw({"arrow", view::Pointing{way}}, kFrameCentre + way * (reach + nudge));

    const Vec2 badge = view::snapped(kFrameCentre + way * (reach - 15));
    canvas.draw_frame("panel", box_around(badge, {8.0f, 8.0f}), kSeeThrough);
    return badge;
}

void draw_goal_arrow(const Canvas& canvas, const Shown& shown) {
    const auto goal = next_goal(shown.scene());
    if (!goal || contains(shown.moment.area(), goal->first)) return;
    canvas.draw_centred({goal->second}, point_to(canvas, shown, goal->first));
}

// In company each has her number under her feet, or at the frame's edge if she has left it.
void draw_number(const Canvas& canvas, const Shown& shown, const Player& player) {
    if (shown.scene().players.size() == 1) return;
    const Vec2 feet = shown.moment.place_of(player);
    const Vec2 at = contains(shown.moment.area(), feet)
                        ? in_frame(shown, feet) + Vec2{0.0f, 4.0f}
                        : point_to(canvas, shown, feet) - Vec2{0.0f, 3.0f};
    canvas.write(shown.counted("hud.player", player.index + 1), at,
                 {.color = view::kWhite, .align = Align::Centre});
}

}  // namespace

std::vector<Box> draw_labels(const Canvas& canvas, const Shown& shown) {
    std::vector<Box> taken = boxes_to_keep_clear(shown);
    const std::ptrdiff_t actors = std::ssize(taken);

    if (shown.scene().outcome == Outcome::Playing) {
        draw_goal_arrow(canvas, shown);
        draw_box_timers(canvas, shown);
        bool prompted = false;
        for (const Player& player : shown.scene().players) {
            if (!player.alive()) continue;
            draw_number(canvas, shown, player);
            draw_progress(canvas, shown, player);
            prompted = draw_prompt(canvas, shown, player, taken) || prompted;
        }
        for (const Sign& sign : shown.scene().signs) {
            if (!prompted) draw_sign(canvas, shown, sign, taken);
        }
        for (const Label& label : lay_out_loot_labels(canvas, shown, taken))
            canvas.write(label.text, label.box.min + Vec2{1.0f, 1.0f});
    }

    // A number belongs just over whoever was hit, so it keeps clear only of other words.
    taken.erase(taken.begin(), taken.begin() + actors);
    draw_popups(canvas, shown, taken);
    return taken;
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
