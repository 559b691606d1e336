#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sim/level_context.hpp"

namespace gg::check {

// What a player needs in order to reach a place. Later values are easier.
enum class Access : std::uint8_t { Never, Jetpack, Foot };

// Records where players can go from their starts with every door open. A dodge roll over a narrow
// pit counts as going on foot.
class AccessMap {
public:
    // The level context must outlive the map. Set `with_largest_area` if a start is misplaced: the
    // largest open area then counts as reachable too.
    AccessMap(const LevelContext& context, std::span<const Vec2> starts, bool with_largest_area);

    // Returns the access needed to get within `reach` of a point, with no wall in between.
    Access to_point(Vec2 point, float reach) const;
    // Returns the access needed to get anywhere inside an area.
    Access to_area(const Box& area) const;

    // Returns the access of a node of the wall grid, or nothing if the node is in or against a
    // wall, or over a pit.
    std::optional<Access> at(int node) const;
    // Returns true if a player can get to a node at all, perhaps by flying over a pit.
    bool can_reach(int node) const { return access_[node] != Access::Never; }

    // Pits are no obstacle in this grid.
    const physics::NavGrid& grid() const {
        return grid_without_pits_ ? *grid_without_pits_ : context_->terrain.nav_grid;
    }

private:
    std::vector<int> find_start_nodes(std::span<const Vec2> starts, bool with_largest_area) const;
    void mark_regions_of(std::span<const int> nodes, Access access);
    void mark_walks_and_rolls_from(std::span<const int> nodes);

    // Returns the easiest access of any position near `area` that satisfies `predicate`.
    template <class Predicate>
    Access easiest_near(const Box& area, float reach, const Predicate& predicate) const;

    const LevelContext* context_;
    std::optional<physics::NavGrid> grid_without_pits_;  // set only if the level has pits
    std::vector<bool> over_pit_;                         // by node
    std::vector<Access> access_;                         // by node
};

// Returns the number of consecutive nodes over a pit that a player can cross without the jetpack.
int max_steps_over_pit(const Rules& rules);

}  // namespace gg::check
