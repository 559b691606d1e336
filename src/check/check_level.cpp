#include "check/check_level.hpp"

#include <fmt/format.h>

#include "check/places.hpp"
#include "check/yield.hpp"

namespace gg::check {
namespace {

template <class OnePlan>
std::ptrdiff_t count_of(const Report& report) {
    return std::count_if(report.objects.begin(), report.objects.end(), [](const MeantObject& each) {
        return std::holds_alternative<OnePlan>(each.plan);
    });
}

// Those from which gold can come, in the order in which a message lists them.
constexpr Names<5> kSourceNames{"loot", "chests", "breakables", "enemies", "spawners by dawn"};
enum Source : std::uint8_t { FromLoot, FromChests, FromBreakables, FromEnemies, FromSpawners };

Source source_of(const Plan& plan) {
    if (std::holds_alternative<ChestPlan>(plan)) return FromChests;
    if (std::holds_alternative<BreakablePlan>(plan)) return FromBreakables;
    if (std::holds_alternative<EnemyPlan>(plan)) return FromEnemies;
    if (std::holds_alternative<SpawnerPlan>(plan)) return FromSpawners;
    return FromLoot;
}

// Gold that cannot be reached counts too, since that is a fault of its own.
std::optional<std::string> unpaid_quota(const Report& report) {
    const Level& level = report.stage->level;
    const Yield gold(report.stage->rules, Action::Pay, level, report.objects);
    std::array<double, kSourceNames.size()> most{};
    for (const MeantObject& object : report.objects)
        most[source_of(object.plan)] += gold.most_from(object);

    double total = 0.0;
    std::vector<std::string> parts;
    for (std::size_t source = 0; source < most.size(); ++source) {
        total += most[source];
        if (most[source] > 0.0)
            parts.push_back(fmt::format("{:.0f} from {}", most[source], kSourceNames[source]));
    }
    if (total >= level.quota) return std::nullopt;
    if (parts.empty())
        return fmt::format("the quota of {} cannot be paid: the level gives no gold", level.quota);
    return fmt::format("the quota of {} cannot be paid: the level gives at most {:.0f} gold ({})",
                       level.quota, total, fmt::join(parts, ", "));
}

void check_quota(Report& report) {
    const Level& level = report.stage->level;
    const std::optional<Value> quota = find_value(level.map.properties, "quota");
    if (!quota || level.quota == 0) return;

    if (count_of<ExitPlan>(report) == 0) {
        report.faults.push_back(
            {quota->where, fmt::format("map: the quota is {}, but there is no exit for it to open",
                                       level.quota)});
    }
    if (const auto problem = unpaid_quota(report))
        report.faults.push_back({quota->where, "map: " + *problem});
}

// The default asks for one crate only if there is a point to hold it.
void check_crates(Report& report) {
    const Level& level = report.stage->level;
    const std::optional<Value> crates = find_value(level.map.properties, "crates");
    const std::ptrdiff_t points = count_of<CratePointPlan>(report);
    if (!crates || points >= level.crates) return;
    report.faults.push_back(
        {crates->where,
         fmt::format("map: too few crate points: crates is {}, but the level has {} of class "
                     "crate_point",
                     level.crates, points)});
}

// The loader has reported the repeats within the level, so only first uses are compared.
void check_save_ids(Report& report, SaveIds& earlier_levels) {
    SaveIds here;
    for (const MeantObject& object : report.objects) {
        const std::string_view save_id = save_id_of(object);
        const Where& where = object.source->where;
        if (save_id.empty() || !here.emplace(save_id, where).second) continue;
        const auto first = earlier_levels.find(save_id);
        if (first == earlier_levels.end()) continue;
        report.faults.push_back({where, repeated_save_id(object, first->second), object.position});
    }
    earlier_levels.merge(here);
}

}  // namespace

Report check_level(const std::filesystem::path& path, const Rules& rules, SaveIds& save_ids,
                   std::uint64_t seed) {
    LevelReading reading = read_level(path, rules, {}, {seed});
    Report report{.stage = std::make_unique<Stage>(rules, std::move(reading.level)),
                  .objects = std::move(reading.objects),
                  .faults = std::move(reading.faults)};

    check_places(report);
    check_quota(report);
    check_crates(report);
    check_save_ids(report, save_ids);
    sort_faults(report.faults, report.stage->level.map.where.file);
    return report;
}

}  // namespace gg::check
