#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "media/sdl.hpp"
#include "view/pose.hpp"

namespace gg::view {

inline constexpr std::string_view kStandInSprite = "missing";

// A strip of frames on a sheet.
struct Sprite {
    std::size_t sheet = 0;
    SDL_Rect first{};
    SDL_Point anchor{};  // the pixel corner that is put at the position
    int frames = 1;
    int frame_ms = 100;
    bool loops = true;
};

// Lets a map of strings be searched with a view.
struct TextHash : std::hash<std::string_view> {
    using is_transparent = void;
};

// Every sprite of the game and its mods, as pixels in memory.
struct SpriteSheets {
    std::vector<media::Surface> sheets{};  // in any format: read them through media::copy_of
    std::unordered_map<std::string, Sprite, TextHash, std::equal_to<>> sprites{};

    const Sprite* find(std::string_view id) const;
    const Sprite* find(const Pose& pose) const;
    // For drawing: a sprite that does not exist shows as a question mark.
    const Sprite* find_or_stand_in(std::string_view id) const;
    const Sprite* find_or_stand_in(const Pose& pose) const;
};

// Reads sprites/*.xml of each root; the same id replaces. A PNG there that no XML names is a
// sprite of one frame, with the file's name for its id and its anchor at its foot.
SpriteSheets load_sprites(std::span<const std::filesystem::path> roots);
// The ids that it would give, without reading any image.
std::set<std::string> sprite_ids(std::span<const std::filesystem::path> roots);

SDL_Rect frame_of(const Sprite& sprite, const FramePick& pick);

}  // namespace gg::view
