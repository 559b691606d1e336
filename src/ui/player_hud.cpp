#include "sim/loot/bag.hpp"
#include "sim/players/guns.hpp"
#include "ui/glyphs.hpp"
#include "ui/hud.hpp"
#include "ui/widgets.hpp"

namespace gg::ui {
namespace {

constexpr Vec2 kSlotSize{24.0f, 23.0f};

// Five hearts, whatever the maximum. A sliver of health never shows as none.
void draw_hearts(const Canvas& canvas, const Shown& shown, const Player& player, Vec2 corner) {
    constexpr int kHearts = 5;
    constexpr std::array kQuarters{"heart.empty", "heart.quarter", "heart.half",
                                   "heart.three_quarters", "heart.full"};
    constexpr int kPerHeart = 4;
    constexpr int kFlashTicks = 6;
    constexpr int kBeatTicks = 40;

    const int most = std::max(1, player.max_hp);
    const int quarters = (player.hp * kHearts * kPerHeart + most - 1) / most;
    const view::Decor& decor = shown.moment.decor;
    const bool flashes =
        decor.players[player.index].hurt < kFlashTicks && decor.comfort.allows_flashes();
    const bool beats =
        quarters <= kPerHeart + 1 && shown.scene().tick % kBeatTicks < kBeatTicks / 5;
    for (int heart = 0; heart < kHearts; ++heart) {
        const int filled = std::clamp(quarters - heart * kPerHeart, 0, kPerHeart);
        canvas.draw(
            {.sprite = kQuarters[filled], .silhouette = flashes},
            corner + Vec2{13.0f * static_cast<float>(heart), beats && filled > 0 ? -1.0f : 0.0f});
    }
}

// One for each heart's worth.
void draw_shields(const Canvas& canvas, const Shown& shown, const Player& player, Vec2 corner,
                  float pitch) {
    constexpr std::int32_t kHalvesInHealth = 10;
    constexpr std::int32_t kMostHalves = 20;
    const std::int32_t most = shown.rules().tuning.player.hp;
    std::int32_t halves =
        std::min((player.shield * kHalvesInHealth + most - 1) / most, kMostHalves);
    for (; halves > 0; halves -= 2, corner.x += pitch)
        canvas.draw({halves > 1 ? "shield.full" : "shield.half"}, corner);
}

// What a player's wallet shows. The gold of those who have dropped out still pays at stalls, so it
// is shown with the first player's.
std::int64_t gold_shown(const Scene& scene, const Player& player) {
    std::int64_t gold = player.coins;
    for (const Player& other : scene.players) {
        if (other.absent() && player.index == first_in_level(scene).index) gold += other.coins;
    }
    return gold;
}

void draw_wallet(const Canvas& canvas, const Shown& shown, const Player& player, Vec2 corner) {
    constexpr int kJumpTicks = 5;
    const bool jumps = shown.moment.decor.players[player.index].paid < kJumpTicks;
    canvas.draw_centred(shown.icon_of(shown.rules().tuning.supplies.coin),
                        corner + Vec2{6.5f, 4.5f});
    canvas.write(
        std::to_string(gold_shown(shown.scene(), player)),
        corner + Vec2{15.0f, jumps ? 0.0f : 1.0f},
        {.color = jumps ? view::kFlame : view::kGold, .face = Face::Bold, .lower = view::kAmber});
}

// One thing she can use, and the control that uses it.
struct HotbarSlot {
    std::string_view control;
    view::Pose icon;
    bool active = false;
    float readiness = 1.0f;  // the rest of the slot is shaded
    std::optional<std::int32_t> count{};
    std::int32_t stars = 0;
};

std::vector<HotbarSlot> slots_of(const Shown& shown, const Player& player) {
    const Tuning& tuning = shown.rules().tuning;
    const bool digging = player.gathering() || player.swing_ticks > 0;
    const std::int32_t potions = count_in_bag(player.bag, tuning.supplies.potion);

    std::vector<HotbarSlot> slots;
    if (const std::optional<Stack>& gun = player.weapon()) {
        slots.push_back({"fire", shown.icon_of(*gun), !digging && !player.recalling,
                         gun->data.rounds > 0 ? 1.0f : 0.0f, std::nullopt, gun->data.upgrades});
    }
    for (const std::optional<Stack>& gun : player.weapons) {
        if (gun && &gun != &player.weapon())
            slots.push_back(
                {.control = "swap", .icon = shown.icon_of(*gun), .stars = gun->data.upgrades});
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
                        fraction(player.fuel, tuning.jetpack.most_fuel)};
    }
    slots.push_back({"potion", shown.icon_of(tuning.supplies.potion), false,
                     potions > 0 ? 1.0f : 0.0f, potions});

