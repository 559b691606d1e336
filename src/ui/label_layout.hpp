#pragma once

#include <optional>
#include <span>
#include <vector>

#include "ui/shown.hpp"

// Finding room in the frame for words.
namespace gg::ui {

// Where players, enemies, their shots and blades are drawn.
std::vector<Box> boxes_to_keep_clear(const Shown& shown);

bool overlaps_any(const Box& box, std::span<const Box> others);

// A box of `size` next to `subject` that is in the frame and touches none of `taken`: above it
// if that is free, or else below or beside.
std::optional<Box> find_room(Vec2 size, const Box& subject, std::span<const Box> taken);

struct Label {
    std::string text;
    Box box;
};

// For the stacks lying nearest to the players, as many as there is room for. Gold and bones need
// none. Each is added to `taken`.
std::vector<Label> lay_out_loot_labels(const Canvas& canvas, const Shown& shown,
                                       std::vector<Box>& taken);

}  // namespace gg::ui
