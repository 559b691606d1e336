#include "physics/sector_graph.hpp"

#include <utility>

namespace gg::physics {
namespace {

constexpr Region kNoRegion = 0;
constexpr int kSectorSize = Sector::kSide * Sector::kSide;

}  // namespace

SectorGraph::SectorGraph(const Lattice& lattice)
    : columns_((lattice.columns + Sector::kSide - 1) / Sector::kSide),
      rows_((lattice.rows + Sector::kSide - 1) / Sector::kSide),
      sectors_(static_cast<std::size_t>(columns_) * rows_) {
    areas_.resize(sectors_.size());
}

GridRange SectorGraph::sectors_of(const GridRange& nodes) {
    return {nodes.first_column / Sector::kSide, nodes.first_row / Sector::kSide,
            nodes.last_column / Sector::kSide, nodes.last_row / Sector::kSide};
}

template <class Visit>
void SectorGraph::for_each_area(int sector, const Visit& visit) const {
    const int first = areas_.first_index(sector);
    for (int area = first; area < first + std::ssize(areas_[sector]); ++area) visit(area);
}

void SectorGraph::set_sector(int index, const Sector& sector) {
    sectors_[index] = sector;
    std::array<Area, kSectorSize> areas;
    std::size_t count = 0;
    for (NodeMask remaining = sector.open; remaining != 0;) {
        NodeMask nodes = NodeMask{1} << std::countr_zero(remaining);
        for (NodeMask before = 0; nodes != before;)
            before = std::exchange(nodes, sector.spread(nodes));
        areas[count++] = {nodes, index};
        remaining &= ~nodes;
    }
    areas_.assign(index, std::span(areas).first(count));
}

void SectorGraph::update_borders(const GridRange& changed) {
    borders_.resize(area_limit());
    const GridRange with_neighbours{
        std::max(changed.first_column - 1, 0), std::max(changed.first_row - 1, 0),
        std::min(changed.last_column + 1, columns_ - 1), std::min(changed.last_row + 1, rows_ - 1)};
    with_neighbours.for_each([&](int column, int row) {
        for_each_area(sector_at(column, row), [&](int area) { find_borders(area); });
    });
}

void SectorGraph::find_borders(int area) {
    std::array<Border, kSides.size() * Sector::kSide> borders;
    std::size_t count = 0;
    const Area& from = areas_.item(area);
    for (const Side side : kSides) {
        const NodeMask entered = step_across(from, side);
        if (entered == 0) continue;
        for_each_area(neighbour(from.sector, side), [&](int other) {
            if ((areas_.item(other).nodes & entered) != 0) borders[count++] = {other, side};
        });
    }
    borders_.assign(area, std::span(borders).first(count));
}

// This is two-pass connected-component labelling, with union-find. Unlike a flood fill, it reads
// the graph in the order in which it is stored.
void SectorGraph::label_regions() {
    regions_.assign(area_limit(), kNoRegion);
    merged_into_.assign(1, kNoRegion);
    const auto root_of = [&](Region label) {
        while (merged_into_[label] != label)
            label = merged_into_[label] = merged_into_[merged_into_[label]];
        return label;
    };
    const auto label_area = [&](int area) {
        Region label = kNoRegion;
        for (const Border border : borders_[area]) {
            const Region other = regions_[border.area()];
            if (other == kNoRegion || other == label) continue;
            const Region root = root_of(other);
            if (label != kNoRegion) merged_into_[std::max(label, root)] = std::min(label, root);
            label = label == kNoRegion ? root : std::min(label, root);
        }
        regions_[area] = label != kNoRegion
                             ? label
                             : merged_into_.emplace_back(static_cast<Region>(merged_into_.size()));
    };
    for (int sector = 0; sector < std::ssize(sectors_); ++sector) for_each_area(sector, label_area);
    for (Region& region : regions_) region = root_of(region);
}

int SectorGraph::area_at(int column, int row) const {
    int area = areas_.first_index(sector_at(column / Sector::kSide, row / Sector::kSide));
    while ((areas_.item(area).nodes & Sector::bit_at(column, row)) == 0) ++area;
    return area;
}

NodeMask SectorGraph::nodes_at(const Border& border) const {
    return step_across(areas_.item(border.area()), opposite_of(border.side()));
}

NodeMask SectorGraph::nodes_in(int sector, std::span<const Region> regions) const {
    if (regions.empty()) return sectors_[sector].open;
    NodeMask nodes = 0;
    for_each_area(sector, [&](int area) {
        if (std::find(regions.begin(), regions.end(), regions_[area]) != regions.end())
            nodes |= areas_.item(area).nodes;
    });
    return nodes;
}

int SectorGraph::neighbour(int sector, Side side) const {
    const std::array steps{1, columns_, -1, -columns_};
    return sector + steps[side];
}

// Returns the nodes of the neighbouring sector that one step from the area can reach. The lattice's
// outermost nodes are blocked, so a sector that does not exist is never read.
NodeMask SectorGraph::step_across(const Area& from, Side side) const {
    constexpr int kToLastColumn = Sector::kSide - 1;
    constexpr int kToLastRow = kSectorSize - Sector::kSide;
    const Sector& here = sectors_[from.sector];
    if (side == East) return (from.nodes & here.linked_east & Sector::kLastColumn) >> kToLastColumn;
    if (side == South) return (from.nodes & here.linked_south) >> kToLastRow;

    const NodeMask facing = side == West ? (from.nodes & Sector::kFirstColumn) << kToLastColumn
                                         : from.nodes << kToLastRow;
    if (facing == 0) return 0;
    const Sector& there = sectors_[neighbour(from.sector, side)];
    return facing & (side == West ? there.linked_east : there.linked_south);
}

}  // namespace gg::physics
