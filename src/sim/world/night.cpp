#include "sim/world/night.hpp"

#include "sim/bosses/corpses.hpp"
#include "sim/jobs/objective.hpp"
#include "sim/world/exits.hpp"

namespace gg {

Outcome escape_outcome(const Scene& scene, const Rules& rules) {
    for (const Exit& exit : scene.exits) {
        if (exit.to.empty() && find_leaver(scene, exit, rules.tuning)) return Outcome::Won;
    }
    const bool any_alive =
        std::any_of(scene.players.begin(), scene.players.end(), std::mem_fn(&Player::alive));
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
        !living_boss(scene, context.rules) && !is_geyser_pending(scene) &&
        is_objective_met(scene, context.rules)) {
        scene.gate_opened_at = scene.tick;
    }
    update_exits(scene, context.rules.tuning, events);

    const std::int32_t warning_seconds = context.rules.tuning.night.warning_seconds;
    if (ticks_to_dawn(scene) == warning_seconds * kTicksPerSecond) {
        events.emplace_back(DawnNeared{warning_seconds});
    }
}

}  // namespace gg
