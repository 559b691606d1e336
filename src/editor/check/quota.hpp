#pragma once

#include "editor/check/check_level.hpp"

namespace gg::check {

struct HardestQuota {
    std::int32_t gold = 0;
    std::string difficulty{};  // empty if no difficulty raises the quota
};

// Returns one player's quota on the difficulty that raises it most.
HardestQuota hardest_quota(const Level& level, const Rules& rules);

// Returns words such as "the quota of 20 cannot be paid". They name the hardest difficulty if
// `most_gold` would pay the quota as it is written.
std::string describe_unpaid_quota(const Level& level, const Rules& rules, double most_gold);

// Adds a fault if the quota has no exit. Unless gold can be brought from other maps, it also adds
// one if all the level's gold could not pay it.
void check_quota(LevelReport& report);

}  // namespace gg::check
