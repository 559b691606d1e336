#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "content/ids.hpp"
#include "content/rules/run/horde.hpp"
#include "content/rules/run/prize.hpp"

// The settings of the game modes. assets/data/modes.xml documents each value.
namespace gg {

struct Difficulty {
    float enemy_hp = 1.0f;
    float enemy_damage = 1.0f;
    float quota = 1.0f;
    float elites = 1.0f;
    float bank = 1.0f;
};

inline constexpr std::int32_t kMaxMinEnemies = 100;

// One level of a night shift.
struct Stop {
    Value level{};
    std::int32_t night = 1;
    float danger = 0.0f;  // the danger when the level starts
    float enemy_hp = 1.0f;
    float enemy_damage = 1.0f;
    float prices = 1.0f;
    bool banks = false;  // leaving the level moves the wallets' gold into the bank
    float bounty = 1.0f;
    float crowd = 1.0f;  // how many enemies a spawner raises at once, for a party with no gold
    float quota = 1.0f;
    float prizes = 1.0f;  // multiplies the gold that jobs and tombs give
    bool jobs = false;    // the job that the players chose applies to it
    bool tombs = false;
    std::int32_t min_enemies = 0;  // more rise while fewer than this are awake near the players
    std::vector<Value> alternatives{};  // the seed picks one of these and `level`
    std::optional<Value> tutorial{};    // played instead, until the profile has finished it
};

// Returns every map that a stop may play.
std::vector<Value> levels_of(const Stop& stop);

// What appears once the gate is open, on a stop that has tombs.
struct Tombs {
    std::int32_t count = 0;
    std::vector<PrizeEntry> prizes{};
    std::optional<EnemyKindId> hunter{};
    std::int32_t hunter_ticks = 0;
    float seal_delay = 1.0f;  // each tomb that is opened multiplies `hunter_ticks` by this
    std::int32_t anger_ticks =
        0;  // an undying hunter gains as if stunned once in this time; 0 for never
};

struct Shift {
    std::vector<Stop> stops{};
    std::vector<std::optional<LootTableId>> wares{};  // one per stall, in order; unset for a relic
    float elites_per_danger = 0.0f;
    float max_elites = 0.0f;
    float rolls_per_chest = 0.0f;
    std::int32_t min_hp = 0;
    float crowd_per_gold = 0.0f;
    float max_crowd = 1.0f;
    Tombs tombs{};
};

struct Endless {
    Value level{};
    Horde horde{};
    std::int32_t relic_ticks = 1;
    float elites_per_danger = 0.0f;
    std::int32_t stronger_from_wave = 0;
    float stronger_by = 1.0f;  // multiplies health in that wave and each later one
    float damage_by = 1.0f;    // does the same for damage
    float bounty_by = 1.0f;    // multiplies bounties in each wave after the first
    float prices_by = 1.0f;    // does the same for prices
    std::int32_t lull_ticks = 0;
    std::int32_t free_relic_waves = 1;  // the waves from one free relic to the next
    float interest = 0.0f;              // the fraction of each wallet that a new wave pays
    // As in Shift. If there are none, the stalls sell the shift's wares and never restock them.
    std::vector<std::optional<LootTableId>> wares{};

    // Returns the wave at a tick of the level, counting from 1.
    std::int32_t wave_at(std::int32_t tick) const { return 1 + tick / relic_ticks; }
    // Returns true if the wave is stronger than the one before it.
    bool is_stronger(std::int32_t wave) const {
        return (stronger_by > 1.0f || damage_by > 1.0f) && wave >= stronger_from_wave;
    }
    bool has_free_relic(std::int32_t wave) const { return (wave - 1) % free_relic_waves == 0; }
    // Returns what is left of the pause in spawning that begins each wave after the first.
    std::int32_t lull_left(std::int32_t tick) const {
        return tick < relic_ticks ? 0 : std::max(0, lull_ticks - tick % relic_ticks);
    }
};

struct Arena {
    std::vector<Value> levels{};
    Horde horde{};
    std::int32_t rounds_to_win = 1;
    std::int32_t countdown_ticks = 0;
    float rival_damage = 1.0f;
    std::int32_t grace_ticks = 0;
    std::int32_t gun_ticks = 0;
    std::int32_t clips = 0;
    std::int32_t coins = 0;
    std::int32_t catch_up_coins = 0;  // for each round that a player is behind the leader
    float loot_damage = 1.0f;         // replaces `rival_damage` for hits by loot
    // The total damage of a hit and of those in the grace after it. With 0, the first hit has no
    // limit and no other lands.
    std::int32_t max_damage = 0;
    float wallet_spill = 0.0f;
};

// The settings for co-operative play.
struct Coop {
    float quota_per_player = 0.0f;
    float hp_per_player = 0.0f;
    float widest = 0.0f;
    float tallest = 0.0f;
    float revive_reach = 0.0f;
    std::int32_t revive_ticks = 1;
    std::int32_t revive_hp = 1;
};

struct Modes {
    Shift shift{};
    Endless endless{};
    Arena arena{};
    Coop coop{};
    // The stops of the first <shift> that was read. They are used for saves that store no stop
    // list.
    std::vector<Stop> unmodded_stops{};
};

}  // namespace gg
