#include "ui/hud/prompts.hpp"

#include "sim/loot/bag.hpp"
#include "sim/object_info.hpp"
#include "sim/players/coop.hpp"
#include "sim/players/interaction.hpp"
#include "sim/runs/stalls.hpp"
#include "sim/wiring/doors.hpp"
#include "ui/hud/adventure.hpp"
#include "ui/hud/hud.hpp"
#include "ui/hud/label_layout.hpp"
#include "ui/run/job_hud.hpp"
#include "ui/run/offer_cards.hpp"
#include "ui/widgets/input_glyphs.hpp"
#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

constexpr float kMaxPromptWidth = 150.0f;
constexpr float kPadding = 5.0f;

// Places a panel beside the object at `point`, in a spot where it hides nobody if there is one.
Box place_panel(const UiContext& ctx, Vec2 point, Vec2 size, std::vector<Box>& occupied) {
    constexpr Box kTargetBox{{-15.0f, -28.0f}, {15.0f, 12.0f}};
    constexpr float kHeadClearance = 34.0f;
    const Box target = translated(kTargetBox, ctx.world_to_frame(point));
    const Box above = clamp_to_frame(
        box_around({centre_of(target).x, target.min.y - kHeadClearance - size.y / 2}, size / 2));
    const std::optional<Box> space = find_free_space(size, target, occupied);
    return occupied.emplace_back(space ? *space : moved_clear_of(above, hud_areas(ctx)));
}

// A player in combat has no time to read, and needs to see the ground.
bool is_in_combat(const UiContext& ctx, const Player& player) {
    constexpr float kCombatRange = 120.0f;
    const Pool<Enemy>& enemies = ctx.scene().enemies;
    return std::any_of(enemies.begin(), enemies.end(), [&](const Enemy& enemy) {
        return !enemy.is_unaware() && within(enemy.position, player.position, kCombatRange);
    });
}

// A control that uses up an item is not worth naming to a player who has none.
bool can_use_control(const UiContext& ctx, const Player& player, std::string_view control) {
    const auto& supplies = ctx.rules().tuning.supplies;
    if (control == "powerup") return player.powerup.count > 0;
    if (control == "potion") return count_in_bag(player.bag, supplies.potion) > 0;
    if (control == "grenade") return count_in_bag(player.bag, supplies.grenade) > 0;
    return true;
}

// The key or the gold that is missing goes in the action, which stays on show during a fight.
void name_requirement(ObjectInfo& sight, const Interactable& target, const UiContext& ctx,
                      const Player& player) {
    const Scene& scene = ctx.scene();
    if (const auto* const plate = std::get_if<PlateRef>(&target)) {
        const std::int32_t missing = scene.plates[plate->index].missing_gold();
        if (gold_to_spend(scene, player) < missing)
            sight.action = ctx.text_with_count("prompt.needs_gold", missing);
    }
    const auto* const ref = std::get_if<DoorRef>(&target);
    if (!ref) return;
    const Door& door = scene.doors[ref->index];
    if (!door.def.key) return;
    sight.action =
        ctx.text(can_open_door(scene, door, player) ? "prompt.use_key" : "prompt.needs_key",
                 {{"name", item_name(ctx.rules(), *door.def.key)}});
    sight.description.clear();
}

void draw_note(const Canvas& canvas, const UiContext& ctx, Vec2 position, std::string_view text_id,
               std::vector<Box>& occupied) {
    const Paragraph paragraph =
        wrap_paragraph(canvas, ctx.text(text_id), kMaxPromptWidth, body_face(ctx));
    const Vec2 size = paragraph.size + Vec2{2 * kPadding + 2, 2 * kPadding - 1};
    const Box panel = place_panel(ctx, position, size, occupied);
    canvas.draw_nine_slice("panel", panel, kTranslucent);
    draw_paragraph(canvas, paragraph, {centre_of(panel).x, panel.min.y + kPadding + 1},
                   {.align = Align::Centre});
}

bool has_reader(const UiContext& ctx, Vec2 position, float range) {
    const std::vector<Player>& players = ctx.scene().players;
    return std::any_of(players.begin(), players.end(), [&](const Player& player) {
        return player.alive() && ctx.is_local(player.index) &&
               within(position, player.position, range) && !is_in_combat(ctx, player);
    });
}

