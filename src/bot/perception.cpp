#include "bot/perception.hpp"

#include "bot/adventure/safeguards.hpp"
#include "bot/routes.hpp"
#include "sim/attacks/attack_behaviour.hpp"
#include "sim/loot/bag.hpp"
#include "sim/world/night.hpp"

namespace gg::bot {
namespace {

// The camera is centred on the player but stops at the map's edges. An arena is entirely visible.
Box visible_area(const Player& me, const Scene& scene, const Box& bounds) {
    constexpr Vec2 kHalfScreen{240.0f, 135.0f};
    const Box centres{bounds.min + kHalfScreen, bounds.max - kHalfScreen};
    const Box screen = box_around(clamped(me.position, centres), kHalfScreen);
    return scene.modifiers.pvp ? inflated(screen, kHalfScreen.y) : screen;
}

std::span<const Opponent> find_opponents(const Perception& perception) {
    constexpr std::ptrdiff_t kMaxFoes = 20;
    std::vector<Opponent>& opponents = perception.buffers.opponents;
    opponents.clear();
    const Vec2 shot_height{0.0f, perception.tuning.fighting.shot_height};
    for (const Enemy& enemy : perception.scene.enemies) {
        if (enemy.state == EnemyState::Asleep || !perception.is_on_screen(enemy.position)) continue;
        const EnemyKind& kind = perception.rules.enemies[enemy.kind];
        opponents.push_back({.id = enemy.id,
                             .position = enemy.position,
                             .velocity = enemy.position - enemy.last_position,
                             .body = translated(kind.body, enemy.position + shot_height),
                             .distance = perception.distance_to(enemy.position),
                             .enemy = &enemy,
                             .kind = &kind});
    }
    for (const Player& other : perception.scene.players) {
        if (!perception.scene.modifiers.pvp || &other == &perception.me) continue;
        if (!other.alive() || !perception.is_on_screen(other.position)) continue;
        opponents.push_back(
            {.id = -1 - other.index,
             .position = other.position,
             .velocity = other.position - other.last_position,
             .body = translated(perception.tuning.player.body, other.position + shot_height),
             .distance = perception.distance_to(other.position)});
    }

    const auto last = opponents.begin() + std::min(std::ssize(opponents), kMaxFoes);
    std::partial_sort(opponents.begin(), last, opponents.end(),
                      [](const Opponent& a, const Opponent& b) {
                          return std::pair{a.distance, a.id} < std::pair{b.distance, b.id};
                      });
    opponents.erase(last, opponents.end());
    for (Opponent& opponent : opponents)
        opponent.visible = perception.has_line_of_sight(opponent.position);
    return opponents;
}

// On a wired level, the boss may be a long way off yet.
const Enemy* boss_to_fight(const Perception& perception) {
    const Enemy* const boss = living_boss(perception.scene, perception.rules);
    if (!boss || !perception.is_adventure) return boss;
    return !boss->is_unaware() && has_path_to(perception, boss->position) ? boss : nullptr;
}

}  // namespace

Perception perceive(const Game& game, const LevelContext& context, const Player& me,
                    const SkillParams& skill, Habit habit, DecisionBuffers& buffers) {
    const Scene& scene = game.scene;
    Perception perception{game, scene, context, context.rules, context.rules.tuning,
                          me,   skill, habit,   buffers};
    perception.screen = visible_area(me, scene, context.level.bounds);
    perception.is_adventure = is_adventure(game, context);
    perception.boss = boss_to_fight(perception);
    perception.opponents = find_opponents(perception);
    buffers.loot.clear();
    for_each_loot(scene, [&](const Loot& loot) {
        if (perception.is_on_screen(loot.position) && !loot.on_shovel() && loot.wait_ticks == 0)
            buffers.loot.push_back(&loot);
    });
    perception.loot = buffers.loot;
    return perception;
}

std::int32_t count_opponents_near(const Perception& perception, Vec2 point, float reach) {
    std::int32_t count = 0;
    for (const Opponent& opponent : perception.opponents)
        count += opponent.can_be_hit() && within(opponent.position, point, reach) ? 1 : 0;
    return count;
}

std::int32_t healing_of(const ItemKind& item) {
    for (const Effect& effect : item.effects) {
        if (effect.trigger == Trigger::Used && effect.action == Action::Heal) return effect.amount;
    }
    return 0;
}

float effective_health(const Perception& perception) {
    auto health = static_cast<float>(perception.me.hp) + static_cast<float>(perception.me.shield);
    for (const Stack& slot : perception.me.bag) {
        health += static_cast<float>(slot.count) *
                  static_cast<float>(healing_of(perception.rules.items[slot.item]));
    }
    return health / static_cast<float>(std::max(perception.me.max_hp, 1));
}

float volley_range(const Perception& perception) {
    const VolleyTuning& volley = perception.tuning.volley;
    return volley.speed * static_cast<float>(volley.ticks) * perception.me.character.tool.range;
}

std::int32_t clip_count(const Perception& perception) {
    return count_in_bag(perception.me.bag, perception.tuning.supplies.clip);
}

bool has_rounds_for(const Perception& perception, const Stack& gun) {
    return gun.data.rounds > 0 || gun.data.spare > 0 || clip_count(perception) > 0;
}

bool has_any_rounds(const Perception& perception) {
    return std::any_of(
        perception.me.weapons.begin(), perception.me.weapons.end(),
        [&](const std::optional<Stack>& gun) { return gun && has_rounds_for(perception, *gun); });
}

bool boss_is_hurt_by_loose_loot(const Perception& perception) {
    if (!perception.boss) return false;
    const EnemyKind& kind = perception.rules.enemies[perception.boss->kind];
    return !kind.armour && moves_loot(attack_of(*perception.boss, kind));
}

}  // namespace gg::bot
