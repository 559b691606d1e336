#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <utility>

#include "render/font.hpp"
#include "render/palette.hpp"
#include "render/sprite_frame_cache.hpp"
#include "render/sprites.hpp"

namespace gg::render {

enum class FontFace { Small, Bold };
enum class Align { Left, Centre, Right };

struct TextStyle {
    Color color = kBone;
    FontFace face = FontFace::Small;
    Align align = Align::Left;
    std::optional<Color> lower_color{};  // the colour of the lower half of the letters
    bool outlined = true;
    int scale = 1;
};

// Records where a line of text or a nine-slice was drawn, so that tests can check a layout without
// reading pixels.
struct DrawRecord {
    Box box{};  // for text, the bounds of its capitals
    std::string text{};
    std::string frame{};  // the nine-slice's sprite id; empty for text
};

// Draws sprites, shapes and text on the renderer's current target, snapped to whole pixels.
class Canvas {
public:
    // Makes everything that the canvas draws see-through, for as long as it exists.
    class Fade {
    public:
        Fade(const Canvas& canvas, float opacity)
            : canvas_(&canvas),
              before_(std::exchange(canvas.opacity_, canvas.opacity_ * opacity)) {}
        ~Fade() { canvas_->opacity_ = before_; }
        Fade(const Fade&) = delete;
        Fade& operator=(const Fade&) = delete;

    private:
        const Canvas* canvas_;
        float before_;
    };

    // Loads the sprites and fonts under each root. The renderer must outlive the canvas.
    Canvas(SDL_Renderer& renderer, const AssetRoots& roots);
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    SDL_Renderer& renderer() const { return *renderer_; }
    // The file system that the sprites came from, for loading the images of a map.
    const FileSystem& files() const { return *files_; }
    const SpriteSheets& sprites() const { return sprites_; }
    const Font& font(FontFace face) const { return fonts_[static_cast<std::size_t>(face)].font; }

    // Draws the pose with its anchor at `at`. A missing sprite is drawn as a question mark.
    void draw(const Pose& pose, Vec2 at) const;
    void draw_centred(const Pose& pose, Vec2 centre) const;
    // Draws only the part of the pose that is inside `clip`.
    void draw_clipped(const Pose& pose, Vec2 at, const Box& clip) const;
    // Looks up a pose once, for callers that draw it several times. Returns null if there is
    // nothing to draw.
    const SpriteFrame* find_frame(const Pose& pose) const { return frame_cache_.find(pose); }
    // Returns the box that draw() would cover. The box is empty if there is nothing to draw.
    Box sprite_bounds(const Pose& pose, Vec2 at) const;

    // Cuts the sprite into a 3 x 3 grid, keeps the corners, and tiles the rest to fill `box`.
    void draw_nine_slice(std::string_view sprite, const Box& box, Color tint = {}) const;

    void fill(const Box& box, Color color) const;
    // Fills the outline moved by `offset`, clipped to the rows of `within`.
    void fill(const Outline& outline, Vec2 offset, Color color,
              const Box& within = {{}, kFrameSize}) const;
    void line(Vec2 from, Vec2 to, Color color) const;

    // Draws one line of text and returns its width. `at.y` is the top of the capitals.
    float draw_text(std::string_view text, Vec2 at, const TextStyle& style = {}) const;
    float text_width(std::string_view text, FontFace face = FontFace::Small) const;

    // Appends a record of all text and nine-slices drawn from here on to `records`. Null stops it.
    void set_draw_log(std::vector<DrawRecord>* records) { draw_log_ = records; }

private:
    struct LoadedFont {
        Font font;
        gfx::Texture faces;
        gfx::Texture outlines;
    };

    Color faded(Color color) const;
    void set_color(Color color) const;

    SDL_Renderer* renderer_;
    const FileSystem* files_;
    SpriteSheets sprites_;
    mutable SpriteFrameCache frame_cache_{*renderer_, sprites_};
    mutable std::map<const Sprite*, gfx::Texture> nine_slice_textures_;  // filled on first use
    std::vector<LoadedFont> fonts_;
    std::vector<DrawRecord>* draw_log_ = nullptr;
    mutable float opacity_ = 1.0f;
};

// Rounds to the nearest pixel. Halves always round up, so objects that move together stay aligned.
inline int pixel(float coordinate) {
    constexpr float kFarOffScreen = 1e6f;
    return static_cast<int>(
        std::floor(std::clamp(coordinate, -kFarOffScreen, kFarOffScreen) + 0.5f));
}

inline Vec2 snapped(Vec2 point) {
    return {static_cast<float>(pixel(point.x)), static_cast<float>(pixel(point.y))};
}

// Copies part of a texture, multiplied by `tint`.
void copy_tinted(SDL_Renderer& renderer, SDL_Texture& texture, const SDL_Rect* from,
                 const SDL_Rect& to, Color tint);

}  // namespace gg::render
