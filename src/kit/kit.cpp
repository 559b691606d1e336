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
constexpr std::string_view kLedgerFile = "templates/markers/ids.txt";
constexpr std::string_view kTilesetFile = "templates/markers/markers.tsx";

// Maps hold tile ids, so a marker keeps its id for good. The ledger names every marker there has
// ever been, in the order of their ids, and only grows.
using Ledger = std::vector<std::string>;

// A new kit starts from the game's own, so that maps can move between the two.
Ledger read_ledger(const Library& library, const fs::path& folder) {
    for (const fs::path& kit : {folder, library.home / "levels"}) {
        std::error_code ignored;
        if (!fs::exists(kit / kLedgerFile, ignored)) continue;

        const std::string text = read_text(kit / kLedgerFile);
        Ledger ledger;
        for (const std::string_view line : split(text, '\n')) ledger.emplace_back(trimmed(line));
        while (!ledger.empty() && ledger.back().empty()) ledger.pop_back();
        return ledger;
    }
    return {};
}

int tile_id_for(Ledger& ledger, const std::string& name) {
    const auto id = std::find(ledger.begin(), ledger.end(), name) - ledger.begin();
    if (id == std::ssize(ledger)) ledger.push_back(name);
    return static_cast<int>(id);
}

std::string ledger_text(const Ledger& ledger) {
    std::string text;
    for (const std::string& name : ledger) text += name + '\n';
    return text;
}

void write_templates(const Sources& sources, KitFolder& folder) {
    const Easel easel(asset_roots(sources.library));
    const fs::path tileset = kTilesetFile;
    Ledger ledger = read_ledger(sources.library, folder.path());
    std::vector<MarkerTile> tiles;

    for (const Piece& piece : all_pieces(sources)) {
        const fs::path file = fs::path(kTemplatesFolder) / (piece.path + ".tx");
        const Marker* const marker = std::get_if<Marker>(&piece.form);
        if (!marker) {
            folder.write(file, shape_template_xml(piece));
            continue;
        }

        const media::Surface picture = easel.paint(*marker);
        const MarkerTile tile{.piece = piece,
                              .id = tile_id_for(ledger, piece.path),
                              .image = piece.path + ".png",
                              .width = picture->w,
                              .height = picture->h};
        folder.write(fs::path(kMarkersFolder) / tile.image, media::encode_png(*picture));
        folder.write(file, tile_template_xml(tile, tileset.lexically_relative(file.parent_path())));
        tiles.push_back(tile);
    }
    folder.write(kLedgerFile, ledger_text(ledger));
    folder.write(tileset, tileset_xml(tiles));
}

}  // namespace

fs::path write_kit(const Sources& sources, const fs::path& folder) {
    KitFolder kit(folder);
    write_templates(sources, kit);

    const Types types = editor_types(sources);
    kit.write(kObjectTypesFile, object_types_xml(types));
    kit.write("gravegoods.tiled-project", project_json(types, sources.library, folder));
    return kit.backup();
}

}  // namespace gg::kit
