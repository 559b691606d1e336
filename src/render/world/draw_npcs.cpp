#include <cmath>

#include "render/draw_list.hpp"
#include "render/palette.hpp"
#include "sim/wiring/npcs.hpp"

namespace gg::render {
namespace {

// The mouth moves only for the first moments of each page.
Pose npc_pose(const Npc& npc, const RenderState& state) {
    constexpr int kTalkingTicks = 95;
    constexpr float kMsPerPixel = 20.0f;  // keeps neighbours out of phase
    const int age = npc.speech ? state.scene.tick - npc.speech->began_at : kTalkingTicks;
    if (age >= kTalkingTicks)
        return {npc.def.look, AtTime{state.time_ms() + npc.position.x * kMsPerPixel}};
    return {.sprite = npc.def.look + ".talking",
            .frame = AtTime{state.ms_since(age + 1)},
            .fallback = npc.def.look};
}

bool shows_news(const Npc& npc, const RenderState& state) {
    const Scene& scene = state.scene;
    return !npc.speech &&
           std::any_of(scene.players.begin(), scene.players.end(), [&](const Player& player) {
               return player.alive() && has_news(scene, state.rules(), npc, player);
           });
}

}  // namespace

void add_npcs(DrawList& list, const RenderState& state) {
    constexpr float kMarkHeight = 37.0f;
    constexpr float kBobRadiansPerMs = 0.005f;
    const Box visible = state.visible_area();
    for (const Npc& npc : state.scene.npcs) {
        if (!in_view(visible, npc.position)) continue;
        list.y_sorted.push_back(
            {.pose = npc_pose(npc, state), .ground = npc.position, .shows_through = true});
        list.shadows.push_back({npc.position, 22.0f});
        list.glows.push_back({npc.position, 34.0f, kLampLight,
                              0.6f * flicker_factor(state.time_ms(), 0.4f, npc.position)});
        if (!shows_news(npc, state)) continue;
        const float bob = 1.5f * std::sin(state.time_ms() * kBobRadiansPerMs);
        list.overlay.push_back({{"news"}, npc.position, {0.0f, bob - kMarkHeight}});
    }
}

}  // namespace gg::render
