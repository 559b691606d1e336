// <leap>: the enemy jumps over everything to a marked place, and an explosion meets it there.
#include "content/rules/read_attributes.hpp"
#include "sim/attacks/attack_behaviour.hpp"
#include "sim/bosses/gorging.hpp"
#include "sim/combat/explosions.hpp"
#include "sim/world/ground.hpp"

namespace gg {
namespace {

struct Leap final : AttackBehaviour {
    Burst burst{};
    float height = 0.0f;
    bool for_gold = false;  // it prefers a heap of gold to its target, and gorges where it lands

    void add_threats(const AttackForecast& forecast, std::vector<Threat>& threats) const override {
        if (!forecast.enemy.landing) return;
        threats.push_back(
            blast_threat(*forecast.enemy.landing, burst.radius,
                         forecast.begins + static_cast<float>(forecast.attack.ticks)));
    }

    Telegraph telegraph(const Attack& /*attack*/) const override {
        return LeapTelegraph{burst.radius, height};
    }

    bool locks_facing() const override { return true; }
    bool seeks_gold() const override { return for_gold; }

    // The place is fixed for the second half of the warning, like any other aim.
    void aim(const ActiveAttack& active) const override {
        Enemy& enemy = active.enemy;
        if (!enemy.landing && enemy.state_ticks * 2 >= active.attack.warn_ticks) {
            const std::optional<Vec2> bait =
                for_gold ? find_bait(enemy, active.scene, active.context) : std::nullopt;
            enemy.landing =
                nearest_standing_point(active.context, bait.value_or(active.target->position));
        }
        if (enemy.landing) enemy.facing = normalized(*enemy.landing - enemy.position, enemy.facing);
    }

    void update(const ActiveAttack& active) const override {
        Enemy& enemy = active.enemy;
        const std::int32_t ticks_left = active.attack.ticks - enemy.state_ticks;
        if (!enemy.landing) return;
        if (ticks_left > 0) {
            enemy.velocity = (*enemy.landing - enemy.position) / static_cast<float>(ticks_left);
            return;
        }
        // A door may have shut on the place since it was chosen.
        enemy.position = nearest_standing_point(active.context, *enemy.landing);
        active.context.index.invalidate(IndexLayer::Enemies);
        explode(active.scene, active.context, *enemy.landing, burst, std::nullopt, enemy.kind,
                active.events);
    }

    void finish(const ActiveAttack& active) const override {
        if (for_gold) begin_gorging(active.enemy, active.context.rules.enemies[active.enemy.kind]);
    }
};

}  // namespace

BehaviourPtr read_leap(const xml::Element& attack, const Rules& /*rules*/) {
    const std::optional<xml::Element> element = attack.child("leap");
    if (!element) return nullptr;
    auto leap = std::make_shared<Leap>();
    leap->burst = read_burst(*element, BurstStyle::Earth);
    leap->height = read_length(*element, "height");
    leap->for_gold = element->as_bool("for_gold", false);
    return leap;
}

}  // namespace gg
