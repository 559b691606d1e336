#pragma once

#include "sim/level_context.hpp"

// The broad phase of every search by position in a tick. Each for_each function visits the things
// whose boxes touch `area`, in the order of their pool or list. It may also visit others, so the
// visitor must do its own exact test. A visitor must not add to the layer that it is visiting.
//
// Outside a tick, call context.index.invalidate_all() first.
namespace gg {

using IndexEntry = physics::SpatialGrid::Entry;

inline const physics::SpatialGrid& index_grid(const Scene& scene, const LevelContext& context,
                                              IndexLayer layer) {
    return context.index.grid(layer, scene, context.rules);
}

// Returns the stack of an entry in the loot layer, or null if it has been removed since.
template <class AnyScene>
auto* indexed_loot(AnyScene& scene, const LevelContext& context, const IndexEntry& entry) {
    const auto [item, slot] = context.index.loot_slot(entry);
    return scene.loot[item].in_use(slot) ? &scene.loot[item].slots[slot] : nullptr;
}

namespace detail {

template <class AnyPool, class Visit>
void for_each_near(AnyPool& pool, const physics::SpatialGrid& grid, const Box& area,
                   const Visit& visit) {
    grid.for_each_in(area, [&](const IndexEntry& entry) {
        if (pool.in_use(entry.id)) visit(pool.slots[entry.id]);
    });
}

}  // namespace detail

template <class AnyScene, class Visit>
void for_each_enemy_near(AnyScene& scene, const LevelContext& context, const Box& area,
                         const Visit& visit) {
    detail::for_each_near(scene.enemies, index_grid(scene, context, IndexLayer::Enemies), area,
                          visit);
}

template <class AnyScene, class Visit>
void for_each_urn_near(AnyScene& scene, const LevelContext& context, const Box& area,
                       const Visit& visit) {
    detail::for_each_near(scene.breakables, index_grid(scene, context, IndexLayer::Urns), area,
                          visit);
}

template <class AnyScene, class Visit>
void for_each_barrel_near(AnyScene& scene, const LevelContext& context, const Box& area,
                          const Visit& visit) {
    detail::for_each_near(scene.barrels, index_grid(scene, context, IndexLayer::Barrels), area,
                          visit);
}

template <class Visit>
void for_each_obstacle_near(const Scene& scene, const LevelContext& context, const Box& area,
                            const Visit& visit) {
    index_grid(scene, context, IndexLayer::Obstacles)
        .for_each_in(area, [&](const IndexEntry& entry) { visit(physics::obstacle_of(entry)); });
}

template <class AnyScene, class Visit>
void for_each_slick_near(AnyScene& scene, const LevelContext& context, const Box& area,
                         const Visit& visit) {
    index_grid(scene, context, IndexLayer::Slicks).for_each_in(area, [&](const IndexEntry& entry) {
        visit(scene.slicks[entry.id]);
    });
}

template <class Predicate>
const Hazard* find_hazard_near(const Scene& scene, const LevelContext& context, const Box& area,
                               const Predicate& predicate) {
    const IndexEntry* const found = index_grid(scene, context, IndexLayer::Hazards)
                                        .find_first(area, [&](const IndexEntry& entry) {
                                            return predicate(scene.hazards[entry.id]);
                                        });
    return found ? &scene.hazards[found->id] : nullptr;
}

// It also visits sleeping loot, so call wake_loot for any stack that the visitor changes.
template <class AnyScene, class Visit>
void for_each_loot_near(AnyScene& scene, const LevelContext& context, const Box& area,
                        const Visit& visit) {
    index_grid(scene, context, IndexLayer::Loot).for_each_in(area, [&](const IndexEntry& entry) {
        if (auto* const loot = indexed_loot(scene, context, entry)) visit(*loot);
    });
}

// Returns the nearest enemy within `reach` that satisfies `predicate`, or null. Ties go to the
// lower slot.
template <class Predicate>
const Enemy* nearest_enemy(const Scene& scene, const LevelContext& context, Vec2 point, float reach,
                           const Predicate& predicate) {
    const IndexEntry* const found =
        index_grid(scene, context, IndexLayer::Enemies)
            .find_nearest(point, reach, [&](const IndexEntry& entry) {
                return scene.enemies.in_use(entry.id) && predicate(scene.enemies.slots[entry.id]);
            });
    return found ? &scene.enemies.slots[found->id] : nullptr;
}

}  // namespace gg
