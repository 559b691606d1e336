#include "ui/hud/vitals.hpp"

#include "ui/widgets/hud_fade.hpp"

namespace gg::ui {
namespace {

constexpr std::int32_t kUsualHearts = 5;
constexpr std::int32_t kMaxHealthIcons = 10;  // of each kind
constexpr float kHeartWidth = 13.0f;
constexpr Vec2 kVitalsCorner{6.0f, 6.0f};
constexpr float kVitalsWidth = 120.0f;  // a boss's bar begins beyond this

// Converts health into parts of a heart, rounded up so that a living player never shows as empty.
std::int32_t parts_of_hearts(std::int32_t hp, std::int32_t parts, const Rules& rules) {
    const std::int32_t usual_hp = std::max(1, rules.tuning.player.hp);
    return std::min((hp * kUsualHearts * parts + usual_hp - 1) / usual_hp, kMaxHealthIcons * parts);
}

std::int32_t health_icon_count(const Player& player, const Rules& rules) {
    return heart_count(player, rules) + parts_of_hearts(player.shield, 1, rules);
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

bool has_gold_armour(const Player& player) {
    return player.character.gold_armour > 0.0f && player.coins > 0;
}

// A gold rim marks a heart that the wallet protects.
void draw_armour_rim(const Canvas& canvas, Vec2 at) {
    for (const Vec2 offset : {Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, -1}, Vec2{0, 1}})
        canvas.draw({.sprite = "heart.full", .tint = render::kGold, .silhouette = true},
                    at + offset);
}

render::Pose wallet_icon(const UiContext& ctx, const Player& player) {
    if (player.character.gold_armour == 0.0f) return ctx.icon_of(ctx.rules().tuning.supplies.coin);
    return {has_gold_armour(player) ? "armour.gold" : "armour.empty"};
}

}  // namespace

std::int32_t heart_count(const Player& player, const Rules& rules) {
    return std::max(1, parts_of_hearts(player.max_hp, 1, rules));
}

void draw_health(const Canvas& canvas, const UiContext& ctx, const Player& player, Vec2 corner,
                 float max_width) {
    constexpr std::array kQuarters{"heart.empty", "heart.quarter", "heart.half",
                                   "heart.three_quarters", "heart.full"};
    constexpr int kPerHeart = 4;
    constexpr int kFlashTicks = 6;
    constexpr int kBeatTicks = 40;

    const std::int32_t hearts = heart_count(player, ctx.rules());
    const std::int32_t icons = health_icon_count(player, ctx.rules());
    const std::int32_t max_hp = std::max(1, player.max_hp);
    const std::int32_t quarters = (player.hp * hearts * kPerHeart + max_hp - 1) / max_hp;
    const std::int32_t shield_halves = parts_of_hearts(player.shield, 2, ctx.rules());
    const float pitch = std::min(
        kHeartWidth,
        std::floor((max_width - kHeartWidth) / static_cast<float>(std::max(1, icons - 1))));

    const render::VfxState& vfx = ctx.render_state.vfx;
    const bool flashes =
        vfx.players[player.index].since_hurt < kFlashTicks && vfx.comfort.allows_flashes();
    const bool beats = quarters <= kPerHeart + 1 && ctx.scene().tick % kBeatTicks < kBeatTicks / 5;
    for (std::int32_t heart = 0; heart < hearts && has_gold_armour(player); ++heart)
        draw_armour_rim(canvas, corner + Vec2{pitch * static_cast<float>(heart), 0.0f});
    // The row is drawn from the right, so that an empty heart never covers a full one.
    for (std::int32_t icon = icons - 1; icon >= 0; --icon) {
        const Vec2 at = corner + Vec2{pitch * static_cast<float>(icon), 0.0f};
        if (icon >= hearts) {
            const bool is_full = shield_halves - 2 * (icon - hearts) > 1;
            canvas.draw({is_full ? "shield.full" : "shield.half"}, at + Vec2{2.0f, 0.0f});
            continue;
        }
        const int filled = std::clamp(quarters - icon * kPerHeart, 0, kPerHeart);
        canvas.draw({.sprite = kQuarters[filled], .silhouette = flashes},
                    at - Vec2{0.0f, beats && filled > 0 ? 1.0f : 0.0f});
    }
}

void draw_wallet(const Canvas& canvas, const UiContext& ctx, const Player& player, Vec2 corner) {
    constexpr int kJumpTicks = 5;
    const bool jumps = ctx.render_state.vfx.players[player.index].since_paid < kJumpTicks;
    canvas.draw_centred(wallet_icon(ctx, player), corner + Vec2{6.5f, 4.5f});
    canvas.draw_text(ctx.number(displayed_gold(ctx.scene(), player)),
                     corner + Vec2{15.0f, jumps ? 0.0f : 1.0f},
                     {.color = jumps ? render::kFlame : render::kGold,
                      .face = FontFace::Bold,
                      .lower_color = render::kAmber});
}

void draw_vitals(const Canvas& canvas, const UiContext& ctx, const Player& player) {
    // Health matters most when the fight is near, so it fades less than the rest.
    constexpr float kLeastOpacity = 0.55f;
    const Canvas::Fade fade(canvas,
                            std::max(kLeastOpacity, hud_opacity(ctx, vitals_area(ctx, player))));
    draw_health(canvas, ctx, player, kVitalsCorner, kVitalsWidth);
    draw_wallet(canvas, ctx, player, kVitalsCorner + Vec2{0.0f, 15.0f});
}

Box vitals_area(const UiContext& ctx, const Player& player) {
    const float width = kHeartWidth * static_cast<float>(health_icon_count(player, ctx.rules()));
    return {kVitalsCorner, kVitalsCorner + Vec2{std::min(width, kVitalsWidth), 25.0f}};
}

}  // namespace gg::ui
