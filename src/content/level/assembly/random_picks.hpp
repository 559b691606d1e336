#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "tiled/map.hpp"

// The random choices of a map's assembly, other than which pieces it has. A save stores only the
// seed and the pieces, so a change to any of these rolls changes the maps of existing saves.
namespace gg {

enum class AssemblyStream { Layout, PieceObjects, FrameObjects };

// Returns a generator that is independent of the other streams, and of the choice of pieces.
Random assembly_rng(std::uint64_t seed, AssemblyStream stream);

// This avoids std::shuffle, whose result differs between standard libraries.
template <class Item>
void shuffle_items(std::vector<Item>& items, Random& rng) {
    for (auto remaining = static_cast<std::int32_t>(items.size()); remaining > 1; --remaining)
        std::swap(items[remaining - 1], items[roll_int(rng, 0, remaining - 1)]);
}

// `items` must not be empty.
template <class Item>
Item any_of_items(const std::vector<Item>& items, Random& rng) {
    return items[roll_int(rng, 0, static_cast<std::int32_t>(items.size()) - 1)];
}

// An object layer's `pick_count`.
struct LayerPick {
    std::size_t layer = 0;
    std::size_t count = 0;
};

// Also removes the property, which would otherwise keep layers of the same name from merging.
std::vector<LayerPick> take_picks(tiled::Map& map);

// Keeps that many of each layer's objects, in their order.
void apply_picks(tiled::Map& map, std::span<const LayerPick> picks, Random& rng);

}  // namespace gg
