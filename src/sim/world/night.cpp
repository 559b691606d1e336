#include "sim/world/night.hpp"

namespace gg {
namespace {

bool stands_in_exit(const Scene& scene, const Player& player, const Tuning& tuning) {
    return std::any_of(scene.exits.begin(), scene.exits.end(), [&](const Exit& exit) {
        return contains(inflated(exit.area, tuning.player.radius), player.position);
    });
}

}  // namespace

Outcome escape_outcome(const Scene& scene, const Rules& rules) {
    bool any_alive = false;
    for (const Player& player : scene.players) {
        if (!player.alive()) continue;
        any_alive = true;
        if (scene.gate_opened_at && stands_in_exit(scene, player, rules.tuning)) {
            return Outcome::Won;
        }
    }
    return any_alive && ticks_to_dawn(scene) != 0 ? Outcome::Playing : Outcome::Lost;
}

float danger(const Scene& scene, const Tuning& tuning) {
    const float minutes = static_cast<float>(scene.tick) / kTicksPerMinute;
    return scene.modifiers.danger + minutes * tuning.night.danger_per_minute +
           static_cast<float>(scene.chests_opened) * tuning.night.danger_per_chest;
}

std::int64_t gold_carried(const Scene& scene) {
    std::int64_t gold = 0;
    for (const Player& player : scene.players) gold += player.coins;
    return gold;
}

std::int64_t gold_gained(const Scene& scene) {
    return scene.gold_at_end.value_or(gold_carried(scene)) - scene.gold_at_start;
}

std::optional<std::int32_t> ticks_to_dawn(const Scene& scene) {
    if (scene.modifiers.dawn_ticks == 0) return std::nullopt;
    return std::max(0, scene.modifiers.dawn_ticks - ticks_played(scene));
}

const Enemy* living_boss(const Scene& scene, const Rules& rules) {
    for (const Enemy& enemy : scene.enemies) {
        if (enemy.hp > 0 && rules.enemies[enemy.kind].boss) return &enemy;
    }
    return nullptr;
}

void update_night(Scene& scene, const LevelContext& context, Events& events) {
    // Once open, the gate stays open, so that staking a coin on the way out cannot close it.
    if (!scene.gate_opened_at && !scene.exits.empty() &&
        std::max<std::int64_t>(gold_gained(scene), 0) >= scene.modifiers.quota &&
        !living_boss(scene, context.rules)) {
        scene.gate_opened_at = scene.tick;
        events.emplace_back(GateOpened{scene.exits.front().position});
    }

    const std::int32_t warning_seconds = context.rules.tuning.night.warning_seconds;
    if (ticks_to_dawn(scene) == warning_seconds * kTicksPerSecond) {
        events.emplace_back(DawnNeared{warning_seconds});
    }
}

}  // namespace gg
