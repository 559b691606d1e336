#include "editor/kit/kit.hpp"

#include <set>

#include "audio/engine/sound_catalog.hpp"
#include "core/text.hpp"
#include "editor/kit/kit_folder.hpp"
#include "editor/kit/marker_renderer.hpp"
#include "editor/kit/project_file.hpp"
#include "editor/kit/templates.hpp"
#include "editor/kit/xml_files.hpp"
#include "gfx/images.hpp"
#include "platform/files.hpp"
#include "sim/load_rules.hpp"

namespace gg::kit {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kTemplatesFolder = "templates";
constexpr std::string_view kMarkersFolder = "templates/markers";
constexpr std::string_view kTileIdsFile = "templates/markers/ids.txt";
constexpr std::string_view kTilesetFile = "templates/markers/markers.tsx";

// Maps store tile ids, so a marker's id must never change. This append-only list names every marker
// that has ever existed, in id order.
using TileIdList = std::vector<std::string>;

// A new kit starts from the ids of the game's own kit, so that maps work with both.
TileIdList read_tile_ids(const AssetPaths& assets, const fs::path& folder) {
    for (const fs::path& kit : {folder, assets.home / "levels"}) {
        std::error_code ignored;
        if (!fs::exists(kit / kTileIdsFile, ignored)) continue;

        const std::string text = read_text(kit / kTileIdsFile);
        TileIdList tile_ids;
        for (const std::string_view line : split(text, '\n')) tile_ids.emplace_back(trimmed(line));
        while (!tile_ids.empty() && tile_ids.back().empty()) tile_ids.pop_back();
        return tile_ids;
    }
    return {};
}

int tile_id_for(TileIdList& tile_ids, const std::string& name) {
    const auto id = std::find(tile_ids.begin(), tile_ids.end(), name) - tile_ids.begin();
    if (id == std::ssize(tile_ids)) tile_ids.push_back(name);
    return static_cast<int>(id);
}

std::string format_tile_ids(const TileIdList& tile_ids) {
    std::string text;
    for (const std::string& name : tile_ids) text += name + '\n';
    return text;
}

void write_templates(const KitInputs& inputs, KitFolder& folder) {
    const MarkerRenderer renderer(asset_roots(inputs.assets));
    const fs::path tileset = kTilesetFile;
    TileIdList tile_ids = read_tile_ids(inputs.assets, folder.path());
    std::vector<MarkerTile> tiles;

    for (const TemplateDef& definition : all_templates(inputs)) {
        const fs::path file = fs::path(kTemplatesFolder) / (definition.path + ".tx");
        const Marker* const marker = std::get_if<Marker>(&definition.appearance);
        if (!marker) {
            folder.write(file, shape_template_xml(definition));
            continue;
        }

        const gfx::Surface image = renderer.render_marker(*marker);
        const MarkerTile tile{.definition = definition,
                              .id = tile_id_for(tile_ids, definition.path),
                              .image = definition.path + ".png",
                              .width = image->w,
                              .height = image->h};
        folder.write(fs::path(kMarkersFolder) / tile.image, gfx::encode_png(*image));
        folder.write(file, tile_template_xml(tile, tileset.lexically_relative(file.parent_path())));
        tiles.push_back(tile);
    }
    folder.write(kTileIdsFile, format_tile_ids(tile_ids));
    folder.write(tileset, tileset_xml(tiles));
}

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

KitInputs load_kit_inputs(const AssetPaths& assets) {
    const AssetRoots roots = asset_roots(assets);
    const audio::SoundCatalog catalog = audio::read_catalog(roots);
    KitInputs inputs{assets, load_rules(roots), surfaces_with_footsteps(catalog)};
    for (const auto& [id, music] : catalog.music) inputs.music.push_back(id);
    return inputs;
}

fs::path write_kit(const KitInputs& inputs, const fs::path& folder) {
    KitFolder kit(folder);
    write_templates(inputs, kit);

    const EditorTypes types = editor_types(inputs);
    kit.write(kObjectTypesFile, object_types_xml(types));
    kit.write(kLauncherFile, launcher_script(inputs.assets, folder));
    kit.write(kProjectFileName, project_json(types, inputs.assets, folder));
    return kit.backup();
}

}  // namespace gg::kit
