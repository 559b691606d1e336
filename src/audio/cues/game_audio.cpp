#include "audio/cues/game_audio.hpp"

#include <functional>

#include "audio/cues/cues.hpp"
#include "sim/world/night.hpp"

namespace gg::audio {
namespace {

// In pixels from the listener. The edge of the screen lies between these two distances.
constexpr float kFullVolumeDistance = 150.0f;
constexpr float kSilentDistance = 420.0f;

PlayParams play_params_for(const Cue& cue, Vec2 listener) {
    if (!cue.position) return {.step = cue.step};
    const float attenuation = (distance(*cue.position, listener) - kFullVolumeDistance) /
                              (kSilentDistance - kFullVolumeDistance);
    return {.pan = std::clamp((cue.position->x - listener.x) / kSilentDistance, -1.0f, 1.0f),
            .gain = std::clamp(1.0f - attenuation, 0.0f, 1.0f),
            .step = cue.step};
}

float music_intensity(const Scene& scene, const Rules& rules, Vec2 listener) {
    constexpr float kBaseIntensity = 0.15f;
    constexpr float kPerEnemy = 0.07f;
    constexpr float kPerDanger = 0.03f;
    float intensity = kBaseIntensity + kPerDanger * danger(scene, rules.tuning);
    for (const Enemy& enemy : scene.enemies) {
        if (!enemy.is_unaware() && within(enemy.position, listener, 2 * kFullVolumeDistance))
            intensity += kPerEnemy;
    }
    return living_boss(scene, rules) ? 1.0f : std::min(intensity, 1.0f);
}

// Some of a player's sounds have no position, but players on different machines may be far apart.
bool is_in_earshot(const Player& player, const Scene& scene, Vec2 listener) {
    return within(player.position, listener, 2 * kFullVolumeDistance) ||
           std::all_of(scene.players.begin(), scene.players.end(),
                       [](const Player& each) { return each.machine == kHostMachine; });
}

// The scale starts again after a pause.
int next_scale_step(int step, std::int32_t gap_ticks) {
    constexpr std::int32_t kScaleResetTicks = 40;
    return gap_ticks > kScaleResetTicks ? 0 : step + 1;
}

bool is_distant_hurt(const Event& event, const Scene& scene, Vec2 listener) {
    const auto* const hurt = std::get_if<PlayerHurt>(&event);
    return hurt && hurt->player < std::ssize(scene.players) &&
           !is_in_earshot(scene.players[hurt->player], scene, listener);
}

}  // namespace

void GameAudio::play_events(const Events& events, const Scene& scene, const LevelContext& context,
                            Vec2 listener) {
    constexpr std::int32_t kTicksPerStep = 3;

    for (const Event& event : events) {
        if (is_distant_hurt(event, scene, listener)) continue;
        const SoundSource source = find_sound_source(event, scene, context.level);
        for (const Cue& cue : cues_for(event, context.rules, source)) {
            PlayParams params = play_params_for(cue, listener);
            if (params.gain == 0.0f) continue;
            const SoundName* const sound = std::find_if(
                cue.sounds.begin(), cue.sounds.end(),
                [&](const SoundName& name) { return mixer_->has(name.join_into(sound_id_)); });
            if (sound == cue.sounds.end()) continue;

            if (cue.rises_in_pitch) {
                const std::int32_t gap = std::abs(scene.tick - last_scale_tick_);
                if (gap >= kTicksPerStep) {
                    scale_step_ = next_scale_step(scale_step_, gap);
                    last_scale_tick_ = scene.tick;
                }
                params.step = scale_step_;
            }
            mixer_->play(sound->join_into(sound_id_), params);
            if (cue.ducks_music) mixer_->duck_music();
        }
    }
}

void GameAudio::update(const Scene& scene, const Rules& rules, Vec2 listener, bool running) {
    const auto any_player = [&](auto predicate) {
        const auto is_heard = [&](const Player& player) {
            return std::invoke(predicate, player) && is_in_earshot(player, scene, listener);
        };
        return running && std::any_of(scene.players.begin(), scene.players.end(), is_heard);
    };
    mixer_->set_loop("lodestone.hum", any_player(&Player::recalling));
    mixer_->set_loop("jetpack.burn", any_player(&Player::flying));
    mixer_->set_intensity(running && scene.outcome == Outcome::Playing
                              ? music_intensity(scene, rules, listener)
                              : 0.0f);
}

}  // namespace gg::audio
