#pragma once

#include "ui/shown.hpp"

// Important sounds as words, each with an arrow toward where it came from.
namespace gg::ui {

struct Caption {
    std::string text_id{};
    std::optional<Vec2> position{};  // on the map; none for a sound that is heard everywhere
    float age_seconds = 0.0f;
};

using Captions = std::vector<Caption>;

// Of `sounds`, the first that has a string caption.SOUND is captioned. One that shows already
// is renewed, and one too far from `ear` to be heard is left out.
void add_caption(Captions& captions, std::span<const std::string> sounds,
                 std::optional<Vec2> position, Vec2 ear, const Strings& strings);
void age_captions(Captions& captions, float seconds);
void draw_captions(const Canvas& canvas, const Shown& shown, const Captions& captions);

}  // namespace gg::ui
