// <vacuum>: the enemy pulls loot in and swallows it. It regains its own armour plates, and is
// damaged by any other loot that it swallows.
#include "content/rules/read_attributes.hpp"
#include "sim/attacks/attack_behaviour.hpp"
#include "sim/attacks/loot_sweep.hpp"
#include "sim/combat/damage.hpp"
#include "sim/enemies/loot_eating.hpp"
#include "sim/loot/effects.hpp"
#include "sim/loot/spawning.hpp"
#include "sim/loot/volley_flight.hpp"
#include "sim/world/night.hpp"

namespace gg {
namespace {

void damage_from_swallowing(const LootSweep& sweep, const Loot& loot) {
    const Rules& rules = sweep.context.rules;
    apply_damage(sweep.scene, rules, &sweep.enemy,
                 {.cause = Cause::Loot,
                  .by = sweep.credited_player,
                  .damage = volley_damage(rules, loot.stack.item),
                  .direction = normalized(loot.velocity),
                  .dragged = true,
                  .item = loot.stack.item},
                 sweep.events);
}

void swallow_loot(const LootSweep& sweep, Loot& loot) {
    Enemy& enemy = sweep.enemy;
    const Stack stack = loot.stack;
    sweep.events.emplace_back(
        EnemyAte{enemy.id, enemy.kind, stack.item, stack.count, loot.position});
    if (const std::optional<Armour>& armour = sweep.kind().armour) {
        enemy.plates = std::min(enemy.plates + stack.count, armour->plates);
        consume_items(sweep.scene, loot.stack, stack.count);
    } else {
        sweep.context.spare_stack_lists.push_back(enemy.eaten_loot, stack);
        if (!loot.dropped_by_player) damage_from_swallowing(sweep, loot);
    }
    remove_loot(sweep.scene, loot);
}

// Pulls one coin out of the player's wallet. The coin is marked put_down so that swallowing it does
// no damage, or the boss would kill itself without the player's help.
void take_coin_from(const LootSweep& sweep, Player& player) {
    const Rules& rules = sweep.context.rules;
    const ItemId coin = rules.tuning.supplies.coin;
    const std::int32_t value = gold_value(rules.items[coin]);
    if (value == 0 || player.coins < value) return;
    player.coins -= value;
    Loot& loot =
        spawn_loot(sweep.scene, rules, make_stack(sweep.scene, rules, coin, 1), player.position);
    sweep.try_grab(loot);
    loot.ignored_player = player.index;
    loot.dropped_by_player = true;
}

struct Vacuum final : AttackBehaviour {
    float reach = 0.0f;
    float speed = 0.0f;
    float drag = 0.0f;              // the speed at which players are pulled in
    std::int32_t levy_ticks = 0;    // the interval at which each wallet loses a coin; 0 for never
    std::int32_t refund_below = 0;  // it drops all that it holds if the wallets have less than this

    // A vacuum moves players, but does not hurt them.
    void add_threats(const AttackForecast& /*forecast*/,
                     std::vector<Threat>& /*threats*/) const override {}
    Telegraph telegraph(const Attack& /*attack*/) const override { return SuctionTelegraph{reach}; }

    void start(const ActiveAttack& active) const override {
        active.events.emplace_back(SweepBegan{active.enemy.id, true, active.enemy.position});
    }

    // Otherwise it could hold all the gold that the players need to hurt it.
    void finish(const ActiveAttack& active) const override {
        if (gold_carried(active.scene) < refund_below)
            drop_eaten_loot(active.enemy, active.scene, active.context);
    }

    bool moves_loot() const override { return true; }

    void move_loot(const LootSweep& sweep) const override {
        const Enemy& enemy = sweep.enemy;
        for (Player& player : sweep.scene.players) {
            if (!player.alive() || !within(player.position, enemy.position, reach)) continue;
            apply_flow(player.knock, normalized(enemy.position - player.position) * drag,
                       sweep.context.rules.tuning);
            if (levy_ticks > 0 && enemy.state_ticks % levy_ticks == 0)
                take_coin_from(sweep, player);
        }
        for_each_loot(sweep.scene, [&](Loot& loot) { pull(sweep, loot); });
    }

    void pull(const LootSweep& sweep, Loot& loot) const {
        constexpr float kAcceleration = 0.15f;
        const Enemy& enemy = sweep.enemy;
        const EnemyKind& kind = sweep.kind();
        const bool wanted = !kind.armour || kind.armour->item == loot.stack.item;
        if (enemy.hp <= 0 || !wanted || !within(loot.position, enemy.position, reach) ||
            !sweep.try_grab(loot))
            return;
        loot.velocity = clamp_length(enemy.position - loot.position,
                                     std::min(length(loot.velocity) + kAcceleration, speed));
        loot.position += loot.velocity;
        loot.z = std::min(loot.z + 1.0f, sweep.context.rules.tuning.fighting.shot_height);
        if (within(loot.position, enemy.position, kind.radius)) swallow_loot(sweep, loot);
    }
};

}  // namespace

BehaviourPtr read_vacuum(const xml::Element& attack, const Rules& /*rules*/) {
    const std::optional<xml::Element> element = attack.child("vacuum");
    if (!element) return nullptr;
    auto vacuum = std::make_shared<Vacuum>();
    vacuum->reach = read_length(*element, "reach");
    vacuum->speed = read_speed(*element, "speed");
    vacuum->drag = read_speed(*element, "drag");
    vacuum->levy_ticks = element->as_int("levy_ticks", 0);
    vacuum->refund_below = element->as_int("refund_below", 0);
    return vacuum;
}

}  // namespace gg
