#include "ui/ledger/ledger_pages.hpp"

#include <fmt/format.h>

#include "sim/runs/unlocks.hpp"

namespace gg::ui {
namespace {

using LedgerEntries = std::vector<LedgerEntry>;

LedgerEntry unfound_entry(render::Pose picture, std::string_view text_id, const UiContext& ctx) {
    return {.picture = std::move(picture),
            .name = ctx.text("ledger.unknown"),
            .description = ctx.text(text_id)};
}

LedgerEntries achievement_entries(const UiContext& ctx) {
    const Rules& rules = ctx.rules();
    LedgerEntries entries;
    for (const Id<Achievement> id : rules.achievements.ids()) {
        LedgerEntry& entry = entries.emplace_back(
            LedgerEntry{achievement_icon(rules, id), is_earned(ctx.menu_data->savings, rules, id),
                        achievement_name(rules, id),
                        description_of(rules, "achievement", rules.achievements.name(id))});
        if (const auto& reward = rules.achievements[id].reward)
            entry.note = reward_text(*reward, rules);
        const auto progress = achievement_progress(ctx.menu_data->records, rules, id);
        if (!entry.is_found && progress && progress->needed > 1) entry.progress = progress;
    }
    return entries;
}

LedgerEntries enemy_entries(const UiContext& ctx, bool lists_bosses) {
    const Rules& rules = ctx.rules();
    const Stats& stats = ctx.menu_data->records.stats;
    LedgerEntries entries;
    for (const EnemyKindId id : rules.enemies.ids()) {
        const EnemyKind& kind = rules.enemies[id];
        if (kind.boss != lists_bosses) continue;
        const std::string& name = rules.enemies.name(id);
        const bool is_undying = kind.undying_ticks > 0;
        const std::int64_t beaten =
            stat_value(stats, is_undying ? Statistic::Staggers : Statistic::Kills, name);
        const std::int64_t deaths = stat_value(stats, Statistic::Deaths, name);
        const render::Pose picture = render::facing_pose(kind.look, "idle", {1.0f, 0.0f}, {});
        if (beaten + deaths > 0) {
            entries.push_back(
                {picture, true, display_name(rules, "enemy", name),
                 description_of(rules, "enemy", name),
                 ctx.text(is_undying ? "ledger.staggers" : "ledger.kills",
                          {{"count", ctx.number(beaten)}, {"deaths", ctx.number(deaths)}})});
        } else if (!borrows_look(rules, id)) {
            entries.push_back(unfound_entry(picture, "ledger.not_met", ctx));
        }
    }
    return entries;
}

std::string find_note(const ItemKind& item, const UiContext& ctx) {
    if (item.good) return ctx.text_with_count("ledger.price", item.price);
    if (!item.family) return {};
    const Rules& rules = ctx.rules();
    return ctx.text("ledger.family",
                    {{"name", display_name(rules, "family", rules.families.name(*item.family))}});
}

LedgerEntries find_entries(const UiContext& ctx, bool ItemKind::*is_listed) {
    const Rules& rules = ctx.rules();
    const Savings& savings = ctx.menu_data->savings;
    LedgerEntries entries;
    for (const ItemId id : rules.items.ids()) {
        if (!(rules.items[id].*is_listed)) continue;
        if (contains_id(savings.finds, rules.items.name(id))) {
            entries.push_back({ctx.icon_of(id), true, item_name(rules, id),
                               item_description(rules, id), find_note(rules.items[id], ctx)});
        } else {
            const bool is_locked = is_item_locked(savings, rules, id);
            entries.push_back(unfound_entry(ctx.icon_of(id),
                                            is_locked ? "ledger.locked" : "ledger.not_found", ctx));
        }
    }
    return entries;
}

LedgerEntries instalment_entries(const UiContext& ctx) {
    const Rules& rules = ctx.rules();
    const Savings& savings = ctx.menu_data->savings;
    LedgerEntries entries;
    for (const Id<Unlock> id : rules.unlocks.ids()) {
        const Unlock& unlock = rules.unlocks[id];
        if (!unlock.is_instalment) continue;
        const bool is_paid = is_bought(savings, rules, id);
        LedgerEntry entry{ctx.icon_of(unlock.item), is_paid,
                          ctx.text_with_count("ledger.instalment", std::ssize(entries) + 1),
                          ctx.text(is_paid ? "ledger.paid" : "ledger.unpaid",
                                   {{"count", ctx.number(unlock.price)},
                                    {"description", item_description(rules, unlock.item)}}),
                          reward_text(ItemReward(unlock), rules)};
        if (id == next_instalment(savings, rules) && unlock.price > 0)
            entry.progress = {std::min<std::int64_t>(savings.bank, unlock.price), unlock.price};
        entries.push_back(std::move(entry));
    }
    return entries;
}

void add_stat_records(std::vector<LedgerRecord>& records, const UiContext& ctx,
                      std::initializer_list<Statistic> statistics) {
    for (const Statistic statistic : statistics) {
        records.push_back({ctx.text(fmt::format("record.{}", info_of(statistic).name)),
                           stat_value(ctx.menu_data->records.stats, statistic)});
    }
}

}  // namespace

bool borrows_look(const Rules& rules, EnemyKindId id) {
    return rules.enemies.find(rules.enemies[id].look).value_or(id) != id;
}

std::vector<LedgerEntry> ledger_entries(LedgerTab tab, const UiContext& ctx) {
    switch (tab) {
        case LedgerTab::Achievements:
            return achievement_entries(ctx);
        case LedgerTab::Enemies:
        case LedgerTab::Bosses:
            return enemy_entries(ctx, tab == LedgerTab::Bosses);
        case LedgerTab::Relics:
            return find_entries(ctx, &ItemKind::relic);
        case LedgerTab::Goods:
            return find_entries(ctx, &ItemKind::good);
        case LedgerTab::Debt:
            return instalment_entries(ctx);
        case LedgerTab::Records:
            break;
    }
    return {};
}

std::vector<LedgerRecord> ledger_bests(const UiContext& ctx) {
    std::vector<LedgerRecord> records;
    add_stat_records(records, ctx,
                     {Statistic::Night, Statistic::Writ, Statistic::Wallet, Statistic::Pile,
                      Statistic::VolleyKills, Statistic::Rally, Statistic::Sale, Statistic::Wave});
    return records;
}

std::vector<LedgerRecord> ledger_totals(const UiContext& ctx) {
    std::vector<LedgerRecord> records{{ctx.text("record.runs"), ctx.menu_data->runs},
                                      {ctx.text("record.wins"), ctx.menu_data->wins}};
    add_stat_records(records, ctx,
                     {Statistic::Deaths, Statistic::Banked, Statistic::Kills, Statistic::LootKills,
                      Statistic::Bosses, Statistic::Jobs, Statistic::Chests, Statistic::Graves,
                      Statistic::Tombs});
    return records;
}

}  // namespace gg::ui
