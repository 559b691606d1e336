#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "content/ids.hpp"

// What the data files say of whole runs. assets/data/modes.xml explains each number.
namespace gg {

struct Difficulty {
    float enemy_hp = 1.0f;
    float enemy_damage = 1.0f;
    float quota = 1.0f;
    float elites = 1.0f;
    float bank = 1.0f;
};

// Bought once with banked gold. It is given at the start of every night shift, or else lets its
// item be offered at stalls.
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
    float danger = 0.0f;  // at its start
    float enemy_hp = 1.0f;
    float enemy_damage = 1.0f;
    float prices = 1.0f;
    bool banks = false;  // leaving it empties the wallets into the bank
};

struct Shift {
    std::vector<Stop> stops{};
    std::vector<std::optional<TableId>> wares{};  // for each stall in turn; none for a relic
    float elites_per_danger = 0.0f;
    float most_elites = 0.0f;
    float rolls_per_chest = 0.0f;
    std::int32_t least_hp = 0;
};

// A stream of one kind of enemy.
struct Wave {
    EnemyKindId kind{};
    std::int32_t from_ticks = 0;
    float per_minute = 0.0f;
    float growth = 0.0f;  // what each minute adds to that
};

struct Horde {
    std::vector<Wave> waves{};
    float distance = 0.0f;  // from a player, at which they rise
    std::int32_t most = 0;
};

struct Endless {
    Value level{};
    Horde horde{};
    std::int32_t relic_ticks = 1;
    float elites_per_danger = 0.0f;
    std::int32_t stronger_from_wave = 0;
    float stronger_by = 1.0f;  // what that wave and each later one multiply health and damage by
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

// For several players on one side.
struct Company {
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
    Company company{};
    // The stops of the first <shift>, for saves that have no list of their own.
    std::vector<Stop> unmodded_stops{};
};

}  // namespace gg
