#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "tiled/map.hpp"

namespace gg {

// Decides which maps fill a level's plots.
struct PlotSelection {
    std::uint64_t seed = 1;
    std::vector<std::string> plots{};  // earlier choices to reuse; they override the seed
};

// Assembles a frame: a map with a layer of outlines, or with objects of class `plot`. `folder` is
// the map's folder. Each mod in `roots` can add maps to the game's folders of pieces.
// Returns the chosen files, relative to `folder` unless a mod added them.
std::vector<std::string> fill_plots(const FileSystem& files, tiled::Map& map,
                                    const std::filesystem::path& folder,
                                    const PlotSelection& selection,
                                    const std::vector<std::filesystem::path>& roots);

}  // namespace gg
