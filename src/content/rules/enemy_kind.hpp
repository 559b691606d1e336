#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "content/ids.hpp"
#include "content/rules/burst.hpp"
#include "core/color.hpp"
#include "core/geometry.hpp"

// Enemy definitions. Every enemy, elite and boss is a combination of these components.
namespace gg {

// Glow is additive, so black means no glow.
inline constexpr Color kNoGlow{0, 0, 0};

// How an enemy moves once it has a clear path to its target. Beeline and Flee never use
// pathfinding.
enum class MovementStyle { Chase, KeepAway, Circle, Beeline, Flee };
inline constexpr Names<5> kMovementStyleNames{"chase", "keep_away", "circle", "beeline", "flee"};

// One part of an attack, such as a slam or a fan of shots. sim/attacks/ defines these.
class AttackBehaviour;
using AttackBehaviours = std::vector<std::shared_ptr<const AttackBehaviour>>;

// An attack has three stages: a warning, `ticks` in which all of its behaviours are active, and a
// recovery.
struct Attack {
    float range = 0.0f;
    std::int32_t warn_ticks = 0;
    std::int32_t ticks = 0;
    std::int32_t recover_ticks = 0;
    std::int32_t cooldown_ticks = 0;
    std::int32_t from_phase = 0;
    std::optional<std::int32_t> until_phase{};  // the last phase in which it is used
    bool only_bare = false;                     // used only after the enemy has lost all its armour

    float dash_speed = 0.0f;
    std::int32_t stun_ticks = 0;  // applies if the dash ends against a wall

    AttackBehaviours behaviours{};
    SourceLocation where{};
};

inline constexpr std::int32_t kPerThousand = 1000;

// A greedy enemy prefers loot to players. It eats the loot, and drops it with interest when it
// dies.
struct LootEating {
    float sight = 0.0f;
    std::int32_t eat_ticks = 0;
    std::int32_t max_stacks = 0;
    std::int32_t hp_per_stack = 0;
    std::int32_t interest_per_thousand = 0;  // added to the treasure that it ate, rounded up
};

// The fraction of each type of damage that an enemy takes. Hazards and fire always do full damage.
struct Guard {
    float weapons = 1.0f;  // shots, the shovel's blade and bursts
    float volley = 1.0f;
    float banked = 1.0f;   // loot or a shot that has bounced off a wall
    float dragged = 1.0f;  // loot that a lodestone, a vacuum or a tide moves
    float behind = 0.0f;   // the least that a hit on its back does
};

// Armour plates absorb all damage and fall off as loot. Only that loot can damage the enemy through
// the remaining plates.
struct Armour {
    ItemId item{};
    std::int32_t plates = 0;
    std::int32_t plate_hp = 1;
    float own_factor = 1.0f;  // multiplies the damage of its own plates when volleyed back
};

// A phase of a boss fight, other than the first.
struct Phase {
    float below = 0.0f;  // the phase begins below this fraction of full health
    float haste = 1.0f;  // multiplies speed and divides cooldowns
};

// An enemy that lands by a leap for gold eats the gold round it, with its guard down.
struct Gorging {
    float reach = 0.0f;           // the radius of a heap
    std::int32_t min_pieces = 1;  // in a heap that tempts it
    std::int32_t bite_ticks = 1;
    std::int32_t min_ticks = 0;  // it stays this long even if there is nothing to eat
    std::int32_t max_ticks = 0;
    std::int32_t max_stacks = 0;  // once it has eaten this many, it drops them all
};

// Loot that the guard blocks is answered with a fan of shots, after a warning.
struct Reflection {
    ProjectileKindId projectile{};
    std::int32_t warn_ticks = 0;
    std::int32_t hits_per_shot = 1;
    std::int32_t max_shots = 1;
    float spread_degrees = 0.0f;
};

// The enemy takes the gold from each full offering dish, and drops its guard once all are paid.
struct Scales {
    std::int32_t stun_ticks = 0;
};

// The enemy leaves a corpse, which bursts and pours out gold.
struct DeathGeyser {
    std::int32_t gold = 0;
    std::optional<ItemId> item{};
    std::int32_t burst_ticks = 0;  // from the death until the geyser begins
    std::int32_t pour_ticks = 1;
};

struct EnemyKind {
    std::string look{};   // the prefix of its sprite ids
    std::string voice{};  // the prefix of its sound ids
    std::int32_t hp = 1;
    float radius = 0.0f;  // the collision radius against other enemies
    float mass = 1.0f;    // divides knock-back
    float hover = 0.0f;   // the height at which it is drawn and drops its loot
    Box body{};           // the sprite's bounds in screen space, relative to its feet
    std::optional<LootTableId> table{};
    std::int32_t rolls = 1;
    std::int32_t bounty = 0;  // the most gold that killing it with loot earns on the first night
    Color glow{};
    std::optional<EnemyKindId> elite{};  // the variant that may replace it as danger rises
    bool boss = false;       // it never flinches, and the gate stays shut while it lives
    bool disguised = false;  // while asleep it looks like a chest and ignores noise
    // If above 0, it never flinches or dies. Losing all its health stuns it for this long instead.
    std::int32_t undying_ticks = 0;
    // Each such stun adds this fraction to its haste, and three times this to its health.
    float undying_gain = 0.0f;
    std::int32_t entrance_ticks = 0;  // it can neither attack nor be hit during its entrance

    MovementStyle movement = MovementStyle::Chase;
    float speed = 0.0f;
    float keep_distance = 0.0f;
    float stride = 0.0f;  // the distance between footsteps; 0 for no footsteps
    bool passes_walls = false;
    bool burrows = false;  // it can be hit only while it attacks or recovers

    std::vector<Attack> attacks{};  // used in turn; never empty, though the range may be 0
    std::vector<Phase> phases{};
    Guard guard{};
    std::optional<Armour> armour{};
    std::optional<LootEating> greed{};
    std::optional<Gorging> gorging{};
    std::optional<Reflection> reflection{};
    std::optional<Scales> scales{};
    std::optional<DeathGeyser> geyser{};
    std::optional<ProjectileKindId> remains{};  // spawned where it dies
};

// Returns true if hits knock it back, interrupt it and give it statuses.
inline bool flinches(const EnemyKind& kind) {
    return !kind.boss && kind.undying_ticks == 0;
}

}  // namespace gg
