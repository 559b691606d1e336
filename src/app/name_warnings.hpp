#pragma once

#include <optional>
#include <set>

#include "check/asset_names.hpp"
#include "sim/stage.hpp"

namespace gg::app {

// The ids of the sprites, sounds and music of the game and its mods.
check::AssetIds asset_ids(const Library& library);

// Every wrong name and misplaced file in the game's data and its mods.
Faults library_faults(const Library& library, const Rules& rules, const check::AssetIds& ids);

// Warns on standard error of the wrong names in each level that is entered and in its data. It says
// each only once.
class NameWarnings {
public:
    struct Found {
        Faults all{};
        std::optional<Fault> first_new{};
    };

    // It never throws for a broken file, since a warning must not stop play.
    Found report(const Library& library, const Stage& stage);

private:
    std::set<std::string> said_;
};

}  // namespace gg::app
