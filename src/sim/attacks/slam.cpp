// <slam>: an explosion round the enemy as the attack begins.
#include "content/rules/read_attributes.hpp"
#include "sim/attacks/attack_behaviour.hpp"
#include "sim/combat/explosions.hpp"

namespace gg {
namespace {

struct Slam final : AttackBehaviour {
    Burst burst{};

    void add_threats(const AttackForecast& forecast, std::vector<Threat>& threats) const override {
        if (forecast.is_warning)
            threats.push_back(blast_threat(forecast.enemy.position, burst.radius, forecast.begins));
    }

    Telegraph telegraph(const Attack& /*attack*/) const override {
        return RingTelegraph{burst.radius};
    }

    void start(const ActiveAttack& active) const override {
        explode(active.scene, active.context, active.enemy.position, burst, std::nullopt,
                active.enemy.kind, active.events);
    }
};

}  // namespace

BehaviourPtr read_slam(const xml::Element& attack, const Rules& /*rules*/) {
    const std::optional<xml::Element> element = attack.child("slam");
    if (!element) return nullptr;
    auto slam = std::make_shared<Slam>();
    slam->burst = read_burst(*element, BurstStyle::Earth);
    return slam;
}

}  // namespace gg
