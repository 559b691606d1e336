#include "ui/run/run_terms.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "render/run_icons.hpp"
#include "sim/jobs/objective.hpp"
#include "sim/object_info.hpp"
#include "sim/relics/relics.hpp"
#include "ui/run/relic_hud.hpp"
#include "ui/run/run_text.hpp"
#include "ui/widgets/text_layout.hpp"

namespace gg::ui {
namespace {

ListRow job_row(const UiContext& ctx, const JobOffer& offer) {
    const Rules& rules = ctx.rules();
    const std::optional<ActiveJob>& job = ctx.scene().job;
    const render::Pose icon = render::job_icon(rules, offer.job);
    return {.label = job_name(rules, offer.job),
            .help = ctx.text("terms.job.help", {{"goal", job_goal(rules, offer.job)},
                                                {"description", job_twist(rules, offer.job)},
                                                {"prize", prize_label(offer.prize, rules)}}),
            .icon = icon.sprite,
            .value = ctx.text(
                fmt::format("terms.job.{}", job ? name_in(kJobStatusNames, job->status) : "next")),
            .fallback_icon = icon.fallback};
}

ListRow curse_row(const UiContext& ctx, const ActiveCurse& active) {
    const Rules& rules = ctx.rules();
    const render::Pose icon = render::curse_icon(rules, active.curse);
    return {
        .label = curse_name(rules, active.curse),
        .help = ctx.text("terms.curse.help", {{"description", curse_effect(rules, active.curse)},
                                              {"lasts", curse_duration(ctx, active.levels_left)}}),
        .icon = icon.sprite,
        .value = ctx.text("terms.curse"),
        .fallback_icon = icon.fallback};
}

ListRows job_and_curse_rows(const UiContext& ctx) {
    ListRows rows;
    if (const std::optional<JobOffer> offer = job_in_hand(ctx.scene()))
        rows.push_back(job_row(ctx, *offer));
    for (const ActiveCurse& active : ctx.scene().curses) rows.push_back(curse_row(ctx, active));
    return rows;
}

ListRow family_heading_row(const UiContext& ctx, Id<RelicFamily> family) {
    const Rules& rules = ctx.rules();
    return {.label = family_progress(rules, family, family_count(ctx.scene(), rules, family)),
            .help = family_bonus(rules, family),
            .icon = rules.families[family].sprite,
            .value = ctx.text(has_family_bonus(ctx.scene(), rules, family) ? "terms.family.complete"
                                                                           : "terms.family")};
}

ListRow relic_row(const UiContext& ctx, const Relic& relic) {
    const Rules& rules = ctx.rules();
    const ItemKind& item = rules.items[relic.item];
    std::string help = item_description(rules, relic.item);
    if (relic.rank > 1)
        help = ctx.text("terms.rank.help",
                        {{"description", help}, {"rank", rank_description(rules, relic.item)}});
    return {.label = ranked_name(rules, relic.item, relic.rank),
            .help = help,
            .icon = ctx.icon_of(relic.item).sprite,
            .value = ctx.text(item.cursed
                                  ? "relic.cursed"
                                  : fmt::format("rarity.{}", name_in(kRarityNames, item.rarity)))};
}

}  // namespace

bool has_run_terms(const Game& game) {
    return job_in_hand(game.scene) || !game.scene.curses.empty() || game.run.writ > 0;
}

void draw_run_terms(const Canvas& canvas, const UiContext& ctx, const Box& strip) {
    constexpr float kIconWidth = 16.0f;
    constexpr float kGap = 8.0f;
    ListRows terms = job_and_curse_rows(ctx);
    if (ctx.game.run.writ > 0)
        terms.insert(terms.begin(), {.label = ctx.text_with_count("terms.writ", ctx.game.run.writ),
                                     .icon = "writ"});
    float x = strip.min.x;
    for (const ListRow& term : terms) {
        const float width = canvas.text_width(term.label, body_face(ctx));
        if (x + kIconWidth + width > strip.max.x) break;
        canvas.draw_centred({.sprite = term.icon, .fallback = term.fallback_icon},
                            {x + kIconWidth / 2 - 1, centre_of(strip).y});
        x += kIconWidth;
        draw_text_line(canvas, ctx, term.label, {{x, strip.min.y}, {x + width, strip.max.y}},
                       TextRole::Body, {});
        x += width + kGap;
    }
}

ListRows run_rows(const UiContext& ctx) {
    const Rules& rules = ctx.rules();
    ListRows rows = job_and_curse_rows(ctx);
    std::optional<Id<RelicFamily>> last_family;
    for (const Relic* relic : relics_by_family(ctx)) {
        const std::optional<Id<RelicFamily>> family = rules.items[relic->item].family;
        if (family && std::exchange(last_family, family) != family)
            rows.push_back(family_heading_row(ctx, *family));
        rows.push_back(relic_row(ctx, *relic));
    }
    for (const Id<Writ> writ : rules.writs.ids()) {
        if (writ.index >= ctx.game.run.writ) break;
        rows.push_back({.label = display_name(rules, "writ", rules.writs.name(writ)),
                        .help = description_of(rules, "writ", rules.writs.name(writ)),
                        .icon = "writ",
                        .value = ctx.text_with_count("terms.writ", writ.index + 1)});
    }
    return rows;
}

}  // namespace gg::ui
