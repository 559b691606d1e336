#pragma once

#include <map>
#include <memory>
#include <set>

#include "content/level/parse_level.hpp"
#include "editor/check/access_map.hpp"

namespace gg::check {

// The kind of game that a map is part of.
struct MapSetting {
    bool is_linked = false;  // players may bring gold and fuel from other maps
    bool is_campaign = false;
};

struct LevelReport {
    std::unique_ptr<LevelContext> context{};
    std::vector<InferredObject> objects{};
    std::optional<AccessMap> access{};  // unset if the level has no start
    Faults faults{};                    // in no order
    MapSetting setting{};

    // What has been reported, so that the check of the wiring does not report its effects too.
    std::set<std::size_t> unreachable{};  // indices into `objects`
    bool has_misplaced_start = false;
    bool has_quota_fault = false;
};

// Returns a fault that names the object and is placed at it.
Fault object_fault(const InferredObject& object, std::string_view problem);

// Where each save_id was first seen.
using SaveIds = std::map<std::string, SourceLocation, std::less<>>;

// Finds the faults that a level has whatever the state of its wiring.
LevelReport check_level(ParsedLevel parsed, const Rules& rules, const MapSetting& setting);

// Adds a fault for each save_id that one of the levels checked so far has. Returns this level's.
SaveIds check_save_ids(LevelReport& report, const SaveIds& earlier_levels);

}  // namespace gg::check
