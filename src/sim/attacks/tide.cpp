// <tide>: a current pushes loot and players along one axis. The loot damages every enemy that it
// passes through.
#include "content/rules/read_attributes.hpp"
#include "sim/attacks/attack_behaviour.hpp"
#include "sim/attacks/loot_sweep.hpp"
#include "sim/combat/damage.hpp"
#include "sim/loot/volley_flight.hpp"

namespace gg {
namespace {

Vec2 nearest_axis(Vec2 direction) {
    if (std::abs(direction.x) >= std::abs(direction.y))
        return {std::copysign(1.0f, direction.x), 0.0f};
    return {0.0f, std::copysign(1.0f, direction.y)};
}

struct Tide final : AttackBehaviour {
    float speed = 0.0f;       // toward the target; if negative, back toward the enemy
    float drag = 0.0f;        // the speed at which players are pushed
    bool emits_event = true;  // false beside a vacuum, because an attack emits only one SweepBegan

    // A tide moves players, but does not hurt them.
    void add_threats(const AttackForecast& /*forecast*/,
                     std::vector<Threat>& /*threats*/) const override {}
    Telegraph telegraph(const Attack& /*attack*/) const override { return CurrentTelegraph{speed}; }

    void aim(const ActiveAttack& active) const override {
        active.enemy.facing = nearest_axis(active.enemy.facing);
    }
    bool locks_facing() const override { return true; }

    void start(const ActiveAttack& active) const override {
        if (emits_event)
            active.events.emplace_back(SweepBegan{active.enemy.id, false, active.enemy.position});
    }

    bool moves_loot() const override { return true; }

    void move_loot(const LootSweep& sweep) const override {
        constexpr float kBobHeight = 3.0f;
        const LevelContext& context = sweep.context;
        const Tuning& tuning = context.rules.tuning;
        const Vec2 flow = sweep.enemy.facing * speed;
        for (Player& player : sweep.scene.players) {
            if (player.alive() && !player.flying())
                apply_flow(player.knock, normalized(flow) * drag, tuning);
        }
        for_each_loot(sweep.scene, [&](Loot& loot) {
            if (!sweep.try_grab(loot)) return;
            const Vec2 to = context.terrain.walls.slide(loot.position, flow, tuning.flight.radius);
            loot.trip.origin = loot.position;
            loot.velocity = to - loot.position;
            if (loot.velocity != Vec2{})
                hit_along_path(sweep.scene, context, loot, to, 1.0f, sweep.events);
            loot.position = to;
            loot.z = kBobHeight;
        });
    }
};

}  // namespace

BehaviourPtr read_tide(const xml::Element& attack, const Rules& /*rules*/) {
    const std::optional<xml::Element> element = attack.child("tide");
    if (!element) return nullptr;
    auto tide = std::make_shared<Tide>();
    tide->speed = element->require("speed").as_float(-kSpeedLimit, kSpeedLimit);
    tide->drag = read_speed(*element, "drag");
    tide->emits_event = !attack.child("vacuum");
    return tide;
}

}  // namespace gg
