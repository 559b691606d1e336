#include "ui/hud.hpp"

#include "sim/world/night.hpp"
#include "ui/glyphs.hpp"
#include "ui/widgets.hpp"

namespace gg::ui {
namespace {

// The quota, the time to dawn and the danger. A level with no exit has none of them.
void draw_night(const Canvas& canvas, const Shown& shown) {
    constexpr Box kPanel{{392.0f, 5.0f}, {475.0f, 42.0f}};
    const Scene& scene = shown.scene();
    const Level& level = shown.moment.stage.level;
    if (scene.exits.empty()) return;

    canvas.draw_frame("panel", kPanel);
    const bool open = scene.gate_opened_at.has_value();
    const std::string heading =
        open ? shown.text("hud.gate_open")
             : shown.text("hud.quota", {{"gold", std::to_string(gold_carried(scene))},
                                        {"quota", std::to_string(level.quota)}});
    canvas.write(heading, {centre_of(kPanel).x, kPanel.min.y + 6},
                 {.color = open ? view::kGold : view::kBone,
                  .face = Face::Bold,
                  .align = Align::Centre,
                  .lower = open ? view::kAmber : view::kBoneShade});

    const float share = open ? 1.0f
                             : static_cast<float>(gold_carried(scene)) /
                                   static_cast<float>(std::max(1, level.quota));
    draw_bar(canvas, {kPanel.min + Vec2{5.0f, 16.0f}, {kPanel.max.x - 15, kPanel.min.y + 21}},
             share, view::kAmber);
    canvas.draw({"gate_small"}, {kPanel.max.x - 14, kPanel.min.y + 14});

    const float row = kPanel.min.y + 24;
    if (const std::optional<std::int32_t> left = ticks_to_dawn(scene, level)) {
        const bool late = *left <= shown.rules().tuning.night.warning_seconds * kTicksPerSecond;
        canvas.draw({late ? "sun" : "moon"}, {kPanel.min.x + 5, row});
        canvas.write(clock_text(shown, *left), {kPanel.min.x + 16, row + 2},
                     {.color = late ? view::kRed : view::kMoonlit});
    }
    const auto level_of_danger = static_cast<std::int64_t>(danger(scene, shown.rules().tuning));
    canvas.write(shown.counted("hud.danger", level_of_danger), {kPanel.max.x - 5, row + 2},
                 {.color = view::kMoonlit, .align = Align::Right});
}

void draw_banner(const Canvas& canvas, const Shown& shown) {
    constexpr int kShownTicks = 150;
    constexpr float kFadeTicks = 20.0f;
    constexpr int kDropTicks = 4;
    const std::optional<view::Banner>& banner = shown.moment.decor.banner;
    if (!banner || banner->age_ticks > kShownTicks || shown.scene().outcome != Outcome::Playing)
        return;

    const float opacity = static_cast<float>(kShownTicks - banner->age_ticks) / kFadeTicks;
    const auto drop = static_cast<float>(std::min(banner->age_ticks, kDropTicks));
    canvas.write(shown.counted(banner->text_id, banner->count), {kFrameCentre.x, 6 + drop},
                 {.color = view::with_opacity(view::kGold, opacity),
                  .face = Face::Bold,
                  .align = Align::Centre,
                  .lower = view::kAmber,
                  .scale = 2});
}

// The controls that the hotbar does not show, for the first seconds of a night.
void draw_first_hints(const Canvas& canvas, const Shown& shown) {
    constexpr std::int32_t kShownTicks = 12 * kTicksPerSecond;
    const Player& first = shown.scene().players.front();
    const bool needs_the_room = shown.scene().players.size() == 1 && has_extra_slots(shown, first);
    if (needs_the_room || shown.scene().tick > kShownTicks ||
        shown.scene().outcome != Outcome::Playing)
        return;

    std::vector<Hint> hints;
    for (const std::string_view control : {"move", "interact", "bag", "pause"}) {
        hints.push_back({control, shown.text(fmt::format("hint.{}", control))});
    }
    // Between the hotbar and the ammo; the cards of several players leave no room there.
    const bool alone = shown.scene().players.size() == 1;
    draw_hints(canvas, shown, hints, shown.devices[0],
               alone ? Vec2{268.0f, 261.0f} : Vec2{kFrameCentre.x, 32.0f});
}

}  // namespace

void draw_hud(const Canvas& canvas, const Shown& shown) {
    draw_player_huds(canvas, shown);
    draw_night(canvas, shown);
    draw_banner(canvas, shown);
    draw_first_hints(canvas, shown);
}

std::string clock_text(const Shown& shown, std::int32_t ticks) {
    const std::int32_t seconds = (ticks + kTicksPerSecond - 1) / kTicksPerSecond;
    return shown.text("hud.clock", {{"minutes", std::to_string(seconds / 60)},
                                    {"seconds", fmt::format("{:02}", seconds % 60)}});
}

}  // namespace gg::ui
