#pragma once

#include <map>
#include <memory>

#include "content/level/parse_level.hpp"
#include "editor/check/access_map.hpp"

namespace gg::check {

struct LevelReport {
    std::unique_ptr<LevelContext> context{};
    std::vector<InferredObject> objects{};
    std::optional<AccessMap> access{};  // unset if the level has no start
    Faults faults{};                    // sorted by file and line
};

// Where each save_id was first seen.
using SaveIds = std::map<std::string, SourceLocation, std::less<>>;

// Finds every fault of a level. `save_ids` holds the save ids of the levels checked so far, and
// this level's are added to it. Throws only if the map cannot be read at all.
LevelReport check_level(const FileSystem& files, const std::filesystem::path& path,
                        const Rules& rules, SaveIds& save_ids, std::uint64_t seed = 1);

}  // namespace gg::check
