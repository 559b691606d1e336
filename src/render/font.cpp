#include "render/font.hpp"

#include <fmt/format.h>

#include <array>

#include "core/text.hpp"
#include "gfx/images.hpp"
#include "xml/document.hpp"

namespace gg::render {
namespace fs = std::filesystem;
namespace {

void build_outlines(Font& font, gfx::PixelBudget& budget, const SourceLocation& where) {
    constexpr int kExtraWidth = 2;
    constexpr int kExtraHeight = 3;
    // The glyph is copied at each of these offsets: all round it, and once more below as a shadow.
    constexpr std::array kOffsets{SDL_Point{1, 0}, SDL_Point{0, 1}, SDL_Point{2, 1},
                                  SDL_Point{1, 2}, SDL_Point{0, 2}, SDL_Point{2, 2},
                                  SDL_Point{1, 3}};

    const int sheet_width = font.faces->w + kExtraWidth;
    SDL_Point next{};
    int bottom = 0;
    for (auto& [code, glyph] : font.glyphs) {
        const SDL_Point size{glyph.face.w + kExtraWidth, glyph.face.h + kExtraHeight};
        if (next.x + size.x > sheet_width) next = {0, bottom};
        glyph.outline = {next.x, next.y, size.x, size.y};
        next.x += size.x;
        if (next.y + size.y > bottom) budget.spend(sheet_width, size.y, where);
        bottom = next.y + size.y;
    }

    font.outlines = gfx::new_surface(sheet_width, bottom);
    SDL_SetSurfaceBlendMode(font.faces.get(), SDL_BLENDMODE_BLEND);
    for (const auto& [code, glyph] : font.glyphs) {
        for (const SDL_Point offset : kOffsets) {
            SDL_Rect destination{glyph.outline.x + offset.x, glyph.outline.y + offset.y, 0, 0};
            SDL_BlitSurface(font.faces.get(), &glyph.face, font.outlines.get(), &destination);
        }
    }
}

// Appends a word, wrapping if necessary. A word wider than a whole line is split between
// characters.
void add_word(std::vector<std::string>& lines, std::string_view word, const Font& font, int width) {
    if (!lines.back().empty()) {
        const std::string longer = fmt::format("{} {}", lines.back(), word);
        if (font.text_width(longer) <= width) {
            lines.back() = longer;
            return;
        }
        lines.emplace_back();
    }
    for (const char32_t character : decode_utf8(word)) {
        if (font.text_width(lines.back()) + font.glyph(character).face.w >= width)
            lines.emplace_back();
        append_utf8(lines.back(), character);
    }
}

}  // namespace

const Font::GlyphRects& Font::glyph(char32_t character) const {
    const auto found = glyphs.find(character);
    return found != glyphs.end() ? found->second : glyphs.at(kReplacementCharacter);
}

int Font::text_width(std::string_view text) const {
    int width = 0;
    for (const char32_t character : decode_utf8(text)) width += glyph(character).face.w + 1;
    return std::max(0, width - 1);
}

std::vector<std::string> Font::wrap(std::string_view text, int width) const {
    std::vector<std::string> lines;
    for (const std::string_view paragraph : split(text, '\n')) {
        lines.emplace_back();
        for (const std::string_view word : split(paragraph, ' ')) {
            if (!word.empty()) add_word(lines, word, *this, width);
        }
    }
    return lines;
}

Font load_font(const AssetRoots& roots, std::string_view name) {
    constexpr std::int32_t kMaxCodePoint = 0x10FFFF;
    constexpr int kMaxFontPx = 4096;
    const FileSystem& files = *roots.files;
    fs::path path;
    for (const fs::path& root : roots.folders) {
        const fs::path candidate = files.resolve(root, fmt::format("fonts/{}.xml", name));
        if (path.empty() || files.exists(candidate)) path = candidate;
    }

    const xml::Document document(files, path, "font", xml::Format::Native);
    const xml::Element root = document.root();
    const Value image = root.require("image");
    gfx::PixelBudget budget("the font and its outlines", kMaxFontPx);
    Font font{.faces = gfx::load_image(files, files.resolve(root.folder(), image.text), image.where,
                                       budget)};
    const int height = root.require("height").as_int(1, font.faces->h);
    font.cap_top = root.require("cap_top").as_int(0, height);
    font.cap_height = root.require("cap_height").as_int(1, height);

    for (const xml::Element& glyph : root.children("glyph")) {
        const int x = glyph.require("x").as_int(0, font.faces->w - 1);
        font.glyphs[glyph.require("code").as_int(0, kMaxCodePoint)].face = {
            x, glyph.require("y").as_int(0, font.faces->h - height),
            glyph.require("width").as_int(1, font.faces->w - x), height};
    }
    document.reject_unknown_names();
    if (!font.glyphs.contains(kReplacementCharacter)) {
        throw InputError(root.where(), "the font needs a fallback glyph, with code 65533");
    }
    build_outlines(font, budget, root.where());
    return font;
}

}  // namespace gg::render
