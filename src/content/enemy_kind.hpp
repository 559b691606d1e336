#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "content/burst.hpp"
#include "content/ids.hpp"
#include "core/color.hpp"
#include "core/geometry.hpp"

// Every enemy, elite and boss is a choice among these few parts.
namespace gg {

// Adding black light changes nothing.
inline constexpr Color kNoGlow{0, 0, 0};

// What an enemy does once it has a clear way to its prey. One that makes a beeline never looks
// for a way round anything.
enum class Approach { Chase, KeepAway, Circle, Beeline };
inline constexpr Names<4> kApproachNames{"chase", "keep_away", "circle", "beeline"};

struct Summons {
    EnemyKindId kind{};
    std::int32_t count = 1;
    std::int32_t most = 0;  // it raises none while this many of that kind are about
};

// Draws loot in and swallows it. Its own armour goes back on; anything else hurts it going down.
struct Vacuum {
    float reach = 0.0f;
    float speed = 0.0f;
    float drag = 0.0f;            // the speed at which players are drawn in too
    std::int32_t levy_ticks = 0;  // a coin leaves each wallet this often; 0 for never
};

// Washes loot and players along one axis. The loot hurts every enemy that it is washed through.
struct Tide {
    float speed = 0.0f;  // toward its prey; if negative, back toward itself
    float drag = 0.0f;
};

// A warning, then all of its parts at once for `ticks`, then a rest.
struct Attack {
    float range = 0.0f;
    std::int32_t warn_ticks = 0;
    std::int32_t ticks = 0;
    std::int32_t recover_ticks = 0;
    std::int32_t cooldown_ticks = 0;
    std::int32_t from_phase = 0;
    bool only_bare = false;  // when it has lost all its armour

    float dash_speed = 0.0f;
    std::int32_t stun_ticks = 0;  // if the dash ends against a wall
    float reach = 0.0f;           // within which `damage` is done, once
    std::int32_t damage = 0;
    float knock = 0.0f;

    std::optional<ProjectileKindId> projectile{};  // one with no speed starts under its prey
    std::int32_t shots = 1;
    float spread_degrees = 0.0f;
    std::int32_t repeat_ticks = 0;  // between one fan and the next; 0 for one only
    float turn_degrees = 0.0f;      // from one to the next; with none, each is aimed afresh

    std::optional<Burst> slam{};
    std::optional<Summons> summons{};
    std::optional<Vacuum> vacuum{};
    std::optional<Tide> tide{};
    Where where{};
};

inline constexpr std::int32_t kPerThousand = 1000;

// It goes for loot before players, eats it, and gives it back with interest when it dies.
struct Greed {
    float sight = 0.0f;
    std::int32_t eat_ticks = 0;
    std::int32_t most_stacks = 0;
    std::int32_t hp_per_stack = 0;
    std::int32_t interest_per_thousand = 0;  // added to its treasure, rounded up
};

// The share of each kind of blow that gets through. Hazards and fire always do.
struct Guard {
    float weapons = 1.0f;  // shots, the shovel's blade and bursts
    float volley = 1.0f;
    float banked = 1.0f;   // loot or a shot that has come off a wall
    float dragged = 1.0f;  // loot that a lodestone, a vacuum or a tide moves
};

// Plates that take all blows, and fall off as loot. Only that loot hurts it through them.
struct Armour {
    ItemId item{};
    std::int32_t plates = 0;
    std::int32_t plate_hp = 1;
    float own_factor = 1.0f;  // of the damage that its plates do when volleyed back
};

// A stage of a boss's fight after the first.
struct Phase {
    float below = 0.0f;  // the share of its health at which it begins
    float haste = 1.0f;  // multiplies its speed and divides its cooldowns
};

struct EnemyKind {
    std::string look{};   // the start of its sprites' ids
    std::string voice{};  // the start of its sounds' ids
    std::int32_t hp = 1;
    float radius = 0.0f;  // of its feet, among other enemies
    float mass = 1.0f;    // divides knock-back
    float hover = 0.0f;   // how high it is drawn, and drops its loot from
    Box body{};           // all that is drawn of it, measured on the screen from its feet
    std::optional<TableId> table{};
    std::int32_t rolls = 1;
    Color glow{};
    std::optional<EnemyKindId> elite{};  // what danger may turn it into
    bool boss = false;       // it never flinches, and the gate stays shut while it lives
    bool disguised = false;  // asleep it passes for a chest, and no noise wakes it

    Approach approach = Approach::Chase;
    float speed = 0.0f;
    float keep_distance = 0.0f;
    float stride = 0.0f;  // between footsteps; 0 for none
    bool passes_walls = false;
    bool burrows = false;  // it is out of reach but while it attacks and recovers

    std::vector<Attack> attacks{};  // taken in turn; there is always one, if of no range
    std::vector<Phase> phases{};
    Guard guard{};
    std::optional<Armour> armour{};
    std::optional<Greed> greed{};
    std::optional<ProjectileKindId> remains{};  // left where it dies
};

}  // namespace gg
