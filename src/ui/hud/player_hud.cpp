#include "sim/loot/bag.hpp"
#include "sim/players/guns.hpp"
#include "ui/hud/hud.hpp"
#include "ui/widgets/input_glyphs.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

constexpr Vec2 kSlotSize{24.0f, 23.0f};

// Draws five hearts, whatever the maximum health. It rounds up, so a living player never shows as
// empty.
void draw_hearts(const Canvas& canvas, const UiContext& ctx, const Player& player, Vec2 corner) {
    constexpr int kHearts = 5;
    constexpr std::array kQuarters{"heart.empty", "heart.quarter", "heart.half",
                                   "heart.three_quarters", "heart.full"};
    constexpr int kPerHeart = 4;
    constexpr int kFlashTicks = 6;
    constexpr int kBeatTicks = 40;

    const int max_hp = std::max(1, player.max_hp);
    const int quarters = (player.hp * kHearts * kPerHeart + max_hp - 1) / max_hp;
    const render::VfxState& vfx = ctx.render_state.vfx;
    const bool flashes =
        vfx.players[player.index].since_hurt < kFlashTicks && vfx.comfort.allows_flashes();
    const bool beats = quarters <= kPerHeart + 1 && ctx.scene().tick % kBeatTicks < kBeatTicks / 5;
    for (int heart = 0; heart < kHearts; ++heart) {
        const int filled = std::clamp(quarters - heart * kPerHeart, 0, kPerHeart);
        canvas.draw(
            {.sprite = kQuarters[filled], .silhouette = flashes},
            corner + Vec2{13.0f * static_cast<float>(heart), beats && filled > 0 ? -1.0f : 0.0f});
    }
}

// Draws one shield icon for each heart's worth of shield.
void draw_shields(const Canvas& canvas, const UiContext& ctx, const Player& player, Vec2 corner,
                  float pitch) {
    constexpr std::int32_t kHalvesInHealth = 10;
    constexpr std::int32_t kMaxHalves = 20;
    const std::int32_t max_hp = ctx.rules().tuning.player.hp;
    std::int32_t halves =
        std::min((player.shield * kHalvesInHealth + max_hp - 1) / max_hp, kMaxHalves);
    for (; halves > 0; halves -= 2, corner.x += pitch)
        canvas.draw({halves > 1 ? "shield.full" : "shield.half"}, corner);
}

// Returns the gold to show in a player's wallet. The gold of players who have dropped out can still
// be spent at stalls, so it is added to the first player's.
std::int64_t displayed_gold(const Scene& scene, const Player& player) {
    std::int64_t gold = player.coins;
    for (const Player& other : scene.players) {
        if (other.absent() && player.index == first_present_player(scene).index)
            gold += other.coins;
    }
    return gold;
}

void draw_wallet(const Canvas& canvas, const UiContext& ctx, const Player& player, Vec2 corner) {
    constexpr int kJumpTicks = 5;
    const bool jumps = ctx.render_state.vfx.players[player.index].since_paid < kJumpTicks;
    canvas.draw_centred(ctx.icon_of(ctx.rules().tuning.supplies.coin), corner + Vec2{6.5f, 4.5f});
    canvas.draw_text(std::to_string(displayed_gold(ctx.scene(), player)),
                     corner + Vec2{15.0f, jumps ? 0.0f : 1.0f},
                     {.color = jumps ? render::kFlame : render::kGold,
                      .face = FontFace::Bold,
                      .lower_color = render::kAmber});
}

// A hotbar entry: something that the player can use, and its control.
struct HotbarSlot {
    std::string_view control;
    render::Pose icon;
    bool active = false;
    float readiness = 1.0f;  // from 0 to 1; the rest of the slot is shaded
    std::optional<std::int32_t> count{};
    std::int32_t stars = 0;
};