// Draws a line of text with the middle of its top edge at a point on the map.
void draw_ground_text(const Canvas& canvas, const UiContext& ctx, const std::string& text,
                      Vec2 point, Color color, std::vector<Box>& occupied) {
    const FontFace face = body_face(ctx);
    const Vec2 at = ctx.world_to_frame(point);
    const float width =
        canvas.draw_text(text, at, {.color = color, .face = face, .align = Align::Centre});
    occupied.push_back({at - Vec2{width / 2, 0.0f}, at + Vec2{width / 2, line_height(face)}});
}

void draw_spent_key(const Canvas& canvas, const UiContext& ctx, const Door& door,
                    std::vector<Box>& occupied) {
    constexpr std::int32_t kShownTicks = 2 * kTicksPerSecond;
    if (!door.unlocked || !door.def.key || !door.changed_at ||
        ctx.scene().tick - *door.changed_at > kShownTicks)
        return;
    const std::string text =
        ctx.text("hud.key_spent", {{"name", item_name(ctx.rules(), *door.def.key)}});
    const FontFace face = body_face(ctx);
    const Box box = place_panel(ctx, centre_of(door.area),
                                {canvas.text_width(text, face), line_height(face)}, occupied);
    canvas.draw_text(text, box.min,
                     {.color = ctx.rules().items[*door.def.key].color, .face = face});
}

}  // namespace

bool draw_prompt(const Canvas& canvas, const UiContext& ctx, const Player& player,
                 std::vector<Box>& occupied) {
    constexpr float kHintRowHeight = 12.0f;
    const std::optional<Interactable> target =
        find_interactable(ctx.scene(), ctx.render_state.context, player);
    if (!target) return false;
    // The dialogue panel says how to go on.
    const auto* const npc = std::get_if<NpcRef>(&*target);
    if (npc && ctx.scene().npcs[npc->index].speech) return true;

    // Graves lie where fights happen, and their panel would cover a volley.
    const bool is_grave = std::holds_alternative<GraveRef>(*target);
    if (is_grave && (player.gathering() || player.rally.volley_ticks > 0)) return false;

    if (const std::optional<Box> card =
            draw_offer_card(canvas, ctx, player, *target, is_in_combat(ctx, player))) {
        occupied.push_back(*card);
        return true;
    }

    ObjectInfo sight = describe_interactable(*target, ctx.scene(), ctx.rules());
    name_requirement(sight, *target, ctx, player);
    // An epitaph is short, and it is the only hint of what is in the grave.
    if (is_grave && !sight.description.empty()) {
        sight.description = ctx.text("hud.epitaph", {{"words", sight.description}});
    } else if (is_in_combat(ctx, player)) {
        sight.description.clear();
    }
    const DeviceKind device = ctx.devices[player.index];
    const std::array heading{
        Hint{"interact", ctx.text("prompt", {{"name", sight.label}, {"action", sight.action}})}};
    const Paragraph paragraph =
        wrap_paragraph(canvas, sight.description, kMaxPromptWidth, body_face(ctx));
    const Vec2 size{
        std::max(paragraph.size.x, hints_width(canvas, ctx, heading, device)) + 2 * kPadding + 2,
        kHintRowHeight + paragraph.size.y + 2 * kPadding - 2};

    const Box panel = place_panel(ctx, sight.position, size, occupied);
    const float middle = centre_of(panel).x;
    canvas.draw_nine_slice("panel.gold", panel, kTranslucent);
    draw_hints(canvas, ctx, heading, device, {middle, panel.min.y + kPadding + 4});
    draw_paragraph(canvas, paragraph, {middle, panel.min.y + kPadding + kHintRowHeight},
                   aligned(is_grave ? kPlainText : kMutedText, Align::Centre));
    return true;
}

void draw_sign(const Canvas& canvas, const UiContext& ctx, const Sign& sign,
               std::vector<Box>& occupied) {
    constexpr float kReadRange = 36.0f;
    if (has_reader(ctx, sign.position, kReadRange))
        draw_note(canvas, ctx, sign.position, sign.text, occupied);
}

