#include "editor/check/quota.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "editor/check/yield_estimator.hpp"

namespace gg::check {
namespace {

// The sources of gold, in the order in which the message lists them.
constexpr Names<5> kGoldSourceNames{"loot", "chests", "breakables", "enemies", "spawners by dawn"};
enum GoldSource : std::uint8_t { FromLoot, FromChests, FromBreakables, FromEnemies, FromSpawners };

GoldSource gold_source_of(const ObjectDef& def) {
    if (std::holds_alternative<ChestDef>(def)) return FromChests;
    if (std::holds_alternative<BreakableDef>(def)) return FromBreakables;
    if (std::holds_alternative<EnemyDef>(def)) return FromEnemies;
    if (std::holds_alternative<SpawnerDef>(def)) return FromSpawners;
    return FromLoot;
}

// Unreachable gold counts too, because it is reported as a separate fault.
std::optional<std::string> unpayable_quota_error(const LevelReport& report) {
    const Level& level = report.context->level;
    const YieldEstimator gold(report, Action::Pay);
    std::array<double, kGoldSourceNames.size()> max_gold{};
    for (const InferredObject& object : report.objects)
        max_gold[gold_source_of(object.def)] += gold.max_yield(object);

    double total = 0.0;
    std::vector<std::string> parts;
    for (std::size_t source = 0; source < max_gold.size(); ++source) {
        total += max_gold[source];
        if (max_gold[source] > 0.0)
            parts.push_back(
                fmt::format("{:.0f} from {}", max_gold[source], kGoldSourceNames[source]));
    }
    const Rules& rules = report.context->rules;
    if (total >= hardest_quota(level, rules).gold) return std::nullopt;
    const std::string problem = describe_unpaid_quota(level, rules, total);
    if (parts.empty()) return problem + ": the level gives no gold";
    return fmt::format("{}: the level gives at most {:.0f} gold ({})", problem, total,
                       fmt::join(parts, ", "));
}

}  // namespace

HardestQuota hardest_quota(const Level& level, const Rules& rules) {
    HardestQuota hardest{level.quota};
    for (const Id<Difficulty> id : rules.difficulties.ids()) {
        const auto gold = static_cast<std::int32_t>(std::min<double>(
            std::round(level.quota * double{rules.difficulties[id].quota}), kMaxTotal));
        if (gold > hardest.gold) hardest = {gold, rules.difficulties.name(id)};
    }
    return hardest;
}

std::string describe_unpaid_quota(const Level& level, const Rules& rules, double most_gold) {
    std::string problem = fmt::format("the quota of {} cannot be paid", level.quota);
    const HardestQuota hardest = hardest_quota(level, rules);
    if (most_gold < level.quota || hardest.difficulty.empty()) return problem;
    return fmt::format("{} on {} difficulty, where it is {}", problem, hardest.difficulty,
                       hardest.gold);
}

void check_quota(LevelReport& report) {
    const Level& level = report.context->level;
    const std::optional<Value> quota = find_value(level.map.properties, "quota");
    if (!quota || level.quota == 0) return;

    const auto is_exit = [](const InferredObject& each) { return is_one_of<ExitDef>(each.def); };
    if (std::none_of(report.objects.begin(), report.objects.end(), is_exit)) {
        report.faults.push_back(
            {quota->where, fmt::format("map: the quota is {}, but there is no exit for it to open",
                                       level.quota)});
    }
    if (report.setting.is_linked) return;
    if (const auto problem = unpayable_quota_error(report)) {
        report.faults.push_back({quota->where, "map: " + *problem});
        report.has_quota_fault = true;
    }
}

}  // namespace gg::check
