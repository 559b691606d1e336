#pragma once

#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "sim/attacks/threat.hpp"
#include "sim/events.hpp"
#include "sim/level_context.hpp"

// Registers every attack behaviour. X(slam) requires a function read_slam, which slam.cpp defines.
// An attack's behaviours run in this order.
// clang-format off
#define GG_ATTACK_BEHAVIOURS(X) \
    X(vacuum)                   \
    X(tide)                     \
    X(leap)                     \
    X(slam)                     \
    X(melee)                    \
    X(shots)                    \
    X(summon)
// clang-format on

namespace gg {

struct LootSweep;

// An enemy in the middle of an attack. Enemy::state_ticks counts the attack's ticks from 0.
struct ActiveAttack {
    Enemy& enemy;
    const Attack& attack;
    const Player* target;  // null if no player can be attacked; never null in aim or start
    Scene& scene;
    const LevelContext& context;
    Events& events;
};

// An attack that is being warned of or is under way. Times are in ticks from the current one.
struct AttackForecast {
    const Enemy& enemy;
    const Attack& attack;
    const Rules& rules;
    bool is_warning;
    float begins;  // negative once the attack has begun
    float ends;    // at most kHorizonTicks
};

// The shapes that the renderer can draw to warn players of an attack. Rings, lanes and fans show
// only during the warning (render/world/draw_enemies.cpp). The others also show during the attack
// (draw_bosses.cpp and draw_sweeps.cpp).
struct RingTelegraph {
    float radius;
};
struct LaneTelegraph {
    float length;  // along the enemy's facing; a lane shorter than 32 px is not drawn
    float half_width;
};
struct FanTelegraph {
    std::int32_t shots;  // drawn only for a boss
    float spread_degrees;
    bool advances;  // marks that do not advance appear under the target, and have no direction
};
struct LeapTelegraph {
    float radius;  // round Enemy::landing
    float height;
};
struct SuctionTelegraph {
    float reach;
};
struct CurrentTelegraph {
    float speed;  // along the enemy's facing
};
using Telegraph = std::variant<std::monostate, RingTelegraph, LaneTelegraph, FanTelegraph,
                               LeapTelegraph, SuctionTelegraph, CurrentTelegraph>;

// One part of an enemy's attack. Its file holds its data and the XML reader for it, what it does,
// the warning that the player sees and what the bot dodges. It is immutable and shared, so anything
// that changes during an attack is in Enemy. To add one, write a file like slam.cpp and register it
// above.
class AttackBehaviour {
public:
    virtual ~AttackBehaviour() = default;

    // Appends the places and times at which this will hurt a player.
    virtual void add_threats(const AttackForecast& forecast,
                             std::vector<Threat>& threats) const = 0;
    virtual Telegraph telegraph(const Attack& attack) const = 0;

    // Runs on each tick of the warning, after the enemy has turned to its target.
    virtual void aim(const ActiveAttack& /*active*/) const {}
    // Runs once, when the warning ends. It must not add enemies.
    virtual void start(const ActiveAttack& /*active*/) const {}
    // Runs on each later tick of the attack. It must not add enemies.
    virtual void update(const ActiveAttack& /*active*/) const {}

    // Runs once, after the last update, when the enemy has begun to recover.
    virtual void finish(const ActiveAttack& /*active*/) const {}

    // A behaviour that adds enemies overrides both of these. spawn_enemies runs on the same tick as
    // start, after every enemy has been updated. Adding one invalidates references to the others.
    virtual bool summons() const { return false; }
    virtual void spawn_enemies(Handle<Enemy> /*enemy*/, Scene& /*scene*/,
                               const LevelContext& /*context*/, Events& /*events*/) const {}

    // Returns true if the enemy must keep its facing until the attack ends.
    virtual bool locks_facing() const { return false; }
    // Returns true if gold on the ground draws the attack to it.
    virtual bool seeks_gold() const { return false; }
    virtual std::optional<ProjectileKindId> projectile() const { return std::nullopt; }
    // A behaviour that moves loot overrides both of these. See loot_sweep.hpp.
    virtual bool moves_loot() const { return false; }
    virtual void move_loot(const LootSweep& /*sweep*/) const {}
};

// A reader is given the <attack> element, and returns null if that does not use its behaviour.
using BehaviourPtr = std::shared_ptr<const AttackBehaviour>;
#define GG_BEHAVIOUR_DECLARATION(name) \
    BehaviourPtr read_##name(const xml::Element& attack, const Rules& rules);
GG_ATTACK_BEHAVIOURS(GG_BEHAVIOUR_DECLARATION)

AttackBehaviours read_attack_behaviours(const xml::Element& attack, const Rules& rules);

bool summons(const Attack& attack);
bool moves_loot(const Attack& attack);
bool locks_facing(const Attack& attack);
bool seeks_gold(const Attack& attack);
// Returns the attack's projectile, if it is a mark: one that bursts where its target stood.
std::optional<ProjectileKindId> mark_of(const Attack& attack, const Rules& rules);

}  // namespace gg