    // A gamepad has one button for both, and its d-pad chooses.
    const auto control = [&](bool for_grenades) -> std::string_view {
        const bool chosen = shown.devices[player.index] == Device::Keyboard ||
                            shown.pad_throws_grenades[player.index] == for_grenades;
        if (!chosen) return "choose_throw";
        return for_grenades ? "grenade" : "powerup";
    };
    if (player.powerup.count > 0) {
        slots.push_back({.control = control(false),
                         .icon = shown.icon_of(player.powerup),
                         .count = player.powerup.count});
    }
    if (const std::int32_t grenades = count_in_bag(player.bag, tuning.supplies.grenade);
        grenades > 0) {
        slots.push_back({.control = control(true),
                         .icon = shown.icon_of(tuning.supplies.grenade),
                         .count = grenades});
    }
    return slots;
}

void draw_hotbar(const Canvas& canvas, const Shown& shown, const Player& player) {
    constexpr float kPitch = 29.0f;
    const Device device = shown.devices[player.index];
    Vec2 corner{7.0f, 236.0f};
    for (const HotbarSlot& slot : slots_of(shown, player)) {
        const Box box = moved({corner, corner + kSlotSize}, {0.0f, slot.active ? -2.0f : 0.0f});
        const Box inside = grown(box, -2.0f);
        canvas.draw_frame(slot.active ? "panel.gold" : "panel", box, kSeeThrough);
        canvas.draw_centred(slot.icon, centre_of(box) - Vec2{0.0f, 1.0f});
        canvas.fill(
            {inside.min, {inside.max.x, std::lerp(inside.max.y, inside.min.y, slot.readiness)}},
            view::with_opacity(view::kInk, 0.6f));
        if (slot.count) {
            canvas.write(std::to_string(*slot.count), {box.max.x - 2, box.min.y + 3},
                         {.color = view::kWhite, .align = Align::Right});
        }
        for (std::int32_t star = 0; star < slot.stars; ++star)
            canvas.draw({"star"}, box.min + Vec2{2.0f + 5.0f * static_cast<float>(star), -2.0f});
        const float glyph = glyph_width(canvas, shown, slot.control, device);
        draw_glyph(canvas, shown, slot.control, device,
                   corner + Vec2{(kSlotSize.x - glyph) / 2, kSlotSize.y + 2});
        corner.x += kPitch;
    }
}

// Spent rounds stay as dark slots. A gun with too many to draw gets a number.
void draw_ammo(const Canvas& canvas, const Shown& shown, const Player& player) {
    constexpr std::int32_t kMostDrawn = 12;
    constexpr float kRoundPitch = 5.0f;
    constexpr Vec2 kCorner{475.0f, 265.0f};
    const std::optional<Stack>& gun = player.weapon();
    if (!gun) return;
    const Rules& rules = shown.rules();
    const std::int32_t full = weapon_kind(rules, gun->item).rounds;
    const std::string& round_sprite = weapon_kind(rules, gun->item).round_sprite;
    const std::int32_t clips = count_in_bag(player.bag, rules.tuning.supplies.clip);

    const std::string clips_text = shown.counted("hud.clips", clips);
    const std::string rounds_text = std::to_string(gun->data.rounds);
    const float rounds_width =
        full <= kMostDrawn ? kRoundPitch * static_cast<float>(full)
                           : kRoundPitch + 2 + canvas.width_of(std::to_string(full), Face::Bold);
    const float width = rounds_width + canvas.width_of(clips_text, Face::Bold) + 30;
    const Box panel{kCorner - Vec2{width, 20.0f}, kCorner};
    canvas.draw_frame("panel", panel);

    const Vec2 first = panel.min + Vec2{6.0f, 6.0f};
    if (full <= kMostDrawn) {
        for (std::int32_t round = 0; round < full; ++round) {
            canvas.draw({round < gun->data.rounds ? round_sprite : round_sprite + ".spent"},
                        first + Vec2{kRoundPitch * static_cast<float>(round), 0.0f});
        }
    } else {
        canvas.draw({round_sprite}, first);
        canvas.write(rounds_text, first + Vec2{kRoundPitch + 1, 0.0f},
                     {.color = view::kGold, .face = Face::Bold, .lower = view::kAmber});
    }
    canvas.draw_centred(shown.icon_of(rules.tuning.supplies.clip),
                        first + Vec2{rounds_width + 8, 3.5f});
    canvas.write(
        clips_text, {panel.max.x - 6, first.y},
        {.color = clips > 0 ? view::kBone : view::kRed, .face = Face::Bold, .align = Align::Right});
    if (gun->data.spare > 0) {
        canvas.write(shown.counted("hud.spare", gun->data.spare),
                     {panel.max.x - 3, panel.min.y - 7},
                     {.color = view::kMoonlit, .align = Align::Right});
    }
}

// With several players, each has one card along the bottom.
void draw_card(const Canvas& canvas, const Shown& shown, const Player& player, std::int32_t place) {
    constexpr std::int32_t kMostCrowns = 5;
    constexpr Vec2 kCardSize{114.0f, 36.0f};
    const Rules& rules = shown.rules();
    const float pitch = view::kFrameSize.x / static_cast<float>(players_in_level(shown.scene()));
    const Vec2 corner =
        view::snapped({pitch * (static_cast<float>(place) + 0.5f) - kCardSize.x / 2, 231.0f});
    canvas.draw_frame("panel", {corner, corner + kCardSize}, kSeeThrough);

    canvas.draw(hero_pose(player.index, "idle", 0.0f), corner + Vec2{14.0f, 31.0f});
    canvas.write(player_name(shown, player.index), corner + Vec2{3.0f, -6.0f},
                 {.color = view::kWhite});
    for (std::int32_t won = 0;
         won < std::min(shown.game.run.scores[player.index].rounds, kMostCrowns); ++won)
        canvas.draw({"crown"},
                    corner + Vec2{kCardSize.x - 8 - 11.0f * static_cast<float>(won), -3.0f});
    draw_hearts(canvas, shown, player, corner + Vec2{27.0f, 4.0f});
    draw_shields(canvas, shown, player, corner + Vec2{27.0f, -9.0f}, 8.0f);
    draw_wallet(canvas, shown, player, corner + Vec2{26.0f, 20.0f});
    if (player.powerup.count > 0) {
        canvas.draw_centred(shown.icon_of(player.powerup), corner + Vec2{102.0f, 10.0f});
        canvas.write(std::to_string(player.powerup.count), corner + Vec2{111.0f, 12.0f},
                     {.color = view::kWhite, .align = Align::Right});
    }
    if (const std::optional<Stack>& gun = player.weapon()) {
        const std::int32_t clips = count_in_bag(player.bag, rules.tuning.supplies.clip);
        canvas.draw({weapon_kind(rules, gun->item).round_sprite}, corner + Vec2{65.0f, 21.0f});
        canvas.write(std::to_string(gun->data.rounds), corner + Vec2{71.0f, 23.0f});
        canvas.draw_centred(shown.icon_of(rules.tuning.supplies.clip), corner + Vec2{89.0f, 25.0f});
        canvas.write(shown.counted("hud.clips", clips), corner + Vec2{97.0f, 23.0f});
    }
}

}  // namespace

bool has_extra_slots(const Shown& shown, const Player& player) {
    const bool two_guns = player.weapons.front() && player.weapons.back();
    return two_guns || player.powerup.count > 0 ||
           count_in_bag(player.bag, shown.rules().tuning.supplies.grenade) > 0;
}

void draw_vitals(const Canvas& canvas, const Shown& shown, const Player& player) {
    draw_hearts(canvas, shown, player, {6.0f, 6.0f});
    draw_shields(canvas, shown, player, {73.0f, 6.0f}, 11.0f);
    draw_wallet(canvas, shown, player, {6.0f, 21.0f});
}

void draw_player_huds(const Canvas& canvas, const Shown& shown) {
    if (!shown.has_one_player()) {
        std::int32_t place = 0;
        for (const Player& player : shown.scene().players) {
            if (!player.absent()) draw_card(canvas, shown, player, place++);
        }
        return;
    }
    const Player& player = first_in_level(shown.scene());
    draw_vitals(canvas, shown, player);
    draw_hotbar(canvas, shown, player);
    draw_ammo(canvas, shown, player);
}

}  // namespace gg::ui
