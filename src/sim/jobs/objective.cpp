#include "sim/jobs/objective.hpp"

namespace gg {
namespace {

std::optional<Vec2> key_position(const Scene& scene, const KeyObjective& objective, Vec2 from) {
    const Pool<Loot>& dropped = scene.loot[objective.key.index];
    if (dropped.size() > 0) return (*dropped.begin()).position;
    std::optional<Vec2> nearest;
    for (const Enemy& enemy : scene.enemies) {
        if (enemy.kind != objective.carrier) continue;
        if (!nearest || length_squared(enemy.position - from) < length_squared(*nearest - from))
            nearest = enemy.position;
    }
    return nearest;
}

}  // namespace

bool is_objective_met(const Scene& scene, const Rules& rules) {
    if (const auto* const key = active_objective<KeyObjective>(scene, rules)) {
        const Tally& tally = scene.tallies[key->key.index];
        return tally.used_up > 0 || tally.made == 0;
    }
    return !scene.job || !scene.job->coffin || scene.job->coffin->delivered ||
           !active_objective<CoffinObjective>(scene, rules);
}

std::optional<Vec2> objective_position(const Scene& scene, const Rules& rules, Vec2 from) {
    if (!scene.job || is_objective_met(scene, rules)) return std::nullopt;
    if (const auto* const key = active_objective<KeyObjective>(scene, rules))
        return key_position(scene, *key, from);
    return scene.job->coffin ? std::optional(scene.job->coffin->position) : std::nullopt;
}

}  // namespace gg
