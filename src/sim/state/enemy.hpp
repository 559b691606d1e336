#pragma once

#include <vector>

#include "content/bounds.hpp"
#include "sim/state/gait.hpp"
#include "sim/state/loot.hpp"

namespace gg {

enum class EnemyState {
    Asleep,
    Rising,
    Hunting,
    Warning,
    Attacking,
    Recovering,
    Eating,
    Patrolling,
    Entering
};
inline constexpr Names<9> kEnemyStateNames{"asleep",  "rising",     "hunting",
                                           "warning", "attacking",  "recovering",
                                           "eating",  "patrolling", "entering"};
constexpr const auto& names_of(EnemyState /*any*/) {
    return kEnemyStateNames;
}

// An undying enemy grows no stronger after this many.
inline constexpr std::int32_t kMaxKnockDowns = 5;

struct Enemy {
    Serial id = 0;
    EnemyKindId kind{};
    std::optional<LootTableId> table{};
    std::int32_t hp = 0;  // at 0 it is removed before the tick ends

    Vec2 position{};
    Vec2 last_position{};
    Vec2 velocity{};  // the desired velocity; crowd movement decides the real step
    Vec2 knock{};     // knockback velocity
    Vec2 facing{0.0f, 1.0f};
    float crush = 0.0f;  // its deepest overlap with a neighbour ahead of it

    EnemyState state = EnemyState::Hunting;
    std::int32_t state_ticks = 0;    // time in the current state; counts up
    std::int32_t rest_ticks = 0;     // how long this recovery lasts
    std::int32_t stagger_ticks = 0;  // counts down
    std::int32_t cooldown_ticks = 0;
    bool way_clear = false;  // no wall lay between it and its target at the last check
    bool clockwise = false;  // the direction in which it steers round obstacles
    bool struck = false;     // the current attack has already hit someone
    std::int32_t hazard_grace_ticks = 0;
    float gait = 0.0f;  // the walk cycle, from 0 to 2; a foot lands at each whole number

    std::optional<Vec2> loot_target{};  // the position of the loot that it is heading for
    std::vector<Stack> eaten_loot{};    // the loot that it has swallowed

    std::int32_t max_hp = 0;
    std::int32_t attack = 0;  // the current or next attack, as an index into EnemyKind::attacks
    std::int32_t phase = 0;
    bool buried = false;         // nothing can hit it while this is true
    bool stalled = false;        // a wall stopped its last step
    bool guard_is_down = false;  // it is stunned or gorging
    std::int32_t plates = 0;
    std::int32_t plate_wear = 0;    // damage taken toward losing the next plate
    std::int32_t loose_plates = 0;  // knocked off this tick, and not yet dropped as loot

    std::optional<std::int32_t>
        loot_stream{};               // the number of its loot stream, if the level placed it
    std::int32_t cut_off_ticks = 0;  // counts up while a boss cannot reach some player

    Status status = Status::Stunned;  // it applies only while status_ticks is above 0
    std::int32_t status_ticks = 0;
    bool summoned = false;            // it has no bounty
    std::int32_t reward = 0;          // the gold that its death earned, and that it has yet to drop
    std::int32_t shockwave_hits = 0;  // a bit for each shockwave that has hit it
    WireIndex wire = kNoWire;
    std::int32_t patrol = 0;  // an index into Scene::patrols, while it is patrolling

    std::optional<Vec2> landing{};   // where its leap will end, from the warning on
    std::int32_t blocked_hits = 0;   // the loot that it is about to reflect
    std::int32_t reflect_ticks = 0;  // counts down to that
    Vec2 reflect_direction{};
    bool scales_tipped = false;    // it has yet to clear the dishes that stunned it
    std::int32_t knock_downs = 0;  // how often an undying enemy has been stunned
    std::int32_t burn_ticks = 0;   // while above 0, it is on fire
    PlayerIndex burned_by = 0;

    GG_FIELDS(id, kind, table, hp, position, last_position, velocity, knock, facing, crush, state,
              state_ticks, rest_ticks, stagger_ticks, cooldown_ticks, way_clear, clockwise, struck,
              hazard_grace_ticks, gait, saved_as("craving", loot_target),
              saved_as("belly", eaten_loot), max_hp, attack, phase, buried, stalled,
              saved_as("stunned", guard_is_down), plates, plate_wear, loose_plates,
              saved_as("haul", loot_stream), cut_off_ticks, status, status_ticks, summoned, reward,
              shockwave_hits, wire, patrol, landing, blocked_hits, reflect_ticks, reflect_direction,
              scales_tipped, knock_downs, burn_ticks, burned_by)

    void clamp_to(const Bounds& bounds) {
        bounds.clamp_position(position);
        clamp_velocities(velocity, knock);
        if (landing) bounds.clamp_position(*landing);
        clamp_directions(facing, reflect_direction);
        clamp_range(knock_downs, 0, kMaxKnockDowns);
        clamp_range(blocked_hits, 0, kMaxCount);
        clamp_durations(state_ticks, rest_ticks, stagger_ticks, cooldown_ticks, hazard_grace_ticks,
                        cut_off_ticks, status_ticks, reflect_ticks, burn_ticks);
        bounds.clamp_player(burned_by);
        clamp_range(reward, 0, kMaxTotal);
        clamp_range(gait, 0.0f, kGaitCycle);
        clamp_range(crush, 0.0f, kDistanceLimit);
        clamp_range(max_hp, 1, kMaxTotal);
        clamp_range(attack, 0, kMaxCount);
        clamp_range(phase, 0, kMaxCount);
        clamp_range(plates, 0, kMaxRolls);
        clamp_range(plate_wear, 0, kMaxTotal);
        clamp_range(loose_plates, 0, kMaxRolls);
        for (Stack& stack : eaten_loot) clamp_range(stack.count, 1, kMaxTotal);
    }

    bool is_hittable() const { return hp > 0 && !buried && state != EnemyState::Entering; }
    bool is_leaping() const { return landing && state == EnemyState::Attacking; }
    // Returns true if it has not noticed the players yet.
    bool is_unaware() const {
        return state == EnemyState::Asleep || state == EnemyState::Patrolling;
    }
    bool has_status(Status which) const { return status_ticks > 0 && status == which; }

    void enter(EnemyState next) {
        state = next;
        state_ticks = 0;
        guard_is_down = false;
        if (next != EnemyState::Attacking) landing.reset();
    }
    void rest(std::int32_t ticks) {
        enter(EnemyState::Recovering);
        rest_ticks = ticks;
    }
};

// What is left of an enemy that has a DeathGeyser. It stays for the rest of the level.
struct Corpse {
    EnemyKindId kind{};
    Vec2 position{};
    bool bare = false;  // it had lost its armour
    std::int32_t age_ticks = 0;
    std::int32_t gold = 0;  // what it has yet to pour

    GG_FIELDS(kind, position, bare, age_ticks, gold)

    void clamp_to(const Bounds& bounds) {
        bounds.clamp_position(position);
        clamp_durations(age_ticks);
        clamp_range(gold, 0, kMaxTotal);
    }
};

// Falls back on the first attack, because a mod may have shortened the list since the game was
// saved.
inline const Attack& attack_of(const Enemy& enemy, const EnemyKind& kind) {
    const auto index = static_cast<std::size_t>(enemy.attack);
    return kind.attacks[index < kind.attacks.size() ? index : 0];
}

}  // namespace gg
