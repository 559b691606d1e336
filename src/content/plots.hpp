#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "tiled/map.hpp"

namespace gg {

// How a map's plots are to be filled.
struct Assembly {
    std::uint64_t seed = 1;
    std::vector<std::string> plots{};  // as an earlier assembly chose them; they overrule the seed
};

// Fills each object of class `plot` with a map of its size, using none twice while another is left.
// `folder` is the map's. Returns the files chosen, from that folder.
std::vector<std::string> fill_plots(tiled::Map& map, const std::filesystem::path& folder,
                                    const Assembly& assembly);

}  // namespace gg
