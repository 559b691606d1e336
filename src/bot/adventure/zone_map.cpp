#include "bot/adventure/zone_map.hpp"

#include <algorithm>

namespace gg::bot {
namespace {

constexpr int kNoZone = -1;

bool has_when(const Scene& scene, const Hazard& hazard) {
    const Wire* const wire = find_wire(scene, hazard.wire);
    return wire && !wire->when.empty();
}

std::vector<Barrier> list_barriers(const Scene& scene, const Rules& rules) {
    std::vector<Barrier> barriers;
    barriers.reserve(scene.doors.size());
    for (const Door& door : scene.doors)
        barriers.push_back({BarrierKind::Door, door.id, door.area, door.wire});
    for (const Breakable& each : scene.breakables) {
        if (each.solid)
            barriers.push_back({BarrierKind::Breakable, each.id, *each.solid, each.wire});
    }
    for (const Hazard& hazard : scene.hazards) {
        if (rules.hazards[hazard.kind].style == HazardStyle::Pit && has_when(scene, hazard))
            barriers.push_back({BarrierKind::Pit, hazard.id, hazard.area, hazard.wire});
    }
    return barriers;
}

// Keeps the footing nearest to `place` in each zone.
void keep_nearest(std::vector<Footing>& footings, const Footing& footing, Vec2 place) {
    const auto found = std::find_if(footings.begin(), footings.end(),
                                    [&](const Footing& each) { return each.zone == footing.zone; });
    if (found == footings.end()) {
        footings.push_back(footing);
    } else if (distance(footing.spot, place) < distance(found->spot, place)) {
        *found = footing;
    }
}

}  // namespace

ZoneMap::ZoneMap(const LevelContext& context)
    : open_(context.level, context.rules, pits_in(context.level, context.rules)) {}

void ZoneMap::update(const Perception& perception) {
    const Scene& scene = perception.scene;
    Scene fixed{.placed_walls = scene.placed_walls, .scenery_walls = scene.scenery_walls};
    for (const Hazard& hazard : scene.hazards) {
        if (!has_when(scene, hazard)) fixed.hazards.push_back(hazard);
    }
    const bool has_same_ground =
        update_terrain(open_, perception.context.level, perception.rules, fixed).empty();
    std::vector<Barrier> barriers = list_barriers(scene, perception.rules);
    if (has_same_ground && barriers == barriers_ && !zone_of_node_.empty()) return;
    barriers_ = std::move(barriers);
    shot_cache_.clear();
    find_zones(perception.tuning.player.radius);
}

void ZoneMap::find_zones(float radius) {
    const physics::NavGrid& grid = open_.nav_grid;
    std::vector<std::vector<int>> covers(grid.size());
    for (int barrier = 0; barrier < std::ssize(barriers_); ++barrier) {
        const Box& area = barriers_[barrier].area;
        for_each_node(inflated(area, radius), [&](int node) {
            if (within(grid.spot(node), clamped(grid.spot(node), area), radius))
                covers[node].push_back(barrier);
        });
    }

    zones_.clear();
    zone_of_node_.assign(grid.size(), kNoZone);
    footings_.assign(barriers_.size(), {});
    std::vector<int> pending;
    const auto spread = [&](int from, int to) {
        if (zone_of_node_[to] == kNoZone && covers[to] == covers[from]) {
            zone_of_node_[to] = zone_of_node_[from];
            pending.push_back(to);
        } else if (zone_of_node_[to] != kNoZone && zone_of_node_[to] != zone_of_node_[from]) {
            link_zones(from, to);
            link_zones(to, from);
        }
    };
    for (int first = 0; first < grid.size(); ++first) {
        if (!grid.is_open(first) || zone_of_node_[first] != kNoZone) continue;
        zone_of_node_[first] = static_cast<int>(zones_.size());
        zones_.push_back({covers[first]});
        for (pending = {first}; !pending.empty();) {
            const int node = pending.back();
            pending.pop_back();
            for (const physics::Side side : physics::kSides) {
                if (grid.linked(node, side)) spread(node, grid.neighbour(node, side));
            }
        }
    }
}

void ZoneMap::link_zones(int node, int other) {
    Zone& zone = zones_[zone_of_node_[node]];
    if (std::count(zone.neighbours.begin(), zone.neighbours.end(), zone_of_node_[other]) == 0)
        zone.neighbours.push_back(zone_of_node_[other]);
    for (const int barrier : zones_[zone_of_node_[other]].barriers) {
        if (std::count(zone.barriers.begin(), zone.barriers.end(), barrier) > 0) continue;
        keep_nearest(footings_[barrier], {open_.nav_grid.spot(node), zone_of_node_[node]},
                     centre_of(barriers_[barrier].area));
    }
}

std::optional<Footing> ZoneMap::footing_at(Vec2 point) const {
    const std::optional<int> node = open_.node_at(point);
    if (!node) return std::nullopt;
    return Footing{open_.nav_grid.spot(*node), zone_of_node_[*node]};
}

std::optional<Footing> ZoneMap::footing_near(const Perception& perception, Vec2 place,
                                             float reach) const {
    const Terrain& terrain = perception.context.terrain;
    const float radius = perception.tuning.player.radius;
    const auto is_blocked = [&](const Footing& footing) {
        const auto covers = [&](const Box& box) {
            return within(footing.spot, clamped(footing.spot, box), radius);
        };
        return !zones_[footing.zone].barriers.empty() &&
               (std::any_of(terrain.barriers.begin(), terrain.barriers.end(), covers) ||
                std::any_of(terrain.pits.begin(), terrain.pits.end(), covers));
    };
    std::optional<Footing> nearest;
    for_each_footing(box_around(place, reach), [&](const Footing& footing) {
        if (!within(footing.spot, place, reach) || is_blocked(footing) ||
            !terrain.walls.is_line_clear(footing.spot, place))
            return;
        nearest = footing;
        reach = distance(footing.spot, place);
    });
    return nearest;
}

std::vector<Footing> ZoneMap::footings_in_view(const Perception& perception, Vec2 place) const {
    constexpr int kDirections = 16;
    constexpr std::array kRanges{50.0f, 90.0f, 125.0f};
    std::vector<Footing> footings;
    if (const auto nearest = footing_near(perception, place, perception.tuning.taking.reach))
        footings.push_back(*nearest);
    for (const float range : kRanges) {
        for (int index = 0; index < kDirections; ++index) {
            const std::optional<Footing> footing =
                footing_at(place + fan_direction({1.0f, 0.0f}, 360.0f, index, kDirections) * range);
            if (footing && perception.context.terrain.walls.is_line_clear(footing->spot, place))
                keep_nearest(footings, *footing, place);
        }
    }
    return footings;
}

std::vector<Footing> ZoneMap::footings_around(Vec2 place, float reach) const {
    std::vector<Footing> footings;
    for_each_footing(box_around(place, reach), [&](const Footing& footing) {
        // The bot stops a little short of a footing, which must not leave it in a doorway.
        constexpr float kClearance = 12.0f;
        const auto is_close = [&](const Barrier& barrier) {
            return contains(inflated(barrier.area, kClearance), footing.spot);
        };
        if (within(footing.spot, place, reach) &&
            std::none_of(barriers_.begin(), barriers_.end(), is_close))
            keep_nearest(footings, footing, place);
    });
    std::stable_sort(footings.begin(), footings.end(), [&](const Footing& a, const Footing& b) {
        return distance(a.spot, place) < distance(b.spot, place);
    });
    return footings;
}

}  // namespace gg::bot
