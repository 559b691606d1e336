// The projectile attributes of an <attack>: one fan of shots, or a series of fans.
#include "content/rules/read_attributes.hpp"
#include "sim/attacks/attack_behaviour.hpp"
#include "sim/combat/projectiles.hpp"

namespace gg {
namespace {

struct Shots final : AttackBehaviour {
    std::optional<ProjectileKindId> kind{};  // with none, repeat_ticks only turns the enemy
    std::int32_t count = 1;
    float spread_degrees = 0.0f;
    std::int32_t repeat_ticks = 0;  // the interval between fans; 0 for a single fan
    float turn_degrees = 0.0f;      // the rotation between fans; if 0, each fan is aimed again
    float advance = 0.0f;  // if above 0, each fan of marks is this much farther from the enemy

    // Once a shot has been fired, the bot tracks the projectile itself.
    void add_threats(const AttackForecast& forecast, std::vector<Threat>& threats) const override {
        if (!kind || !forecast.is_warning || forecast.begins >= kHorizonTicks) return;
        const Enemy& enemy = forecast.enemy;
        const ProjectileKind& shot = forecast.rules.projectiles[*kind];
        threats.push_back(
            {enemy.position, enemy.facing * shot.speed, kBodyReach + shot.radius, forecast.begins});
    }

    Telegraph telegraph(const Attack& /*attack*/) const override {
        if (!kind) return {};
        return FanTelegraph{count, spread_degrees, advance > 0.0f};
    }

    void start(const ActiveAttack& active) const override { fire_fan(active); }

    void update(const ActiveAttack& active) const override {
        Enemy& enemy = active.enemy;
        const bool is_due = repeat_ticks > 0 && enemy.state_ticks % repeat_ticks == 0 &&
                            enemy.state_ticks < active.attack.ticks;
        if (!is_due || !active.target) return;
        if (!gg::locks_facing(active.attack))
            enemy.facing = normalized(active.target->position - enemy.position, enemy.facing);
        fire_fan(active);
    }

    bool locks_facing() const override { return turn_degrees != 0.0f || advance > 0.0f; }
    std::optional<ProjectileKindId> projectile() const override { return kind; }

    // Marks (shots with no speed) appear under the target and in a ring round it, unless they
    // advance. Other shots start at the enemy.
    void fire_fan(const ActiveAttack& active) const {
        if (!kind) return;
        const Enemy& enemy = active.enemy;
        const Vec2 target = active.target->position;
        const ProjectileKind& shot = active.context.rules.projectiles[*kind];
        const std::int32_t fans_before = repeat_ticks > 0 ? enemy.state_ticks / repeat_ticks : 0;
        const Vec2 centre = rotated(enemy.facing, turn_degrees * static_cast<float>(fans_before));
        for (std::int32_t index = 0; index < count; ++index) {
            const Vec2 direction = fan_direction(centre, spread_degrees, index, count);
            Vec2 origin = enemy.position;
            if (shot.speed == 0.0f && advance > 0.0f) {
                origin += direction * (advance * static_cast<float>(fans_before + 1));
                if (!contains(active.context.level.bounds, origin) ||
                    !active.context.terrain.walls.is_line_clear(enemy.position, origin))
                    continue;
            } else if (shot.speed == 0.0f) {
                const float offset = index == 0 ? 0.0f : 2 * shot.burst.value_or(Burst{}).radius;
                origin =
                    active.context.terrain.walls.slide(target, direction * offset, shot.radius);
            }
            spawn_projectile(active.scene, active.context.rules,
                             {*kind, std::nullopt, origin, direction, target, 1.0f, enemy.kind});
        }
        if (shot.trap) active.context.index.invalidate(IndexLayer::Lures);
    }
};

}  // namespace

BehaviourPtr read_shots(const xml::Element& attack, const Rules& rules) {
    auto shots = std::make_shared<Shots>();
    shots->kind = find_id(attack, "projectile", rules.projectiles);
    shots->count = attack.as_int("shots", 1, 1, kMaxAtOnce);
    shots->spread_degrees = read_degrees(attack, "spread_degrees");
    shots->repeat_ticks = attack.as_int("repeat_ticks", 0);
    shots->turn_degrees = attack.as_float("turn_degrees", 0.0f, -360.0f, 360.0f);
    shots->advance = read_length(attack, "advance");
    return shots->kind || shots->repeat_ticks > 0 ? shots : nullptr;
}

}  // namespace gg
