#include "render/draw_list.hpp"
#include "render/palette.hpp"

namespace gg::render {

void add_particles(DrawList& list, const RenderState& state) {
    constexpr float kFadeTicks = 16.0f;
    constexpr float kDebrisShadow = 6.0f;
    const Box area = state.visible_area();

    for (const Particle& particle : state.vfx.particles) {
        if (!in_view(area, particle.position)) continue;
        SpriteInstance instance{
            .pose = particle.pose,
            .ground = particle.position - particle.velocity * (1.0f - state.interpolation),
            .offset = {0.0f, -particle.z},
            .unlit = false};
        if (particle.debris_of)
            instance.pose.sprite = state.rules().enemies[*particle.debris_of].look + ".parts";
        if (auto* const time = std::get_if<AtTime>(&instance.pose.frame)) {
            time->ms = state.ms_since(particle.age_ticks);
        }
        if (particle.has_gravity || particle.layer == DrawLayer::Ground) {
            const auto ticks_left = static_cast<float>(particle.life_ticks - particle.age_ticks);
            instance.pose.tint = with_opacity(instance.pose.tint, ticks_left / kFadeTicks);
        }
        if (particle.has_gravity && particle.z > 0.0f) {
            list.shadows.push_back(
                {instance.ground, shadow_width(kDebrisShadow, particle.z, state.tuning())});
        }
        const std::array layers{&list.ground, &list.y_sorted, &list.overlay};
        layers[static_cast<std::size_t>(particle.layer)]->push_back(std::move(instance));
    }
    for (const LightFlash& flash : state.vfx.flashes) {
        const float elapsed = fraction(flash.age_ticks, flash.life_ticks + 1);
        list.glows.push_back({flash.position, flash.radius, flash.color,
                              (1.0f - elapsed) * state.vfx.comfort.flashes});
    }
}

void add_pulses(DrawList& list, const RenderState& state) {
    for (const Pulse& pulse : state.vfx.pulses) {
        if (pulse.age_ticks < 0) continue;
        const float age =
            std::max(0.0f, static_cast<float>(pulse.age_ticks) + state.interpolation - 1);
        const float left = 1.0f - fraction(age, pulse.life_ticks + 1);
        const float radius = lerp(pulse.to_radius, pulse.from_radius, left * left);
        list.overlay_shapes.push_back(
            {arc_band(pulse.position, radius, std::max(1.0f, pulse.thickness * left),
                      pulse.direction, pulse.arc_degrees),
             with_opacity(pulse.color, 2 * left)});
    }
}

}  // namespace gg::render
