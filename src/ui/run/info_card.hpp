#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ui/ui_context.hpp"

// A card that describes an offer which needs more than a prompt: a title, some rows with icons, and
// what the interact button will do.
namespace gg::ui {

struct CardRow {
    std::optional<render::Pose> icon{};
    std::string text{};
    std::optional<Color> color{};  // unset for the card's plain text
    std::string detail{};          // fainter, and below the text
};

struct InfoCard {
    std::string title{};
    std::string subtitle{};
    std::vector<CardRow> rows{};
    std::string action{};
    bool is_paper = false;  // it is printed like a newspaper cutting
};

// Draws the card beside `subject`, on the side where it covers least of that, the HUD and the
// players. Returns its box.
Box draw_card(const Canvas& canvas, const UiContext& ctx, const InfoCard& card, const Box& subject,
              DeviceKind device);

// Returns a strip across the frame, above or below `subject`, in which the cards fit side by side.
std::optional<Box> place_card_strip(const Canvas& canvas, const UiContext& ctx,
                                    std::span<const InfoCard> cards, const Box& subject);
// Only the selected card shows its action.
void draw_card_strip(const Canvas& canvas, const UiContext& ctx, std::span<const InfoCard> cards,
                     std::size_t selected, const Box& strip, DeviceKind device);

}  // namespace gg::ui
