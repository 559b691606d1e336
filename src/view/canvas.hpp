#pragma once

#include <filesystem>
#include <optional>
#include <span>

#include "view/cels.hpp"
#include "view/font.hpp"
#include "view/palette.hpp"
#include "view/sprites.hpp"

namespace gg::view {

enum class Face { Small, Bold };
enum class Align { Left, Centre, Right };

struct TextStyle {
    Color color = kBone;
    Face face = Face::Small;
    Align align = Align::Left;
    std::optional<Color> lower{};  // the colour of the lower half of the letters
    bool outlined = true;
    int scale = 1;
};

// Records where a line of text or a nine-slice was drawn, so that tests can check a layout without
// reading pixels.
struct Mark {
    Box box{};  // for text, the bounds of its capitals
    std::string text{};
    std::string frame{};  // the nine-slice's sprite id; empty for text
};

// Draws sprites, shapes and text on the renderer's current target, snapped to whole pixels.
class Canvas {
public:
    // Loads the sprites and fonts under each root. The renderer must outlive the canvas.
    Canvas(SDL_Renderer& renderer, std::span<const std::filesystem::path> roots);
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    SDL_Renderer& renderer() const { return *renderer_; }
    const SpriteSheets& sprites() const { return sprites_; }
    const Font& font(Face face) const { return fonts_[static_cast<std::size_t>(face)].font; }

    // Draws the pose with its anchor at `at`. A missing sprite is drawn as a question mark.
    void draw(const Pose& pose, Vec2 at) const;
    void draw_centred(const Pose& pose, Vec2 centre) const;
    // Looks up a pose once, for callers that draw it several times. Returns null if there is
    // nothing to draw.
    const Cel* cel_of(const Pose& pose) const { return cels_.find(pose); }
    // Returns the box that draw() would cover. The box is empty if there is nothing to draw.
    Box box_of(const Pose& pose, Vec2 at) const;

    // Cuts the sprite into a 3 x 3 grid, keeps the corners, and tiles the rest to fill `box`.
    void draw_frame(std::string_view sprite, const Box& box, Color tint = {}) const;

    void fill(const Box& box, Color color) const;
    // Fills the outline moved by `offset`, clipped to the rows of `within`.
    void fill(const Outline& outline, Vec2 offset, Color color,
              const Box& within = {{}, kFrameSize}) const;
    void line(Vec2 from, Vec2 to, Color color) const;

    // Draws one line of text and returns its width. `at.y` is the top of the capitals.
    float write(std::string_view text, Vec2 at, const TextStyle& style = {}) const;
    float width_of(std::string_view text, Face face = Face::Small) const;

    // Appends a record of all text and nine-slices drawn from here on to `records`. Null stops it.
    void trace_into(std::vector<Mark>* records) { marks_ = records; }

private:
    struct Typeface {
        Font font;
        media::Texture faces;
        media::Texture outlines;
    };

    void set_color(Color color) const;

    SDL_Renderer* renderer_;
    SpriteSheets sprites_;
    mutable Cels cels_{*renderer_, sprites_};
    mutable std::map<const Sprite*, media::Texture> frames_;  // filled on first use
    std::vector<Typeface> fonts_;
    std::vector<Mark>* marks_ = nullptr;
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

}  // namespace gg::view
