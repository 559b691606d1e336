#include "content/level/plots.hpp"

#include "content/level/assembly/fixed_frame.hpp"
#include "content/level/assembly/grid_frame.hpp"
#include "content/level/assembly/random_picks.hpp"

namespace gg {

std::vector<std::string> fill_plots(const FileSystem& files, tiled::Map& map,
                                    const std::filesystem::path& folder,
                                    const PlotSelection& selection,
                                    const std::vector<std::filesystem::path>& roots) {
    PieceLibrary library(files, map, folder, selection, roots);
    const std::vector<LayerPick> picks = take_picks(map);
    if (find_outline_layer(map)) {
        assemble_grid(map, library, selection.seed);
    } else {
        fill_plot_objects(map, library);
    }
    // A plot that is played or checked by itself keeps all its objects.
    if (!library.taken().empty()) {
        Random rng = assembly_rng(selection.seed, AssemblyStream::FrameObjects);
        apply_picks(map, picks, rng);
    }
    return library.taken();
}

}  // namespace gg
