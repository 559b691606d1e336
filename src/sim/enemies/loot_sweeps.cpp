#include "sim/enemies/loot_sweeps.hpp"

#include "sim/combat/damage.hpp"
#include "sim/loot/effects.hpp"
#include "sim/loot/flight.hpp"
#include "sim/loot/spawning.hpp"
#include "sim/loot/volley.hpp"

namespace gg {
namespace {

struct LootSweep {
    Scene& scene;
    const LevelContext& context;
    Enemy& enemy;
    PlayerIndex credited_player;  // gets the credit for damage that the loot does
    Events& events;

    const EnemyKind& kind() const { return context.rules.enemies[enemy.kind]; }

    // Returns true if the sweep holds the loot. It cannot take recalled loot, persistent pickups or
    // weapons.
    bool try_grab(Loot& loot) const {
        if (loot.motion == LootMotion::Swept) return true;
        if (!can_grab_loot(loot) || loot.motion == LootMotion::Recalled || loot.persistent_pickup ||
            context.rules.items[loot.stack.item].weapon)
            return false;
        grab_loot(loot, LootMotion::Swept, credited_player);
        loot.landed = true;
        return true;
    }

    void damage_from_swallowing(const Loot& loot) const {
        apply_damage(scene, context.rules, &enemy,
                     {.cause = Cause::Loot,
                      .by = credited_player,
                      .damage = volley_damage(context.rules, loot.stack.item),
                      .direction = normalized(loot.velocity),
                      .dragged = true,
                      .item = loot.stack.item},
                     events);
    }

    void swallow(Loot& loot) const {
        const Stack stack = loot.stack;
        events.emplace_back(EnemyAte{enemy.id, enemy.kind, stack.item, stack.count, loot.position});
        if (kind().armour) {
            enemy.plates = std::min(enemy.plates + stack.count, kind().armour->plates);
            consume_items(scene, loot.stack, stack.count);
        } else {
            enemy.belly.push_back(stack);
            if (!loot.put_down) damage_from_swallowing(loot);
        }
        remove_loot(scene, loot);
    }

    void pull_loot(Loot& loot, const Vacuum& vacuum) const {
        constexpr float kAcceleration = 0.15f;
        const bool wanted = !kind().armour || kind().armour->item == loot.stack.item;
        if (enemy.hp <= 0 || !wanted || !within(loot.position, enemy.position, vacuum.reach) ||
            !try_grab(loot))
            return;
        const float speed = std::min(length(loot.velocity) + kAcceleration, vacuum.speed);
        loot.velocity = clamp_length(enemy.position - loot.position, speed);
        loot.position += loot.velocity;
        loot.z = std::min(loot.z + 1.0f, context.rules.tuning.fighting.shot_height);
        if (within(loot.position, enemy.position, kind().radius)) swallow(loot);
    }

    // Pulls one coin out of the player's wallet. The coin is marked put_down so that swallowing it
    // does no damage, or the boss would kill itself without the player's help.
    void take_coin_from(Player& player) const {
        const Rules& rules = context.rules;
        const ItemId coin = rules.tuning.supplies.coin;
        const std::int32_t value = gold_value(rules.items[coin]);
        if (value == 0 || player.coins < value) return;
        player.coins -= value;
        Loot& loot = spawn_loot(scene, rules, make_stack(scene, rules, coin, 1), player.position);
        try_grab(loot);
        loot.ignored_player = player.index;
        loot.put_down = true;
    }

    void update_vacuum(const Vacuum& vacuum) const {
        for (Player& player : scene.players) {
            if (!player.alive() || !within(player.position, enemy.position, vacuum.reach)) continue;
            apply_flow(player.knock, normalized(enemy.position - player.position) * vacuum.drag,
                       context.rules.tuning);
            if (vacuum.levy_ticks > 0 && enemy.state_ticks % vacuum.levy_ticks == 0)
                take_coin_from(player);
        }
        for_each_loot(scene, [&](Loot& loot) { pull_loot(loot, vacuum); });
    }

    void update_tide(const Tide& tide) const {
        constexpr float kBobHeight = 3.0f;
        const Tuning& tuning = context.rules.tuning;
        const Vec2 flow = enemy.facing * tide.speed;
        for (Player& player : scene.players) {
            if (player.alive() && !player.flying())
                apply_flow(player.knock, normalized(flow) * tide.drag, tuning);
        }
        for_each_loot(scene, [&](Loot& loot) {
            if (!try_grab(loot)) return;
            const Vec2 to = context.terrain.walls.slide(loot.position, flow, tuning.flight.radius);
            loot.trip.origin = loot.position;
            loot.velocity = to - loot.position;
            if (loot.velocity != Vec2{}) hit_along_path(scene, context, loot, to, 1.0f, events);
            loot.position = to;
            loot.z = kBobHeight;
        });
    }
};

}  // namespace

void update_loot_sweep(Scene& scene, const LevelContext& context, Enemy* sweeper, Events& events) {
    const Player* const player = sweeper ? nearest_player(scene, sweeper->position) : nullptr;
    if (!player) {
        if (!std::exchange(scene.loot_is_swept, false)) return;
        for_each_loot(scene, [&](Loot& loot) {
            if (loot.motion != LootMotion::Swept) return;
            loot.put_down = false;
            loot.velocity = clamp_length(loot.velocity, context.rules.tuning.volley.hop_speed);
            release_loot(loot, scene, context);
        });
        return;
    }
    scene.loot_is_swept = true;
    const LootSweep sweep{scene, context, *sweeper, player->index, events};
    const Attack& attack = attack_of(*sweeper, sweep.kind());
    if (attack.vacuum) sweep.update_vacuum(*attack.vacuum);
    if (attack.tide) sweep.update_tide(*attack.tide);
}

}  // namespace gg
