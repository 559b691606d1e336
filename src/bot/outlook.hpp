#pragma once

#include <vector>

#include "bot/skill.hpp"
#include "sim/game.hpp"

// What a person in the bot's seat could see just now.
namespace gg::bot {

// An enemy that is awake, or a rival.
struct Foe {
    Serial id = 0;
    Vec2 position{};
    Vec2 velocity{};
    Box body{};  // where a shot hits it
    float away = 0.0f;
    bool in_line = false;          // no wall stands between it and her
    const Enemy* enemy = nullptr;  // null for a rival, as is its kind
    const EnemyKind* kind = nullptr;

    bool can_be_hit() const { return in_line && (!enemy || enemy->in_reach()); }
    // Only bank shots and dragged loot get past it.
    bool is_guarded() const { return kind && kind->guard.weapons == 0.0f && !enemy->stunned; }
    bool is_boss() const { return kind && kind->boss; }
};

// It points into the game, so it is not to be kept past one thought.
struct Outlook {
    const Game& game;
    const Scene& scene;
    const Stage& stage;
    const Rules& rules;
    const Tuning& tuning;
    const Player& me;
    Knack knack;
    Habit habit;

    Box screen{};
    std::vector<Foe> foes{};          // the nearest few, nearest first
    std::vector<const Loot*> loot{};  // that is lying or falling
    const Enemy* boss = nullptr;      // its health bar shows wherever it is

    bool shows(Vec2 point) const { return contains(screen, point); }
    float away(Vec2 point) const { return distance(me.position, point); }
    bool in_line(Vec2 point) const { return stage.terrain.walls.clear_line(me.position, point); }
    std::int32_t in_seconds(float seconds) const {
        return scene.tick + static_cast<std::int32_t>(seconds * kTicksPerSecond);
    }
};

Outlook look_about(const Game& game, const Stage& stage, const Player& me, const Knack& knack,
                   Habit habit);

// How many foes that can be hit are within `reach` of a point.
std::int32_t foes_round(const Outlook& seen, Vec2 point, float reach);

// What one of an item heals when used.
std::int32_t healing_of(const ItemKind& item);
// Her health, her shield and all the healing in her bag, as a share of full health.
float vigour_of(const Outlook& seen);
std::int32_t clips_of(const Outlook& seen);
bool has_rounds_for(const Outlook& seen, const Stack& gun);
bool has_any_rounds(const Outlook& seen);

// Whether the boss's own vacuum or tide turns loot that is left lying against it.
bool boss_is_hurt_by_litter(const Outlook& seen);

}  // namespace gg::bot
