#include "view/palette.hpp"
#include "view/picture.hpp"

namespace gg::view {

void add_particles(Picture& picture, const Moment& moment) {
    constexpr float kFadeTicks = 16.0f;
    constexpr float kDebrisShadow = 6.0f;
    const Box area = moment.area();

    for (const Particle& particle : moment.decor.particles) {
        if (!in_view(area, particle.position)) continue;
        Figure figure{.pose = particle.pose,
                      .ground = particle.position - particle.velocity * (1.0f - moment.between),
                      .offset = {0.0f, -particle.z},
                      .bright = false};
        if (auto* const time = std::get_if<AtTime>(&figure.pose.frame)) {
            time->ms = moment.ms_after(particle.age_ticks);
        }
        if (particle.falls || particle.plane == Plane::Ground) {
            const auto ticks_left = static_cast<float>(particle.life_ticks - particle.age_ticks);
            figure.pose.tint = with_opacity(figure.pose.tint, ticks_left / kFadeTicks);
        }
        if (particle.falls && particle.z > 0.0f) {
            picture.shadows.push_back(
                {figure.ground, shadow_width(kDebrisShadow, particle.z, moment.tuning())});
        }
        const std::array layers{&picture.ground, &picture.standing, &picture.over};
        layers[static_cast<std::size_t>(particle.plane)]->push_back(std::move(figure));
    }
    for (const Flash& flash : moment.decor.flashes) {
        const float elapsed = fraction(flash.age_ticks, flash.life_ticks + 1);
        picture.glows.push_back({flash.position, flash.radius, flash.color,
                                 (1.0f - elapsed) * moment.decor.comfort.flashes});
    }
}

}  // namespace gg::view
