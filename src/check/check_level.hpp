#pragma once

#include <map>
#include <memory>

#include "check/access.hpp"
#include "content/level_reading.hpp"

namespace gg::check {

struct Report {
    std::unique_ptr<Stage> stage{};
    std::vector<MeantObject> objects{};
    std::optional<AccessMap> access{};  // unset if the level has no start
    Faults faults{};                    // sorted by file and line
};

// Where each save_id was first seen.
using SaveIds = std::map<std::string, Where, std::less<>>;

// Finds every fault of a level. `save_ids` holds the save ids of the levels checked so far, and
// this level's are added to it. Throws only if the map cannot be read at all.
Report check_level(const std::filesystem::path& path, const Rules& rules, SaveIds& save_ids,
                   std::uint64_t seed = 1);

}  // namespace gg::check
