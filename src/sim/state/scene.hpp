#pragma once

#include <functional>
#include <vector>

#include "content/bounds.hpp"
#include "core/pool.hpp"
#include "core/random.hpp"
#include "sim/state/enemy.hpp"
#include "sim/state/job.hpp"
#include "sim/state/level_modifiers.hpp"
#include "sim/state/player.hpp"
#include "sim/state/projectile.hpp"
#include "sim/state/props.hpp"
#include "sim/state/relic.hpp"
#include "sim/state/savings.hpp"
#include "sim/state/shockwave.hpp"
#include "sim/state/sleep_set.hpp"
#include "sim/state/volley_stats.hpp"
#include "sim/state/wiring.hpp"

namespace gg {

enum class Outcome { Playing, Won, Lost };
inline constexpr Names<3> kOutcomeNames{"playing", "won", "lost"};
constexpr const auto& names_of(Outcome /*any*/) {
    return kOutcomeNames;
}

// The loot flight parameters that the sandbox can override.
enum class Knob { Gravity, Bounce, Friction };
inline constexpr Names<3> kKnobNames{"gravity", "bounce", "friction"};
constexpr const auto& names_of(Knob /*any*/) {
    return kKnobNames;
}

// The kinds of loot source that have their own random streams; see sim/loot/loot_rng.hpp. Saves and
// seeds depend on this order, so add new ones at the end.
enum class LootSource {
    Chest,
    Urn,
    Enemy,
    LootPoint,
    Crate,
    FirstCrate,
    Stall,
    Grave,
    Job,
    Tomb,
    Gift
};
// Saves hold this many stream counters. Later sources are numbered by their index in a list.
inline constexpr std::size_t kLootSources = static_cast<std::size_t>(LootSource::Stall) + 1;

// The NavGrid nodes on which the players stood when the enemies' paths were last updated. The paths
// are a pure function of these.
struct PathTargets {
    std::vector<std::int32_t> nearby{};   // for nearby enemies; updated often
    std::vector<std::int32_t> distant{};  // for distant ones; costlier, so updated less often

    GG_FIELDS(saved_as("fresh", nearby), saved_as("old", distant))

    void clamp_to(const Bounds& bounds) {
        const auto is_invalid = [&](std::int32_t node) {
            return node < 0 || node >= bounds.nav_nodes;
        };
        std::erase_if(nearby, is_invalid);
        std::erase_if(distant, is_invalid);
    }
};

// All the state that changes during one night in one level.
struct Scene {
    std::int32_t tick = 0;
    Random random{};
    Serial last_serial = 0;

    Outcome outcome = Outcome::Playing;
    std::optional<std::int32_t> ended_at{};        // the tick on which the level was won or lost
    std::optional<std::int32_t> gate_opened_at{};  // the tick on which the gate opened
    std::int32_t chests_opened = 0;
    std::int32_t chests_beyond_quota = 0;
    std::int32_t kills = 0;
    std::int64_t gold_spent = 0;
    bool ransom_paid = false;
    // Whether any loot was swept or recalled on the last tick. While both are false, the passes
    // that release such loot can be skipped.
    bool loot_is_swept = false;
    bool loot_is_recalled = false;
    LevelModifiers modifiers{};
    Savings savings{};
    std::vector<Relic> relics{};
    std::vector<TriggerEvent> trigger_events{};

