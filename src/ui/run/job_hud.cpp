#include "ui/run/job_hud.hpp"

#include <algorithm>
#include <cmath>

#include "render/run_icons.hpp"
#include "sim/jobs/objective.hpp"
#include "sim/jobs/tombs.hpp"
#include "sim/runs/progression.hpp"
#include "ui/hud/hud.hpp"
#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {

bool awaits_job_choice(const Scene& scene) {
    return !scene.next_job && std::any_of(scene.stalls.begin(), scene.stalls.end(),
                                          [](const Stall& stall) { return stall.job.has_value(); });
}

bool awaits_relic_choice(const Scene& scene) {
    return std::any_of(scene.stalls.begin(), scene.stalls.end(), [](const Stall& stall) {
        return stall.offers == StallKind::Relic && stall.item;
    });
}

std::optional<std::int32_t> ticks_to_alarm(const UiContext& ctx) {
    const std::optional<ActiveJob>& job = ctx.scene().job;
    const auto* const stealth = active_objective<StealthObjective>(ctx.scene(), ctx.rules());
    if (!job || !stealth || job->alarm_ticks == 0) return std::nullopt;
    return stealth->alarm_ticks - job->alarm_ticks;
}

std::optional<std::string> objective_step(const UiContext& ctx) {
    const Scene& scene = ctx.scene();
    if (is_objective_met(scene, ctx.rules())) return std::nullopt;
    const auto* const key = active_objective<KeyObjective>(scene, ctx.rules());
    if (!key) return ctx.text("hud.objective.coffin");
    return ctx.text(scene.loot[key->key.index].size() > 0 ? "hud.objective.key_dropped"
                                                          : "hud.objective.key");
}

void draw_job_tile(const Canvas& canvas, const UiContext& ctx, const Box& tile) {
    const Scene& scene = ctx.scene();
    const std::optional<JobOffer> offer = job_in_hand(scene);
    if (!offer) return;
    draw_icon_tile(canvas, tile, render::kBoneShade);
    canvas.draw_centred(render::job_icon(ctx.rules(), offer->job), centre_of(tile));
    if (scene.job && scene.job->status != JobStatus::Active)
        canvas.draw_centred({scene.job->status == JobStatus::Done ? "mark.done" : "mark.failed"},
                            tile.max - Vec2{5.0f, 1.0f});
}

bool draw_stealth_line(const Canvas& canvas, const UiContext& ctx, const Box& line) {
    if (!active_objective<StealthObjective>(ctx.scene(), ctx.rules())) return false;
    const std::optional<std::int32_t> ticks = ticks_to_alarm(ctx);
    draw_text_line(canvas, ctx,
                   ticks ? ctx.text_with_count("hud.alarm", seconds_rounded_up(*ticks))
                         : ctx.text("hud.unnoticed"),
                   line, ticks ? TextRole::Label : TextRole::Body,
                   {.color = ticks ? render::kRed : render::kSpectre, .align = Align::Right});
    return true;
}

bool draw_distance_line(const Canvas& canvas, const UiContext& ctx, const Box& line) {
    constexpr float kPaceLength = 16.0f;
    const Scene& scene = ctx.scene();
    const Vec2 player = ctx.viewed_player().position;
    const std::optional<Vec2> objective = objective_position(scene, ctx.rules(), player);
    if (!objective || !scene.job || scene.exits.empty()) return false;
    const bool is_coffin = scene.job->coffin.has_value();
    const float length = distance(*objective, is_coffin ? scene.exits.front().position : player);
    draw_text_line(canvas, ctx,
                   ctx.text_with_count(is_coffin ? "hud.coffin_distance" : "hud.key_distance",
                                       std::lround(length / kPaceLength)),
                   line, TextRole::Body, aligned(kPlainText, Align::Right));
    return true;
}

bool draw_hunter_line(const Canvas& canvas, const UiContext& ctx, const Box& line) {
    constexpr std::int32_t kUrgentTicks = 8 * kTicksPerSecond;
    constexpr float kIconWidth = 13.0f;
    if (!current_stop(ctx.game).tombs) return false;
    const std::optional<std::int32_t> ticks = ticks_to_hunter(ctx.scene(), ctx.rules());
    if (!ticks && !ctx.scene().hunter_spawned) return false;

    if (!ticks) {
        const Box strip{line.min - Vec2{2.0f, 0.0f}, line.max + Vec2{2.0f, 0.0f}};
        canvas.fill(strip, render::kRed);
        draw_text_line(canvas, ctx, ctx.text("hud.hunter_here"), strip, TextRole::Label,
                       {.color = render::kWhite, .align = Align::Centre, .outlined = false});
        return true;
    }

    // The icon jumps on each of the last seconds.
    const bool is_urgent = *ticks < kUrgentTicks;
    const bool jumps = is_urgent && *ticks % kTicksPerSecond > kTicksPerSecond - 8;
    canvas.draw_centred({"hunter_small"},
                        {line.max.x - 5, centre_of(line).y - (jumps ? 4.0f : 2.0f)});
    draw_text_line(canvas, ctx, ctx.text_with_count("hud.hunter_due", seconds_rounded_up(*ticks)),
                   {line.min, line.max - Vec2{kIconWidth, 0.0f}}, TextRole::Body,
                   {.color = is_urgent ? render::kRed : render::kBone});
    return true;
}

}  // namespace gg::ui
