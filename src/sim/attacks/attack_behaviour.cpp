#include "sim/attacks/attack_behaviour.hpp"

#include <algorithm>
#include <functional>

namespace gg {
namespace {

bool any_behaviour(const Attack& attack, bool (AttackBehaviour::*predicate)() const) {
    return std::any_of(attack.behaviours.begin(), attack.behaviours.end(), std::mem_fn(predicate));
}

}  // namespace

AttackBehaviours read_attack_behaviours(const xml::Element& attack, const Rules& rules) {
#define GG_BEHAVIOUR_READER(name) &read_##name,
    AttackBehaviours behaviours;
    for (const auto read : {GG_ATTACK_BEHAVIOURS(GG_BEHAVIOUR_READER)}) {
        if (BehaviourPtr behaviour = read(attack, rules))
            behaviours.push_back(std::move(behaviour));
    }
    return behaviours;
}

bool summons(const Attack& attack) {
    return any_behaviour(attack, &AttackBehaviour::summons);
}

bool moves_loot(const Attack& attack) {
    return any_behaviour(attack, &AttackBehaviour::moves_loot);
}

bool locks_facing(const Attack& attack) {
    return attack.dash_speed > 0.0f || any_behaviour(attack, &AttackBehaviour::locks_facing);
}

bool seeks_gold(const Attack& attack) {
    return any_behaviour(attack, &AttackBehaviour::seeks_gold);
}

std::optional<ProjectileKindId> mark_of(const Attack& attack, const Rules& rules) {
    for (const BehaviourPtr& behaviour : attack.behaviours) {
        const std::optional<ProjectileKindId> projectile = behaviour->projectile();
        if (projectile && rules.projectiles[*projectile].is_mark()) return projectile;
    }
    return std::nullopt;
}

}  // namespace gg
