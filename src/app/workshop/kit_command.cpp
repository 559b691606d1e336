#include <iostream>
#include <set>

#include "app/commands.hpp"
#include "kit/kit.hpp"
#include "mixer/catalog.hpp"

namespace gg::app {
namespace {

// A surface is whatever has a sound step.SURFACE.GAIT, so a mod adds one by adding its sound.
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

    kit::Sources sources{library, load_rules(roots), surfaces_with_footsteps(catalog)};
    for (const auto& [id, music] : catalog.music) sources.music.push_back(id);
    const std::filesystem::path backup = kit::write_kit(sources, options.output);
    if (!backup.empty())
        std::cerr << "The files that were replaced are kept in " << backup.string() << '\n';
    return Fine;
}

}  // namespace gg::app
