#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "content/level/level_object.hpp"
#include "content/rules/run/horde.hpp"

// A mutator changes the rules and the contents of whatever level is played. Jobs, curses and writs
// are all made of one. docs/modding/jobs.md documents each value.
namespace gg {

// Each is a factor on the level's own value, except `danger`, which is added.
struct Modifiers {
    float danger = 0.0f;
    float enemy_hp = 1.0f;
    float enemy_damage = 1.0f;
    float enemy_speed = 1.0f;
    float boss_hp = 1.0f;
    float elites = 1.0f;
    float crowd = 1.0f;
    float spawn_rate = 1.0f;
    float bounty = 1.0f;
    float quota = 1.0f;
    float dawn = 1.0f;
    float chest_rolls = 1.0f;
    float chest_noise = 1.0f;
    float prices = 1.0f;
    float healing = 1.0f;
    float light = 1.0f;
    float hunter_delay = 1.0f;
    float bank = 1.0f;
};

// What scattered objects are placed round. The origin is the players' start, or the tomb that a
// curse came from.
enum class ScatterAnchor { Anywhere, Chests, Spawners, Origin };
inline constexpr Names<4> kScatterAnchorNames{"anywhere", "chests", "spawners", "origin"};

// Copies of a level object, which are put on open ground.
struct Scatter {
    LevelObject object{};  // centred on 0, 0
    std::int32_t amount = 1;
    ScatterAnchor anchor = ScatterAnchor::Anywhere;
    float min_distance = 0.0f;  // from the anchor
    float max_distance = 0.0f;
};

// Changes what the level's spawners raise.
struct SpawnerSwap {
    std::optional<EnemyKindId> from{};  // unset for every kind
    EnemyKindId to{};
};

struct Mutator {
    Modifiers modifiers{};
    float chests_kept = 1.0f;  // the fraction of the level's chests that stay
    std::vector<Scatter> scatters{};
    std::vector<SpawnerSwap> swaps{};
    Horde horde{};
};

// Reads the children of a <job>, <curse> or <writ>. The tuning and all items, enemies and hazards
// must have been defined.
Mutator read_mutator(const xml::Element& element, const Rules& rules);

}  // namespace gg
