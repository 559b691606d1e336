#pragma once

#include <iosfwd>
#include <optional>
#include <set>

#include "editor/check/asset_names.hpp"
#include "sim/level_context.hpp"

namespace gg::check {

// Returns the ids of the sprites, sounds and music of the game and its mods.
AssetIds asset_ids(const AssetPaths& assets);

// Returns every wrong name and misplaced file in the game's data and its mods.
Faults check_asset_names(const AssetPaths& assets, const Rules& rules, const AssetIds& ids);

// Warns of wrong names in each level that is entered, and in its data. Each
// warning is printed only once.
class NameWarnings {
public:
    struct Found {
        Faults all{};
        std::optional<Fault> first_new{};
    };

    // The stream must outlive this object.
    explicit NameWarnings(std::ostream& messages) : messages_(&messages) {}

    // Never throws for a broken file, because a warning must not stop play.
    Found report(const AssetPaths& assets, const LevelContext& context);

private:
    std::ostream* messages_;
    std::set<std::string> reported_;
};

}  // namespace gg::check
