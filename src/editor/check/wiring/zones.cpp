#include "editor/check/wiring/zones.hpp"

#include <deque>
#include <limits>

#include "editor/check/wiring/object_shapes.hpp"

namespace gg::check {
namespace {

constexpr float kNodeSpacing = physics::Lattice::kSpacing;

std::vector<MapFeature> find_features(const LevelReport& report) {
    std::vector<MapFeature> features;
    for (std::size_t index = 0; index < report.objects.size(); ++index) {
        const LevelObject object = as_intended(report, index);
        const auto add = [&](FeatureKind kind, std::vector<Outline> shapes) {
            if (shapes.empty()) return;
            Box bounds = bounds_of(shapes.front().points);
            for (const Outline& shape : shapes) bounds = combined(bounds, bounds_of(shape.points));
            features.push_back({kind, index, std::move(shapes), bounds});
        };
        add(FeatureKind::Barrier, barrier_shapes(object));
        add(FeatureKind::Pit, pit_shapes(object, report.context->rules));
        if (can_be_read(object)) add(FeatureKind::Sensor, sensor_shapes(object));
    }
    return features;
}

// A thin trigger could lie between two nodes, so it is widened until every crossing meets one.
bool covers_spot(const MapFeature& feature, Vec2 spot) {
    const Outline& shape = feature.shapes.front();
    if (contains(shape, spot)) return true;
    if (feature.kind != FeatureKind::Sensor) return false;
    const auto is_short = [](const Segment& edge) {
        return within(edge.from, edge.to, kNodeSpacing);
    };
    const std::vector<Segment> edges = edges_of(shape);
    return (!shape.closed || std::any_of(edges.begin(), edges.end(), is_short)) &&
           distance_to(feature, spot) <= kNodeSpacing / 2;
}

}  // namespace

float distance_to(const MapFeature& feature, Vec2 point) {
    float nearest = std::numeric_limits<float>::max();
    for (const Outline& shape : feature.shapes) {
        if (contains(shape, point)) return 0.0f;
        for (const Segment& edge : edges_of(shape))
            nearest = std::min(nearest, distance(closest_point(edge, point), point));
    }
    return nearest;
}

FloorZones::FloorZones(const LevelReport& report)
    : report_(&report),
      features_(find_features(report)),
      mark_of_node_(grid().size()),
      zone_of_node_(grid().size(), kNoZone) {
    const Level& level = context().level;
    std::vector<Outline> walls = level.walls;
    for (const MapFeature& feature : features_) {
        if (feature.kind == FeatureKind::Barrier)
            walls.insert(walls.end(), feature.shapes.begin(), feature.shapes.end());
    }
    std::optional<physics::NavGrid> with_barriers;
    if (walls.size() > level.walls.size()) {
        with_barriers.emplace(shut_walls_.emplace(level.bounds, walls),
                              context().rules.tuning.player.radius);
    }
    const physics::NavGrid& shut_grid = with_barriers ? *with_barriers : grid();

    mark_nodes(shut_grid);
    for (int node = 0; node < grid().size(); ++node) {
        if (zone_of_node_[node] == kNoZone && report.access->can_reach(node))
            fill_zone(node, shut_grid);
    }
    link_zones(shut_grid);
}

std::int32_t FloorZones::zone_at(Vec2 point) const {
    const std::optional<int> node = grid().node_at(context().terrain.walls, point);
    return node ? zone_of(*node) : kNoZone;
}

std::vector<std::int32_t> FloorZones::barriers_near(const Box& area) const {
    std::vector<std::int32_t> found;
    for (std::int32_t index = 0; index < std::ssize(features_); ++index) {
        if (features_[index].kind == FeatureKind::Barrier && overlap(features_[index].bounds, area))
            found.push_back(index);
    }
    return found;
}

void FloorZones::mark_nodes(const physics::NavGrid& shut_grid) {
    std::map<FeatureSet, std::int32_t> indices{{{}, 0}};
    const auto mark = [&](int node, FeatureSet more) {
        more.insert(marks_of(node).begin(), marks_of(node).end());
        const auto [entry, is_new] = indices.try_emplace(more, marks_.size());
        if (is_new) marks_.push_back(std::move(more));
        mark_of_node_[node] = entry->second;
    };
    for (int node = 0; node < grid().size(); ++node) {
        if (grid().is_open(node) && !shut_grid.is_open(node))
            mark(node, barriers_blocking(grid().spot(node)));
    }
    const physics::Lattice& lattice = grid().lattice();
    for (std::int32_t index = 0; index < std::ssize(features_); ++index) {
        const MapFeature& feature = features_[index];
        if (feature.kind == FeatureKind::Barrier) continue;
        lattice.range_of(inflated(feature.bounds, 2 * kNodeSpacing))
            .for_each([&](int column, int row) {
                const int node = lattice.node(column, row);
                if (grid().is_open(node) && covers_spot(feature, grid().spot(node)))
                    mark(node, {index});
            });
    }
}

// Returns the barriers that a player at the point would touch, or else the nearest.
FeatureSet FloorZones::barriers_blocking(Vec2 point) const {
    constexpr float kSlack = 0.5f;
    const float radius = context().rules.tuning.player.radius;
    std::multimap<float, std::int32_t> by_distance;
    for (const std::int32_t index : barriers_near(box_around(point, radius + 2 * kNodeSpacing)))
        by_distance.emplace(distance_to(features_[index], point), index);
    FeatureSet blocking;
    for (const auto& [away, index] : by_distance) {
        if (blocking.empty() || away < radius - kSlack) blocking.insert(index);
    }
    return blocking;
}

const FeatureSet& FloorZones::marks_of(int node) const {
    return marks_[mark_of_node_[node]];
}

// Returns the barriers that lie between two nodes, and cover neither.
FeatureSet FloorZones::crossed_by_step(int node, physics::Side side,
                                       const physics::NavGrid& shut_grid) const {
    const int next = grid().neighbour(node, side);
    if (shut_grid.linked(node, side) || !shut_grid.is_open(node) || !shut_grid.is_open(next))
        return {};
    return barriers_blocking(lerp(grid().spot(node), grid().spot(next), 0.5f));
}

bool FloorZones::is_plain_step(int node, physics::Side side,
                               const physics::NavGrid& shut_grid) const {
    return grid().linked(node, side) &&
           mark_of_node_[node] == mark_of_node_[grid().neighbour(node, side)] &&
           (shut_grid.linked(node, side) || crossed_by_step(node, side, shut_grid).empty());
}

void FloorZones::fill_zone(int first, const physics::NavGrid& shut_grid) {
    const auto zone = static_cast<std::int32_t>(zones_.size());
    zones_.push_back(marks_of(first));
    zone_of_node_[first] = zone;
    for (std::vector<int> pending{first}; !pending.empty();) {
        const int node = pending.back();
        pending.pop_back();
        for (const physics::Side side : physics::kSides) {
            if (!is_plain_step(node, side, shut_grid)) continue;
            const int next = grid().neighbour(node, side);
            if (std::exchange(zone_of_node_[next], zone) == kNoZone) pending.push_back(next);
        }
    }
}

bool FloorZones::is_over_pit(int node) const {
    return std::any_of(marks_of(node).begin(), marks_of(node).end(), [&](std::int32_t index) {
        return features_[index].kind == FeatureKind::Pit;
    });
}

void FloorZones::link_zones(const physics::NavGrid& shut_grid) {
    std::map<std::int32_t, std::vector<int>>
        pit_edges;  // by zone, its nodes that are next to a pit
    for (int node = 0; node < grid().size(); ++node) {
        if (zone_of(node) == kNoZone) continue;
        for (const physics::Side side : physics::kSides) {
            if (!grid().linked(node, side)) continue;
            const int next = grid().neighbour(node, side);
            if (zone_of(next) == zone_of(node)) continue;
            links_.insert({zone_of(node), zone_of(next), crossed_by_step(node, side, shut_grid)});
            if (is_over_pit(next)) pit_edges[zone_of(node)].push_back(node);
        }
    }
    for (const auto& [zone, pit_edge] : pit_edges) link_rolls(zone, pit_edge, shut_grid);
}

void FloorZones::link_rolls(std::int32_t zone, const std::vector<int>& pit_edge,
                            const physics::NavGrid& shut_grid) {
    using RollEnd = std::pair<int, FeatureSet>;  // a node, and what was crossed to get there
    const auto step_from = [&](const RollEnd& end, physics::Side side) {
        RollEnd next{grid().neighbour(end.first, side), end.second};
        next.second.merge(crossed_by_step(end.first, side, shut_grid));
        for (const std::int32_t index : marks_of(next.first)) {
            if (features_[index].kind != FeatureKind::Pit) next.second.insert(index);
        }
        return next;
    };

    std::set<RollEnd> seen;
    std::deque<std::pair<RollEnd, int>> queue;
    for (const int node : pit_edge)
        queue.push_back({{node, {}}, max_steps_over_pit(context().rules)});
    for (; !queue.empty(); queue.pop_front()) {
        const auto [end, steps_left] = queue.front();
        for (const physics::Side side : physics::kSides) {
            if (!grid().linked(end.first, side)) continue;
            const RollEnd next = step_from(end, side);
            if (zone_of(next.first) == zone) continue;
            if (zone_of(end.first) != zone) links_.insert({zone, zone_of(next.first), next.second});
            if (steps_left > 0 && is_over_pit(next.first) && seen.insert(next).second)
                queue.emplace_back(next, steps_left - 1);
        }
    }
}

}  // namespace gg::check
