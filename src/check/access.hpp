#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sim/stage.hpp"

namespace gg::check {

// The least it takes for a player to get somewhere. Later ones are easier.
enum class Access : std::uint8_t { Never, Jetpack, Foot };

// Where players can go from their starts. A roll over a narrow pit counts as going on foot.
class AccessMap {
public:
    // `stage` must outlive the map. Where a start is in doubt, pass
    // `with_largest_area`: players are then taken to get there too.
    AccessMap(const Stage& stage, std::span<const Vec2> starts, bool with_largest_area);

    // To within `reach` of a point, with no wall between.
    Access to_point(Vec2 point, float reach) const;
    // To anywhere inside an area.
    Access to_area(const Box& area) const;

    // Of each node of the walls' lattice; none for a node in or against a wall, or over a pit.
    std::optional<Access> at(int node) const;

private:
    const physics::Walkways& ways() const {
        return ways_without_pits_ ? *ways_without_pits_ : stage_->terrain.walkways;
    }
    std::vector<int> nodes_of(std::span<const Vec2> starts, bool with_largest_area) const;
    void mark_regions_of(std::span<const int> nodes, Access access);
    void mark_walks_and_rolls_from(std::span<const int> nodes);

    // The easiest access of any place near `area` from which `suits` holds.
    template <class Suits>
    Access easiest_near(const Box& area, float reach, const Suits& suits) const;

    const Stage* stage_;
    std::optional<physics::Walkways> ways_without_pits_;  // only if there are pits
    std::vector<bool> over_pit_;                          // by node
    std::vector<Access> access_;                          // by node
};

}  // namespace gg::check
