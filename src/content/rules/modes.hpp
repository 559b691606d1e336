#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "content/ids.hpp"

// The settings of the game modes. assets/data/modes.xml documents each value.
namespace gg {

struct Difficulty {
    float enemy_hp = 1.0f;
    float enemy_damage = 1.0f;
    float quota = 1.0f;
    float elites = 1.0f;
    float bank = 1.0f;
};

// A one-time purchase with banked gold. If `is_gift` is set, the item is given at the start of
// every night shift. Otherwise the item becomes available at stalls.
struct Unlock {
    ItemId item{};
    std::int32_t count = 1;
    std::int32_t price = 0;
    bool is_gift = false;
};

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
};

// A continuous stream of one kind of enemy.
struct Wave {
    EnemyKindId kind{};
    std::int32_t from_ticks = 0;
    float per_minute = 0.0f;
    float growth = 0.0f;  // added to `per_minute` each minute
};

struct Horde {
    std::vector<Wave> waves{};
    float distance = 0.0f;  // how far from a player enemies spawn
    std::int32_t max_enemies = 0;
};

struct Endless {
    Value level{};
    Horde horde{};
    std::int32_t relic_ticks = 1;
    float elites_per_danger = 0.0f;
    std::int32_t stronger_from_wave = 0;
    float stronger_by = 1.0f;  // multiplies health and damage in that wave and each later one

    // Returns the wave at a tick of the level, counting from 1.
    std::int32_t wave_at(std::int32_t tick) const { return 1 + tick / relic_ticks; }
    // Returns true if the wave is stronger than the one before it.
    bool is_stronger(std::int32_t wave) const {
        return stronger_by > 1.0f && wave >= stronger_from_wave;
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