void draw_wiring_labels(const Canvas& canvas, const UiContext& ctx, std::vector<Box>& occupied) {
    constexpr float kBelowGauge = 7.0f;
    constexpr float kTargetReadRange = 56.0f;
    const Box view = ctx.render_state.visible_area();
    for (const Plate& plate : ctx.scene().plates) {
        const bool is_done = plate.def.latch && plate.on;
        if (plate.def.gold == 0 || is_done || !overlap(view, plate.area)) continue;
        const std::string text =
            ctx.text(plate.paid ? "hud.plate_paid" : "hud.plate_gold",
                     {{"gold", ctx.number(plate.gold)}, {"needed", ctx.number(plate.def.gold)}});
        draw_ground_text(canvas, ctx, text,
                         {centre_of(plate.area).x, plate.area.max.y + kBelowGauge},
                         plate.missing_gold() == 0 ? render::kRot : render::kGold, occupied);
    }
    for (const Door& door : ctx.scene().doors) {
        if (overlap(view, door.area)) draw_spent_key(canvas, ctx, door, occupied);
    }
    for (const Exit& exit : ctx.scene().exits) {
        if (!exit.enabled && contains(view, exit.position) &&
            has_reader(ctx, exit.position, kTargetReadRange))
            draw_note(canvas, ctx, exit.position, "hud.exit_waits", occupied);
    }
    for (const Switch& target : ctx.scene().switches) {
        if (target.def.bank_shot && !target.on && contains(view, target.position) &&
            has_reader(ctx, target.position, kTargetReadRange))
            draw_note(canvas, ctx, target.position, "sight.switch.bank_shot.description", occupied);
    }
}

void draw_exit_reminder(const Canvas& canvas, const UiContext& ctx, std::vector<Box>& occupied) {
    constexpr float kReadRange = 64.0f;
    const bool lacks_relic = awaits_relic_choice(ctx.scene());
    if (!lacks_relic && !awaits_job_choice(ctx.scene())) return;
    for (const Exit& exit : ctx.scene().exits) {
        if (is_way_out(exit) && has_reader(ctx, exit.position, kReadRange))
            draw_note(canvas, ctx, exit.position, lacks_relic ? "market.no_relic" : "market.no_job",
                      occupied);
    }
}

void draw_tutorial_hint(const Canvas& canvas, const UiContext& ctx, const Sign& sign,
                        std::vector<Box>& other_hints) {
    constexpr float kVisibleRange = 130.0f;
    constexpr float kHalfHeight = 7.0f;
    constexpr Box kPlayerBox{{-11.0f, -36.0f}, {11.0f, 2.0f}};
    const Player* const player =
        nearest_player(ctx.scene(), sign.position, kVisibleRange,
                       [&](const Player& each) { return ctx.is_local(each.index); });
    if (!player || !can_use_control(ctx, *player, sign.control)) return;
    const std::array hint{Hint{sign.control, ctx.text(sign.text)}};
    const DeviceKind device = ctx.devices[player->index];
    const Box player_box = translated(kPlayerBox, ctx.world_to_frame(player->position));
    Box box = box_around(ctx.world_to_frame(sign.position),
                         {hints_width(canvas, ctx, hint, device) / 2, kHalfHeight});
    if (overlap(box, player_box)) box = translated(box, {0.0f, player_box.min.y - box.max.y});
    box = clamp_to_frame(box);
    std::vector<Box> areas = hud_areas(ctx);
    areas.insert(areas.end(), other_hints.begin(), other_hints.end());
    areas.push_back(player_box);
    if (overlaps_any(inflated(box, -1.0f), areas)) box = moved_clear_of(box, areas);
    draw_hints(canvas, ctx, hint, device, centre_of(box));
    other_hints.push_back(box);
}

void draw_prices(const Canvas& canvas, const UiContext& ctx, std::vector<Box>& occupied) {
    constexpr Vec2 kBelow{0.0f, 4.0f};
    for (const Stall& stall : ctx.scene().stalls) {
        if (!stall.is_stocked() || stall.job ||
            !contains(ctx.render_state.visible_area(), stall.position))
            continue;
        const Vec2 at = ctx.world_to_frame(stall.position) + kBelow;
        const bool is_free = stall.offers == StallKind::Relic;
        const bool affordable = can_afford(ctx.scene(), stall, ctx.own_player());
        const float width =
            canvas.draw_text(is_free ? ctx.text("hud.pick_one") : ctx.number(stall.price), at,
                             {.color = affordable ? render::kGold : render::kStone,
                              .face = is_free ? FontFace::Small : FontFace::Bold,
                              .align = Align::Centre});
        if (!affordable) canvas.draw({"lock"}, at + Vec2{-width / 2 - 5, 3.0f});
        occupied.push_back(
            {at - Vec2{width / 2, 0.0f}, at + Vec2{width / 2, line_height(FontFace::Small)}});
    }
}

}  // namespace gg::ui
