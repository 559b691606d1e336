#include "ui/characters/portrait.hpp"

#include "render/characters/character_poses.hpp"

namespace gg::ui {

render::Pose portrait_pose(const Character& character, PlayerIndex player, std::string_view action,
                           float ms) {
    return render::character_pose(character, player, action, {0.0f, 1.0f}, render::AtTime{ms});
}

void draw_portrait(const Canvas& canvas, const Character& character, PlayerIndex player,
                   std::string_view action, float ms, Vec2 foot) {
    const Vec2 orbit = render::orbit_offset(ms);
    const auto draw_tool = [&] {
        if (!render::floats(character.tool)) return;
        canvas.draw_centred(render::tool_icon(character.tool),
                            foot + orbit - Vec2{0.0f, render::kOrbitHeight});
    };
    draw_menu_shadow(canvas, foot);
    if (orbit.y < 0.0f) draw_tool();
    canvas.draw(portrait_pose(character, player, action, ms), foot);
    if (orbit.y >= 0.0f) draw_tool();
}

void draw_silhouette(const Canvas& canvas, const Character& character, PlayerIndex player,
                     Vec2 foot, Color color) {
    // The side view has the most telling shape.
    render::Pose shape = render::character_pose(character, player, "idle", {1.0f, 0.0f}, {});
    shape.silhouette = true;
    shape.tint = color;
    canvas.draw(shape, foot);
}

void draw_menu_shadow(const Canvas& canvas, Vec2 foot) {
    canvas.fill(box_around(foot, {7.0f, 1.0f}), render::with_opacity(render::kInk, 0.5f));
}

}  // namespace gg::ui
