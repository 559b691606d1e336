#include "ui/hud/hud.hpp"

#include "sim/runs/seats.hpp"
#include "sim/world/night.hpp"
#include "ui/hud/dialogue_panel.hpp"
#include "ui/hud/pile_hud.hpp"
#include "ui/online/online_hud.hpp"
#include "ui/online/online_text.hpp"
#include "ui/run/announcements.hpp"
#include "ui/run/offer_cards.hpp"
#include "ui/run/relic_hud.hpp"
#include "ui/screens/ending.hpp"
#include "ui/widgets/hud_fade.hpp"
#include "ui/widgets/input_glyphs.hpp"
#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

constexpr int kBannerTicks = 150;

// Returns nothing while no banner is shown.
std::optional<Box> banner_area(const UiContext& ctx) {
    constexpr Box kBanner{{100.0f, 4.0f}, {380.0f, 22.0f}};
    constexpr float kBossOffset = 32.0f;
    constexpr float kJobInset = 14.0f;
    constexpr int kDropTicks = 4;
    const std::optional<render::Banner>& banner = ctx.render_state.vfx.banner;
    if (!banner || banner->age_ticks > kBannerTicks || ctx.scene().outcome != Outcome::Playing)
        return std::nullopt;

    const auto drop = static_cast<float>(std::min(banner->age_ticks, kDropTicks));
    // The boss's name occupies the top of the frame, and replaces the level's title.
    const bool under_boss = living_boss(ctx.scene(), ctx.rules()) != nullptr;
    if (under_boss && banner->text_id == ctx.render_state.context.level.title) return std::nullopt;
    // The job's icon stands beside the goal panel.
    const Vec2 inset{ctx.scene().job ? kJobInset : 0.0f, 0.0f};
    return translated({kBanner.min + inset, kBanner.max - inset},
                      {0.0f, drop + (under_boss ? kBossOffset : 0.0f)});
}

void draw_banner(const Canvas& canvas, const UiContext& ctx) {
    constexpr float kFadeTicks = 20.0f;
    const std::optional<render::Banner>& banner = ctx.render_state.vfx.banner;
    const std::optional<Box> box = banner_area(ctx);
    if (!banner || !box) return;
    const Canvas::Fade fade = fade_over_action(canvas, ctx, *box);
    const float opacity = static_cast<float>(kBannerTicks - banner->age_ticks) / kFadeTicks;
    draw_text_line(canvas, ctx, ctx.text_with_count(banner->text_id, banner->count), *box,
                   TextRole::Heading,
                   {.color = render::with_opacity(render::kGold, opacity),
                    .align = Align::Centre,
                    .lower_color = render::kAmber});
}

// For the first seconds of a game, the controls that are not on the hotbar are shown. They go
// between the hotbar and the ammo, unless the players' cards occupy that space.
std::optional<Box> starting_hints_area(const UiContext& ctx) {
    constexpr std::int32_t kVisibleTicks = 12 * kTicksPerSecond;
    constexpr Vec2 kHalfSize{115.0f, 7.0f};
    const bool hotbar_is_wide =
        ctx.has_one_local_player() && has_extra_slots(ctx, ctx.own_player());
    if (hotbar_is_wide || ctx.game.tick > kVisibleTicks || ctx.game.run.stop > 0 ||
        ctx.scene().outcome != Outcome::Playing || !ctx.is_local(ctx.own_player().index))
        return std::nullopt;
    return box_around(
        ctx.has_one_local_player() ? Vec2{268.0f, 261.0f} : Vec2{kFrameCentre.x, 32.0f}, kHalfSize);
}

void draw_starting_hints(const Canvas& canvas, const UiContext& ctx) {
    const std::optional<Box> area = starting_hints_area(ctx);
    if (!area) return;
    std::vector<Hint> hints;
    for (const std::string_view control : {"move", "interact", "bag", "pause"}) {
        hints.push_back({control, ctx.text(fmt::format("hint.{}", control))});
    }
    draw_hints(canvas, ctx, hints, ctx.devices[ctx.own_player().index], centre_of(*area),
               size_of(*area).x);
}

}  // namespace

void draw_hud(const Canvas& canvas, const UiContext& ctx) {
    if (shows_summary(ctx)) return;
    draw_player_huds(canvas, ctx);
    draw_goal(canvas, ctx);
    draw_rallies(canvas, ctx);
    draw_relic_hud(canvas, ctx);
    draw_online_hud(canvas, ctx);
    draw_banner(canvas, ctx);
    draw_announcement(canvas, ctx);
    draw_starting_hints(canvas, ctx);
    draw_dialogue(canvas, ctx);
    draw_offer_comparison(canvas, ctx);
}

bool shows_banner(const UiContext& ctx) {
    return banner_area(ctx).has_value();
}

std::vector<Box> hud_areas(const UiContext& ctx) {
    std::vector<Box> areas;
    add_player_hud_areas(ctx, areas);
    add_mode_hud_areas(ctx, areas);
    add_rally_areas(ctx, areas);
    add_online_hud_areas(ctx, areas);
    for (const std::optional<Box>& area :
         {banner_area(ctx), announcement_area(ctx), starting_hints_area(ctx)}) {
        if (area) areas.push_back(*area);
    }
    return areas;
}

std::string player_name(const UiContext& ctx, PlayerIndex player) {
    const bool is_bot = is_bot_playing(ctx.game, player);
    if (const std::optional<std::string> name = is_bot ? std::nullopt : online_name(ctx, player))
        return *name;
    return ctx.text_with_count(is_bot ? "hud.bot" : "hud.player", player + 1);
}

bool is_rival_bot(const UiContext& ctx, const Player& player) {
    return ctx.scene().modifiers.pvp && is_bot_playing(ctx.game, player.index);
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
