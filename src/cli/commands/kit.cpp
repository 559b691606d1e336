#include "editor/kit/kit.hpp"

#include <iostream>
#include <set>

#include "audio/engine/sound_catalog.hpp"
#include "cli/command_line.hpp"
#include "sim/load_rules.hpp"

namespace gg::cli {
namespace {

struct KitOptions {
    std::string folder{};
};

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

ExitStatus write_kit(const KitOptions& options, const CommandContext& context) {
    const AssetPaths assets = context.assets();
    const AssetRoots roots = asset_roots(assets);
    const audio::SoundCatalog catalog = audio::read_catalog(roots);

    kit::KitInputs inputs{assets, load_rules(roots), surfaces_with_footsteps(catalog)};
    for (const auto& [id, music] : catalog.music) inputs.music.push_back(id);
    const std::filesystem::path backup = kit::write_kit(inputs, options.folder);
    if (!backup.empty())
        std::cerr << "The files that were replaced are kept in " << backup.string() << '\n';
    return Success;
}

}  // namespace

void add_kit_command(CommandLine& command_line) {
    const auto command = command_line.add(
        "kit", "Write the Tiled project and templates for making levels", write_kit);
    command.parser.add_option("DIR", command.options.folder, "Where to write them")->required();
}

}  // namespace gg::cli
