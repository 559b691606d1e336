#include "sim/spatial_index.hpp"

namespace gg {
namespace {

using physics::SpatialGrid;

// Returns the half size of a box, centred on the feet, that covers both a hurt box and a circle.
Vec2 half_size_covering(const Box& body, float radius, const Tuning& tuning) {
    const Box box = translated(body, {0.0f, tuning.fighting.shot_height});
    return {std::max({-box.min.x, box.max.x, radius}), std::max({-box.min.y, box.max.y, radius})};
}

template <class T>
std::int32_t index_in(const std::vector<T>& list, const T& item) {
    return static_cast<std::int32_t>(&item - list.data());
}

template <class T>
void add_pool(SpatialGrid& grid, const Pool<T>& pool, Vec2 half_size) {
    for (const T& item : pool) grid.add({item.position, half_size, index_in(pool.slots, item)});
}

void add_enemies(SpatialGrid& grid, const Scene& scene, const Rules& rules) {
    for (const Enemy& enemy : scene.enemies) {
        const EnemyKind& kind = rules.enemies[enemy.kind];
        grid.add({enemy.position, half_size_covering(kind.body, kind.radius, rules.tuning),
                  index_in(scene.enemies.slots, enemy)});
    }
}

void add_breakables(SpatialGrid& grid, const Scene& scene, const Tuning& tuning) {
    const Vec2 urn = half_size_covering(tuning.breakable.body, tuning.breakable.radius, tuning);
    for (const Breakable& each : scene.breakables) {
        grid.add({each.position, each.solid ? size_of(each.solid_hurt_box()) / 2 : urn,
                  index_in(scene.breakables.slots, each)});
    }
}

void add_slicks(SpatialGrid& grid, const Scene& scene, const OilTuning& oil) {
    for (const Slick& slick : scene.slicks)
        grid.add(
            {slick.position, {oil.half_width, oil.half_height}, index_in(scene.slicks, slick)});
}

void add_hazards(SpatialGrid& grid, const Scene& scene, const Rules& rules) {
    for (const Hazard& hazard : scene.hazards) {
        const Box reach = inflated(hazard.area, rules.hazards[hazard.kind].radius);
        grid.add({centre_of(reach), size_of(reach) / 2, index_in(scene.hazards, hazard)});
    }
}

void add_lures(SpatialGrid& grid, const Scene& scene, const Rules& rules) {
    for (const Projectile& shot : scene.projectiles) {
        const std::optional<Trap>& trap = rules.projectiles[shot.kind].trap;
        if (trap && trap->lures)
            grid.add({shot.position, {}, index_in(scene.projectiles.slots, shot)});
    }
}

}  // namespace

void SpatialIndex::add_loot(SpatialGrid& grid, const Scene& scene) {
    loot_.clear();
    for (const Pool<Loot>& pool : scene.loot) {
        if (pool.size() == 0) continue;
        for (const Loot& loot : pool) {
            grid.add({loot.position, {}, static_cast<std::int32_t>(loot_.size())});
            loot_.push_back({index_in(scene.loot, pool), index_in(pool.slots, loot)});
        }
    }
}

void SpatialIndex::build(IndexLayer layer, const Scene& scene, const Rules& rules) {
    constexpr float kDenseCellSize = 16.0f;
    constexpr float kSparseCellSize = 32.0f;
    const Tuning& tuning = rules.tuning;
    SpatialGrid& grid = grids_[static_cast<std::size_t>(layer)];
    grid.clear();
    switch (layer) {
        case IndexLayer::Enemies:
            add_enemies(grid, scene, rules);
            break;
        case IndexLayer::Urns:
            add_breakables(grid, scene, tuning);
            break;
        case IndexLayer::Barrels:
            add_pool(grid, scene.barrels,
                     half_size_covering(tuning.barrel.body, tuning.barrel.radius, tuning));
            break;
        case IndexLayer::Obstacles:
            for_each_obstacle(scene, tuning, [&](const physics::CircleObstacle& obstacle) {
                grid.add(physics::entry_of(obstacle));
            });
            break;
        case IndexLayer::Slicks:
            add_slicks(grid, scene, tuning.oil);
            break;
        case IndexLayer::Hazards:
            add_hazards(grid, scene, rules);
            break;
        case IndexLayer::Lures:
            add_lures(grid, scene, rules);
            break;
        case IndexLayer::Loot:
            add_loot(grid, scene);
            break;
    }
    const bool is_dense = layer == IndexLayer::Enemies || layer == IndexLayer::Loot;
    grid.build(is_dense ? kDenseCellSize : kSparseCellSize);
    is_built_[static_cast<std::size_t>(layer)] = true;
}

}  // namespace gg
