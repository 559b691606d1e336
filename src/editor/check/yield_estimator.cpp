#include "editor/check/yield_estimator.hpp"

#include <limits>

#include "content/level/linked_levels.hpp"
#include "core/overloaded.hpp"

namespace gg::check {
namespace {

constexpr double kUnlimited = std::numeric_limits<double>::infinity();

// Multiplies two values, treating 0 times infinity as 0.
double safe_product(double times, double each) {
    return times == 0.0 || each == 0.0 ? 0.0 : times * each;
}

bool is_invalid(const InferredObject& object, std::string_view property) {
    const std::vector<std::string>& names = object.invalid_properties;
    return std::find(names.begin(), names.end(), property) != names.end();
}

double ticks_until_dawn(const LevelReport& report) {
    const Level& level = report.context->level;
    const bool is_adventure = report.setting.is_linked || report.setting.is_campaign;
    return level.dawn_ticks > 0 && (level.sets_dawn || !is_adventure) ? level.dawn_ticks
                                                                      : kUnlimited;
}

}  // namespace

YieldEstimator::YieldEstimator(const LevelReport& report, Action action)
    : rules_(&report.context->rules),
      night_ticks_(ticks_until_dawn(report)),
      tables_(rules_->tables.ids().size()) {
    const Rules& rules = *rules_;
    for (const ItemId item : rules.items.ids()) {
        double amount = 0.0;
        for (const Effect& effect : rules.items[item].effects) {
            if (effect.action == action) amount += effect.amount;
        }
        items_.push_back(amount);
        best_item_ = std::max(best_item_, amount);
    }
    for (const LootTableId table : rules.tables.ids())
        best_table_ = std::max(best_table_, compute_table_yield(table));

    for (const InferredObject& object : report.objects) {
        const ChestDef* const chest = std::get_if<ChestDef>(&object.def);
        if (chest && !chest->box) ++chests_;
    }
}

double YieldEstimator::compute_table_yield(LootTableId table) {
    if (const std::optional<double> cached = tables_[table.index]) return *cached;

    double best = 0.0;
    for (const LootTableEntry& entry : rules_->tables[table].entries) {
        if (entry.weight == 0.0 || rules_->tables[table].nothing >= 1.0) continue;
        const ItemId* const item = std::get_if<ItemId>(&entry.result);
        const double each =
            item ? items_[item->index] : compute_table_yield(std::get<LootTableId>(entry.result));
        best = std::max(best, entry.max_count * each);
    }
    tables_[table.index] = best;
    return best;
}

double YieldEstimator::table_yield(const InferredObject& object,
                                   std::optional<LootTableId> table) const {
    if (is_invalid(object, "table") || is_invalid(object, "kind")) return best_table_;
    return table ? tables_[table->index].value_or(0.0) : 0.0;
}

double YieldEstimator::repeats_per_night(double every_ticks) const {
    return 1.0 + std::floor(night_ticks_ / std::max(every_ticks, 1.0));
}

double YieldEstimator::gifts_of(const InferredObject& npc) const {
    const Dialogue* const dialogue = find_dialogue(npc.def, *rules_);
    if (!dialogue) return 0.0;
    double total = 0.0;
    for (const DialogueLine& line : dialogue->lines) {
        if (!line.gives) continue;
        total += safe_product(line.once ? line.gives->count : kUnlimited,
                              items_[line.gives->item.index]);
    }
    return total;
}

// Assumes that every chest is opened at the start, within the spawner's hearing, and that a player
// stays in range.
double YieldEstimator::max_spawns(const SpawnerDef& spawner) const {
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

double YieldEstimator::max_yield(const InferredObject& object) const {
    const auto or_unlimited = [&](std::string_view property, double value) {
        if (is_invalid(object, property)) return kUnlimited;
        return value;
    };
    const auto loot = [&](const LootDef& def) {
        const double each = is_invalid(object, "item") ? best_item_ : items_[def.item.index];
        return safe_product(or_unlimited("count", def.count), each);
    };
    const auto chest = [&](const ChestDef& def) {
        if (def.refill) {
            const double best =
                std::max(table_yield(object, def.table), table_yield(object, def.refill->table));
            return safe_product(safe_product(repeats_per_night(def.refill->ticks), def.rolls),
                                best);
        }
        const double openings =
            def.box ? repeats_per_night(def.box->open_ticks + def.box->cooldown_ticks) : 1.0;
        return safe_product(safe_product(openings, or_unlimited("rolls", def.rolls)),
                            table_yield(object, def.table));
    };
    const auto breakable = [&](const BreakableDef& def) {
        return safe_product(or_unlimited("rolls", def.rolls), table_yield(object, def.table));
    };
    const auto one_enemy = [&](EnemyKindId kind, std::optional<LootTableId> table) {
        return safe_product(rules_->enemies[kind].rolls, table_yield(object, table));
    };
    const auto grave = [&](const GraveDef& def) {
        const double occupant =
            def.occupant ? one_enemy(*def.occupant, rules_->enemies[*def.occupant].table) : 0.0;
        return occupant +
               safe_product(or_unlimited("rolls", def.rolls), table_yield(object, def.table));
    };
    const auto spawner = [&](const SpawnerDef& def) {
        const double spawns = or_unlimited("every_seconds", or_unlimited("burst", max_spawns(def)));
        return safe_product(spawns, one_enemy(def.kind, rules_->enemies[def.kind].table));
    };
    // A collected crate respawns at another point, so the supply is unlimited.
    const auto crate_point = [&](const CratePointDef& /*plan*/) {
        return safe_product(kUnlimited, table_yield(object, rules_->tuning.crates.table));
    };
    return std::visit(
        Overloaded{loot, chest, breakable, grave, spawner, crate_point,
                   [&](const LootPointDef& def) { return table_yield(object, def.table); },
                   [&](const EnemyDef& def) { return one_enemy(def.kind, def.table); },
                   [&](const NpcDef& /*def*/) { return gifts_of(object); },
                   [](const auto& /*gives_nothing*/) { return 0.0; }},
        object.def);
}

}  // namespace gg::check
