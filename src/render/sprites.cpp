#include "render/sprites.hpp"

#include <fmt/format.h>

#include <numbers>
#include <optional>

#include "content/asset_files.hpp"
#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "gfx/images.hpp"
#include "xml/document.hpp"

namespace gg::render {
namespace fs = std::filesystem;
namespace {

Sprite read_sprite(const xml::Element& in, const SDL_Surface& sheet, std::size_t sheet_index) {
    constexpr int kMaxAnchor = 4096;
    Sprite sprite{.sheet = sheet_index};
    sprite.frames = in.as_int("frames", 1, 1, sheet.w);
    sprite.first = {in.as_int("x", 0), in.as_int("y", 0),
                    in.as_int("width", sheet.w / sprite.frames, 1, sheet.w),
                    in.as_int("height", sheet.h, 1)};
    sprite.anchor = {in.as_int("anchor_x", sprite.first.w / 2, -kMaxAnchor, kMaxAnchor),
                     in.as_int("anchor_y", sprite.first.h, -kMaxAnchor, kMaxAnchor)};
    sprite.frame_ms = in.as_int("frame_ms", sprite.frame_ms, 1);
    sprite.loops = in.as_bool("loops", true);

    const SDL_Rect& first = sprite.first;
    if (first.x + first.w * sprite.frames > sheet.w || first.y + first.h > sheet.h) {
        throw InputError(in.where(),
                         fmt::format("the sprite's frames do not fit in its image of {} x {} px",
                                     sheet.w, sheet.h));
    }
    return sprite;
}

fs::path sheet_path(const FileSystem& files, const xml::Element& sprites) {
    return files.resolve(sprites.folder(), sprites.require("image").text);
}

// A file that defines sprites: XML that describes a sheet, or a PNG that no XML names.
struct SpriteFile {
    fs::path path;
    std::optional<xml::Document> document{};
};

// Returns the root's files in load order.
std::vector<SpriteFile> sprite_files(const FileSystem& files, const fs::path& root) {
    std::vector<SpriteFile> found;
    std::set<fs::path> described;
    for (const fs::path& folder : folders_in_load_order(files, files.resolve(root, "sprites"))) {
        for (const fs::path& path : files.list_files(folder, ".xml")) {
            xml::Document document(files, path, "sprites", xml::Format::Native);
            described.insert(files.canonical(sheet_path(files, document.root())));
            found.push_back({path, std::move(document)});
        }
        for (const fs::path& path : files.list_files(folder, ".png")) found.push_back({path});
    }
    std::erase_if(found, [&](const SpriteFile& file) {
        return described.contains(files.canonical(file.path));
    });
    return found;
}

// A sprite's frames are copied out of its sheet when drawn, so both the sheet and the frames count
// against the budget.
void load_sheet(SpriteSheets& all, const FileSystem& files, const xml::Document& document,
                gfx::PixelBudget& budget) {
    const xml::Element root = document.root();
    all.sheets.push_back(gfx::load_compact_image(files, sheet_path(files, root),
                                                 root.require("image").where, budget));
    for (const xml::Element& element : root.children("sprite")) {
        const Sprite sprite = read_sprite(element, *all.sheets.back(), all.sheets.size() - 1);
        budget.spend(std::int64_t{sprite.first.w} * sprite.frames, sprite.first.h, element.where());
        all.sprites[trim_lower(element.require("id").text)] = sprite;
    }
    document.reject_unknown_names();
}

void load_single_sprite(SpriteSheets& all, const FileSystem& files, const fs::path& path,
                        gfx::PixelBudget& budget) {
    const SDL_Surface& image =
        *all.sheets.emplace_back(gfx::load_compact_image(files, path, {}, budget));
    budget.spend(image.w, image.h, {path.string()});
    all.sprites[trim_lower(path.stem().string())] = {.sheet = all.sheets.size() - 1,
                                                     .first = {0, 0, image.w, image.h},
                                                     .anchor = {image.w / 2, image.h}};
}

// An enemy's debris and a gun's spent rounds are optional, so a mod may leave them out.
bool needs_placeholder(std::string_view id) {
    return !id.empty() && !id.ends_with(".parts") && !id.ends_with(".spent");
}

}  // namespace

const Sprite* SpriteSheets::find(std::string_view id) const {
    const auto found = sprites.find(id);
    return found == sprites.end() ? nullptr : &found->second;
}

// If the fallback is missing too, its id is shortened at each dot until a sprite matches.
const Sprite* SpriteSheets::find(const Pose& pose) const {
    const Sprite* sprite = find(pose.sprite);
    for (std::string_view id = pose.fallback; !sprite && !id.empty();) {
        sprite = find(id);
        const std::size_t dot = id.rfind('.');
        id = id.substr(0, dot == std::string_view::npos ? 0 : dot);
    }
    return sprite || pose.substitute.empty() ? sprite : find(pose.substitute);
}

const Sprite* SpriteSheets::find_or_placeholder(std::string_view id) const {
    const Sprite* const sprite = find(id);
    return sprite || !needs_placeholder(id) ? sprite : find(kPlaceholderSprite);
}

const Sprite* SpriteSheets::find_or_placeholder(const Pose& pose) const {
    const Sprite* const sprite = find(pose);
    return sprite ? sprite : find_or_placeholder(pose.sprite);
}

SpriteSheets load_sprites(const AssetRoots& roots) {
    constexpr int kMaxSpritesPx = 7168;
    gfx::PixelBudget budget("the sheets and sprites", kMaxSpritesPx);
    const FileSystem& files = *roots.files;
    SpriteSheets all;
    for (const fs::path& root : roots.folders) {
        for (const auto& [path, document] : sprite_files(files, root)) {
            if (document) {
                load_sheet(all, files, *document, budget);
            } else {
                load_single_sprite(all, files, path, budget);
            }
        }
    }
    return all;
}

std::set<std::string> sprite_ids(const AssetRoots& roots) {
    const FileSystem& files = *roots.files;
    std::set<std::string> ids;
    for (const fs::path& root : roots.folders) {
        for (const auto& [path, document] : sprite_files(files, root)) {
            if (!document) {
                ids.insert(trim_lower(path.stem().string()));
                continue;
            }
            for (const xml::Element& element : document->root().children("sprite"))
                ids.insert(trim_lower(element.require("id").text));
        }
    }
    return ids;
}

SDL_Rect frame_of(const Sprite& sprite, const FrameSelector& selector) {
    const auto frames = static_cast<float>(sprite.frames);
    const auto wrapped = [frames](float frame) {
        return frame - frames * std::floor(frame / frames);
    };
    const float frame = std::visit(
        Overloaded{[&](AtTime time) {
                       const float count = time.ms / static_cast<float>(sprite.frame_ms);
                       return sprite.loops ? wrapped(count) : count;
                   },
                   [&](AtProgress by_progress) { return by_progress.progress * frames; },
                   [&](AtDirection pointing) {
                       const float radians = std::atan2(pointing.direction.y, pointing.direction.x);
                       return wrapped(std::round(radians / (2 * std::numbers::pi_v<float>)*frames));
                   },
                   [&](AtIndex variant) { return wrapped(static_cast<float>(variant.number)); }},
        selector);

    SDL_Rect rect = sprite.first;
    rect.x += rect.w * static_cast<int>(std::clamp(frame, 0.0f, frames - 1));
    return rect;
}

}  // namespace gg::render
