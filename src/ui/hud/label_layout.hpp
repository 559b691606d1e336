#pragma once

#include <optional>
#include <span>
#include <vector>

#include "ui/ui_context.hpp"

// Finds free space in the frame for text labels.
namespace gg::ui {

// Returns the boxes where players, enemies, characters, switches, enemy projectiles and blades are
// drawn.
std::vector<Box> boxes_to_keep_clear(const UiContext& ctx);

bool overlaps_any(const Box& box, std::span<const Box> others);

// Moves `box` up or down, toward the middle of the frame, until it overlaps none of `areas`.
Box moved_clear_of(Box box, std::span<const Box> areas);

// Finds a box of `size` next to `subject` that is inside the frame and overlaps none of `occupied`.
// It tries above first, then below, then beside.
std::optional<Box> find_free_space(Vec2 size, const Box& subject, std::span<const Box> occupied);

struct Label {
    std::string text;
    Box box;
};

// Lays out labels for the loot nearest to the players, as many as fit, and adds each to `occupied`.
// Gold and bones are not labelled.
std::vector<Label> lay_out_loot_labels(const Canvas& canvas, const UiContext& ctx,
                                       std::vector<Box>& occupied);

}  // namespace gg::ui
