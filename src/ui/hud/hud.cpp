#include "ui/hud/hud.hpp"

#include "sim/runs/seats.hpp"
#include "sim/world/night.hpp"
#include "ui/widgets/input_glyphs.hpp"
#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

void draw_banner(const Canvas& canvas, const UiContext& ctx) {
    constexpr Box kBanner{{100.0f, 4.0f}, {380.0f, 22.0f}};
    constexpr float kBossOffset = 32.0f;
    constexpr int kVisibleTicks = 150;
    constexpr float kFadeTicks = 20.0f;
    constexpr int kDropTicks = 4;
    const std::optional<render::Banner>& banner = ctx.render_state.vfx.banner;
    if (!banner || banner->age_ticks > kVisibleTicks || ctx.scene().outcome != Outcome::Playing)
        return;

    const float opacity = static_cast<float>(kVisibleTicks - banner->age_ticks) / kFadeTicks;
    const auto drop = static_cast<float>(std::min(banner->age_ticks, kDropTicks));
    // The boss's name occupies the top of the frame, and replaces the level's title.
    const bool under_boss = living_boss(ctx.scene(), ctx.rules()) != nullptr;
    if (under_boss && banner->text_id == ctx.render_state.context.level.title) return;
    const Box box = translated(kBanner, {0.0f, drop + (under_boss ? kBossOffset : 0.0f)});
    draw_text_line(canvas, ctx, ctx.text_with_count(banner->text_id, banner->count), box,
                   TextRole::Heading,
                   {.color = render::with_opacity(render::kGold, opacity),
                    .align = Align::Centre,
                    .lower_color = render::kAmber});
}

// For the first seconds of a game, shows the controls that are not on the hotbar.
void draw_starting_hints(const Canvas& canvas, const UiContext& ctx) {
    constexpr std::int32_t kVisibleTicks = 12 * kTicksPerSecond;
    const Player& first = first_present_player(ctx.scene());
    const bool hotbar_is_wide = ctx.has_one_player() && has_extra_slots(ctx, first);
    if (hotbar_is_wide || ctx.game.tick > kVisibleTicks || ctx.game.run.stop > 0 ||
        ctx.scene().outcome != Outcome::Playing)
        return;

    std::vector<Hint> hints;
    for (const std::string_view control : {"move", "interact", "bag", "pause"}) {
        hints.push_back({control, ctx.text(fmt::format("hint.{}", control))});
    }
    // The hints go between the hotbar and the ammo. With several players, the cards occupy that
    // space.
    constexpr float kMaxWidth = 230.0f;

    draw_hints(canvas, ctx, hints, ctx.devices[first.index],
               ctx.has_one_player() ? Vec2{268.0f, 261.0f} : Vec2{kFrameCentre.x, 32.0f},
               kMaxWidth);
}

}  // namespace

void draw_hud(const Canvas& canvas, const UiContext& ctx) {
    draw_player_huds(canvas, ctx);
    draw_goal(canvas, ctx);
    draw_relics(canvas, ctx);
    draw_banner(canvas, ctx);
    draw_starting_hints(canvas, ctx);
}

std::string player_name(const UiContext& ctx, PlayerIndex player) {
    const bool is_bot = is_bot_playing(ctx.game, player);
    return ctx.text_with_count(is_bot ? "hud.bot" : "hud.player", player + 1);
}

std::int32_t seconds_rounded_up(std::int32_t ticks) {
    return (ticks + kTicksPerSecond - 1) / kTicksPerSecond;
}

std::string format_minutes_seconds(const Strings& strings, std::int32_t seconds) {
    return strings.get("hud.clock", {{"minutes", std::to_string(seconds / 60)},
                                     {"seconds", fmt::format("{:02}", seconds % 60)}});
}

std::string clock_text(const UiContext& ctx, std::int32_t ticks) {
    return format_minutes_seconds(ctx.rules().strings, seconds_rounded_up(ticks));
}

}  // namespace gg::ui
