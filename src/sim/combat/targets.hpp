#pragma once

#include <optional>
#include <span>
#include <variant>

#include "sim/level_context.hpp"

// Queries that find the targets of an attack.
namespace gg {

// Something that can be damaged. It points into the scene, so do not keep it beyond the tick.
using Target = std::variant<Enemy*, Breakable*, Barrel*, Player*>;

// Players have no serial, so each is given a negative one, below all real serials.
Serial serial_of(const Target& target);
Vec2 feet_of(const Target& target);

// Returns the ground area in which a shot is drawn overlapping the target's body.
Box hurt_box(const Target& target, const Rules& rules);

// Returns true if the enemy is a mimic that still looks like a chest.
bool is_disguised(const Enemy& enemy, const Rules& rules);

// Returns true if the target is in the air, above spikes, pits and burning oil.
bool is_airborne(const Target& target, const Rules& rules);

// Returns true if no wall lies between `point` and the target. Enemies that pass through walls are
// always exposed.
bool is_exposed(const Target& target, Vec2 point, const LevelContext& context);

// A square that contains the feet of every target that an attack could reach. The loops below use
// it as a cheap broad phase. They may also visit targets outside it, so the callback must do its
// own exact test.
struct SearchArea {
    Vec2 centre{};
    float reach = 0.0f;

    bool includes(Vec2 point) const {
        constexpr float kRoundingMargin = 1.0f;
        const Vec2 offset = point - centre;
        return std::max(std::abs(offset.x), std::abs(offset.y)) <= reach + kRoundingMargin;
    }
};

template <class Callback>
void for_each_enemy_and_prop(Scene& scene, SearchArea area, const Callback& callback) {
    for (Enemy& enemy : scene.enemies) {
        if (area.includes(enemy.position) && enemy.is_hittable()) callback(Target{&enemy});
    }
    for (Breakable& urn : scene.breakables) {
        if (urn.hp > 0) callback(Target{&urn});
    }
    for (Barrel& barrel : scene.barrels) callback(Target{&barrel});
}

// Calls `callback` with each target that an attack by `by` can damage. Players damage enemies,
// props and rival players. Enemies (`by` is empty) damage players.
template <class Callback>
void for_each_target(Scene& scene, std::optional<PlayerIndex> by, SearchArea area,
                     const Callback& callback) {
    if (by) for_each_enemy_and_prop(scene, area, callback);
    if (by && !scene.modifiers.pvp) return;
    for (Player& player : scene.players) {
        if (player.alive() && by != player.index) callback(Target{&player});
    }
}

// Like for_each_target, but skips barrels, so that an unaimed attack cannot light one next to the
// player.
template <class Callback>
void for_each_target_except_barrels(Scene& scene, std::optional<PlayerIndex> by, SearchArea area,
                                    const Callback& callback) {
    for_each_target(scene, by, area, [&](const Target& target) {
        if (!std::holds_alternative<Barrel*>(target)) callback(target);
    });
}

// Like for_each_target, but covers every side, because hazards and explosions damage everyone.
template <class Callback>
void for_each_body(Scene& scene, SearchArea area, const Callback& callback) {
    for_each_enemy_and_prop(scene, area, callback);
    for_each_target(scene, std::nullopt, area, callback);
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

const Enemy* nearest_enemy_in_sight(const Scene& scene, const LevelContext& context, Vec2 point,
                                    float reach, std::span<const Serial> ignored);

// Returns false during the first half of a dodge, just after a hit, and once the night is over.
bool can_be_hurt(const Player& player, const Scene& scene, const Tuning& tuning);

}  // namespace gg
