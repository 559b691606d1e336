#include "check/yield.hpp"

#include <limits>

#include "core/overloaded.hpp"

namespace gg::check {
namespace {

constexpr double kEndless = std::numeric_limits<double>::infinity();

// Nothing, however often, is nothing.
double product(double times, double each) {
    return times == 0.0 || each == 0.0 ? 0.0 : times * each;
}

bool has_stand_in(const MeantObject& object, std::string_view property) {
    const std::vector<std::string>& names = object.stand_ins;
    return std::find(names.begin(), names.end(), property) != names.end();
}

}  // namespace

Yield::Yield(const Rules& rules, Action action, const Level& level,
             std::span<const MeantObject> objects)
    : rules_(&rules),
      night_ticks_(level.dawn_ticks > 0 ? level.dawn_ticks : kEndless),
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
        best_table_ = std::max(best_table_, work_out(table));

    for (const MeantObject& object : objects) {
        const ChestPlan* const chest = std::get_if<ChestPlan>(&object.plan);
        if (chest && !chest->box) ++chests_;
    }
}

double Yield::work_out(TableId table) {
    if (const std::optional<double> known = tables_[table.index]) return *known;

    double most = 0.0;
    for (const TableEntry& entry : rules_->tables[table].entries) {
        if (entry.weight == 0.0 || rules_->tables[table].nothing >= 1.0) continue;
        const ItemId* const item = std::get_if<ItemId>(&entry.gives);
        const double each = item ? items_[item->index] : work_out(std::get<TableId>(entry.gives));
        most = std::max(most, entry.most * each);
    }
    tables_[table.index] = most;
    return most;
}

double Yield::of_table(const MeantObject& object, std::optional<TableId> table) const {
    if (has_stand_in(object, "table") || has_stand_in(object, "kind")) return best_table_;
    return table ? tables_[table->index].value_or(0.0) : 0.0;
}

double Yield::times_tonight(double every_ticks) const {
    return 1.0 + std::floor(night_ticks_ / std::max(every_ticks, 1.0));
}

// As if every chest were opened at once, within its hearing, and a player stayed beside it.
double Yield::most_raised_by(const SpawnerPlan& spawner) const {
    const double roused = chests_ * spawner.burst;
    if (spawner.every_ticks == 0) return roused;
    if (night_ticks_ == kEndless) return kEndless;

    const Tuning::Night& night = rules_->tuning.night;
    const double minutes = night_ticks_ / kTicksPerMinute;
    const double mean_danger =
        minutes / 2 * night.danger_per_minute + chests_ * night.danger_per_chest;
    return roused +
           times_tonight(spawner.every_ticks / (1.0 + mean_danger * night.haste_per_danger));
}

double Yield::most_from(const MeantObject& object) const {
    const auto number = [&](std::string_view property, double value) {
        if (has_stand_in(object, property)) return kEndless;
        return value;
    };
    const auto loot = [&](const LootPlan& plan) {
        const double each = has_stand_in(object, "item") ? best_item_ : items_[plan.item.index];
        return product(number("count", plan.count), each);
    };
    const auto chest = [&](const ChestPlan& plan) {
        if (plan.refill) {
            const double most =
                std::max(of_table(object, plan.table), of_table(object, plan.refill->table));
            return product(product(times_tonight(plan.refill->ticks), plan.rolls), most);
        }
        const double openings =
            plan.box ? times_tonight(plan.box->open_ticks + plan.box->cooldown_ticks) : 1.0;
        return product(product(openings, number("rolls", plan.rolls)),
                       of_table(object, plan.table));
    };
    const auto breakable = [&](const BreakablePlan& plan) {
        return product(number("rolls", plan.rolls), of_table(object, plan.table));
    };
    const auto one_enemy = [&](EnemyKindId kind, std::optional<TableId> table) {
        return product(rules_->enemies[kind].rolls, of_table(object, table));
    };
    const auto spawner = [&](const SpawnerPlan& plan) {
        const double raised = number("every_seconds", number("burst", most_raised_by(plan)));
        return product(raised, one_enemy(plan.kind, rules_->enemies[plan.kind].table));
    };
    // A crate that is taken appears at once at another point.
    const auto crate_point = [&](const CratePointPlan& /*plan*/) {
        return product(kEndless, of_table(object, rules_->tuning.crates.table));
    };
    return std::visit(
        Overloaded{loot, chest, breakable, spawner, crate_point,
                   [&](const LootPointPlan& plan) { return of_table(object, plan.table); },
                   [&](const EnemyPlan& plan) { return one_enemy(plan.kind, plan.table); },
                   [](const auto& /*gives_nothing*/) { return 0.0; }},
        object.plan);
}

}  // namespace gg::check
