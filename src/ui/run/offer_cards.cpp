#include "ui/run/offer_cards.hpp"

#include <fmt/format.h>

#include "render/run_icons.hpp"
#include "sim/object_info.hpp"
#include "sim/relics/relics.hpp"
#include "ui/ledger/paper.hpp"
#include "ui/run/info_card.hpp"
#include "ui/run/run_text.hpp"

namespace gg::ui {
namespace {

CardRow prize_row(const UiContext& ctx, const Prize& prize, Color color) {
    const Rules& rules = ctx.rules();
    CardRow row{render::prize_icon(rules, prize), prize_text(rules, prize), color};
    if (!prize.item) return row;
    row.detail = offer_description(ctx.scene(), rules, *prize.item);
    if (const std::int32_t held = relic_rank(ctx.scene(), *prize.item); held > 0) {
        row.text = ctx.text("card.prize", {{"prize", ranked_name(rules, *prize.item, held + 1)}});
        row.detail = ctx.text("card.rank", {{"description", row.detail}});
    }
    return row;
}

InfoCard job_card(const UiContext& ctx, const JobOffer& offer) {
    const Rules& rules = ctx.rules();
    const std::optional<JobOffer>& chosen = ctx.scene().next_job;
    std::string_view action = "action.job";
    if (chosen) action = chosen->job == offer.job ? "card.job.taken" : "card.job.instead";
    return {.title = job_name(rules, offer.job),
            .subtitle = ctx.text_or(fmt::format("job.{}.notice", rules.jobs.name(offer.job)),
                                    ctx.text("card.job.notice")),
            .rows = {{render::objective_icon(rules.jobs[offer.job].objective),
                      job_goal(rules, offer.job)},
                     {render::job_icon(rules, offer.job), job_twist(rules, offer.job)},
                     prize_row(ctx, offer.prize, kRedInk)},
            .action = ctx.text(action),
            .is_paper = true};
}

// The count includes this relic, unless it is a second rank, which adds nothing to its family.
CardRow family_row(const UiContext& ctx, Id<RelicFamily> family, bool is_new) {
    const Rules& rules = ctx.rules();
    const std::int32_t count = family_count(ctx.scene(), rules, family) + (is_new ? 1 : 0);
    const bool completes = is_new && count == rules.families[family].needs;
    std::string text = family_progress(rules, family, count);
    if (is_new)
        text = ctx.text(completes ? "card.family.completes" : "card.family.adds", {{"name", text}});
    return {render::Pose{rules.families[family].sprite}, text,
            completes ? render::kGold : rules.families[family].color, family_bonus(rules, family)};
}

InfoCard tomb_card(const UiContext& ctx, const Tomb& tomb) {
    const Rules& rules = ctx.rules();
    std::vector rows{prize_row(ctx, tomb.prize, render::kGold)};
    if (const std::optional<ItemId> item = tomb.prize.item; item && rules.items[*item].family) {
        rows.push_back(
            family_row(ctx, *rules.items[*item].family, relic_rank(ctx.scene(), *item) == 0));
        // The set's bonus would make the card too tall to read in a fight.
        rows.back().detail.clear();
    }
    const CardRow curse{render::curse_icon(rules, tomb.curse),
                        ctx.text("card.curse", {{"name", curse_name(rules, tomb.curse)},
                                                {"description", curse_effect(rules, tomb.curse)}}),
                        kCurseText, curse_duration(ctx, rules.curses[tomb.curse].levels)};
    rows.push_back(curse);
    return {.title = ctx.text("sight.tomb.name"),
            .rows = std::move(rows),
            .action = ctx.text("sight.tomb.action")};
}

InfoCard relic_card(const UiContext& ctx, ItemId item, std::string action) {
    const Rules& rules = ctx.rules();
    const ItemKind& relic = rules.items[item];
    const std::int32_t held = relic_rank(ctx.scene(), item);
    InfoCard card{
        .title = ranked_name(rules, item, held + 1),
        .subtitle = ctx.text(fmt::format("rarity.{}", name_in(kRarityNames, relic.rarity))),
        .rows = {{ctx.icon_of(item), item_description(rules, item)}},
        .action = std::move(action)};
    if (held > 0) {
        card.rows.front().color = render::kMoonlit;
        card.rows.push_back(
            {render::Pose{"mark.rank"},
             ctx.text("card.rank", {{"description", rank_description(rules, item)}}),
             render::kGold});
    }
    if (relic.cursed)
        card.rows.push_back({render::Pose{"mark.cursed"}, ctx.text("card.cursed"), kCurseText});
    if (relic.family) card.rows.push_back(family_row(ctx, *relic.family, held == 0));
    return card;
}

bool is_in_same_row(const Stall& a, const Stall& b) {
    constexpr float kRowReach = 110.0f;
    return a.offers == b.offers && within(a.position, b.position, kRowReach);
}

// The card keeps clear of the whole row of stalls, so that the offers can be compared.
Box stall_row_box(const UiContext& ctx, const Stall& stall) {
    constexpr Box kStallBox{{-18.0f, -35.0f}, {18.0f, 12.0f}};
    Box row = translated(kStallBox, ctx.world_to_frame(stall.position));
    for (const Stall& other : ctx.scene().stalls) {
        if (is_in_same_row(stall, other))
            row = combined(row, translated(kStallBox, ctx.world_to_frame(other.position)));
    }
    return row;
}

bool sells_relic(const Stall& stall, const Rules& rules) {
    return (stall.offers == StallKind::Relic || stall.offers == StallKind::Wares) && stall.item &&
           rules.items[*stall.item].relic;
}

std::optional<InfoCard> stall_card(const UiContext& ctx, const Stall& stall,
                                   const Interactable& target) {
    if (stall.job) return job_card(ctx, *stall.job);
    if (!stall.item || !sells_relic(stall, ctx.rules())) return std::nullopt;
    return relic_card(ctx, *stall.item,
                      describe_interactable(target, ctx.scene(), ctx.rules()).action);
}

struct OfferComparison {
    std::vector<InfoCard> cards{};  // in the stalls' order from left to right
    std::size_t selected = 0;
    Box strip{};
};

// Returns the cards of a row from which one thing may be taken, if they fit side by side. In co-op
// they would cover the other players.
std::optional<OfferComparison> compare_offers(const Canvas& canvas, const UiContext& ctx,
                                              const Interactable& target) {
    constexpr std::size_t kMaxCards = 3;
    const Scene& scene = ctx.scene();
    const auto* const ref = std::get_if<StallRef>(&target);
    if (!ref || !ctx.has_one_local_player() || scene.enemies.size() > 0) return std::nullopt;
    const Stall& stall = scene.stalls[ref->index];
    if (stall.offers != StallKind::Relic && stall.offers != StallKind::Job) return std::nullopt;

    std::vector<const Stall*> row;
    for (const Stall& other : scene.stalls) {
        if (is_in_same_row(stall, other)) row.push_back(&other);
    }
    std::stable_sort(row.begin(), row.end(),
                     [](const Stall* a, const Stall* b) { return a->position.x < b->position.x; });
    OfferComparison comparison;
    for (const Stall* const other : row) {
        std::optional<InfoCard> card = stall_card(ctx, *other, target);
        if (!card) continue;
        if (other == &stall) comparison.selected = comparison.cards.size();
        comparison.cards.push_back(std::move(*card));
    }
    if (comparison.cards.size() < 2 || comparison.cards.size() > kMaxCards) return std::nullopt;
    const std::optional<Box> strip =
        place_card_strip(canvas, ctx, comparison.cards, stall_row_box(ctx, stall));
    if (!strip) return std::nullopt;
    comparison.strip = *strip;
    return comparison;
}

}  // namespace

std::optional<Box> draw_offer_card(const Canvas& canvas, const UiContext& ctx, const Player& player,
                                   const Interactable& target, bool is_in_fight) {
    constexpr Box kTombBox{{-20.0f, -46.0f}, {20.0f, 6.0f}};
    const Scene& scene = ctx.scene();
    const DeviceKind device = ctx.devices[player.index];
    if (const auto* const ref = std::get_if<TombRef>(&target)) {
        const Tomb& tomb = scene.tombs[ref->index];
        return draw_card(canvas, ctx, tomb_card(ctx, tomb),
                         translated(kTombBox, ctx.world_to_frame(tomb.position)), device);
    }
    const auto* const ref = std::get_if<StallRef>(&target);
    if (!ref || is_in_fight) return std::nullopt;
    if (const std::optional<OfferComparison> comparison = compare_offers(canvas, ctx, target))
        return comparison->strip;
    const Stall& stall = scene.stalls[ref->index];
    const std::optional<InfoCard> card = stall_card(ctx, stall, target);
    if (!card) return std::nullopt;
    return draw_card(canvas, ctx, *card, stall_row_box(ctx, stall), device);
}

void draw_offer_comparison(const Canvas& canvas, const UiContext& ctx) {
    const Player& player = ctx.own_player();
    if (!player.alive() || player.pile.pieces > 0 || ctx.scene().outcome != Outcome::Playing)
        return;
    const std::optional<Interactable> target =
        find_interactable(ctx.scene(), ctx.render_state.context, player);
    if (!target) return;
    if (const std::optional<OfferComparison> comparison = compare_offers(canvas, ctx, *target))
        draw_card_strip(canvas, ctx, comparison->cards, comparison->selected, comparison->strip,
                        ctx.devices[player.index]);
}

}  // namespace gg::ui
