#include "ui/hud.hpp"

#include "sim/runs/seats.hpp"
#include "sim/world/night.hpp"
#include "ui/glyphs.hpp"
#include "ui/lettering.hpp"
#include "ui/widgets.hpp"

namespace gg::ui {
namespace {

void draw_banner(const Canvas& canvas, const Shown& shown) {
    constexpr Box kBanner{{100.0f, 4.0f}, {380.0f, 22.0f}};
    constexpr float kUnderBoss = 32.0f;
    constexpr int kShownTicks = 150;
    constexpr float kFadeTicks = 20.0f;
    constexpr int kDropTicks = 4;
    const std::optional<view::Banner>& banner = shown.moment.decor.banner;
    if (!banner || banner->age_ticks > kShownTicks || shown.scene().outcome != Outcome::Playing)
        return;

    const float opacity = static_cast<float>(kShownTicks - banner->age_ticks) / kFadeTicks;
    const auto drop = static_cast<float>(std::min(banner->age_ticks, kDropTicks));
    // A boss's name has the top of the frame, and is all the title that its room needs.
    const bool under_boss = living_boss(shown.scene(), shown.rules()) != nullptr;
    if (under_boss && banner->text_id == shown.moment.stage.level.title) return;
    const Box box = moved(kBanner, {0.0f, drop + (under_boss ? kUnderBoss : 0.0f)});
    write_line(canvas, shown, shown.counted(banner->text_id, banner->count), box, Role::Heading,
               {.color = view::with_opacity(view::kGold, opacity),
                .align = Align::Centre,
                .lower = view::kAmber});
}

// The controls that the hotbar does not show, for the first seconds of a night.
void draw_first_hints(const Canvas& canvas, const Shown& shown) {
    constexpr std::int32_t kShownTicks = 12 * kTicksPerSecond;
    const Player& first = first_in_level(shown.scene());
    const bool needs_the_room = shown.has_one_player() && has_extra_slots(shown, first);
    if (needs_the_room || shown.game.tick > kShownTicks || shown.game.run.stop > 0 ||
        shown.scene().outcome != Outcome::Playing)
        return;

    std::vector<Hint> hints;
    for (const std::string_view control : {"move", "interact", "bag", "pause"}) {
        hints.push_back({control, shown.text(fmt::format("hint.{}", control))});
    }
    // Between the hotbar and the ammo; the cards of several players leave no room there.
    constexpr float kRoom = 230.0f;

    draw_hints(canvas, shown, hints, shown.devices[first.index],
               shown.has_one_player() ? Vec2{268.0f, 261.0f} : Vec2{kFrameCentre.x, 32.0f}, kRoom);
}

}  // namespace

void draw_hud(const Canvas& canvas, const Shown& shown) {
    draw_player_huds(canvas, shown);
    draw_goal(canvas, shown);
    draw_relics(canvas, shown);
    draw_banner(canvas, shown);
    draw_first_hints(canvas, shown);
}

std::string player_name(const Shown& shown, PlayerIndex player) {
    const bool is_bot = is_bot_playing(shown.game, player);
    return shown.counted(is_bot ? "hud.bot" : "hud.player", player + 1);
}

std::int32_t seconds_begun(std::int32_t ticks) {
    return (ticks + kTicksPerSecond - 1) / kTicksPerSecond;
}

std::string minutes_and_seconds(const Strings& strings, std::int32_t seconds) {
    return strings.get("hud.clock", {{"minutes", std::to_string(seconds / 60)},
                                     {"seconds", fmt::format("{:02}", seconds % 60)}});
}

std::string clock_text(const Shown& shown, std::int32_t ticks) {
    return minutes_and_seconds(shown.rules().strings, seconds_begun(ticks));
}

}  // namespace gg::ui
