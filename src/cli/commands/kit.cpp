#include "editor/kit/kit.hpp"

#include <iostream>
#include <set>

#include "app/commands.hpp"
#include "audio/engine/sound_catalog.hpp"
#include "sim/load_rules.hpp"

namespace gg::app {
namespace {

// A surface exists if there is a sound named step.SURFACE.GAIT, so a mod adds a surface by adding
// its sound.
std::vector<std::string> surfaces_with_footsteps(const audio::SoundCatalog& catalog) {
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
    const AssetPaths assets = open_library(options);
    const AssetRoots roots = asset_roots(assets);
    const audio::SoundCatalog catalog = audio::read_catalog(roots);

    kit::KitInputs inputs{assets, load_rules(roots), surfaces_with_footsteps(catalog)};
    for (const auto& [id, music] : catalog.music) inputs.music.push_back(id);
    const std::filesystem::path backup = kit::write_kit(inputs, options.output);
    if (!backup.empty())
        std::cerr << "The files that were replaced are kept in " << backup.string() << '\n';
    return Success;
}

}  // namespace gg::app
