#include "ui/run/announcements.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "render/run_icons.hpp"
#include "sim/object_info.hpp"
#include "sim/players/interaction.hpp"
#include "sim/world/night.hpp"
#include "ui/run/run_text.hpp"
#include "ui/widgets/hud_fade.hpp"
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

    Headline operator()(render::TombNews news) const {
        const std::string text = news.tells_prize && job
                                     ? ctx.text("news.tombs.after_job",
                                                {{"prize", prize_label(job->offer.prize, rules)}})
                                     : ctx.text("news.tombs.text");
        return {{"tomb_small"}, ctx.text("news.tombs"), text, kCurseText};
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
    constexpr float kMinLines = 1.0f;
    constexpr float kMaxLines = 6.0f;
    const float letters_per_line = ctx.large_text() ? 24.0f : 32.0f;
    const auto letters = static_cast<float>(decode_utf8(text).size());
    return std::clamp(std::ceil(letters / letters_per_line), kMinLines, kMaxLines);
}

// A tomb's card needs the room, and says more than the news of the tombs does.
bool is_anyone_at_tomb(const UiContext& ctx) {
    const std::vector<Player>& players = ctx.scene().players;
    return std::any_of(players.begin(), players.end(), [&](const Player& player) {
        const std::optional<Interactable> target =
            player.alive() ? find_interactable(ctx.scene(), ctx.render_state.context, player)
                           : std::nullopt;
        return target && std::holds_alternative<TombRef>(*target);
    });
}

constexpr float kHeadlineIndent = 30.0f;
constexpr float kHeadlineMargin = 6.0f;

// Returns the smallest panel, at the top of `area`, that holds the headline.
Box fit_headline(const Canvas& canvas, const UiContext& ctx, const Headline& headline,
                 const Box& area) {
    constexpr float kSides = kHeadlineIndent + kHeadlineMargin;
    const Vec2 text =
        wrap_paragraph(canvas, headline.text, size_of(area).x - kSides, body_face(ctx)).size;
    const float width =
        std::max(text.x, canvas.text_width(headline.title, FontFace::Bold)) + kSides;
    const float half = std::ceil(std::min(width, size_of(area).x) / 2);
    return {{centre_of(area).x - half, area.min.y},
            {centre_of(area).x + half, std::min(area.max.y, area.min.y + 20 + text.y)}};
}

}  // namespace

std::optional<Box> announcement_area(const UiContext& ctx) {
    constexpr float kBossOffset = 32.0f;
    const std::vector<render::Announcement>& queue = ctx.render_state.vfx.job.announcements;
    if (queue.empty() || ctx.scene().outcome != Outcome::Playing) return std::nullopt;
    if (std::holds_alternative<render::TombNews>(queue.front().news) && is_anyone_at_tomb(ctx))
        return std::nullopt;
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

    const Headline headline = std::visit(HeadlineWriter{ctx}, shown.news);
    const Box panel = fit_headline(canvas, ctx, headline, *area);
    const Canvas::Fade fade = fade_over_action(canvas, ctx, panel);

    // The panel unfolds from the middle, and folds again at the end.
    const int ticks = std::min(shown.age_ticks, shown.life_ticks - shown.age_ticks);
    const float width =
        lerp(kClosedWidth, size_of(panel).x, std::min(1.0f, fraction(ticks, kUnfoldTicks)));
    canvas.draw_nine_slice(
        "panel", box_around(centre_of(panel), {std::floor(width / 2), size_of(panel).y / 2}),
        kTranslucent);
    if (ticks < kUnfoldTicks) return;

    const Box tile = box_around(render::snapped({panel.min.x + 15, centre_of(panel).y}), 10.0f);
    draw_icon_tile(canvas, tile, headline.color);
    canvas.draw_centred(headline.icon, centre_of(tile));
    const Box title{panel.min + Vec2{kHeadlineIndent, 4.0f},
                    {panel.max.x - kHeadlineMargin, panel.min.y + 15}};
    draw_text_line(canvas, ctx, headline.title, title, TextRole::Label, {.color = headline.color});
    draw_text_block(canvas, ctx, headline.text,
                    {{title.min.x, title.max.y}, {title.max.x, panel.max.y - 4}}, {});
}

}  // namespace gg::ui
