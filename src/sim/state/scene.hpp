#pragma once

#include <functional>
#include <vector>

#include "core/pool.hpp"
#include "core/random.hpp"
#include "sim/state/beds.hpp"
#include "sim/state/enemy.hpp"
#include "sim/state/player.hpp"
#include "sim/state/projectile.hpp"
#include "sim/state/props.hpp"
#include "sim/state/relic.hpp"
#include "sim/state/terms.hpp"

namespace gg {

enum class Outcome { Playing, Won, Lost };
inline constexpr Names<3> kOutcomeNames{"playing", "won", "lost"};
constexpr const auto& names_of(Outcome /*any*/) {
    return kOutcomeNames;
}

// The numbers of flight that the sandbox can change, in place of the tuning's.
enum class Knob { Gravity, Bounce, Friction };
inline constexpr Names<3> kKnobNames{"gravity", "bounce", "friction"};
constexpr const auto& names_of(Knob /*any*/) {
    return kKnobNames;
}

// The sorts of thing that have random streams of their own; see sim/loot/hauls.hpp. Saves and seeds
// depend on this order, so a new one goes last.
enum class HaulSource { Chest, Urn, Enemy, LootPoint, Crate, FirstCrate, Stall };
inline constexpr std::size_t kHaulSources = static_cast<std::size_t>(HaulSource::Stall) + 1;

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
    std::int32_t chests_beyond_quota = 0;
    std::int32_t kills = 0;
    std::int64_t gold_spent = 0;
    bool ransom_paid = false;
    // As of the last tick. While neither is so, no pass over the loot is needed to let any fall.
    bool loot_is_swept = false;
    bool loot_is_recalled = false;
    Terms terms{};
    Savings savings{};
    std::vector<Relic> relics{};
    std::vector<Occasion> occasions{};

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
    std::vector<Stall> stalls{};
    std::vector<Vec2> traders{};
    Trails trails{};
    std::array<std::optional<float>, kKnobNames.size()> knobs{};
    Dormitory dormitory{};
    std::uint64_t seed = 0;  // of this level, from the run's and the stop
    std::array<std::int32_t, kHaulSources> hauls_placed{};

    GG_FIELDS(tick, random, last_serial, outcome, ended_at, gate_opened_at, chests_opened,
              chests_beyond_quota, kills, gold_spent, ransom_paid, loot_is_swept, loot_is_recalled,
              terms, savings, relics, occasions, players, loot, tallies, remainders, enemies,
              projectiles, breakables, barrels, chests, crate_points, hazards, slicks, spawners,
              exits, placed_walls, surfaces, lights, fogs, signs, stalls, traders, trails, knobs,
              dormitory, seed, hauls_placed)

    Serial new_serial() { return ++last_serial; }
};

// One tick of a timer that stops at 0.
inline void count_down(std::int32_t& ticks) {
    ticks = std::max(0, ticks - 1);
}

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

// Of all the living; null if there is none.
inline const Player* nearest_player(const Scene& scene, Vec2 point) {
    return nearest_player(scene, point, kLargestNumber, [](const Player&) { return true; });
}

// How many players are in the level, alive or fallen. It is never 0.
inline std::int32_t players_in_level(const Scene& scene) {
    return static_cast<std::int32_t>(
        std::count_if(scene.players.begin(), scene.players.end(), std::not_fn(&Player::absent)));
}

inline const Player& first_in_level(const Scene& scene) {
    return *std::find_if(scene.players.begin(), scene.players.end(), std::not_fn(&Player::absent));
}

// Whether the camera and the loot should mind a player: the living, or else the fallen.
inline bool still_counts(const Scene& scene, const Player& player) {
    if (!player.fallen()) return player.alive();
    return std::none_of(scene.players.begin(), scene.players.end(), std::mem_fn(&Player::alive));
}

inline std::size_t loot_count(const Scene& scene) {
    std::size_t count = 0;
    for (const Pool<Loot>& pool : scene.loot) count += pool.size();
    return count;
}

// Calls `visit` with every stack in the world, in a fixed order.
template <class Visit>
void for_each_loot(const Scene& scene, const Visit& visit) {
    for (const Pool<Loot>& pool : scene.loot) {
        if (pool.size() == 0) continue;
        for (const Loot& loot : pool) visit(loot);
    }
}

// The same, and `visit` may change or remove the one it is given, but add none.
// This wakes them all.
template <class Visit>
void for_each_loot(Scene& scene, const Visit& visit) {
    for (Beds& beds : scene.dormitory.beds) beds.wake_all();
    for (Pool<Loot>& pool : scene.loot) {
        if (pool.size() == 0) continue;
        for (Loot& loot : pool) visit(loot);
    }
}

// The same for those awake: at least all that is moving, and all that a player could move or take.
template <class AnyScene, class Visit>
void for_each_waking_loot(AnyScene& scene, const Visit& visit) {
    const Beds all_awake;
    for (std::size_t item = 0; item < scene.loot.size(); ++item) {
        auto& pool = scene.loot[item];
        if (pool.size() == 0) continue;
        const std::vector<Beds>& beds = scene.dormitory.beds;
        const Beds& its_beds = item < beds.size() ? beds[item] : all_awake;
        its_beds.for_each_awake(pool.capacity(), [&](std::size_t slot) {
            if (pool.in_use(slot)) visit(pool.slots[slot]);
        });
    }
}

// For whoever adds loot, or changes some that was not found by one of the loops above.
inline void wake_loot(Scene& scene, const Loot& loot) {
    const auto item = static_cast<std::size_t>(loot.stack.item.index);
    if (item < scene.dormitory.beds.size())
        scene.dormitory.beds[item].wake(scene.loot[item].handle_of(loot).slot);
}

}  // namespace gg
