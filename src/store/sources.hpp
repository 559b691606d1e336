#pragma once

#include <memory>

#include "content/library.hpp"
#include "core/bundle.hpp"
#include "sim/stage.hpp"

// Loading rules and levels so that the files they came from can go into a save or a replay, and
// loading them again from there.
namespace gg::store {

struct RulesSource {
    std::int32_t roots = 0;  // the game's assets, then each mod; the bundle numbers their folders
    Bundle files{};
    Rules rules{};
};

struct LevelSource {
    std::string file{};  // the map's name in the bundle
    Assembly assembly{};
    Bundle files{};
};

// What a stage was made from. It never changes, so other threads may share it.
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

// Fills in `source.rules` from its files. Data from an older version may no longer load by itself:
// then it is laid over the library's, or failing that gives way to it, and this returns false.
bool reload_rules(RulesSource& source, const Library& library);

// Reads nothing from the disk. The level's objects are already in the game that is to be played
// on it, so those that the rules no longer know are no fault.
SourcedStage reload_stage(Sources sources, const Where& where);

}  // namespace gg::store
