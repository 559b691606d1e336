#include "editor/check/check_level.hpp"

#include <fmt/format.h>

#include "editor/check/quota.hpp"
#include "editor/check/reachability.hpp"

namespace gg::check {
namespace {

// Only an explicit `crates` is checked. The default of one crate needs no crate point.
void check_crates(LevelReport& report) {
    const Level& level = report.context->level;
    const std::optional<Value> crates = find_value(level.map.properties, "crates");
    const std::ptrdiff_t points = std::count_if(
        report.objects.begin(), report.objects.end(),
        [](const InferredObject& object) { return is_one_of<CratePointDef>(object.def); });
    if (!crates || points >= level.crates) return;
    report.faults.push_back(
        {crates->where,
         fmt::format("map: too few crate points: crates is {}, but the level has {} of class "
                     "crate_point",
                     level.crates, points)});
}

}  // namespace

Fault object_fault(const InferredObject& object, std::string_view problem) {
    return {object.source->where, fmt::format("{}: {}", object_label(*object.source), problem),
            object.position};
}

LevelReport check_level(ParsedLevel parsed, const Rules& rules, const MapSetting& setting) {
    LevelReport report{.context = std::make_unique<LevelContext>(rules, std::move(parsed.level)),
                       .objects = std::move(parsed.objects),
                       .faults = std::move(parsed.faults),
                       .setting = setting};
    check_reachability(report);
    check_quota(report);
    check_crates(report);
    return report;
}

// The loader has reported duplicates within the level, so only first uses are compared with other
// levels.
SaveIds check_save_ids(LevelReport& report, const SaveIds& earlier_levels) {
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
    return this_level;
}

}  // namespace gg::check
