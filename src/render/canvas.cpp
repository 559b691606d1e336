#include "render/canvas.hpp"

#include "core/text.hpp"
#include "gfx/images.hpp"

namespace gg::render {
namespace {

SDL_Rect rect_of(const Box& box) {
    const SDL_Point corner{pixel(box.min.x), pixel(box.min.y)};
    return {corner.x, corner.y, pixel(box.max.x) - corner.x, pixel(box.max.y) - corner.y};
}

// A span of pixels along one axis of a nine-slice: its source in the sprite and its destination.
struct SliceSpan {
    int from;
    int to;
    int length;
};

std::vector<SliceSpan> nine_slice_spans(int sprite_length, int start, int length, int screen) {
    const int third = std::max(1, sprite_length / 3);
    const int border = std::min(third, length / 2);
    std::vector<SliceSpan> spans{{0, start, border},
                                 {sprite_length - border, start + length - border, border}};
    const int end = std::min(start + length - border, screen);
    for (int at = start + border; at < end; at += third) {
        if (at + third > 0) spans.push_back({third, at, std::min(third, end - at)});
    }
    return spans;
}

// Outlines are always the same colour, and the software renderer is slow at tinting.
gfx::Texture create_ink_texture(SDL_Renderer& renderer, SDL_Surface& outlines) {
    SDL_SetSurfaceColorMod(&outlines, kInk.red, kInk.green, kInk.blue);
    const gfx::Surface inked = gfx::copy_region(outlines, {0, 0, outlines.w, outlines.h});
    SDL_SetSurfaceColorMod(&outlines, UINT8_MAX, UINT8_MAX, UINT8_MAX);
    return gfx::create_texture(renderer, *inked);
}

}  // namespace

void copy_tinted(SDL_Renderer& renderer, SDL_Texture& texture, const SDL_Rect* from,
                 const SDL_Rect& to, Color tint) {
    SDL_SetTextureColorMod(&texture, tint.red, tint.green, tint.blue);
    SDL_SetTextureAlphaMod(&texture, tint.alpha);
    SDL_RenderCopy(&renderer, &texture, from, &to);
}

Canvas::Canvas(SDL_Renderer& renderer, const AssetRoots& roots)
    : renderer_(&renderer), files_(roots.files), sprites_(load_sprites(roots)) {
    for (const std::string_view name : kFontNames) {
        Font loaded = load_font(roots, name);
        gfx::Texture faces = gfx::create_texture(renderer, *loaded.faces);
        gfx::Texture outlines = create_ink_texture(renderer, *loaded.outlines);
        fonts_.push_back({std::move(loaded), std::move(faces), std::move(outlines)});
    }
}

Box Canvas::sprite_bounds(const Pose& pose, Vec2 at) const {
    const Sprite* const sprite = sprites_.find_or_placeholder(pose);
    if (!sprite) return {at, at};
    const int left = pose.flipped ? sprite->first.w - sprite->anchor.x : sprite->anchor.x;
    const Vec2 corner =
        snapped(at) - Vec2{static_cast<float>(left), static_cast<float>(sprite->anchor.y)};
    return {corner, corner + Vec2{static_cast<float>(sprite->first.w),
                                  static_cast<float>(sprite->first.h)}};
}

Color Canvas::faded(Color color) const {
    color.alpha = to_byte(static_cast<float>(color.alpha) * opacity_);
    return color;
}

void Canvas::draw(const Pose& pose, Vec2 at) const {
    const SpriteFrame* const sprite_frame = find_frame(pose);
    if (!sprite_frame) return;
    if (opacity_ == 1.0f) {
        draw_sprite_frame(*renderer_, *sprite_frame, at, pose);
        return;
    }
    Pose faint = pose;
    faint.tint = faded(pose.tint);
    draw_sprite_frame(*renderer_, *sprite_frame, at, faint);
}

void Canvas::draw_clipped(const Pose& pose, Vec2 at, const Box& clip) const {
    const SDL_Rect rect = rect_of(clip);
    SDL_RenderSetClipRect(renderer_, &rect);
    draw(pose, at);
    SDL_RenderSetClipRect(renderer_, nullptr);
}

void Canvas::draw_centred(const Pose& pose, Vec2 centre) const {
    draw(pose, centre - centre_of(sprite_bounds(pose, {})));
}

void Canvas::draw_nine_slice(std::string_view sprite, const Box& box, Color tint) const {
    const Sprite* const found = sprites_.find_or_placeholder(sprite);
    if (!found) return;
    if (draw_log_) draw_log_->push_back({.box = box, .frame = std::string(sprite)});
    const SDL_Rect area = rect_of(box);
    gfx::Texture& texture = nine_slice_textures_[found];
    if (!texture)
        texture = gfx::create_texture(
            *renderer_, *gfx::copy_region(*sprites_.sheets[found->sheet], found->first));

    const std::vector<SliceSpan> columns =
        nine_slice_spans(found->first.w, area.x, area.w, kFrameWidth);
    for (const SliceSpan row : nine_slice_spans(found->first.h, area.y, area.h, kFrameHeight)) {
        for (const SliceSpan column : columns) {
            const SDL_Rect from{column.from, row.from, column.length, row.length};
            copy_tinted(*renderer_, *texture, &from, {column.to, row.to, column.length, row.length},
                        faded(tint));
        }
    }
}

void Canvas::set_color(Color color) const {
    color = faded(color);
    SDL_SetRenderDrawBlendMode(
        renderer_, color.alpha == Color{}.alpha ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer_, color.red, color.green, color.blue, color.alpha);
}

void Canvas::fill(const Box& box, Color color) const {
    const SDL_Rect rect = rect_of(box);
    if (rect.w <= 0 || rect.h <= 0) return;
    set_color(color);
    SDL_RenderFillRect(renderer_, &rect);
}

void Canvas::fill(const Outline& outline, Vec2 offset, Color color, const Box& within) const {
    const Box box = translated(bounds_of(outline.points), offset);
    const int end = pixel(std::min(box.max.y, within.max.y));
    for (int row = pixel(std::max(box.min.y, within.min.y)); row < end; ++row) {
        const auto top = static_cast<float>(row);
        const std::vector<float> crossings = crossings_at(outline, top + 0.5f - offset.y);
        for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
            fill({{crossings[i] + offset.x, top}, {crossings[i + 1] + offset.x, top + 1}}, color);
        }
    }
}