    std::vector<Player> players{};
    std::vector<Pool<Loot>> loot{};  // a pool for each item, by ItemId
    std::vector<Tally> tallies{};    // a tally for each item, by ItemId
    std::vector<PersistentPickup> persistent_pickups{};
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
    std::vector<Outline> placed_walls{};  // added by a script, on top of the level's own
    std::vector<SurfaceArea> surfaces{};
    std::vector<Light> lights{};
    std::vector<Fog> fogs{};
    std::vector<Sign> signs{};
    std::vector<Stall> stalls{};
    std::vector<Vec2> traders{};
    PathTargets path_targets{};
    std::array<std::optional<float>, kKnobNames.size()> knobs{};
    SleepState sleep_state{};
    std::uint64_t seed = 0;  // this level's seed, derived from the run's seed and the stop
    std::array<std::int32_t, kLootSources> loot_streams_placed{};
    std::vector<Grave> graves{};
    std::vector<Shockwave> shockwaves{};
    std::int64_t gold_at_start = 0;             // what the players brought into the level
    std::optional<std::int64_t> gold_at_end{};  // what they left with, before any was banked
    VolleyStats volley_stats{};

    std::vector<Wire> wires{};
    std::vector<Signal> signals{};  // sorted by map, and then by name
    std::vector<PendingObject> pending_objects{};
    std::vector<Switch> switches{};
    std::vector<Plate> plates{};
    std::vector<TriggerArea> trigger_areas{};
    std::vector<Door> doors{};
    std::vector<Npc> npcs{};
    std::vector<Patrol> patrols{};
    std::vector<Outline> scenery_walls{};  // of scenery that has appeared
    std::optional<Departure> departure{};
    std::int32_t entered_at = 0;  // the tick on which the players last came from another map
    std::optional<ActiveJob> job{};
    std::optional<JobOffer> next_job{};  // chosen for the next night
    std::vector<Tomb> tombs{};
    std::vector<ActiveCurse> curses{};
    bool hunter_spawned = false;
    std::vector<Vec2> shelves{};
    std::vector<Corpse> corpses{};

    GG_FIELDS(tick, random, last_serial, outcome, ended_at, gate_opened_at, chests_opened,
              chests_beyond_quota, kills, gold_spent, ransom_paid, loot_is_swept, loot_is_recalled,
              saved_as("terms", modifiers), savings, relics, saved_as("occasions", trigger_events),
              players, loot, tallies, saved_as("remainders", persistent_pickups), enemies,
              projectiles, breakables, barrels, chests, crate_points, hazards, slicks, spawners,
              exits, placed_walls, surfaces, lights, fogs, signs, stalls, traders,
              saved_as("trails", path_targets), knobs, saved_as("dormitory", sleep_state), seed,
              saved_as("hauls_placed", loot_streams_placed), graves, shockwaves, gold_at_start,
              gold_at_end, volley_stats, wires, signals, pending_objects, switches, plates,
              trigger_areas, doors, npcs, patrols, scenery_walls, departure, entered_at, job,
              next_job, tombs, curses, hunter_spawned, shelves, corpses)

    void clamp_to(const Bounds& /*bounds*/) {
        clamp_durations(tick);
        clamp_timestamps(ended_at, gate_opened_at, entered_at);
    }

