#include "editor/check/check_level.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "editor/check/reachability.hpp"
#include "editor/check/yield_estimator.hpp"

namespace gg::check {
namespace {

template <class Def>
std::ptrdiff_t count_objects(const LevelReport& report) {
    return std::count_if(
        report.objects.begin(), report.objects.end(),
        [](const InferredObject& object) { return std::holds_alternative<Def>(object.def); });
}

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
    const YieldEstimator gold(report.context->rules, Action::Pay, level, report.objects);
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
    if (total >= level.quota) return std::nullopt;
    if (parts.empty())
        return fmt::format("the quota of {} cannot be paid: the level gives no gold", level.quota);
    return fmt::format("the quota of {} cannot be paid: the level gives at most {:.0f} gold ({})",
                       level.quota, total, fmt::join(parts, ", "));
}

void check_quota(LevelReport& report) {
    const Level& level = report.context->level;
    const std::optional<Value> quota = find_value(level.map.properties, "quota");
    if (!quota || level.quota == 0) return;

    if (count_objects<ExitDef>(report) == 0) {
        report.faults.push_back(
            {quota->where, fmt::format("map: the quota is {}, but there is no exit for it to open",
                                       level.quota)});
    }
    if (const auto problem = unpayable_quota_error(report))
        report.faults.push_back({quota->where, "map: " + *problem});
}

// Only an explicit `crates` is checked. The default of one crate needs no crate point.
void check_crates(LevelReport& report) {
    const Level& level = report.context->level;
    const std::optional<Value> crates = find_value(level.map.properties, "crates");
    const std::ptrdiff_t points = count_objects<CratePointDef>(report);
    if (!crates || points >= level.crates) return;
    report.faults.push_back(
        {crates->where,
         fmt::format("map: too few crate points: crates is {}, but the level has {} of class "
                     "crate_point",
                     level.crates, points)});
}

// The loader has reported duplicates within the level, so only first uses are compared with other
// levels.
void check_save_ids(LevelReport& report, SaveIds& earlier_levels) {
    SaveIds this_level;
    for (const InferredObject& object : report.objects) {
        const std::string_view save_id = save_id_of(object);
        const SourceLocation& where = object.source->where;
        if (save_id.empty() || !this_level.emplace(save_id, where).second) continue;
        const auto first = earlier_levels.find(save_id);
        if (first == earlier_levels.end()) continue;
        report.faults.push_back(
            {where, duplicate_save_id_error(object, first->second), object.position});
    }
    earlier_levels.merge(this_level);
}

}  // namespace

LevelReport check_level(const FileSystem& files, const std::filesystem::path& path,
                        const Rules& rules, SaveIds& save_ids, std::uint64_t seed) {
    ParsedLevel parsed = parse_level(files, path, rules, {}, {seed});
    LevelReport report{.context = std::make_unique<LevelContext>(rules, std::move(parsed.level)),
                       .objects = std::move(parsed.objects),
                       .faults = std::move(parsed.faults)};

    check_reachability(report);
    check_quota(report);
    check_crates(report);
    check_save_ids(report, save_ids);
    sort_faults(report.faults, report.context->level.map.where.file);
    return report;
}

}  // namespace gg::check
