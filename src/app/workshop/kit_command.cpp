#include <iostream>
#include <set>

#include "app/commands.hpp"
#include "kit/kit.hpp"
#include "mixer/catalog.hpp"

namespace gg::app {
namespace {

// A surface exists if there is a sound named step.SURFACE.GAIT, so a mod adds a surface by adding
// its sound.
std::vector<std::string> surfaces_with_footsteps(const mixer::Catalog& catalog) {
    std::set<std::string> surfaces;
    for (const auto& [id, sound] : catalog.sounds) {
        const std::vector<std::string_view> parts = split(id, '.');
        if (parts.size() == 3 && parts[0] == "step" && parts[1] != "default")
            surfaces.emplace(parts[1]);
    }
    return {surfaces.begin(), surfaces.end()};
}

}  // namespace

ExitStatus write_kit(const Options& options) {
    const Library library = open_library(options);
    const std::vector<std::filesystem::path> roots = asset_roots(library);
    const mixer::Catalog catalog = mixer::read_catalog(roots);

    kit::Sources inputs{library, load_rules(roots), surfaces_with_footsteps(catalog)};
    for (const auto& [id, music] : catalog.music) inputs.music.push_back(id);
    const std::filesystem::path backup = kit::write_kit(inputs, options.output);
    if (!backup.empty())
        std::cerr << "The files that were replaced are kept in " << backup.string() << '\n';
    return Fine;
}

}  // namespace gg::app
