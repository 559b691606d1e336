#pragma once

#include <set>

#include "editor/check/check_level.hpp"

namespace gg::check {

enum class FeatureKind : std::uint8_t {
    Barrier,  // a door, a solid breakable, or a wall with a `when`
    Pit,
    Sensor,  // a trigger or a plate
};

// Part of a map that affects a player who walks there.
struct MapFeature {
    FeatureKind kind = FeatureKind::Barrier;
    std::size_t object = 0;  // an index into LevelReport::objects
    std::vector<Outline> shapes{};
    Box bounds{};
};

using FeatureSet = std::set<std::int32_t>;  // indices into FloorZones::features

// A step, or a dodge roll over a pit, from one zone to another.
struct ZoneLink {
    std::int32_t from = 0;
    std::int32_t to = 0;
    FeatureSet crossed{};  // the barriers and sensors on the way

    bool operator<(const ZoneLink& other) const {
        return std::tie(from, to, crossed) < std::tie(other.from, other.to, other.crossed);
    }
};

// Divides the floor that players can reach with every door open into zones: connected sets of
// navigation nodes that lie in the same features. A room is a zone, and so is a doorway.
class FloorZones {
public:
    static constexpr std::int32_t kNoZone = -1;

    // The report must have an access map, and must outlive this.
    explicit FloorZones(const LevelReport& report);

    const LevelContext& context() const { return *report_->context; }
    const physics::NavGrid& grid() const { return report_->access->grid(); }
    // The level's walls with every barrier in place.
    const physics::Walls& shut_walls() const {
        return shut_walls_ ? *shut_walls_ : context().terrain.walls;
    }
    const std::vector<MapFeature>& features() const { return features_; }
    const std::vector<FeatureSet>& zones() const { return zones_; }
    const std::set<ZoneLink>& links() const { return links_; }

    std::int32_t zone_of(int node) const { return zone_of_node_[node]; }
    std::int32_t zone_at(Vec2 point) const;
    // Returns the barriers whose bounds touch `area`.
    std::vector<std::int32_t> barriers_near(const Box& area) const;

private:
    void mark_nodes(const physics::NavGrid& shut_grid);
    FeatureSet barriers_blocking(Vec2 point) const;
    const FeatureSet& marks_of(int node) const;
    bool is_plain_step(int node, physics::Side side, const physics::NavGrid& shut_grid) const;
    FeatureSet crossed_by_step(int node, physics::Side side,
                               const physics::NavGrid& shut_grid) const;
    void fill_zone(int first, const physics::NavGrid& shut_grid);
    void link_zones(const physics::NavGrid& shut_grid);
    void link_rolls(std::int32_t zone, const std::vector<int>& pit_edge,
                    const physics::NavGrid& shut_grid);
    bool is_over_pit(int node) const;

    const LevelReport* report_;
    std::vector<MapFeature> features_;
    std::optional<physics::Walls> shut_walls_;
    std::vector<FeatureSet> marks_{{}};       // the distinct sets of features that nodes lie in
    std::vector<std::int32_t> mark_of_node_;  // an index into marks_
    std::vector<std::int32_t> zone_of_node_;
    std::vector<FeatureSet> zones_;
    std::set<ZoneLink> links_;
};

// Returns the distance from a point to the nearest edge of a feature, or 0 if it is inside.
float distance_to(const MapFeature& feature, Vec2 point);

}  // namespace gg::check