std::vector<HotbarSlot> hotbar_slots(const UiContext& ctx, const Player& player) {
    const Tuning& tuning = ctx.rules().tuning;
    const bool digging = player.gathering() || player.swing_ticks > 0;
    const std::int32_t potions = count_in_bag(player.bag, tuning.supplies.potion);

    std::vector<HotbarSlot> slots;
    if (const std::optional<Stack>& gun = player.weapon()) {
        slots.push_back({"fire", ctx.icon_of(*gun), !digging && !player.recalling,
                         gun->data.rounds > 0 ? 1.0f : 0.0f, std::nullopt, gun->data.upgrades});
    }
    for (const std::optional<Stack>& gun : player.weapons) {
        if (gun && &gun != &player.weapon())
            slots.push_back(
                {.control = "swap", .icon = ctx.icon_of(*gun), .stars = gun->data.upgrades});
    }
    slots.push_back({"shovel", {"shovel"}, digging});
    slots.push_back({"recall",
                     {"lodestone"},
                     player.recalling,
                     fraction(player.lodestone_charge, tuning.lodestone.charge_ticks)});
    slots.push_back({"dodge",
                     {"dodge"},
                     player.dodge_ticks > 0,
                     1.0f - fraction(player.dodge_cooldown_ticks,
                                     tuning.dodge.ticks + tuning.dodge.cooldown_ticks)});
    if (player.fuel > 0) {
        slots.back() = {"dodge",
                        {"jetpack"},
                        player.flying() || player.dodge_ticks > 0,
                        fraction(player.fuel, tuning.jetpack.max_fuel)};
    }
    slots.push_back(
        {"potion", ctx.icon_of(tuning.supplies.potion), false, potions > 0 ? 1.0f : 0.0f, potions});

    // A gamepad has one button for both power-ups and grenades, and its d-pad selects which.
    const auto control = [&](bool for_grenades) -> std::string_view {
        const bool selected = ctx.devices[player.index] == DeviceKind::Keyboard ||
                              ctx.pad_throws_grenades[player.index] == for_grenades;
        if (!selected) return "choose_throw";
        return for_grenades ? "grenade" : "powerup";
    };
    if (player.powerup.count > 0) {
        slots.push_back({.control = control(false),
                         .icon = ctx.icon_of(player.powerup),
                         .count = player.powerup.count});
    }
    if (const std::int32_t grenades = count_in_bag(player.bag, tuning.supplies.grenade);
        grenades > 0) {
        slots.push_back({.control = control(true),
                         .icon = ctx.icon_of(tuning.supplies.grenade),
                         .count = grenades});
    }
    return slots;
}

void draw_hotbar(const Canvas& canvas, const UiContext& ctx, const Player& player) {
    constexpr float kPitch = 29.0f;
    const DeviceKind device = ctx.devices[player.index];
    Vec2 corner{7.0f, 236.0f};
    for (const HotbarSlot& slot : hotbar_slots(ctx, player)) {
        const Box box =
            translated({corner, corner + kSlotSize}, {0.0f, slot.active ? -2.0f : 0.0f});
        const Box inside = inflated(box, -2.0f);
        canvas.draw_nine_slice(slot.active ? "panel.gold" : "panel", box, kTranslucent);
        canvas.draw_centred(slot.icon, centre_of(box) - Vec2{0.0f, 1.0f});
        canvas.fill(
            {inside.min, {inside.max.x, std::lerp(inside.max.y, inside.min.y, slot.readiness)}},
            render::with_opacity(render::kInk, 0.6f));
        if (slot.count) {
            canvas.draw_text(std::to_string(*slot.count), {box.max.x - 2, box.min.y + 3},
                             {.color = render::kWhite, .align = Align::Right});
        }
        for (std::int32_t star = 0; star < slot.stars; ++star)
            canvas.draw({"star"}, box.min + Vec2{2.0f + 5.0f * static_cast<float>(star), -2.0f});
        const float glyph = glyph_width(canvas, ctx, slot.control, device);
        draw_glyph(canvas, ctx, slot.control, device,
                   corner + Vec2{(kSlotSize.x - glyph) / 2, kSlotSize.y + 2});
        corner.x += kPitch;
    }
}

// Spent rounds are drawn as dark slots. A gun with too many rounds to draw shows a number instead.
void draw_ammo(const Canvas& canvas, const UiContext& ctx, const Player& player) {
    constexpr std::int32_t kMaxDrawn = 12;
    constexpr float kRoundPitch = 5.0f;
    constexpr Vec2 kCorner{475.0f, 265.0f};
    const std::optional<Stack>& gun = player.weapon();
    if (!gun) return;
    const Rules& rules = ctx.rules();
    const std::int32_t capacity = weapon_kind(rules, gun->item).rounds;
    const std::string& round_sprite = weapon_kind(rules, gun->item).round_sprite;
    const std::int32_t clips = count_in_bag(player.bag, rules.tuning.supplies.clip);

    const std::string clips_text = ctx.text_with_count("hud.clips", clips);
    const std::string rounds_text = std::to_string(gun->data.rounds);
    const float rounds_width =
        capacity <= kMaxDrawn
            ? kRoundPitch * static_cast<float>(capacity)
            : kRoundPitch + 2 + canvas.text_width(std::to_string(capacity), FontFace::Bold);
    const float width = rounds_width + canvas.text_width(clips_text, FontFace::Bold) + 30;
    const Box panel{kCorner - Vec2{width, 20.0f}, kCorner};
    canvas.draw_nine_slice("panel", panel);

    const Vec2 first = panel.min + Vec2{6.0f, 6.0f};
    if (capacity <= kMaxDrawn) {
        for (std::int32_t round = 0; round < capacity; ++round) {
            canvas.draw({round < gun->data.rounds ? round_sprite : round_sprite + ".spent"},
                        first + Vec2{kRoundPitch * static_cast<float>(round), 0.0f});
        }
    } else {
        canvas.draw({round_sprite}, first);
        canvas.draw_text(
            rounds_text, first + Vec2{kRoundPitch + 1, 0.0f},
            {.color = render::kGold, .face = FontFace::Bold, .lower_color = render::kAmber});
    }
    canvas.draw_centred(ctx.icon_of(rules.tuning.supplies.clip),
                        first + Vec2{rounds_width + 8, 3.5f});
    canvas.draw_text(clips_text, {panel.max.x - 6, first.y},
                     {.color = clips > 0 ? render::kBone : render::kRed,
                      .face = FontFace::Bold,
                      .align = Align::Right});
    if (gun->data.spare > 0) {
        canvas.draw_text(ctx.text_with_count("hud.spare", gun->data.spare),
                         {panel.max.x - 3, panel.min.y - 7},
                         {.color = render::kMoonlit, .align = Align::Right});
    }
}

