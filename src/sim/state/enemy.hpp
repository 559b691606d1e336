#pragma once

#include <vector>

#include "sim/state/loot.hpp"

namespace gg {

enum class EnemyState { Asleep, Rising, Hunting, Warning, Attacking, Recovering, Eating };
inline constexpr Names<7> kEnemyStateNames{"asleep",    "rising",     "hunting", "warning",
                                           "attacking", "recovering", "eating"};

struct Enemy {
    Serial id = 0;
    EnemyKindId kind{};
    std::optional<TableId> table{};
    std::int32_t hp = 0;  // at 0 it is removed before the tick ends

    Vec2 position{};
    Vec2 last_position{};
    Vec2 velocity{};  // what it wants; the crowd decides what it gets
    Vec2 knock{};
    Vec2 facing{0.0f, 1.0f};
    float crush = 0.0f;  // its deepest overlap with a neighbour ahead of it

    EnemyState state = EnemyState::Hunting;
    std::int32_t state_ticks = 0;    // counts up
    std::int32_t rest_ticks = 0;     // how long this recovery lasts
    std::int32_t stagger_ticks = 0;  // counts down
    std::int32_t cooldown_ticks = 0;
    bool way_clear = false;  // nothing stood between it and its prey when it last looked
    bool clockwise = false;  // which way it goes round things
    bool struck = false;     // this attack has already hurt someone
    std::int32_t hazard_grace_ticks = 0;
    float gait = 0.0f;  // from 0 to 2: a foot comes down at each whole number

    std::optional<Vec2> craving{};  // where the loot is that it is going for
    std::vector<Stack> belly{};

    GG_FIELDS(id, kind, table, hp, position, last_position, velocity, knock, facing, crush, state,
              state_ticks, rest_ticks, stagger_ticks, cooldown_ticks, way_clear, clockwise, struck,
              hazard_grace_ticks, gait, craving, belly)

    void enter(EnemyState next) {
        state = next;
        state_ticks = 0;
    }
    void rest(std::int32_t ticks) {
        enter(EnemyState::Recovering);
        rest_ticks = ticks;
    }
};

}  // namespace gg
