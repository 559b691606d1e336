#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "gfx/sdl.hpp"
#include "platform/file_system.hpp"
#include "render/pose.hpp"

namespace gg::render {

inline constexpr std::string_view kPlaceholderSprite = "missing";

// A strip of frames on a sheet.
struct Sprite {
    std::size_t sheet = 0;
    SDL_Rect first{};    // the first frame; the others follow to its right
    SDL_Point anchor{};  // the point of a frame that is placed at the draw position
    int frames = 1;
    int frame_ms = 100;
    bool loops = true;
};

// Lets a map with std::string keys be searched with a std::string_view.
struct TransparentStringHash : std::hash<std::string_view> {
    using is_transparent = void;
};

// Every sprite of the game and its mods, as pixels in memory.
struct SpriteSheets {
    std::vector<gfx::Surface> sheets{};  // in any pixel format; read them through gfx::copy_region
    std::unordered_map<std::string, Sprite, TransparentStringHash, std::equal_to<>> sprites{};

    const Sprite* find(std::string_view id) const;
    const Sprite* find(const Pose& pose) const;
    // These return the placeholder, a question mark, if the sprite is missing and is not optional.
    const Sprite* find_or_placeholder(std::string_view id) const;
    const Sprite* find_or_placeholder(const Pose& pose) const;
};

// Loads sprites/*.xml from each root. A later sprite replaces an earlier one with the same id. A
// PNG that no XML file names becomes a one-frame sprite, with the file's name as its id and its
// anchor at the bottom centre.
SpriteSheets load_sprites(const AssetRoots& roots);
// Returns the ids that load_sprites would load, without reading any image.
std::set<std::string> sprite_ids(const AssetRoots& roots);

SDL_Rect frame_of(const Sprite& sprite, const FrameSelector& selector);

}  // namespace gg::render