// With several players, each has one card along the bottom.
void draw_player_card(const Canvas& canvas, const UiContext& ctx, const Player& player,
                      std::int32_t column) {
    constexpr std::int32_t kMaxCrowns = 5;
    constexpr Vec2 kCardSize{114.0f, 36.0f};
    const Rules& rules = ctx.rules();
    const float pitch = render::kFrameSize.x / static_cast<float>(players_in_level(ctx.scene()));
    const Vec2 corner =
        render::snapped({pitch * (static_cast<float>(column) + 0.5f) - kCardSize.x / 2, 231.0f});
    canvas.draw_nine_slice("panel", {corner, corner + kCardSize}, kTranslucent);

    canvas.draw(hero_pose(player.index, "idle", 0.0f), corner + Vec2{14.0f, 31.0f});
    canvas.draw_text(player_name(ctx, player.index), corner + Vec2{3.0f, -6.0f},
                     {.color = render::kWhite});
    for (std::int32_t won = 0; won < std::min(ctx.game.run.scores[player.index].rounds, kMaxCrowns);
         ++won)
        canvas.draw({"crown"},
                    corner + Vec2{kCardSize.x - 8 - 11.0f * static_cast<float>(won), -3.0f});
    draw_hearts(canvas, ctx, player, corner + Vec2{27.0f, 4.0f});
    draw_shields(canvas, ctx, player, corner + Vec2{27.0f, -9.0f}, 8.0f);
    draw_wallet(canvas, ctx, player, corner + Vec2{26.0f, 20.0f});
    if (player.powerup.count > 0) {
        canvas.draw_centred(ctx.icon_of(player.powerup), corner + Vec2{102.0f, 10.0f});
        canvas.draw_text(std::to_string(player.powerup.count), corner + Vec2{111.0f, 12.0f},
                         {.color = render::kWhite, .align = Align::Right});
    }
    if (const std::optional<Stack>& gun = player.weapon()) {
        const std::int32_t clips = count_in_bag(player.bag, rules.tuning.supplies.clip);
        canvas.draw({weapon_kind(rules, gun->item).round_sprite}, corner + Vec2{65.0f, 21.0f});
        canvas.draw_text(std::to_string(gun->data.rounds), corner + Vec2{71.0f, 23.0f});
        canvas.draw_centred(ctx.icon_of(rules.tuning.supplies.clip), corner + Vec2{89.0f, 25.0f});
        canvas.draw_text(ctx.text_with_count("hud.clips", clips), corner + Vec2{97.0f, 23.0f});
    }
}

}  // namespace

bool has_extra_slots(const UiContext& ctx, const Player& player) {
    const bool two_guns = player.weapons.front() && player.weapons.back();
    return two_guns || player.powerup.count > 0 ||
           count_in_bag(player.bag, ctx.rules().tuning.supplies.grenade) > 0;
}

void draw_vitals(const Canvas& canvas, const UiContext& ctx, const Player& player) {
    draw_hearts(canvas, ctx, player, {6.0f, 6.0f});
    draw_shields(canvas, ctx, player, {73.0f, 6.0f}, 11.0f);
    draw_wallet(canvas, ctx, player, {6.0f, 21.0f});
}

void draw_player_huds(const Canvas& canvas, const UiContext& ctx) {
    if (!ctx.has_one_player()) {
        std::int32_t column = 0;
        for (const Player& player : ctx.scene().players) {
            if (!player.absent()) draw_player_card(canvas, ctx, player, column++);
        }
        return;
    }
    const Player& player = first_present_player(ctx.scene());
    draw_vitals(canvas, ctx, player);
    draw_hotbar(canvas, ctx, player);
    draw_ammo(canvas, ctx, player);
}

}  // namespace gg::ui
