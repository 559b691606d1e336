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
    std::optional<Color> lower{};  // for the bottom rows of the letters
    bool outlined = true;
    int scale = 1;
};

// Where a line of text or a frame was drawn, so that a layout can be checked without its pixels.
struct Mark {
    Box box{};  // of text, its capitals
    std::string text{};
    std::string frame{};  // or else the sprite of a frame
};

// Draws sprites, shapes and text at whole pixels of whatever the renderer's target is.
class Canvas {
public:
    // Loads the sprites and fonts under each root. The renderer must outlive the canvas.
    Canvas(SDL_Renderer& renderer, std::span<const std::filesystem::path> roots);
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    SDL_Renderer& renderer() const { return *renderer_; }
    const SpriteSheets& sprites() const { return sprites_; }
    const Font& font(Face face) const { return fonts_[static_cast<std::size_t>(face)].font; }

    // With its anchor at `at`. A sprite that does not exist is drawn as a question mark.
    void draw(const Pose& pose, Vec2 at) const;
    void draw_centred(const Pose& pose, Vec2 centre) const;
    // For one who draws a pose more than once. Null if it draws nothing.
    const Cel* cel_of(const Pose& pose) const { return cels_.find(pose); }
    // What draw would cover; no area if it draws nothing.
    Box box_of(const Pose& pose, Vec2 at) const;

    // A sprite cut in three each way: the corners stay, and the rest repeats to fill `box`.
    void draw_frame(std::string_view sprite, const Box& box, Color tint = {}) const;

    void fill(const Box& box, Color color) const;
    // Moved by `offset`, and only the rows that `within` has.
    void fill(const Outline& outline, Vec2 offset, Color color,
              const Box& within = {{}, kFrameSize}) const;
    void line(Vec2 from, Vec2 to, Color color) const;

    // `at.y` is the top of the capitals. Returns the width.
    float write(std::string_view text, Vec2 at, const TextStyle& style = {}) const;
    float width_of(std::string_view text, Face face = Face::Small) const;

    // Until it is given null, adds to `marks` all the text and frames that it draws.
    void trace_into(std::vector<Mark>* marks) { marks_ = marks; }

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
    mutable std::map<const Sprite*, media::Texture> frames_;  // those that draw_frame has used
    std::vector<Typeface> fonts_;
    std::vector<Mark>* marks_ = nullptr;
};

// To the nearest pixel, halves always the same way, so that what moves together stays together.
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
