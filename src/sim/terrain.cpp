#include "sim/terrain.hpp"

namespace gg {
namespace {

// The range of near_paths, in steps of 8 px. It is about one screen's width.
constexpr std::uint8_t kNearPathSteps = 64;

std::vector<Outline> with_boxes(std::vector<Outline> shapes, std::span<const Box> boxes) {
    for (const Box& box : boxes) shapes.push_back(outline_of(box));
    return shapes;
}

bool is_pit(const Hazard& hazard, const Rules& rules) {
    return hazard.enabled && rules.hazards[hazard.kind].style == HazardStyle::Pit;
}

template <class Visit>
void for_each_barrier(const Scene& scene, const Visit& visit) {
    for (const Door& door : scene.doors) {
        if (!door.open) visit(door.area);
    }
    for (const Breakable& breakable : scene.breakables) {
        if (breakable.solid) visit(*breakable.solid);
    }
}

// This runs every tick, so it avoids building a list.
bool walls_match(const Scene& scene, const Terrain& terrain) {
    std::size_t count = 0;
    bool matches = true;
    for_each_barrier(scene, [&](const Box& box) {
        matches = matches && count < terrain.barriers.size() && terrain.barriers[count] == box;
        ++count;
    });
    return matches && count == terrain.barriers.size() &&
           terrain.placed_walls == scene.placed_walls &&
           terrain.scenery_walls == scene.scenery_walls;
}

std::vector<Outline> all_placed_walls(const Terrain& terrain) {
    std::vector<Outline> walls = with_boxes(terrain.placed_walls, terrain.barriers);
    walls.insert(walls.end(), terrain.scenery_walls.begin(), terrain.scenery_walls.end());
    return walls;
}

std::vector<Box> pits_in(const Scene& scene, const Rules& rules) {
    std::vector<Box> pits;
    for (const Hazard& hazard : scene.hazards) {
        if (is_pit(hazard, rules)) pits.push_back(hazard.area);
    }
    return pits;
}

// This runs every tick, so it avoids building a list.
bool pits_match(const Scene& scene, const Rules& rules, std::span<const Box> pits) {
    for (const Hazard& hazard : scene.hazards) {
        if (!is_pit(hazard, rules)) continue;
        if (pits.empty() || pits.front() != hazard.area) return false;
        pits = pits.subspan(1);
    }
    return pits.empty();
}

// A scene begins with its level's pits, unless a mod that it was saved with has changed them.
std::vector<Box> fixed_pits_among(std::span<const Box> pits, const Level& level,
                                  const Rules& rules) {
    std::vector<Box> fixed = pits_in(level, rules);
    if (std::mismatch(fixed.begin(), fixed.end(), pits.begin(), pits.end()).first != fixed.end())
        fixed.clear();
    return fixed;
}

void update_pit_list(Terrain& terrain, const Level& level, const Rules& rules,
                     std::vector<Box> pits) {
    std::vector<Box> fixed = fixed_pits_among(pits, level, rules);
    const bool loses_pits = pits.empty() && terrain.walls_and_pits;
    if (fixed.size() != terrain.fixed_pit_count || loses_pits)
        terrain = Terrain(level, rules, std::move(fixed));
    if (!pits.empty() && !terrain.walls_and_pits) {
        terrain.walls_and_pits.emplace(level.bounds, level.walls);
        terrain.walls_and_pits->set_placed_shapes(all_placed_walls(terrain));
    }
    terrain.pits = std::move(pits);
}

}  // namespace

Terrain::Terrain(const Level& level, const Rules& rules, std::vector<Box> fixed_pits)
    : pits(std::move(fixed_pits)),
      fixed_pit_count(pits.size()),
      walls(level.bounds, level.walls),
      walls_and_pits(pits.empty() ? std::nullopt
                                  : std::optional(physics::Walls(level.bounds,
                                                                 with_boxes(level.walls, pits)))),
      nav_grid(walk_blockers(), rules.tuning.player.radius),
      near_paths(nav_grid, kNearPathSteps) {}

Box hazard_area(const LevelObject& object, const HazardKind& kind) {
    constexpr float kMinSide = 16.0f;
    constexpr float kMinSwingWidth = 48.0f;
    const Vec2 drawn = size_of(bounds_of(object.outline.points));
    const float min_width = kind.style == HazardStyle::Blade ? kMinSwingWidth : kMinSide;
    return box_around(object.position,
                      Vec2{std::max(drawn.x, min_width), std::max(drawn.y, kMinSide)} / 2);
}

std::vector<Box> pits_in(const Level& level, const Rules& rules) {
    std::vector<Box> pits;
    for (const LevelObject& object : level.objects) {
        const auto* const def = std::get_if<HazardDef>(&object.def);
        if (!def || !object.when.empty() || rules.hazards[def->kind].style != HazardStyle::Pit)
            continue;
        pits.push_back(hazard_area(object, rules.hazards[def->kind]));
    }
    return pits;
}

std::vector<Box> update_terrain(Terrain& terrain, const Level& level, const Rules& rules,
                                const Scene& scene) {
    const bool has_same_pits = pits_match(scene, rules, terrain.pits);
    if (has_same_pits && walls_match(scene, terrain)) return {};
    const std::vector<Box> old_pits = terrain.pits;
    if (!has_same_pits) update_pit_list(terrain, level, rules, pits_in(scene, rules));

    terrain.placed_walls = scene.placed_walls;
    terrain.scenery_walls = scene.scenery_walls;
    terrain.barriers.clear();
    for_each_barrier(scene, [&](const Box& box) { terrain.barriers.push_back(box); });
    const std::vector<Outline> walls = all_placed_walls(terrain);
    std::vector<Box> changes = terrain.walls.set_placed_shapes(walls);
    if (terrain.walls_and_pits) {
        const std::span<const Box> placed_pits =
            std::span(terrain.pits).subspan(terrain.fixed_pit_count);
        changes = terrain.walls_and_pits->set_placed_shapes(with_boxes(walls, placed_pits));
    }
    terrain.nav_grid.update(terrain.walk_blockers(), changes);
    terrain.near_paths.set_sources({});
    terrain.far_paths.set_sources(terrain.nav_grid, {});
    // The terrain was built again if it lost its last pit, so that pit is not among the changes.
    if (terrain.pits.empty()) changes.insert(changes.end(), old_pits.begin(), old_pits.end());
    return changes;
}

}  // namespace gg
