// The reach, damage and knock attributes of an <attack>: it hurts one player near the enemy, once.
// With a dash, it hurts along the enemy's path.
#include "content/rules/read_attributes.hpp"
#include "sim/attacks/attack_behaviour.hpp"
#include "sim/combat/damage.hpp"

namespace gg {
namespace {

struct Melee final : AttackBehaviour {
    float reach = 0.0f;
    std::int32_t damage = 0;
    float knock = 0.0f;

    void add_threats(const AttackForecast& forecast, std::vector<Threat>& threats) const override {
        if (damage == 0 || forecast.begins >= forecast.ends) return;
        const Enemy& enemy = forecast.enemy;
        threats.push_back({enemy.position, enemy.facing * forecast.attack.dash_speed, reach,
                           std::max(forecast.begins, 0.0f), forecast.ends});
    }

    Telegraph telegraph(const Attack& attack) const override {
        return LaneTelegraph{attack.dash_speed * static_cast<float>(attack.ticks), reach};
    }

    void update(const ActiveAttack& active) const override {
        if (damage == 0) return;
        Enemy& enemy = active.enemy;
        for (Player& player : active.scene.players) {
            if (enemy.struck || !within(player.position, enemy.position, reach)) continue;
            if (!active.context.terrain.walls.is_line_clear(enemy.position, player.position))
                continue;
            const Damage hit{.cause = Cause::Claw,
                             .damage = damage,
                             .direction = enemy.facing,
                             .knock = knock,
                             .enemy = enemy.kind};
            enemy.struck = apply_damage(active.scene, active.context.rules, &player, hit,
                                        active.events) != DamageResult::None;
        }
    }
};

}  // namespace

BehaviourPtr read_melee(const xml::Element& attack, const Rules& /*rules*/) {
    auto melee = std::make_shared<Melee>();
    melee->reach = read_length(attack, "reach");
    melee->damage = attack.as_int("damage", 0);
    melee->knock = read_speed(attack, "knock");
    // A harmless dash still shows its lane.
    return melee->damage > 0 || attack.find("dash_speed") ? melee : nullptr;
}

}  // namespace gg
