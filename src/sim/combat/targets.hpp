#pragma once

#include <optional>
#include <span>
#include <variant>

#include "sim/spatial_queries.hpp"

// Queries that find the targets of an attack.
namespace gg {

// Something that can be damaged. It points into the scene, so do not keep it beyond the tick.
using Target = std::variant<Enemy*, Breakable*, Barrel*, Player*>;

// Players have no serial, so each is given a negative one, below all real serials.
Serial serial_of(const Target& target);
Vec2 feet_of(const Target& target);
// Returns where an attack from `origin` meets the target: its feet, or the near side of a solid
// one.
Vec2 contact_point(const Target& target, Vec2 origin);

// Returns the ground area in which a shot is drawn overlapping the target's body.
Box hurt_box(const Target& target, const Rules& rules);

// Returns true if the enemy is a mimic that still looks like a chest.
bool is_disguised(const Enemy& enemy, const Rules& rules);

// Returns true if the target is in the air, above spikes, pits and burning oil.
bool is_airborne(const Target& target, const Rules& rules);

// Returns true if no wall lies between `point` and the target. Enemies that pass through walls are
// always exposed.
bool is_exposed(const Target& target, Vec2 point, const LevelContext& context);

// The loops below visit at least the targets whose feet or hurt boxes touch `area`, so the callback
// must do its own exact test.
template <class Callback>
void for_each_enemy_and_prop(Scene& scene, const LevelContext& context, const Box& area,
                             const Callback& callback) {
    for_each_enemy_near(scene, context, area, [&](Enemy& enemy) {
        if (enemy.is_hittable()) callback(Target{&enemy});
    });
    for_each_urn_near(scene, context, area, [&](Breakable& urn) {
        if (urn.hp > 0) callback(Target{&urn});
    });
    for_each_barrel_near(scene, context, area, [&](Barrel& barrel) { callback(Target{&barrel}); });
}

// Calls `callback` with each target that an attack by `by` can damage. Players damage enemies,
// props and rival players. Enemies (`by` is empty) damage players.
template <class Callback>
void for_each_target(Scene& scene, const LevelContext& context, std::optional<PlayerIndex> by,
                     const Box& area, const Callback& callback) {
    if (by) for_each_enemy_and_prop(scene, context, area, callback);
    if (by && !scene.modifiers.pvp) return;
    for (Player& player : scene.players) {
        if (player.alive() && by != player.index) callback(Target{&player});
    }
}

// Like for_each_target, but skips barrels, so that an unaimed attack cannot light one next to the
// player.
template <class Callback>
void for_each_target_except_barrels(Scene& scene, const LevelContext& context,
                                    std::optional<PlayerIndex> by, const Box& area,
                                    const Callback& callback) {
    for_each_target(scene, context, by, area, [&](const Target& target) {
        if (!std::holds_alternative<Barrel*>(target)) callback(target);
    });
}

// Like for_each_target, but covers every side, because hazards and explosions damage everyone.
template <class Callback>
void for_each_body(Scene& scene, const LevelContext& context, const Box& area,
                   const Callback& callback) {
    for_each_enemy_and_prop(scene, context, area, callback);
    for_each_target(scene, context, std::nullopt, area, callback);
}

// The path that a shot covers in one tick.
struct ShotSweep {
    Segment path{};
    float radius = 0.0f;
    Vec2 origin{};  // where the current straight section of its flight began
    Vec2 aimed_at{};
    std::optional<PlayerIndex> by{};
    std::span<const Serial> ignored{};  // the targets that the shot passes through
};

struct SweepHit {
    Target target;
    Vec2 point{};
};

std::optional<SweepHit> find_first_hit(Scene& scene, const LevelContext& context,
                                       const ShotSweep& sweep);

// Ignores mimics in disguise, and enemies that cannot be hit.
const Enemy* nearest_enemy_in_sight(const Scene& scene, const LevelContext& context, Vec2 point,
                                    float reach, std::span<const Serial> ignored);

// Returns false during the first half of a dodge, just after a hit, and once the night is over.
bool can_be_hurt(const Player& player, const Scene& scene, const Tuning& tuning);

}  // namespace gg
