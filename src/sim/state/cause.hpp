#pragma once

#include <optional>

#include "content/ids.hpp"
#include "core/fields.hpp"

namespace gg {

enum class Cause { Shot, Shovel, Loot, Claw, Burst, Hazard, Fire, Fall };
inline constexpr Names<8> kCauseNames{"shot",  "shovel", "loot", "claw",
                                      "burst", "hazard", "fire", "fall"};
constexpr const auto& names_of(Cause /*any*/) {
    return kCauseNames;
}

// What killed a player.
struct Killer {
    Cause cause = Cause::Shot;
    std::optional<EnemyKindId> enemy{};

    GG_FIELDS(cause, enemy)
};

}  // namespace gg
