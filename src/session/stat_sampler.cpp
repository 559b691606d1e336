#include "session/stat_sampler.hpp"

#include "core/overloaded.hpp"
#include "sim/runs/last_grave.hpp"
#include "sim/runs/progression.hpp"
#include "sim/runs/unlocks.hpp"
#include "sim/world/night.hpp"

namespace gg {

std::span<const StatSample> StatSampler::sample(const Game& game, const Rules& rules,
                                                const Events& events) {
    samples_.clear();
    for (const Event& event : events) sample_event(game, rules, event);
    sample_state(game);
    return samples_;
}

void StatSampler::sample_event(const Game& game, const Rules& rules, const Event& event) {
    const Scene& scene = game.scene;
    const Overloaded visitor{
        [&](const EnemyDied& died) { sample_kill(rules, died); },
        [&](const EnemyStunned& stunned) {
            if (rules.enemies[stunned.kind].undying_ticks > 0)
                count(Statistic::Staggers, rules.enemies.name(stunned.kind));
        },
        [&](const PlayerDied& died) { sample_death(scene.players[died.player], rules); },
        [&](const PlayerHurt& hurt) { add(Statistic::Damage, hurt.damage); },
        [&](const ShotFired& /*shot*/) { add(Statistic::Shots); },
        [&](const ShovelSwung& swing) {
            add(Statistic::Pile, swing.launched);
            kills_since_volley_[swing.player] = 0;
        },
        [&](const WorthRaised& raised) { add(Statistic::BankShots, raised.banked ? 1 : 0); },
        [&](const RallyRaised& rally) { add(Statistic::Rally, rally.count); },
        [&](const GoodSold& sold) { add(Statistic::Sale, sold.price); },
        [&](const ChestOpened& /*opened*/) { add(Statistic::Chests); },
        [&](const GraveOpened& opened) { sample_grave(scene, opened.id); },
        [&](const TombOpened& opened) { count(Statistic::Tombs, rules.curses.name(opened.curse)); },
        [&](const JobEnded& ended) {
            if (ended.done) count(Statistic::Jobs, rules.jobs.name(ended.job));
        },
        [&](const FamilyCompleted& completed) {
            count(Statistic::Families, rules.families.name(completed.family));
        },
        [&](const WaveBegan& began) { add(Statistic::Wave, began.wave); },
        [&](const DebtPaid& /*paid*/) { sample_debt(scene, rules); },
        [&](const NightEnded& ended) {
            if (ended.won) sample_escape(game, rules);
        },
        [&](const RunEnded& ended) {
            if (ended.won) sample_win(game);
        },
        [](const auto& /*other*/) {}};
    std::visit(visitor, event);
}

void StatSampler::sample_kill(const Rules& rules, const EnemyDied& died) {
    const std::string& kind = rules.enemies.name(died.kind);
    count(Statistic::Kills, kind);
    if (rules.enemies[died.kind].boss) count(Statistic::Bosses, kind);
    if (died.cause == Cause::Shovel) add(Statistic::BladeKills);
    if (died.cause == Cause::Burst) add(Statistic::BlastKills);
    if (died.cause == Cause::Fall) add(Statistic::PitKills);
    if (died.cause != Cause::Loot) return;
    add(Statistic::LootKills);
    if (died.player) add(Statistic::VolleyKills, ++kills_since_volley_[*died.player]);
}

void StatSampler::sample_death(const Player& player, const Rules& rules) {
    if (player.killer && player.killer->enemy) {
        count(Statistic::Deaths, rules.enemies.name(*player.killer->enemy));
    } else {
        add(Statistic::Deaths);
    }
}

void StatSampler::sample_grave(const Scene& scene, Serial id) {
    add(Statistic::Graves);
    for (const Grave& grave : scene.graves) {
        if (grave.id == id && is_last_grave(grave)) add(Statistic::OwnGraves);
    }
}

void StatSampler::sample_escape(const Game& game, const Rules& rules) {
    const Scene& scene = game.scene;
    // The last instalment may have been paid in a game that did not count.
    if (is_lodge(scene)) sample_debt(scene, rules);
    if (!is_night(game)) return;
    add(Statistic::Nights);
    add(Statistic::SecondsLeft, ticks_to_dawn(scene).value_or(kMaxTicks) / kTicksPerSecond);
    for (const Player& player : scene.players) {
        if (player.alive()) add(Statistic::Health, player.hp);
    }
}

void StatSampler::sample_win(const Game& game) {
    add(Statistic::Writ, game.run.writ);
    for (const Player& player : game.scene.players) {
        if (!player.absent()) count(Statistic::Wins, player.character.id);
    }
}

void StatSampler::sample_debt(const Scene& scene, const Rules& rules) {
    const Debt debt = debt_of(scene.savings, rules);
    if (debt.total > 0) add(Statistic::DebtPercent, 100 * debt.paid / debt.total);
}

void StatSampler::sample_state(const Game& game) {
    const std::int64_t banked = game.run.totals.banked;
    add(Statistic::Banked, banked - std::exchange(banked_, banked).value_or(banked));
    add(Statistic::Night, game.night);
    add(Statistic::Wallet, gold_carried(game.scene));
    for (const Player& player : game.scene.players) {
        add(Statistic::GoodsHeld, std::count_if(player.goods.begin(), player.goods.end(),
                                                [](const Stack& good) { return good.count > 0; }));
    }
}

}  // namespace gg
