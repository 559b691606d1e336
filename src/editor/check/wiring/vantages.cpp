#include "editor/check/wiring/vantages.hpp"

#include "sim/wiring/switches.hpp"

namespace gg::check {
namespace {

bool crosses_feature(const Segment& line, const MapFeature& feature) {
    if (!overlap(bounds_of(line), feature.bounds)) return false;
    for (const Outline& shape : feature.shapes) {
        for (const Segment& edge : edges_of(shape)) {
            if (intersect_segments(line, edge)) return true;
        }
    }
    return false;
}

// Collects vantages, and leaves out any that is no better than one that it has.
class VantageList {
public:
    explicit VantageList(const FloorZones& zones) : by_zone_(zones.zones().size()) {}

    bool wants(std::int32_t zone, const FeatureSet& through = {},
               const FeatureSet& off = {}) const {
        const auto is_as_good = [&](const Vantage& known) {
            return std::includes(through.begin(), through.end(), known.through.begin(),
                                 known.through.end()) &&
                   std::includes(off.begin(), off.end(), known.off.begin(), known.off.end());
        };
        return zone != FloorZones::kNoZone &&
               std::none_of(by_zone_[zone].begin(), by_zone_[zone].end(), is_as_good);
    }

    void add(std::int32_t zone, const FeatureSet& through = {}, const FeatureSet& off = {}) {
        if (wants(zone, through, off)) by_zone_[zone].push_back({zone, through, off});
    }

    Vantages all() const {
        Vantages found;
        for (const std::vector<Vantage>& each : by_zone_) found.insert(each.begin(), each.end());
        return found;
    }

private:
    std::vector<std::vector<Vantage>> by_zone_;
};

template <class Visit>
void for_each_node_near(const FloorZones& zones, const Box& area, float reach, const Visit& visit) {
    const physics::Lattice& lattice = zones.grid().lattice();
    lattice.range_of(inflated(area, reach + 2 * physics::Lattice::kSpacing))
        .for_each([&](int column, int row) { visit(lattice.node(column, row)); });
}

// Loot bounces with no loss of speed, so a volley can be traced backwards from its target.
class VolleyTracer {
public:
    VolleyTracer(const FloorZones& zones, Vec2 target, bool is_bank_shot)
        : zones_(&zones),
          tuning_(&zones.context().rules.tuning),
          box_(hit_box({.position = target}, *tuning_)),
          is_bank_shot_(is_bank_shot),
          barriers_(zones.barriers_near(
              inflated(box_, tuning_->volley.speed * static_cast<float>(tuning_->volley.ticks)))),
          found_(zones) {}

    const Box& box() const { return box_; }
    Vantages found() const { return found_.all(); }

    void trace_all_round(Vec2 from) {
        const int directions = is_bank_shot_ ? 720 : 120;
        for (int turn = 0; turn < directions; ++turn) {
            const Vec2 velocity =
                unit_vector(360.0f * static_cast<float>(turn) / static_cast<float>(directions)) *
                tuning_->volley.speed;
            trace(from, velocity, false);
            if (is_bank_shot_ && !barriers_.empty()) trace(from, velocity, true);
        }
    }

private:
    void trace(Vec2 position, Vec2 velocity, bool are_barriers_shut) {
        const physics::Walls& walls =
            are_barriers_shut ? zones_->shut_walls() : zones_->context().terrain.walls;
        FeatureSet through;
        FeatureSet off;
        bool counts = !is_bank_shot_;
        bool has_left = false;
        // The flight is timed from the edge of the box, and loot stops at its first touch of it.
        for (std::int32_t tick = 0, inside = 0; tick - inside <= tuning_->volley.ticks; ++tick) {
            const physics::MoveResult moved =
                walls.move(position, velocity, tuning_->flight.radius, 1.0f);
            if (contains(box_, moved.position) && (has_left || ++inside > tuning_->volley.ticks))
                return;
            counts = counts || (has_left && moved.hit_wall);
            if (are_barriers_shut && moved.hit_wall) add_touched(off, moved.position);
            if (!are_barriers_shut) add_crossed(through, {position, moved.position});
            has_left = !contains(box_, moved.position);
            position = moved.position;
            velocity = moved.velocity;
            if (counts) found_.add(zones_->zone_at(position), through, off);
        }
    }

