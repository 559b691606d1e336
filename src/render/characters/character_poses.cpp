#include "render/characters/character_poses.hpp"

#include <fmt/format.h>

#include "render/draw_list.hpp"

namespace gg::render {

Pose character_pose(const Character& character, PlayerIndex player, std::string_view animation,
                    FrameSelector frame) {
    return {.sprite = fmt::format("{}{}.{}", character.look, player, animation),
            .frame = frame,
            .fallback = fmt::format("{}.{}", character.look, animation),
            .substitute = fmt::format("hero{}.{}", player, animation)};
}

Pose character_pose(const Character& character, PlayerIndex player, std::string_view action,
                    Vec2 direction, FrameSelector frame) {
    const Pose view = facing_pose("", action, direction, frame);
    Pose pose = character_pose(character, player, std::string_view(view.sprite).substr(1), frame);
    pose.flipped = view.flipped;
    return pose;
}

Pose tool_icon(const Tool& tool) {
    return {.sprite = tool.look, .substitute = "shovel"};
}

Pose held_tool_pose(const Tool& tool, Vec2 direction) {
    // A picture with one frame is turned like a gun's, with its tip this far from the pivot.
    constexpr int kGrippedTipPx = 25;
    constexpr int kFloatingTipPx = 6;
    return {.sprite = tool.look + ".held",
            .frame = AtDirection{direction},
            .fallback = tool.look,
            .muzzle_px = floats(tool) ? kFloatingTipPx : kGrippedTipPx,
            .substitute = "shovel.held"};
}

Pose smear_pose(const Tool& tool, int stage, Vec2 direction) {
    return {.sprite = fmt::format("{}.smear{}", tool.look, stage),
            .frame = AtDirection{direction},
            .substitute = fmt::format("smear{}", stage)};
}

Vec2 orbit_offset(float ms) {
    constexpr float kTurnMs = 2600.0f;
    const Vec2 around = unit_vector(360.0f * std::fmod(ms / kTurnMs, 1.0f));
    return {around.x * 19.0f, around.y * 8.0f};
}

}  // namespace gg::render
