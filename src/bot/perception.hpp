#pragma once

#include <vector>

#include "bot/path_search.hpp"
#include "bot/skill.hpp"
#include "sim/attacks/threat.hpp"
#include "sim/game.hpp"

// What a human in the bot's seat could see on this tick.
namespace gg::bot {

// An enemy that is awake, or a rival player.
struct Opponent {
    Serial id = 0;
    Vec2 position{};
    Vec2 velocity{};
    Box body{};  // the hurt box
    float distance = 0.0f;
    bool visible = false;          // no wall lies between it and the bot
    const Enemy* enemy = nullptr;  // null for a rival, as is `kind`
    const EnemyKind* kind = nullptr;

    bool can_be_hit() const { return visible && (!enemy || enemy->is_hittable()); }
    // Returns true if only bank shots and dragged loot can damage the opponent.
    bool is_guarded() const { return kind && kind->guard.weapons == 0.0f && !enemy->guard_is_down; }
    bool is_undying() const { return kind && kind->undying_ticks > 0; }
    bool is_boss() const { return kind && kind->boss; }
};

// The lists that a decision makes. Each is cleared before use, and is kept only so that the next
// decision need not allocate.
struct DecisionBuffers {
    std::vector<Opponent> opponents;
    std::vector<const Loot*> loot;
    std::vector<Vec2> chests;
    std::vector<AreaCost> nearby_costs;
    std::vector<AreaCost> route_costs;
    std::vector<Threat> attacks;
    std::vector<const Hazard*> hazards;
    std::vector<physics::CircleObstacle> posts;
    std::vector<Box> pit_edges;
};

// A Perception points into the game, so do not keep it beyond one decision.
struct Perception {
    const Game& game;
    const Scene& scene;
    const LevelContext& context;
    const Rules& rules;
    const Tuning& tuning;
    const Player& me;
    SkillParams skill;
    Habit habit;
    DecisionBuffers& buffers;

    bool is_adventure = false;  // the level is wired, so the bot plans its way through
    bool avoids_exits = false;  // routes go round every open exit but the goal, as for `walk_to`
    Box screen{};
    std::span<const Opponent> opponents{};  // the nearest few, nearest first
    std::span<const Loot* const> loot{};    // visible loot that is not on a shovel or in a chest
    const Enemy* boss = nullptr;            // known even off screen, because its health bar shows

    bool is_on_screen(Vec2 point) const { return contains(screen, point); }
    float distance_to(Vec2 point) const { return distance(me.position, point); }
    bool has_line_of_sight(Vec2 point) const {
        return context.terrain.walls.is_line_clear(me.position, point);
    }
    std::int32_t tick_after_seconds(float seconds) const {
        return scene.tick + static_cast<std::int32_t>(seconds * kTicksPerSecond);
    }
};

Perception perceive(const Game& game, const LevelContext& context, const Player& me,
                    const SkillParams& skill, Habit habit, DecisionBuffers& buffers);

// Returns how many opponents that can be hit are within `reach` of `point`.
std::int32_t count_opponents_near(const Perception& perception, Vec2 point, float reach);

// Returns the health that one item restores when used.
std::int32_t healing_of(const ItemKind& item);
// Returns the sum of the bot's health, shield and carried healing, as a fraction of maximum health.
float effective_health(const Perception& perception);
// Returns how far the bot's tool throws a coin.
float volley_range(const Perception& perception);

std::int32_t clip_count(const Perception& perception);
bool has_rounds_for(const Perception& perception, const Stack& gun);
bool has_any_rounds(const Perception& perception);

// Returns true if the boss's next attack is a vacuum or tide that turns loose loot against it.
bool boss_is_hurt_by_loose_loot(const Perception& perception);

}  // namespace gg::bot
