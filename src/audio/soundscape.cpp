#include "audio/soundscape.hpp"

#include <functional>

#include "audio/cues.hpp"
#include "sim/world/night.hpp"

namespace gg::audio {
namespace {

// A little less and a little more than the frame reaches.
constexpr float kFullWithin = 150.0f;
constexpr float kSilentBeyond = 420.0f;

mixer::Placement placement_of(const Cue& cue, Vec2 ear) {
    if (!cue.position) return {};
    const float faded =
        (distance(*cue.position, ear) - kFullWithin) / (kSilentBeyond - kFullWithin);
    return {.pan = std::clamp((cue.position->x - ear.x) / kSilentBeyond, -1.0f, 1.0f),
            .gain = std::clamp(1.0f - faded, 0.0f, 1.0f)};
}

float intensity_of(const Scene& scene, const Rules& rules, Vec2 ear) {
    constexpr float kQuiet = 0.15f;
    constexpr float kPerEnemy = 0.07f;
    constexpr float kPerDanger = 0.03f;
    float intensity = kQuiet + kPerDanger * danger(scene, rules.tuning);
    for (const Enemy& enemy : scene.enemies) {
        if (enemy.state != EnemyState::Asleep && within(enemy.position, ear, 2 * kFullWithin))
            intensity += kPerEnemy;
    }
    return living_boss(scene, rules) ? 1.0f : std::min(intensity, 1.0f);
}

}  // namespace

void Soundscape::hear(const Events& events, const Scene& scene, const Rules& rules, Vec2 ear) {
    constexpr std::int32_t kClimbGapTicks = 40;
    constexpr std::int32_t kTicksPerStep = 3;

    for (const Event& event : events) {
        for (const Cue& cue : cues_for(event, rules)) {
            mixer::Placement placement = placement_of(cue, ear);
            const auto sound = std::find_if(cue.sounds.begin(), cue.sounds.end(),
                                            [&](const std::string& id) { return mixer_->has(id); });
            if (sound == cue.sounds.end() || placement.gain == 0.0f) continue;

            if (cue.climbs) {
                const std::int32_t gap = std::abs(scene.tick - last_climb_tick_);
                if (gap >= kTicksPerStep) {
                    scale_step_ = gap > kClimbGapTicks ? 0 : scale_step_ + 1;
                    last_climb_tick_ = scene.tick;
                }
                placement.step = scale_step_;
            }
            mixer_->play(*sound, placement);
            if (cue.ducks_music) mixer_->duck_music();
        }
    }
}

void Soundscape::follow(const Scene& scene, const Rules& rules, Vec2 ear, bool running) {
    const auto anyone = [&](auto doing) {
        return running &&
               std::any_of(scene.players.begin(), scene.players.end(), std::mem_fn(doing));
    };
    mixer_->set_loop("lodestone.hum", anyone(&Player::recalling));
    mixer_->set_loop("jetpack.burn", anyone(&Player::flying));
    mixer_->set_intensity(
        running && scene.outcome == Outcome::Playing ? intensity_of(scene, rules, ear) : 0.0f);
}

}  // namespace gg::audio
