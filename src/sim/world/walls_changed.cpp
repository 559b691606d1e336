#include "sim/world/walls_changed.hpp"

#include "sim/players/movement.hpp"
#include "sim/world/ground.hpp"

namespace gg {
namespace {

bool is_in_any(std::span<const Box> boxes, Vec2 point) {
    constexpr float kMargin = kMaxRadius + physics::Lattice::kSpacing;
    return std::any_of(boxes.begin(), boxes.end(),
                       [&](const Box& box) { return contains(inflated(box, kMargin), point); });
}

void push_player_clear(const LevelContext& context, Player& player) {
    const Vec2 clear = nearest_standing_point(context, player.position);
    if (clear != player.position) set_player_position(player, clear);
}

}  // namespace

void apply_wall_changes(Scene& scene, LevelContext& context) {
    const std::vector<Box> changes =
        update_terrain(context.terrain, context.level, context.rules, scene);
    if (changes.empty()) return;

    scene.path_targets = {};
    context.index.invalidate_all();
    for (Player& player : scene.players) {
        if (is_in_any(changes, player.position)) push_player_clear(context, player);
        if (is_in_any(changes, player.firm_ground))
            player.firm_ground = nearest_standing_point(context, player.firm_ground);
    }
    for (Enemy& enemy : scene.enemies) {
        if (is_in_any(changes, enemy.position) && !context.rules.enemies[enemy.kind].passes_walls)
            enemy.position = nearest_standing_point(context, enemy.position);
    }
    for (Barrel& barrel : scene.barrels) {
        if (is_in_any(changes, barrel.position))
            barrel.position = nearest_standing_point(context, barrel.position);
    }
    for_each_loot(scene, [&](Loot& loot) {
        if (is_in_any(changes, loot.position))
            loot.position = loot.last_position = nearest_open_point(context, loot.position);
        loot.cut_off =
            loot.motion == LootMotion::Resting && !is_reachable(scene, context, loot.position);
    });
}

}  // namespace gg