    Serial new_serial() { return ++last_serial; }
};

// Returns null for a thing with no wire.
inline const Wire* find_wire(const Scene& scene, WireIndex index) {
    return index >= 0 && index < std::ssize(scene.wires) ? &scene.wires[index] : nullptr;
}

// Returns true unless the thing has a `when` that does not hold.
inline bool condition_holds(const Scene& scene, WireIndex index) {
    const Wire* const wire = find_wire(scene, index);
    return !wire || wire->holds;
}

// Advances a countdown timer by one tick, stopping at 0.
inline void count_down(std::int32_t& ticks) {
    ticks = std::max(0, ticks - 1);
}

// Returns the seat that acts first on this tick. Online the seats take turns, so that a tie for
// loot does not always go to the host.
inline PlayerIndex first_seat(const Scene& scene) {
    const auto is_remote = [](const Player& player) { return player.machine != kHostMachine; };
    if (std::none_of(scene.players.begin(), scene.players.end(), is_remote)) return 0;
    return static_cast<PlayerIndex>(scene.tick % std::ssize(scene.players));
}

// Visits every seat, starting with first_seat.
template <class Visit>
void for_each_player_in_turn(Scene& scene, const Visit& visit) {
    const PlayerIndex first = first_seat(scene);
    for (std::size_t turn = 0; turn < scene.players.size(); ++turn)
        visit(scene.players[(first + turn) % scene.players.size()]);
}

// Returns the nearest living player within `reach` who satisfies `predicate`, or null. A tie goes
// to the one who acts first. The predicate may be costly, so it is called only for a player who is
// nearer than the best so far.
template <class AnyScene, class Predicate>
auto nearest_player(AnyScene& scene, Vec2 point, float reach, const Predicate& predicate) {
    decltype(scene.players.data()) nearest = nullptr;
    for (auto& player : scene.players) {
        if (!player.alive() || !within(player.position, point, reach)) continue;
        if (nearest) {
            const float best = length_squared(nearest->position - point);
            const float distance = length_squared(player.position - point);
            if (best < distance) continue;
            if (best == distance) {
                const PlayerIndex first = first_seat(scene);
                if (nearest->index >= first || player.index < first) continue;
            }
        }
        if (predicate(player)) nearest = &player;
    }
    return nearest;
}

// Returns the nearest living player at any distance, or null if there is none.
inline const Player* nearest_player(const Scene& scene, Vec2 point) {
    return nearest_player(scene, point, kMaxNumber, [](const Player&) { return true; });
}

// Returns how many players are in the level, alive or fallen. It is never 0.
inline std::int32_t players_in_level(const Scene& scene) {
    return static_cast<std::int32_t>(
        std::count_if(scene.players.begin(), scene.players.end(), std::not_fn(&Player::absent)));
}

inline const Player& first_present_player(const Scene& scene) {
    return *std::find_if(scene.players.begin(), scene.players.end(), std::not_fn(&Player::absent));
}

// Returns true if the camera and loot reachability should take this player into account. Living
// players count, and fallen players count only when nobody is alive.
inline bool is_tracked_player(const Scene& scene, const Player& player) {
    if (!player.fallen()) return player.alive();
    return std::none_of(scene.players.begin(), scene.players.end(), std::mem_fn(&Player::alive));
}

// Returns how long the level has been played. The count stops when the level ends.
inline std::int32_t ticks_played(const Scene& scene) {
    return scene.ended_at.value_or(scene.tick);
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

// In this overload, `visit` may change or remove the stack that it is given, but must not add any.
// It wakes all loot.
template <class Visit>
void for_each_loot(Scene& scene, const Visit& visit) {
    for (SleepSet& sleep_set : scene.sleep_state.sets) sleep_set.wake_all();
    for (Pool<Loot>& pool : scene.loot) {
        if (pool.size() == 0) continue;
        for (Loot& loot : pool) visit(loot);
    }
}

// Visits only awake loot. That includes all loot that is moving or that a player could move or
// take.
template <class AnyScene, class Visit>
void for_each_awake_loot(AnyScene& scene, const Visit& visit) {
    const SleepSet all_awake;
    for (std::size_t item = 0; item < scene.loot.size(); ++item) {
        auto& pool = scene.loot[item];
        if (pool.size() == 0) continue;
        const std::vector<SleepSet>& sets = scene.sleep_state.sets;
        const SleepSet& sleep_set = item < sets.size() ? sets[item] : all_awake;
        sleep_set.for_each_awake(pool.capacity(), [&](std::size_t slot) {
            if (pool.in_use(slot)) visit(pool.slots[slot]);
        });
    }
}

// Call this after adding loot, or after changing loot that was not found by one of the loops above.
inline void wake_loot(Scene& scene, const Loot& loot) {
    const auto item = static_cast<std::size_t>(loot.stack.item.index);
    if (item < scene.sleep_state.sets.size())
        scene.sleep_state.sets[item].wake(scene.loot[item].handle_of(loot).slot);
}

}  // namespace gg
