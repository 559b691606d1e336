#include "check/yield.hpp"

#include <limits>

#include "core/overloaded.hpp"

namespace gg::check {
namespace {

constexpr double kUnlimited = std::numeric_limits<double>::infinity();

// Multiplies two values, treating 0 times infinity as 0.
double safe_product(double times, double each) {
    return times == 0.0 || each == 0.0 ? 0.0 : times * each;
}

bool is_invalid(const MeantObject& object, std::string_view property) {
    const std::vector<std::string>& names = object.stand_ins;
    return std::find(names.begin(), names.end(), property) != names.end();
}

}  // namespace

Yield::Yield(const Rules& rules, Action action, const Level& level,
             std::span<const MeantObject> objects)
    : rules_(&rules),
      night_ticks_(level.dawn_ticks > 0 ? level.dawn_ticks : kUnlimited),
      tables_(rules.tables.ids().size()) {
    for (const ItemId item : rules.items.ids()) {
        double amount = 0.0;
        for (const Effect& effect : rules.items[item].effects) {
            if (effect.action == action) amount += effect.amount;
        }
        items_.push_back(amount);
        best_item_ = std::max(best_item_, amount);
    }
    for (const TableId table : rules.tables.ids())
        best_table_ = std::max(best_table_, compute_table_yield(table));

    for (const MeantObject& object : objects) {
        const ChestPlan* const chest = std::get_if<ChestPlan>(&object.plan);
        if (chest && !chest->box) ++chests_;
    }
}

double Yield::compute_table_yield(TableId table) {
    if (const std::optional<double> cached = tables_[table.index]) return *cached;

    double best = 0.0;
    for (const TableEntry& entry : rules_->tables[table].entries) {
        if (entry.weight == 0.0 || rules_->tables[table].nothing >= 1.0) continue;
        const ItemId* const item = std::get_if<ItemId>(&entry.gives);
        const double each =
            item ? items_[item->index] : compute_table_yield(std::get<TableId>(entry.gives));
        best = std::max(best, entry.max_count * each);
    }
    tables_[table.index] = best;
    return best;
}

double Yield::table_yield(const MeantObject& object, std::optional<TableId> table) const {
    if (is_invalid(object, "table") || is_invalid(object, "kind")) return best_table_;
    return table ? tables_[table->index].value_or(0.0) : 0.0;
}

double Yield::repeats_per_night(double every_ticks) const {
    return 1.0 + std::floor(night_ticks_ / std::max(every_ticks, 1.0));
}

// Assumes that every chest is opened at the start, within the spawner's hearing, and that a player
// stays in range.
double Yield::max_spawns(const SpawnerPlan& spawner) const {
    const double burst_spawns = chests_ * spawner.burst;
    if (spawner.every_ticks == 0) return burst_spawns;
    if (night_ticks_ == kUnlimited) return kUnlimited;

    const NightTuning& night = rules_->tuning.night;
    const double minutes = night_ticks_ / kTicksPerMinute;
    const double mean_danger =
        minutes / 2 * night.danger_per_minute + chests_ * night.danger_per_chest;
    return burst_spawns +
           repeats_per_night(spawner.every_ticks / (1.0 + mean_danger * night.haste_per_danger));
}

double Yield::most_from(const MeantObject& object) const {
    const auto or_unlimited = [&](std::string_view property, double value) {
        if (is_invalid(object, property)) return kUnlimited;
        return value;
    };
    const auto loot = [&](const LootPlan& plan) {
        const double each = is_invalid(object, "item") ? best_item_ : items_[plan.item.index];
        return safe_product(or_unlimited("count", plan.count), each);
    };
    const auto chest = [&](const ChestPlan& plan) {
        if (plan.refill) {
            const double best =
                std::max(table_yield(object, plan.table), table_yield(object, plan.refill->table));
            return safe_product(safe_product(repeats_per_night(plan.refill->ticks), plan.rolls),
                                best);
        }
        const double openings =
            plan.box ? repeats_per_night(plan.box->open_ticks + plan.box->cooldown_ticks) : 1.0;
        return safe_product(safe_product(openings, or_unlimited("rolls", plan.rolls)),
                            table_yield(object, plan.table));
    };
    const auto breakable = [&](const BreakablePlan& plan) {
        return safe_product(or_unlimited("rolls", plan.rolls), table_yield(object, plan.table));
    };
    const auto one_enemy = [&](EnemyKindId kind, std::optional<TableId> table) {
        return safe_product(rules_->enemies[kind].rolls, table_yield(object, table));
    };
    const auto spawner = [&](const SpawnerPlan& plan) {
        const double spawns =
            or_unlimited("every_seconds", or_unlimited("burst", max_spawns(plan)));
        return safe_product(spawns, one_enemy(plan.kind, rules_->enemies[plan.kind].table));
    };
    // A collected crate respawns at another point, so the supply is unlimited.
    const auto crate_point = [&](const CratePointPlan& /*plan*/) {
        return safe_product(kUnlimited, table_yield(object, rules_->tuning.crates.table));
    };
    return std::visit(
        Overloaded{loot, chest, breakable, spawner, crate_point,
                   [&](const LootPointPlan& plan) { return table_yield(object, plan.table); },
                   [&](const EnemyPlan& plan) { return one_enemy(plan.kind, plan.table); },
                   [](const auto& /*gives_nothing*/) { return 0.0; }},
        object.plan);
}

}  // namespace gg::check
