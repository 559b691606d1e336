#include "ui/hud/pile_hud.hpp"

#include "render/effects/heap.hpp"
#include "sim/combat/rally.hpp"
#include "sim/loot/pile.hpp"
#include "sim/modes/game_mode.hpp"
#include "sim/world/night.hpp"
#include "ui/hud/hud.hpp"
#include "ui/hud/label_layout.hpp"
#include "ui/widgets/hud_fade.hpp"
#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

// The bar has one segment for each tier, so it shows both the tier and the way to the next.
void draw_tier_bar(const Canvas& canvas, const Box& box, std::int32_t pieces,
                   const Tuning& tuning) {
    const std::array thresholds{0, tuning.fan.pieces, tuning.shock.pieces, tuning.wave.pieces};
    const float pitch = std::floor((size_of(box).x - 1) / 3);
    for (std::size_t tier = 1; tier < thresholds.size(); ++tier) {
        const float left = box.min.x + pitch * static_cast<float>(tier - 1);
        const std::int32_t from = thresholds[tier - 1];
        draw_bar(canvas, {{left, box.min.y}, {left + pitch + 1, box.max.y}},
                 fraction(pieces - from, std::max(1, thresholds[tier] - from)),
                 pieces >= thresholds[tier] ? render::tier_color(static_cast<VolleyTier>(tier))
                                            : render::kAmber);
    }
}

// The usual label holds three digits of each number, so that it does not jitter as they count up.
float pile_label_width(const Pile& pile) {
    const auto extra_digits = [](std::int32_t number) {
        return std::max(0.0f, static_cast<float>(fmt::formatted_size("{}", number)) - 3);
    };
    return 46.0f + 8.0f * extra_digits(pile.pieces) + 6.0f * extra_digits(pile.gold);
}

// On the first night the label names its two numbers. After that it takes less room.
bool names_pile_numbers(const UiContext& ctx) {
    return traits_of(ctx.game.mode).uses_bank && ctx.game.night == 1;
}

// Each player's rally has a fixed place under the goal panel, so one that ends moves no other.
Box rally_box(const UiContext& ctx, const Player& player) {
    // With several players, it also has to hold a name.
    const float top = living_boss(ctx.scene(), ctx.rules()) ? 23.0f : 55.0f;
    const Box first{{ctx.has_one_local_player() ? 386.0f : 366.0f, top}, {475.0f, top + 21}};
    const auto row = std::count_if(
        ctx.scene().players.begin(), ctx.scene().players.begin() + player.index,
        [&](const Player& other) { return !other.absent() && ctx.is_local(other.index); });
    return translated(first, {0.0f, size_of(first).y * static_cast<float>(row)});
}

bool shows_rally(const UiContext& ctx, const Player& player) {
    return player.alive() && ctx.is_local(player.index) && player.rally.count > 0 &&
           ctx.scene().outcome == Outcome::Playing;
}

void draw_rally(const Canvas& canvas, const UiContext& ctx, const Player& player) {
    constexpr float kMultiplierWidth = 33.0f;
    constexpr float kRunningOut = 0.3f;
    const Tuning& tuning = ctx.rules().tuning;
    const float multiplier = rally_multiplier(player, tuning);
    const float time_left = fraction(player.rally.ticks_left, tuning.rally.idle_ticks);
    const Box panel = rally_box(ctx, player);
    const Canvas::Fade fade = fade_over_action(canvas, ctx, panel);
    const Box line{panel.min + Vec2{5.0f, 3.0f}, {panel.max.x - 5, panel.min.y + 12}};
    const float split = line.max.x - kMultiplierWidth;

    canvas.draw_nine_slice(multiplier >= tuning.rally.max_multiplier ? "panel.gold" : "panel",
                           panel, kTranslucent);
    draw_text_line(canvas, ctx,
                   ctx.text(ctx.has_one_local_player() ? "hud.rally" : "hud.rally_of",
                            {{"name", player_name(ctx, player.index)},
                             {"count", std::to_string(player.rally.count)}}),
                   {line.min, {split, line.max.y}}, TextRole::Body, kPlainText);
    canvas.draw_text(fmt::format("×{:.3g}", multiplier), {line.max.x, line.min.y + 1},
                     {.color = render::kGold,
                      .face = FontFace::Bold,
                      .align = Align::Right,
                      .lower_color = render::kAmber});
    draw_bar(canvas, {{line.min.x - 1, line.max.y + 1}, {line.max.x + 1, line.max.y + 5}},
             time_left, time_left < kRunningOut ? render::kRed : render::kAmber);
}

}  // namespace

