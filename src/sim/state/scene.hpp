#pragma once

#include <functional>
#include <vector>

#include "core/pool.hpp"
#include "core/random.hpp"
#include "sim/state/enemy.hpp"
#include "sim/state/player.hpp"
#include "sim/state/projectile.hpp"
#include "sim/state/props.hpp"

namespace gg {

enum class Outcome { Playing, Won, Lost };
inline constexpr Names<3> kOutcomeNames{"playing", "won", "lost"};

// The numbers of flight that the sandbox can change, in place of the tuning's.
enum class Knob { Gravity, Bounce, Friction };
inline constexpr Names<3> kKnobNames{"gravity", "bounce", "friction"};

// The nodes of the walkways on which players stood when the enemies' paths were last renewed.
// The paths are a pure function of these.
struct Trails {
    std::vector<std::int32_t> fresh{};  // for enemies nearby
    std::vector<std::int32_t> old{};    // for those far off, whose search costs more

    GG_FIELDS(fresh, old)
};

// All that changes during one night in one level.
struct Scene {
    std::int32_t tick = 0;
    Random random{};
    Serial last_serial = 0;

    Outcome outcome = Outcome::Playing;
    std::optional<std::int32_t> ended_at{};        // the tick
    std::optional<std::int32_t> gate_opened_at{};  // the tick
    std::int32_t chests_opened = 0;
    std::int32_t kills = 0;

    std::vector<Player> players{};
    std::vector<Pool<Loot>> loot{};  // a pool for each item, by ItemId
    std::vector<Tally> tallies{};    // likewise
    std::vector<Remainder> remainders{};
    Pool<Enemy> enemies{};
    Pool<Projectile> projectiles{};
    Pool<Breakable> breakables{};
    Pool<Barrel> barrels{};
    std::vector<Chest> chests{};
    std::vector<CratePoint> crate_points{};
    std::vector<Hazard> hazards{};
    std::vector<Slick> slicks{};
    std::vector<Spawner> spawners{};
    std::vector<Exit> exits{};
    std::vector<Outline> placed_walls{};  // by a script, beyond the level's own
    std::vector<SurfaceArea> surfaces{};
    std::vector<Light> lights{};
    std::vector<Fog> fogs{};
    std::vector<Sign> signs{};
    Trails trails{};
    std::array<std::optional<float>, kKnobNames.size()> knobs{};

    GG_FIELDS(tick, random, last_serial, outcome, ended_at, gate_opened_at, chests_opened, kills,
              players, loot, tallies, remainders, enemies, projectiles, breakables, barrels, chests,
              crate_points, hazards, slicks, spawners, exits, placed_walls, surfaces, lights, fogs,
              signs, trails, knobs)

    Serial new_serial() { return ++last_serial; }
};

// The nearest living player within `reach` of whom `suits` is true; of two as near, the first.
// `suits` is asked only of those who would be the answer, since it may be costly.
template <class AnyScene, class Suits>
auto nearest_player(AnyScene& scene, Vec2 point, float reach, const Suits& suits) {
    decltype(scene.players.data()) nearest = nullptr;
    for (auto& player : scene.players) {
        if (!player.alive() || !within(player.position, point, reach)) continue;
        if (nearest &&
            length_squared(nearest->position - point) <= length_squared(player.position - point))
            continue;
        if (suits(player)) nearest = &player;
    }
    return nearest;
}

// Whether the camera and the loot should mind her: she lives, or nobody does.
inline bool still_counts(const Scene& scene, const Player& player) {
    return player.alive() ||
           std::none_of(scene.players.begin(), scene.players.end(), std::mem_fn(&Player::alive));
}

// Calls `visit` with every stack in the world, in a fixed order. It may remove the one it is
// given, but add none.
template <class AnyScene, class Visit>
void for_each_loot(AnyScene& scene, const Visit& visit) {
    for (auto& pool : scene.loot) {
        if (pool.size() == 0) continue;
        for (auto& loot : pool) visit(loot);
    }
}

}  // namespace gg
