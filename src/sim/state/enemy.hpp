#pragma once

#include <vector>

#include "sim/state/loot.hpp"

namespace gg {

enum class EnemyState { Asleep, Rising, Hunting, Warning, Attacking, Recovering, Eating };
inline constexpr Names<7> kEnemyStateNames{"asleep",    "rising",     "hunting", "warning",
                                           "attacking", "recovering", "eating"};
constexpr const auto& names_of(EnemyState /*any*/) {
    return kEnemyStateNames;
}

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

    std::int32_t max_hp = 0;
    std::int32_t attack = 0;  // which of its kind's is under way, or is next
    std::int32_t phase = 0;
    bool buried = false;   // nothing can touch it
    bool stalled = false;  // a wall stopped its last step
    bool stunned = false;  // during this recovery its guard is down
    std::int32_t plates = 0;
    std::int32_t plate_wear = 0;    // the damage toward the next plate
    std::int32_t loose_plates = 0;  // knocked off this tick, and not yet loot

    std::optional<std::int32_t> haul{};  // the number of its random stream, if it was placed
    std::int32_t cut_off_ticks = 0;      // counts up while a boss has no way to some player

    GG_FIELDS(id, kind, table, hp, position, last_position, velocity, knock, facing, crush, state,
              state_ticks, rest_ticks, stagger_ticks, cooldown_ticks, way_clear, clockwise, struck,
              hazard_grace_ticks, gait, craving, belly, max_hp, attack, phase, buried, stalled,
              stunned, plates, plate_wear, loose_plates, haul, cut_off_ticks)

    // Whether it is there to be hit.
    bool in_reach() const { return hp > 0 && !buried; }

    void enter(EnemyState next) {
        state = next;
        state_ticks = 0;
        stunned = false;
    }
    void rest(std::int32_t ticks) {
        enter(EnemyState::Recovering);
        rest_ticks = ticks;
    }
};

// A mod may have shortened the list since the game was saved.
inline const Attack& attack_of(const Enemy& enemy, const EnemyKind& kind) {
    const auto index = static_cast<std::size_t>(enemy.attack);
    return kind.attacks[index < kind.attacks.size() ? index : 0];
}

}  // namespace gg
