#include "kit/kit.hpp"

#include "core/files.hpp"
#include "core/text.hpp"
#include "kit/easel.hpp"
#include "kit/kit_folder.hpp"
#include "kit/pieces.hpp"
#include "kit/project_file.hpp"
#include "kit/xml_files.hpp"
#include "media/images.hpp"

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
Ledger read_tile_ids(const Library& library, const fs::path& folder) {
    for (const fs::path& kit : {folder, library.home / "levels"}) {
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

void write_templates(const Sources& inputs, KitFolder& folder) {
    const Easel renderer(asset_roots(inputs.library));
    const fs::path tileset = kTilesetFile;
    TileIdList tile_ids = read_tile_ids(inputs.library, folder.path());
    std::vector<MarkerTile> tiles;

    for (const Piece& piece : all_pieces(inputs)) {
        const fs::path file = fs::path(kTemplatesFolder) / (piece.path + ".tx");
        const Marker* const marker = std::get_if<Marker>(&piece.form);
        if (!marker) {
            folder.write(file, shape_template_xml(piece));
            continue;
        }

        const media::Surface image = renderer.paint(*marker);
        const MarkerTile tile{.piece = piece,
                              .id = tile_id_for(tile_ids, piece.path),
                              .image = piece.path + ".png",
                              .width = image->w,
                              .height = image->h};
        folder.write(fs::path(kMarkersFolder) / tile.image, media::encode_png(*image));
        folder.write(file, tile_template_xml(tile, tileset.lexically_relative(file.parent_path())));
        tiles.push_back(tile);
    }
    folder.write(kTileIdsFile, format_tile_ids(tile_ids));
    folder.write(tileset, tileset_xml(tiles));
}

}  // namespace

fs::path write_kit(const Sources& inputs, const fs::path& folder) {
    KitFolder kit(folder);
    write_templates(inputs, kit);

    const Types types = editor_types(inputs);
    kit.write(kObjectTypesFile, object_types_xml(types));
    kit.write("gravegoods.tiled-project", project_json(types, inputs.library, folder));
    return kit.backup();
}

}  // namespace gg::kit
