#include "sim/world/night.hpp"

#include "sim/combat/damage.hpp"

namespace gg {
namespace {

bool stands_in_exit(const Scene& scene, const Player& player, const Tuning& tuning) {
    return std::any_of(scene.exits.begin(), scene.exits.end(), [&](const Exit& exit) {
        return contains(grown(exit.area, tuning.player.radius), player.position);
    });
}

Outcome outcome_now(const Scene& scene, const Stage& stage) {
    bool any_alive = false;
    for (const Player& player : scene.players) {
        if (!player.alive()) continue;
        any_alive = true;
        if (scene.gate_opened_at && stands_in_exit(scene, player, stage.rules.tuning)) {
            return Outcome::Won;
        }
    }
    return any_alive && ticks_to_dawn(scene, stage.level) != 0 ? Outcome::Playing : Outcome::Lost;
}

}  // namespace

float danger(const Scene& scene, const Tuning& tuning) {
    const float minutes = static_cast<float>(scene.tick) / (60.0f * kTicksPerSecond);
    return minutes * tuning.night.danger_per_minute +
           static_cast<float>(scene.chests_opened) * tuning.night.danger_per_chest;
}

std::int64_t gold_carried(const Scene& scene) {
    std::int64_t gold = 0;
    for (const Player& player : scene.players) gold += player.coins;
    return gold;
}

std::optional<std::int32_t> ticks_to_dawn(const Scene& scene, const Level& level) {
    if (level.dawn_ticks == 0) return std::nullopt;
    return std::max(0, level.dawn_ticks - scene.ended_at.value_or(scene.tick));
}

void judge_night(Scene& scene, const Stage& stage, Events& events) {
    if (scene.outcome != Outcome::Playing) return;

    // The gate stays open, so that staking a coin on the way out cannot slam it.
    if (!scene.gate_opened_at && !scene.exits.empty() && gold_carried(scene) >= stage.level.quota) {
        scene.gate_opened_at = scene.tick;
        events.emplace_back(GateOpened{scene.exits.front().position});
    }

    const std::int32_t warning_seconds = stage.rules.tuning.night.warning_seconds;
    if (ticks_to_dawn(scene, stage.level) == warning_seconds * kTicksPerSecond) {
        events.emplace_back(DawnNeared{warning_seconds});
    }

    scene.outcome = outcome_now(scene, stage);
    if (scene.outcome == Outcome::Playing) return;
    scene.ended_at = scene.tick;
    for (Player& player : scene.players) interrupt(player);
    events.emplace_back(NightEnded{scene.outcome == Outcome::Won});
}

}  // namespace gg
