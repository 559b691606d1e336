#include "ui/prompts.hpp"

#include "sim/players/interaction.hpp"
#include "sim/runs/stalls.hpp"
#include "sim/sights.hpp"
#include "ui/glyphs.hpp"
#include "ui/label_layout.hpp"
#include "ui/lettering.hpp"
#include "ui/widgets.hpp"

namespace gg::ui {
namespace {

constexpr float kWidestText = 150.0f;
constexpr float kPadding = 5.0f;

// Beside the thing at `point`, where it hides nobody if there is such a place.
Box place_panel(const Shown& shown, Vec2 point, Vec2 size, std::vector<Box>& taken) {
    constexpr Box kThing{{-15.0f, -28.0f}, {15.0f, 12.0f}};
    constexpr float kClearOfHats = 34.0f;
    const Box thing = moved(kThing, shown.in_frame(point));
    const Box above = kept_in_frame(
        box_around({centre_of(thing).x, thing.min.y - kClearOfHats - size.y / 2}, size / 2));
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

}  // namespace

bool draw_prompt(const Canvas& canvas, const Shown& shown, const Player& player,
                 std::vector<Box>& taken) {
    constexpr float kHintRowHeight = 12.0f;
    const std::optional<Interactable> thing =
        aimed_thing(shown.scene(), shown.moment.stage, player);
    if (!thing) return false;

    Sight sight = sight_of(*thing, shown.scene(), shown.rules());
    if (is_in_a_fight(shown, player)) sight.description.clear();
    const Device device = shown.devices[player.index];
    const std::array heading{
        Hint{"interact", shown.text("prompt", {{"name", sight.label}, {"action", sight.action}})}};
    const Paragraph words = paragraph_of(canvas, sight.description, kWidestText, body_face(shown));
    const Vec2 size{
        std::max(words.size.x, hints_width(canvas, shown, heading, device)) + 2 * kPadding + 2,
        kHintRowHeight + words.size.y + 2 * kPadding - 2};

    const Box panel = place_panel(shown, sight.position, size, taken);
    const float middle = centre_of(panel).x;
    canvas.draw_frame("panel.gold", panel, kSeeThrough);
    draw_hints(canvas, shown, heading, device, {middle, panel.min.y + kPadding + 4});
    write_paragraph(canvas, words, {middle, panel.min.y + kPadding + kHintRowHeight},
                    aligned(kQuietText, Align::Centre));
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

    const Paragraph words =
        paragraph_of(canvas, shown.text(sign.text), kWidestText, body_face(shown));
    const Vec2 size = words.size + Vec2{2 * kPadding + 2, 2 * kPadding - 1};
    const Box panel = place_panel(shown, sign.position, size, taken);
    canvas.draw_frame("panel", panel, kSeeThrough);
    write_paragraph(canvas, words, {centre_of(panel).x, panel.min.y + kPadding + 1},
                    {.align = Align::Centre});
}

void draw_lesson(const Canvas& canvas, const Shown& shown, const Sign& sign,
                 std::vector<Box>& taken) {
    constexpr float kSeenFrom = 130.0f;
    constexpr float kHalfHeight = 7.0f;
    constexpr Box kPupil{{-11.0f, -36.0f}, {11.0f, 2.0f}};
    const Player* const pupil =
        nearest_player(shown.scene(), sign.position, kSeenFrom, [](const Player&) { return true; });
    if (!pupil) return;
    const std::array hint{Hint{sign.control, shown.text(sign.text)}};
    const Device device = shown.devices[pupil->index];
    const Box her = moved(kPupil, shown.in_frame(pupil->position));
    Box box = box_around(shown.in_frame(sign.position),
                         {hints_width(canvas, shown, hint, device) / 2, kHalfHeight});
    if (overlap(box, her)) box = moved(box, {0.0f, her.min.y - box.max.y});
    box = kept_in_frame(box);
    draw_hints(canvas, shown, hint, device, centre_of(box));
    taken.push_back(box);
}

void draw_prices(const Canvas& canvas, const Shown& shown, std::vector<Box>& taken) {
    constexpr Vec2 kBelow{0.0f, 4.0f};
    for (const Stall& stall : shown.scene().stalls) {
        if (!stall.item || !contains(shown.moment.area(), stall.position)) continue;
        const Vec2 at = shown.in_frame(stall.position) + kBelow;
        const bool is_free = stall.offers == Offering::Relic;
        const bool affordable = can_afford(shown.scene(), stall, first_in_level(shown.scene()));
        const float width =
            canvas.write(is_free ? shown.text("hud.pick_one") : std::to_string(stall.price), at,
                         {.color = affordable ? view::kGold : view::kStone,
                          .face = is_free ? Face::Small : Face::Bold,
                          .align = Align::Centre});
        if (!affordable) canvas.draw({"lock"}, at + Vec2{-width / 2 - 5, 3.0f});
        taken.push_back(
            {at - Vec2{width / 2, 0.0f}, at + Vec2{width / 2, line_height(Face::Small)}});
    }
}

}  // namespace gg::ui
