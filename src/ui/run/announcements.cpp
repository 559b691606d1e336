#include "ui/run/announcements.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "render/run_icons.hpp"
#include "sim/object_info.hpp"
#include "sim/world/night.hpp"
#include "ui/run/run_text.hpp"
#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

struct Headline {
    render::Pose icon{};
    std::string title{};
    std::string text{};
    Color color = render::kGold;
};

struct HeadlineWriter {
    const UiContext& ctx;
    const Rules& rules = ctx.rules();
    const std::optional<ActiveJob>& job = ctx.scene().job;

    Headline operator()(render::JobNews /*news*/) const {
        if (!job) return {};
        const JobId id = job->offer.job;
        return {render::job_icon(rules, id), job_name(rules, id),
                ctx.text("news.job.text",
                         {{"goal", job_goal(rules, id)}, {"description", job_twist(rules, id)}})};
    }

    Headline operator()(render::JobResultNews /*news*/) const {
        if (!job) return {};
        const Prize& prize = job->offer.prize;
        if (job->status == JobStatus::Done)
            return {render::prize_icon(rules, prize), ctx.text("news.job_done"),
                    prize_text(rules, prize), render::kRot};
        return {{"alarm"},
                ctx.text("news.job_failed"),
                ctx.text("news.job_failed.text", {{"prize", prize_label(prize, rules)}}),
                render::kRed};
    }

    Headline operator()(render::TombNews /*news*/) const {
        return {{"tomb_small"}, ctx.text("news.tombs"), ctx.text("news.tombs.text"), kCurseText};
    }

    Headline operator()(render::CurseNews news) const {
        return {render::curse_icon(rules, news.curse),
                ctx.text("news.curse", {{"name", curse_name(rules, news.curse)}}),
                curse_effect(rules, news.curse), kCurseText};
    }

    Headline operator()(render::HunterNews news) const {
        return {{"hunter_small"},
                display_name(rules, "enemy", rules.enemies.name(news.kind)),
                ctx.text("news.hunter.text"),
                render::kRed};
    }

    Headline operator()(render::FamilyNews news) const {
        return {{rules.families[news.family].sprite},
                ctx.text("news.family", {{"name", family_name(rules, news.family)}}),
                description_of(rules, "family", rules.families.name(news.family)),
                rules.families[news.family].color};
    }
};

// Labels must avoid the panel before any font is at hand, so its height comes from a letter count.
float estimate_lines(const UiContext& ctx, std::string_view text) {
    constexpr float kMinLines = 2.0f;
    constexpr float kMaxLines = 6.0f;
    const float letters_per_line = ctx.large_text() ? 24.0f : 32.0f;
    const auto letters = static_cast<float>(decode_utf8(text).size());
    return std::clamp(std::ceil(letters / letters_per_line), kMinLines, kMaxLines);
}

}  // namespace

std::optional<Box> announcement_area(const UiContext& ctx) {
    constexpr float kBossOffset = 32.0f;
    const std::vector<render::Announcement>& queue = ctx.render_state.vfx.job.announcements;
    if (queue.empty() || ctx.scene().outcome != Outcome::Playing) return std::nullopt;
    const float lines =
        estimate_lines(ctx, std::visit(HeadlineWriter{ctx}, queue.front().news).text);
    const Box area{{130.0f, 28.0f}, {350.0f, 48.0f + lines * line_height(body_face(ctx))}};
    return translated(area, {0.0f, living_boss(ctx.scene(), ctx.rules()) ? kBossOffset : 0.0f});
}

void draw_announcement(const Canvas& canvas, const UiContext& ctx) {
    constexpr int kUnfoldTicks = 6;
    constexpr float kClosedWidth = 12.0f;
    const std::optional<Box> area = announcement_area(ctx);
    if (!area) return;
    const render::Announcement& shown = ctx.render_state.vfx.job.announcements.front();

    // The panel unfolds from the middle, and folds again at the end.
    const int ticks = std::min(shown.age_ticks, shown.life_ticks - shown.age_ticks);
    const float width =
        lerp(kClosedWidth, size_of(*area).x, std::min(1.0f, fraction(ticks, kUnfoldTicks)));
    canvas.draw_nine_slice(
        "panel", box_around(centre_of(*area), {std::floor(width / 2), size_of(*area).y / 2}),
        kTranslucent);
    if (ticks < kUnfoldTicks) return;

    const Headline headline = std::visit(HeadlineWriter{ctx}, shown.news);
    const Box tile = box_around(render::snapped({area->min.x + 17, centre_of(*area).y}), 11.0f);
    draw_icon_tile(canvas, tile, headline.color);
    canvas.draw_centred(headline.icon, centre_of(tile));
    const Box title{{tile.max.x + 5, area->min.y + 4}, {area->max.x - 5, area->min.y + 15}};
    draw_text_line(canvas, ctx, headline.title, title, TextRole::Label, {.color = headline.color});
    draw_text_block(canvas, ctx, headline.text,
                    {{title.min.x, title.max.y}, {title.max.x, area->max.y - 4}}, {});
}

}  // namespace gg::ui
