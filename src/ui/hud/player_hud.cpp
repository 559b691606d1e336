#include "render/characters/character_poses.hpp"
#include "sim/loot/bag.hpp"
#include "sim/players/guns.hpp"
#include "ui/hud/goods_hud.hpp"
#include "ui/hud/hud.hpp"
#include "ui/hud/player_cards.hpp"
#include "ui/hud/vitals.hpp"
#include "ui/widgets/hud_fade.hpp"
#include "ui/widgets/input_glyphs.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

constexpr Vec2 kSlotSize{24.0f, 23.0f};
constexpr Vec2 kHotbarCorner{7.0f, 236.0f};
constexpr float kHotbarPitch = 29.0f;
constexpr Vec2 kGoodsCorner{475.0f, 244.0f};  // above the ammo

constexpr Box kAmmoArea{{380.0f, 238.0f}, render::kFrameSize};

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
        slots.push_back({player.gathering() ? "" : "fire", ctx.icon_of(*gun),
                         !digging && !player.recalling, gun->data.rounds > 0 ? 1.0f : 0.0f,
                         std::nullopt, gun->data.upgrades});
    }
    for (const std::optional<Stack>& gun : player.weapons) {
        if (gun && &gun != &player.weapon())
            slots.push_back(
                {.control = "swap", .icon = ctx.icon_of(*gun), .stars = gun->data.upgrades});
    }
    slots.push_back({"shovel", render::tool_icon(player.character.tool), digging});
    // While the shovel is held, the fire control works the lodestone.
    slots.push_back({player.gathering() ? "fire" : "recall",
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

Box hotbar_area(const UiContext& ctx, const Player& player) {
    const float width = kHotbarPitch * static_cast<float>(hotbar_slots(ctx, player).size());
    return {{0.0f, kHotbarCorner.y - 4}, {kHotbarCorner.x + width, render::kFrameSize.y}};
}

void draw_hotbar(const Canvas& canvas, const UiContext& ctx, const Player& player) {
    const Canvas::Fade fade = fade_over_action(canvas, ctx, hotbar_area(ctx, player));
    const DeviceKind device = ctx.devices[player.index];
    Vec2 corner = kHotbarCorner;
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
        if (!slot.control.empty()) {
            const float glyph = glyph_width(canvas, ctx, slot.control, device);
            draw_glyph(canvas, ctx, slot.control, device,
                       corner + Vec2{(kSlotSize.x - glyph) / 2, kSlotSize.y + 2});
        }
        corner.x += kHotbarPitch;
    }
}

// Spent rounds are drawn as dark slots. A gun with too many rounds to draw shows a number instead.
void draw_ammo(const Canvas& canvas, const UiContext& ctx, const Player& player) {
    constexpr std::int32_t kMaxDrawn = 12;
    constexpr float kRoundPitch = 5.0f;
    constexpr Vec2 kCorner{475.0f, 265.0f};
    const std::optional<Stack>& gun = player.weapon();
    if (!gun) return;
    const Canvas::Fade fade = fade_over_action(canvas, ctx, kAmmoArea);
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
                         {panel.min.x - 3, first.y + 1},
                         {.color = render::kMoonlit, .align = Align::Right});
    }
}

}  // namespace

bool has_extra_slots(const UiContext& ctx, const Player& player) {
    const bool two_guns = player.weapons.front() && player.weapons.back();
    return two_guns || player.powerup.count > 0 ||
           count_in_bag(player.bag, ctx.rules().tuning.supplies.grenade) > 0;
}

void add_player_hud_areas(const UiContext& ctx, std::vector<Box>& areas) {
    if (!ctx.has_one_local_player()) {
        add_player_card_areas(ctx, areas);
        return;
    }
    const Player& player = ctx.own_player();
    areas.push_back(vitals_area(ctx, player));
    areas.push_back(hotbar_area(ctx, player));
    if (player.weapon()) areas.push_back(kAmmoArea);
    if (const std::optional<Box> goods = goods_area(ctx, player, kGoodsCorner))
        areas.push_back(*goods);
}

void draw_player_huds(const Canvas& canvas, const UiContext& ctx) {
    if (!ctx.has_one_local_player()) {
        draw_player_cards(canvas, ctx);
        return;
    }
    const Player& player = ctx.own_player();
    draw_vitals(canvas, ctx, player);
    draw_hotbar(canvas, ctx, player);
    draw_ammo(canvas, ctx, player);
    draw_goods(canvas, ctx, player, kGoodsCorner);
}

}  // namespace gg::ui
