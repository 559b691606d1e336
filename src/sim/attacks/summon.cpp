// <summon>: other enemies rise in a ring round this one.
#include "content/rules/read_attributes.hpp"
#include "sim/attacks/attack_behaviour.hpp"
#include "sim/enemies/spawners.hpp"
#include "sim/entity_caps.hpp"

namespace gg {
namespace {

struct Summon final : AttackBehaviour {
    EnemyKindId kind{};
    std::int32_t count = 1;
    std::int32_t max_alive = 0;  // no more are summoned while this many of the kind exist

    // The summoned enemies are threats only when they attack.
    void add_threats(const AttackForecast& /*forecast*/,
                     std::vector<Threat>& /*threats*/) const override {}
    Telegraph telegraph(const Attack& /*attack*/) const override { return {}; }

    bool summons() const override { return true; }

    void spawn_enemies(Handle<Enemy> summoner, Scene& scene, const LevelContext& context,
                       Events& events) const override {
        constexpr float kSummonRadius = 34.0f;
        if (scene.enemies.size() >= kMaxEnemiesForSummons) return;
        const Vec2 centre = scene.enemies.find(summoner)->position;
        const Vec2 facing = scene.enemies.find(summoner)->facing;
        const auto is_active_summon = [&](const Enemy& other) {
            const bool is_same_kind =
                other.kind == kind || other.kind == context.rules.enemies[kind].elite;
            return is_same_kind && other.state != EnemyState::Asleep;
        };
        const auto existing =
            std::count_if(scene.enemies.begin(), scene.enemies.end(), is_active_summon);
        for (std::int32_t spawned = 0; spawned < count && existing + spawned < max_alive;
             ++spawned) {
            const Vec2 offset = fan_direction(facing, 360.0f, spawned, count) * kSummonRadius;
            const Vec2 position = context.terrain.walk_blockers().slide(
                centre, offset, context.rules.tuning.player.radius);
            spawn_enemy(scene, context, kind, position, events).summoned = true;
        }
    }
};

}  // namespace

BehaviourPtr read_summon(const xml::Element& attack, const Rules& rules) {
    const std::optional<xml::Element> element = attack.child("summon");
    if (!element) return nullptr;
    auto summon = std::make_shared<Summon>();
    summon->kind = rules.enemies.require(element->require("kind"));
    summon->count = element->as_int("count", 1, 1, kMaxAtOnce);
    summon->max_alive = element->require("most").as_int(1, kMaxAmount);
    return summon;
}

}  // namespace gg
