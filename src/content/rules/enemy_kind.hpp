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
    bool only_bare = false;  // used only after the enemy has lost all its armour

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
    std::optional<ProjectileKindId> remains{};  // spawned where it dies
};

// Returns true if hits knock it back, interrupt it and give it statuses.
inline bool flinches(const EnemyKind& kind) {
    return !kind.boss && kind.undying_ticks == 0;
}

}  // namespace gg