void Canvas::line(Vec2 from, Vec2 to, Color color) const {
    set_color(color);
    SDL_RenderDrawLine(renderer_, pixel(from.x), pixel(from.y), pixel(to.x), pixel(to.y));
}

float Canvas::text_width(std::string_view text, FontFace face) const {
    return static_cast<float>(font(face).text_width(text));
}

float Canvas::draw_text(std::string_view text, Vec2 at, const TextStyle& style) const {
    const LoadedFont& loaded = fonts_[static_cast<std::size_t>(style.face)];
    const Font& metrics = loaded.font;
    const int scale = style.scale;
    const int width = metrics.text_width(text) * scale;
    const int left = pixel(at.x) - width * static_cast<int>(style.align) / 2;
    const int top = pixel(at.y) - metrics.cap_top * scale;
    const std::u32string characters = decode_utf8(text);
    if (draw_log_ && !text.empty()) {
        const Vec2 corner{static_cast<float>(left), static_cast<float>(pixel(at.y))};
        const Vec2 size{static_cast<float>(width), static_cast<float>(metrics.cap_height * scale)};
        draw_log_->push_back({{corner, corner + size}, std::string(text)});
    }

    // `select_rect` returns the rectangle to copy for a glyph, and its offset from the glyph's
    // corner.
    const auto draw_glyphs = [&](SDL_Texture& texture, Color color, const auto& select_rect) {
        int x = left;
        for (const char32_t character : characters) {
            const Font::GlyphRects& glyph = metrics.glyph(character);
            const auto [from, shift] = select_rect(glyph);
            copy_tinted(
                *renderer_, texture, &from,
                {x + shift.x * scale, top + shift.y * scale, from.w * scale, from.h * scale},
                faded({color.red, color.green, color.blue, style.color.alpha}));
            x += (glyph.face.w + 1) * scale;
        }
    };
    using GlyphCopy = std::pair<SDL_Rect, SDL_Point>;
    if (style.outlined) {
        draw_glyphs(*loaded.outlines, {}, [](const Font::GlyphRects& glyph) {
            return GlyphCopy{glyph.outline, {-1, -1}};
        });
    }
    draw_glyphs(*loaded.faces, style.color, [](const Font::GlyphRects& glyph) {
        return GlyphCopy{glyph.face, {}};
    });
    if (style.lower_color) {
        const int upper_rows = metrics.cap_top + (metrics.cap_height + 1) / 2;
        draw_glyphs(*loaded.faces, *style.lower_color, [upper_rows](const Font::GlyphRects& glyph) {
            const SDL_Rect& face = glyph.face;
            return GlyphCopy{{face.x, face.y + upper_rows, face.w, face.h - upper_rows},
                             {0, upper_rows}};
        });
    }
    return static_cast<float>(width);
}

}  // namespace gg::render