    void add_crossed(FeatureSet& through, const Segment& path) const {
        for (const std::int32_t index : barriers_) {
            if (crosses_feature(path, zones_->features()[index])) through.insert(index);
        }
    }

    void add_touched(FeatureSet& off, Vec2 point) const {
        for (const std::int32_t index : barriers_) {
            const MapFeature& barrier = zones_->features()[index];
            const float reach = tuning_->volley.speed + tuning_->flight.radius;
            if (contains(inflated(barrier.bounds, reach), point) &&
                distance_to(barrier, point) <= reach)
                off.insert(index);
        }
    }

    const FloorZones* zones_;
    const Tuning* tuning_;
    Box box_;
    bool is_bank_shot_;
    std::vector<std::int32_t> barriers_;  // those in range
    VantageList found_;
};

}  // namespace

Vantages vantages_in_sight(const FloorZones& zones, const Box& target, float reach,
                           std::size_t own) {
    const physics::Walls& walls = zones.context().terrain.walls;
    const float radius = zones.context().rules.tuning.player.radius;
    std::vector<std::int32_t> barriers = zones.barriers_near(inflated(target, reach + radius));
    std::erase_if(barriers,
                  [&](std::int32_t each) { return zones.features()[each].object == own; });
    const auto can_see = [&](Vec2 from) {
        const Vec2 point = clamped(from, target);
        return within(from, point, reach) && (from == point || walls.is_line_clear(from, point));
    };

    VantageList found(zones);
    for_each_node_near(zones, target, reach, [&](int node) {
        if (!found.wants(zones.zone_of(node))) return;
        // Players are not confined to the grid, so also try one last step toward the target.
        const Vec2 spot = zones.grid().spot(node);
        const Segment line{spot, clamped(spot, target)};
        const Vec2 step = clamp_length(line.to - spot, physics::Lattice::kSpacing);
        if (!can_see(spot) && !can_see(walls.slide(spot, step, radius))) return;
        FeatureSet through;
        for (const std::int32_t index : barriers) {
            if (crosses_feature(line, zones.features()[index])) through.insert(index);
        }
        found.add(zones.zone_of(node), through);
    });
    return found.all();
}

Vantages vantages_in_range(const FloorZones& zones, Vec2 target, float reach) {
    VantageList found(zones);
    for_each_node_near(zones, {target, target}, reach, [&](int node) {
        if (within(zones.grid().spot(node), target, reach)) found.add(zones.zone_of(node));
    });
    return found.all();
}

Vantages volley_vantages(const FloorZones& zones, Vec2 target, bool is_bank_shot) {
    const physics::Walls& walls = zones.shut_walls();
    VolleyTracer tracer(zones, target, is_bank_shot);
    const Box ends = inflated(tracer.box(), -1.0f);
    for (const Vec2 end : {centre_of(ends), ends.min, ends.max, Vec2{ends.min.x, ends.max.y},
                           Vec2{ends.max.x, ends.min.y}}) {
        // A switch often stands against a wall, which then covers part of its box.
        const Vec2 from =
            walls.slide(target, end - target, zones.context().rules.tuning.flight.radius);
        if (contains(tracer.box(), from) && walls.is_line_clear(from, target))
            tracer.trace_all_round(from);
    }
    return tracer.found();
}

Vantages all_vantages(const FloorZones& zones) {
    Vantages found;
    for (std::int32_t zone = 0; zone < std::ssize(zones.zones()); ++zone) found.insert({zone});
    return found;
}

}  // namespace gg::check
