#pragma once

#include <memory>

#include "content/asset_paths.hpp"
#include "platform/bundle.hpp"
#include "sim/level_context.hpp"

// Loads rules and levels while capturing their source files for a save or a replay, and reloads
// them from those captured files.
namespace gg::persistence {

struct RulesSource {
    // The number of asset roots. The bundle has a numbered folder for each.
    std::int32_t roots = 0;
    Bundle files{};
    Rules rules{};
};

// A map in a bundle, with the plots that were chosen for it.
struct BundledMap {
    std::string file{};
    std::uint64_t seed = 0;
    std::vector<std::string> plots{};

    GG_FIELDS(file, seed, plots)
};

struct LevelSource {
    std::string file{};  // the map's name in the bundle
    PlotSelection assembly{};
    Bundle files{};
    // Every map that exits link, starting with the first. It is empty if the level is one map.
    std::vector<BundledMap> linked_maps{};
};

// The files that a LevelContext was loaded from. They are immutable, so threads may share them.
struct GameSources {
    std::shared_ptr<const RulesSource> rules{};
    std::shared_ptr<const LevelSource> level{};
};

struct LoadedLevel {
    std::shared_ptr<LevelContext> context{};
    GameSources sources{};
};

std::shared_ptr<const RulesSource> capture_rules(const AssetPaths& assets);

LoadedLevel capture_level(const FileSystem& files, std::shared_ptr<const RulesSource> rules,
                          const std::filesystem::path& level, std::uint64_t seed,
                          const SourceLocation& named_at = {});

// Returns the map with this map_key among the level's, or null.
const BundledMap* find_linked_map(const LevelSource& source, std::string_view key);
// Loads one of the level's maps from the captured files.
LoadedLevel load_linked_map(const GameSources& sources, const BundledMap& map);

// Loads `source.rules` from its files. If data from an older version no longer loads, this tries it
// as a mod over the current data, then falls back on the current data alone. It returns false in
// both cases.
bool reload_rules(RulesSource& source, const AssetPaths& assets);

// Loads the level from its captured files, without reading the disk. Objects that the rules no
// longer define are not errors, because the saved game already contains the level's objects.
LoadedLevel reload_level(GameSources sources, const SourceLocation& where);

}  // namespace gg::persistence
