#include "sim/enemies/greed.hpp"

#include "sim/loot/spill.hpp"

namespace gg {
namespace {

// Not what an item box is only showing, nor what the profile keeps count of.
bool is_edible(const Loot& loot, const Rules& rules) {
    const bool lying =
        loot.motion == LootMotion::Resting || (loot.motion == LootMotion::Loose && loot.landed);
    return lying && !loot.offered_by && !loot.remainder && !rules.items[loot.stack.item].weapon;
}

bool has_room(const Enemy& enemy, const Greed& greed) {
    return std::ssize(enemy.belly) < greed.most_stacks;
}

}  // namespace

std::optional<Vec2> find_craving(const Enemy& enemy, const Scene& scene, const Stage& stage) {
    const Rules& rules = stage.rules;
    const std::optional<Greed>& greed = rules.enemies[enemy.kind].greed;
    if (!greed) return std::nullopt;

    std::optional<Vec2> nearest;
    float reach = greed->sight;
    const auto consider = [&](Vec2 point) {
        if (!within(point, enemy.position, reach)) return;
        // It eats from a little way off, so loot against a wall is not beyond it.
        const Vec2 stop =
            enemy.position + shortened(point - enemy.position, rules.tuning.player.radius);
        const physics::Walls& footing = stage.terrain.footing();
        if (!footing.clear_line(enemy.position, point) ||
            !footing.clear_path(enemy.position, stop, rules.tuning.player.radius / 2))
            return;
        nearest = point;
        reach = distance(point, enemy.position);
    };

    for (const Projectile& shot : scene.projectiles) {
        const std::optional<Trap>& trap = rules.projectiles[shot.kind].trap;
        if (trap && trap->lures) consider(shot.position);
    }
    if (nearest || !has_room(enemy, *greed)) return nearest;
    for_each_loot(scene, [&](const Loot& loot) {
        if (is_edible(loot, rules)) consider(loot.position);
    });
    return nearest;
}

bool eat(Enemy& enemy, Scene& scene, const Stage& stage, Events& events) {
    const EnemyKind& kind = stage.rules.enemies[enemy.kind];
    if (!kind.greed || !has_room(enemy, *kind.greed)) return false;

    Loot* meal = nullptr;
    for_each_loot(scene, [&](Loot& loot) {
        if (meal ||
            !within(loot.position, enemy.position, kind.radius + stage.rules.tuning.player.radius))
            return;
        if (is_edible(loot, stage.rules) &&
            stage.terrain.walls.clear_line(enemy.position, loot.position))
            meal = &loot;
    });
    if (!meal) return false;

    events.emplace_back(
        EnemyAte{enemy.id, enemy.kind, meal->stack.item, meal->stack.count, meal->position});
    enemy.belly.push_back(meal->stack);
    enemy.hp += kind.greed->hp_per_stack;
    remove_loot(scene, *meal);
    return true;
}

void disgorge(Enemy& enemy, Scene& scene, const Stage& stage) {
    const Rules& rules = stage.rules;
    const EnemyKind& kind = rules.enemies[enemy.kind];
    if (!kind.greed) return;

    float degrees = 0.0f;
    for (Stack stack : std::exchange(enemy.belly, {})) {
        if (rules.items[stack.item].treasure && !stack.data.interest_paid) {
            const auto interest = static_cast<std::int32_t>(
                std::ceil(static_cast<float>(stack.count) * kind.greed->interest));
            stack.count += make_stack(scene, rules, stack.item, interest).count;
            stack.data.interest_paid = true;
        }
        degrees += kGoldenAngle;
        toss_loot(scene, stage, stack,
                  fountain_throw(scene, rules.tuning,
                                 {.position = enemy.position, .height = kind.hover}, degrees));
    }
}

}  // namespace gg