std::optional<Box> pile_label_box(const UiContext& ctx, const Player& player) {
    constexpr Box kOwner{{-12.0f, -38.0f}, {12.0f, 3.0f}};
    if (player.pile.pieces == 0 || !player.alive() || is_rival_bot(ctx, player) ||
        !ctx.is_local(player.index))
        return std::nullopt;
    const Vec2 half_size = Vec2{pile_label_width(player.pile) / 2, 7.0f} +
                           (names_pile_numbers(ctx) ? Vec2{4.0f, 4.0f} : Vec2{});
    const Tuning& tuning = ctx.rules().tuning;
    const Vec2 feet = ctx.world_to_frame(ctx.render_state.position_of(player));
    const Vec2 middle = feet + pile_offset(player, tuning);
    const float radius = player.character.tool.shape == PileShape::Ring
                             ? ring_radius(player.pile.pieces, tuning) + 3
                             : pile_radius(player.pile.pieces, tuning);
    const Box owner = translated(kOwner, feet);

    // The heap rises above its ground, so there is more to clear above it than below.
    const float below = middle.y + radius + 2 + half_size.y;
    const float above = std::min(middle.y - radius - 14, owner.min.y - 1) - half_size.y;
    std::vector<Box> taken = hud_areas(ctx);
    taken.push_back(owner);
    for (const float y : {below, above}) {
        const Box box = clamp_to_frame(box_around({middle.x, y}, half_size));
        if (!overlaps_any(box, taken)) return box;
    }
    return find_free_space(half_size * 2, combined(owner, box_around(middle, radius)), taken);
}

void draw_pile_label(const Canvas& canvas, const UiContext& ctx, const Player& player,
                     const Box& box) {
    const Tuning& tuning = ctx.rules().tuning;
    const Pile& pile = player.pile;
    canvas.fill(box, render::with_opacity(render::kInk, 0.6f));
    const float count_width = canvas.draw_text(
        std::to_string(pile.pieces), box.min + Vec2{2.0f, 2.0f},
        {.color = render::tier_color(tier_of(pile.pieces, tuning)), .face = FontFace::Bold});
    const Vec2 right{box.max.x - 2, box.max.y - 11};
    const float width = canvas.draw_text(std::to_string(pile.gold), right,
                                         {.color = render::kGold, .align = Align::Right});
    canvas.draw({"small.coin"}, right - Vec2{width + 8, 1.0f});
    if (names_pile_numbers(ctx)) {
        draw_text_line(canvas, ctx, ctx.text("hud.pile.pieces"),
                       {box.min + Vec2{count_width + 4, 2.0f}, {right.x, box.min.y + 10}},
                       TextRole::Body, aligned(kPlainText, Align::Right));
        draw_text_line(canvas, ctx, ctx.text("hud.pile.worth"),
                       {{box.min.x + 2, right.y}, right + Vec2{-width - 8, 5.0f}}, TextRole::Body,
                       kPlainText);
    }
    draw_tier_bar(canvas, {{box.min.x, box.max.y - 4}, box.max}, pile.pieces, tuning);
}

void draw_rallies(const Canvas& canvas, const UiContext& ctx) {
    for (const Player& player : ctx.scene().players) {
        if (shows_rally(ctx, player)) draw_rally(canvas, ctx, player);
    }
}

void add_rally_areas(const UiContext& ctx, std::vector<Box>& areas) {
    for (const Player& player : ctx.scene().players) {
        if (shows_rally(ctx, player)) areas.push_back(rally_box(ctx, player));
    }
}

}  // namespace gg::ui
