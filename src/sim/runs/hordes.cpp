#include "sim/runs/hordes.hpp"

#include "sim/enemies/spawners.hpp"
#include "sim/runs/stalls.hpp"
#include "sim/world/ground.hpp"

namespace gg {
namespace {

// How many have been due by a tick. So a wave has no state of its own.
std::int64_t due_by(const Wave& wave, std::int32_t tick) {
    const double minutes = std::max(0, tick - wave.from_ticks) / double{kTicksPerMinute};
    return static_cast<std::int64_t>(minutes * (wave.per_minute + wave.growth * minutes / 2));
}

// Each living player is as likely as any other. It then turns round that player until it finds
// room, so that a corner is no shelter.
std::optional<Vec2> roll_rising_place(Scene& scene, const Stage& stage, float away) {
    constexpr int kTries = 16;
    std::array<Vec2, kMostPlayers> living{};
    std::int32_t count = 0;
    for (const Player& player : scene.players) {
        if (player.alive()) living[count++] = player.position;
    }
    if (count == 0) return std::nullopt;

    const Vec2 centre = living[roll_whole(scene.random, 0, count - 1)];
    const float degrees = roll_degrees(scene.random);
    for (int tried = 0; tried < kTries; ++tried) {
        const Vec2 place =
            centre + heading(degrees + kGoldenAngle * static_cast<float>(tried)) * away;
        const bool on_map = contains(stage.level.bounds, place);
        if (on_map && can_be_reached(scene, stage, place)) return place;
    }
    return std::nullopt;
}

void raise_horde(Scene& scene, const Stage& stage, const Horde& horde, Events& events) {
    for (const Wave& wave : horde.waves) {
        std::int64_t due = due_by(wave, scene.tick) - due_by(wave, scene.tick - 1);
        due = std::min(due, horde.most - static_cast<std::int64_t>(scene.enemies.size()));
        for (; due > 0; --due) {
            if (const std::optional<Vec2> place = roll_rising_place(scene, stage, horde.distance))
                raise_enemy(scene, stage, wave.kind, *place, events);
        }
    }
}

// Numbers alone would never end it, since the more she kills, the more healing falls.
void strengthen_horde(Terms& terms, const Endless& endless) {
    for (float* const factor : {&terms.enemy_hp, &terms.enemy_damage})
        *factor = std::min(*factor * endless.stronger_by, kLargestNumber);
}

}  // namespace

void run_mode(Game& game, const Stage& stage, Events& events) {
    Scene& scene = game.scene;
    const Modes& modes = stage.rules.modes;
    if (scene.outcome != Outcome::Playing) return;
    if (game.mode == Mode::Arena && scene.tick == 1)
        events.emplace_back(RoundBegan{game.run.stop + 1});
    if (game.mode == Mode::Arena) raise_horde(scene, stage, modes.arena.horde, events);
    if (game.mode != Mode::Endless) return;

    raise_horde(scene, stage, modes.endless.horde, events);
    if (scene.tick % modes.endless.relic_ticks != 0) return;
    stock_stalls(scene, stage.rules, Offering::Relic, wave_number(scene, stage.rules));
    if (horde_grows_stronger(scene, stage.rules)) strengthen_horde(scene.terms, modes.endless);
    events.emplace_back(WaveBegan{wave_number(scene, stage.rules)});
}

std::int32_t wave_number(const Scene& scene, const Rules& rules) {
    return 1 + scene.ended_at.value_or(scene.tick) / rules.modes.endless.relic_ticks;
}

bool horde_grows_stronger(const Scene& scene, const Rules& rules) {
    const Endless& endless = rules.modes.endless;
    return endless.stronger_by > 1.0f && wave_number(scene, rules) >= endless.stronger_from_wave;
}

std::int32_t countdown_left(const Scene& scene, const Rules& rules) {
    return scene.terms.rivalry ? std::max(0, rules.modes.arena.countdown_ticks - scene.tick) : 0;
}

}  // namespace gg
