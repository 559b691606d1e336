#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "gfx/sdl.hpp"
#include "platform/file_system.hpp"

namespace gg::render {

// The fonts' file names, in the order of FontFace.
inline constexpr std::array<std::string_view, 2> kFontNames{"small", "bold"};

// A pixel font of white glyphs.
struct Font {
    struct GlyphRects {
        SDL_Rect face{};
        SDL_Rect outline{};  // in `outlines`; 1 px larger on each side, and 2 px below
    };

    gfx::Surface faces{};
    gfx::Surface outlines{};
    std::map<char32_t, GlyphRects> glyphs{};
    int cap_top = 0;  // rows above the capitals, for accents
    int cap_height = 0;

    // Returns the fallback glyph if the font lacks the character.
    const GlyphRects& glyph(char32_t character) const;
    int text_width(std::string_view text) const;
    // Breaks the text at spaces and newlines into lines no wider than `width`.
    std::vector<std::string> wrap(std::string_view text, int width) const;
};

// Reads fonts/NAME.xml from the last root that has it.
Font load_font(const AssetRoots& roots, std::string_view name);

}  // namespace gg::render
