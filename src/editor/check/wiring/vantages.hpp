#pragma once

#include "editor/check/wiring/zones.hpp"

// Finds where a player can stand to use, shoot or volley something.
namespace gg::check {

struct Vantage {
    std::int32_t zone = 0;
    FeatureSet through{};  // the barriers that must be out of the way
    FeatureSet off{};      // the barriers that must be there, for loot to bounce off

    bool operator<(const Vantage& other) const {
        return std::tie(zone, through, off) < std::tie(other.zone, other.through, other.off);
    }
};

using Vantages = std::set<Vantage>;

// Returns those within `reach` of some part of `target`, with no wall in between. The barrier of
// the object `own` does not count as being in the way.
Vantages vantages_in_sight(const FloorZones& zones, const Box& target, float reach,
                           std::size_t own);

// Returns those within `reach` of a point, whatever is in between.
Vantages vantages_in_range(const FloorZones& zones, Vec2 target, float reach);

// Returns those from which a volleyed coin hits a switch, after a bounce if it needs a bank shot.
Vantages volley_vantages(const FloorZones& zones, Vec2 target, bool is_bank_shot);

Vantages all_vantages(const FloorZones& zones);

}  // namespace gg::check
