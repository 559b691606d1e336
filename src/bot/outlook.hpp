#pragma once

#include <vector>

#include "bot/skill.hpp"
#include "sim/game.hpp"

// What a human in the bot's seat could see on this tick.
namespace gg::bot {

// An enemy that is awake, or a rival player.
struct Foe {
    Serial id = 0;
    Vec2 position{};
    Vec2 velocity{};
    Box body{};  // the hurt box
    float away = 0.0f;
    bool in_line = false;          // no wall lies between it and the bot
    const Enemy* enemy = nullptr;  // null for a rival, as is `kind`
    const EnemyKind* kind = nullptr;

    bool can_be_hit() const { return in_line && (!enemy || enemy->in_reach()); }
    // Returns true if only bank shots and dragged loot can damage the opponent.
    bool is_guarded() const { return kind && kind->guard.weapons == 0.0f && !enemy->stunned; }
    bool is_boss() const { return kind && kind->boss; }
};

// A Perception points into the game, so do not keep it beyond one decision.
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
    std::vector<const Loot*> loot{};  // visible loot that is not on a shovel or in a chest
    const Enemy* boss = nullptr;      // known even off screen, because its health bar shows

    bool shows(Vec2 point) const { return contains(screen, point); }
    float away(Vec2 point) const { return distance(me.position, point); }
    bool in_line(Vec2 point) const { return stage.terrain.walls.clear_line(me.position, point); }
    std::int32_t in_seconds(float seconds) const {
        return scene.tick + static_cast<std::int32_t>(seconds * kTicksPerSecond);
    }
};

Outlook look_about(const Game& game, const Stage& stage, const Player& me, const Knack& knack,
                   Habit habit);

// Returns how many opponents that can be hit are within `reach` of `point`.
std::int32_t foes_round(const Outlook& seen, Vec2 point, float reach);

// Returns the health that one item restores when used.
std::int32_t healing_of(const ItemKind& item);
// Returns the sum of the bot's health, shield and carried healing, as a fraction of maximum health.
float vigour_of(const Outlook& seen);
std::int32_t clips_of(const Outlook& seen);
bool has_rounds_for(const Outlook& seen, const Stack& gun);
bool has_any_rounds(const Outlook& seen);

// Returns true if the boss's next attack is a vacuum or tide that turns loose loot against it.
bool boss_is_hurt_by_litter(const Outlook& seen);

}  // namespace gg::bot
