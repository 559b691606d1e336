#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "media/sdl.hpp"

namespace gg::view {

// In the order of Face.
inline constexpr std::array<std::string_view, 2> kFontNames{"small", "bold"};

// A pixel font of white glyphs.
struct Font {
    struct Glyph {
        SDL_Rect face{};
        SDL_Rect outline{};  // on `outlines`: a pixel larger all round, and two below
    };

    media::Surface faces{};
    media::Surface outlines{};
    std::map<char32_t, Glyph> glyphs{};
    int cap_top = 0;  // rows above the capitals, for accents
    int cap_height = 0;

    // A character that the font lacks gets its fallback glyph.
    const Glyph& glyph(char32_t character) const;
    int width_of(std::string_view text) const;
    // Broken at spaces and line ends into lines no wider than `width`.
    std::vector<std::string> wrap(std::string_view text, int width) const;
};

// Reads fonts/NAME.xml from the last root that has it.
Font load_font(std::span<const std::filesystem::path> roots, std::string_view name);

}  // namespace gg::view
