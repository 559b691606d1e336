#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/jagged_array.hpp"
#include "physics/lattice.hpp"

namespace gg::physics {

// Identifies a connected component: a character can walk between any two nodes of a region.
using Region = std::int32_t;

// A bit for each node of a sector, row by row.
using NodeMask = std::uint64_t;

// A square of 8 x 8 lattice nodes, as bitboards.
struct Sector {
    static constexpr int kSide = 8;
    static constexpr NodeMask kFirstColumn = 0x0101'0101'0101'0101;
    static constexpr NodeMask kLastColumn = kFirstColumn << (kSide - 1);

    NodeMask open = 0;
    NodeMask linked_east = 0;  // in the last column, these link to the next sector
    NodeMask linked_south = 0;

    // Returns the bit of the node in this column and row of the lattice.
    static NodeMask bit_at(int column, int row) {
        return NodeMask{1} << (row % kSide * kSide + column % kSide);
    }

    // Returns `nodes`, and the nodes of this sector that are one step from them.
    NodeMask spread(NodeMask nodes) const {
        const NodeMask across = linked_east & ~kLastColumn;
        return nodes | (nodes & across) << 1U | (nodes >> 1U & across) |
               (nodes & linked_south) << kSide | (nodes >> kSide & linked_south);
    }
};

// The coarse level of hierarchical path-finding. The lattice is cut into sectors, and each sector
// into the areas that are connected within it. The graph of those areas has about a 64th as many
// vertices as the lattice, so all of it can be searched in one tick.
//
// An area's number depends on earlier updates, so no result may depend on it.
class SectorGraph {
public:
    struct Area {
        NodeMask nodes = 0;
        std::int32_t sector = 0;
    };
    // Leads from an area to one that touches it. It is packed, because a search reads all of them.
    class Border {
    public:
        Border() = default;
        Border(int area, Side side) : packed_(static_cast<std::uint32_t>(area) << 2U | side) {}

        int area() const { return static_cast<int>(packed_ >> 2U); }
        Side side() const { return static_cast<Side>(packed_ & 3U); }

    private:
        std::uint32_t packed_ = 0;
    };

    // Every node starts blocked.
    explicit SectorGraph(const Lattice& lattice);

    // Returns the sectors that hold any of these nodes.
    static GridRange sectors_of(const GridRange& nodes);
    int sector_at(int column, int row) const { return row * columns_ + column; }
    const Sector& sector(int index) const { return sectors_[index]; }

    // To change the graph, set some sectors, update the borders of their ranges, and then label the
    // regions.
    void set_sector(int index, const Sector& sector);
    void update_borders(const GridRange& changed);
    void label_regions();

    // Areas are numbered below area_limit(), with gaps.
    std::size_t area_limit() const { return areas_.index_limit(); }
    const Area& area(int index) const { return areas_.item(index); }
    // Returns the area of a node, which must be open.
    int area_at(int column, int row) const;
    Region region(int area) const { return regions_[area]; }
    std::span<const Border> borders(int area) const { return borders_[area]; }
    // Returns the nodes from which one step crosses the border.
    NodeMask nodes_at(const Border& border) const;

    // Returns the sector's nodes that are in one of `regions`, or in any region if it is empty.
    NodeMask nodes_in(int sector, std::span<const Region> regions) const;

    // Calls `visit` with the lattice column and row of each of a sector's `nodes`.
    template <class Visit>
    void for_each_node(int sector, NodeMask nodes, const Visit& visit) const {
        const int first_column = sector % columns_ * Sector::kSide;
        const int first_row = sector / columns_ * Sector::kSide;
        for (; nodes != 0; nodes &= nodes - 1) {
            const int bit = std::countr_zero(nodes);
            visit(first_column + bit % Sector::kSide, first_row + bit / Sector::kSide);
        }
    }

private:
    template <class Visit>
    void for_each_area(int sector, const Visit& visit) const;
    int neighbour(int sector, Side side) const;
    NodeMask step_across(const Area& from, Side side) const;
    void find_borders(int area);

    int columns_;
    int rows_;
    std::vector<Sector> sectors_;
    JaggedArray<Area> areas_;          // a list for each sector
    JaggedArray<Border> borders_;      // a list for each area
    std::vector<Region> regions_;      // of each area
    std::vector<Region> merged_into_;  // for label_regions: each label's parent, or itself
};

}  // namespace gg::physics
