#pragma once

#include "ui/ui_context.hpp"

// Captions for important sounds, each with an arrow toward the sound's source.
namespace gg::ui {

struct Caption {
    std::string text_id{};
    std::optional<Vec2> position{};  // on the map; none for a sound that is heard everywhere
    float age_seconds = 0.0f;
};

using Captions = std::vector<Caption>;

// Adds a caption for the sound, or returns false if it has no caption.SOUND string. A caption that
// is already showing is refreshed. A sound too far from `listener` to be heard is ignored.
bool add_caption(Captions& captions, std::string_view sound, std::optional<Vec2> position,
                 Vec2 listener, const Strings& strings);
void age_captions(Captions& captions, float seconds);
void draw_captions(const Canvas& canvas, const UiContext& ctx, const Captions& captions);

}  // namespace gg::ui
