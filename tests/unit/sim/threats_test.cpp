// The bot dodges only what an attack's behaviours forecast.
#include <gtest/gtest.h>

#include <algorithm>

#include "sim/attacks/attack_behaviour.hpp"
#include "sim/simulation.hpp"
#include "support/playtest.hpp"

namespace gg::testing {
namespace {

struct AttackResult {
    bool has_warned = false;
    bool has_forecast = false;
    bool has_hurt = false;
};

bool forecasts_threat(const Enemy& enemy, const Attack& attack, const Rules& rules) {
    const auto begins = static_cast<float>(attack.warn_ticks - enemy.state_ticks);
    const float ends = std::min(begins + static_cast<float>(attack.ticks), kHorizonTicks);
    std::vector<Threat> threats;
    for (const BehaviourPtr& behaviour : attack.behaviours)
        behaviour->add_threats({enemy, attack, rules, true, begins, ends}, threats);
    return !threats.empty();
}

// Has an enemy use only this attack, on a player who stands still `gap` pixels away.
AttackResult play_attack(const Level& level, EnemyKindId kind, Attack attack, float gap) {
    constexpr int kTicks = 8 * kTicksPerSecond;
    attack.from_phase = 0;
    attack.only_bare = false;
    Rules rules = shipped_rules();
    rules.enemies[kind].attacks = {attack};

    Simulation simulation(std::make_shared<LevelContext>(rules, level), Setup{});
    Scene& scene = simulation.game().scene;
    const Vec2 place = scene.players[0].position + Vec2{gap, 0.0f};
    simulation.step({.commands = {PlaceObject{{EnemyDef{kind}, place}}}, .passes_time = false});
    const Handle<Enemy> attacker = scene.enemies.handle_of(*scene.enemies.begin());
    scene.enemies.find(attacker)->state = EnemyState::Hunting;

    AttackResult result;
    for (int done = 0; done < kTicks && !result.has_hurt; ++done) {
        for (const Event& event : simulation.step({}))
            result.has_hurt |= std::holds_alternative<PlayerHurt>(event);

        const Enemy* const enemy = scene.enemies.find(attacker);
        if (!enemy) break;
        if (enemy->state == EnemyState::Warning) {
            result.has_warned = true;
            result.has_forecast |= forecasts_threat(*enemy, attack, rules);
        }
        // Summoned enemies warn of their own attacks.
        for (Enemy& other : scene.enemies) {
            if (&other != enemy) scene.enemies.release(other);
        }
    }
    return result;
}

TEST(Threats, EveryShippedAttackThatHurtsIsForecastDuringItsWarning) {
    const Rules& rules = shipped_rules();
    const Scratch scratch;
    const Level level = load_level(disk(), scratch.write("room.tmx", room_with()), rules);

    int hurting = 0;
    for (const EnemyKindId kind : rules.enemies.ids()) {
        int number = 0;
        for (const Attack& attack : rules.enemies[kind].attacks) {
            SCOPED_TRACE(fmt::format("{}, attack {}", rules.enemies.name(kind), number++));
            if (attack.range == 0.0f) continue;  // the enemy never attacks

            bool has_hurt = false;
            for (const float gap : {16.0f, std::min(attack.range * 0.75f, 200.0f)}) {
                const AttackResult result = play_attack(level, kind, attack, gap);
                EXPECT_TRUE(result.has_warned) << "from " << gap << " px";
                EXPECT_TRUE(result.has_forecast || !result.has_hurt) << "from " << gap << " px";
                has_hurt |= result.has_hurt;
            }
            if (has_hurt) ++hurting;
        }
    }
    EXPECT_GE(hurting, 30) << "too few attacks landed for this test to mean anything";
}

}  // namespace
}  // namespace gg::testing
