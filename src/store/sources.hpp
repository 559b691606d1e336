#pragma once

#include <memory>

#include "content/library.hpp"
#include "core/bundle.hpp"
#include "sim/stage.hpp"

// Loads rules and levels while capturing their source files for a save or a replay, and reloads
// them from those captured files.
namespace gg::store {

struct RulesSource {
    std::int32_t roots =
        0;  // the game's assets plus each mod; the bundle has a numbered folder for each
    Bundle files{};
    Rules rules{};
};

struct LevelSource {
    std::string file{};  // the map's name in the bundle
    Assembly assembly{};
    Bundle files{};
};

// The files that a LevelContext was loaded from. They are immutable, so threads may share them.
struct Sources {
    std::shared_ptr<const RulesSource> rules{};
    std::shared_ptr<const LevelSource> level{};
};

struct SourcedStage {
    std::unique_ptr<Stage> stage{};
    Sources sources{};
};

std::shared_ptr<const RulesSource> capture_rules(const Library& library);

SourcedStage capture_stage(std::shared_ptr<const RulesSource> rules,
                           const std::filesystem::path& level, std::uint64_t seed,
                           const Where& named_at = {});

// Loads `source.rules` from its files. If data from an older version no longer loads, this tries it
// as a mod over the current data, then falls back on the current data alone. It returns false in
// both cases.
bool reload_rules(RulesSource& source, const Library& library);

// Loads the level from its captured files, without reading the disk. Objects that the rules no
// longer define are not errors, because the saved game already contains the level's objects.
SourcedStage reload_stage(Sources sources, const Where& where);

}  // namespace gg::store
