// The night shift: a run through the lodge, nights, markets and bosses, whose gold goes to the
// bank.
#include "sim/world/night.hpp"

#include "content/limits.hpp"
#include "sim/jobs/stealth.hpp"
#include "sim/loot/goods.hpp"
#include "sim/modes/game_mode.hpp"
#include "sim/runs/last_grave.hpp"
#include "sim/runs/progression.hpp"
#include "sim/runs/route.hpp"
#include "sim/runs/stragglers.hpp"
#include "sim/runs/unlocks.hpp"

namespace gg {
namespace {

// Banks all but the gold that each player chose to keep.
void bank_wallets(Game& game, const Rules& rules) {
    std::int64_t deposit = 0;
    for (Player& player : game.scene.players) {
        const std::int32_t kept = std::min(player.keep, player.coins);
        deposit += std::exchange(player.coins, kept) - kept;
    }
    const auto gold = static_cast<std::int64_t>(
        static_cast<double>(deposit) * difficulty_of(game, rules).bank * game.scene.modifiers.bank);
    game.run.totals.banked += gold;
    std::int64_t& bank = game.scene.savings.bank;
    bank = std::min<std::int64_t>(bank + gold, kMaxTotal);
}

// After the last night there is nothing to keep anything for.
void sell_all_goods(Scene& scene, const Rules& rules, Events& events) {
    for (Player& player : scene.players) {
        player.keep = 0;
        for (std::int32_t slot = 0; slot < std::ssize(player.goods); ++slot)
            sell_good(scene, rules, player, slot, events);
    }
}

class NightShiftMode final : public GameMode {
public:
    ModeTraits traits() const override {
        return {.party = Party::Coop,
                .level_flow = LevelFlow::Stops,
                .menu_position = 1,
                .offers_difficulty = true,
                .allows_editing = false,
                .uses_bank = true,
                .has_epilogue = true,
                .keeps_best_scores = false};
    }

    std::vector<Value> levels(const Rules& rules) const override {
        std::vector<Value> names;
        for (const Stop& stop : rules.modes.shift.stops) names.push_back(stop.level);
        return names;
    }

    Outcome level_outcome(const Game& game, const Rules& rules) const override {
        return escape_outcome(game.scene, rules);
    }

    void finish_level(Game& game, const Rules& rules, Events& events) const override {
        const bool escaped = game.scene.outcome == Outcome::Won;
        const bool continues = escaped && game.run.stop + 1 < std::ssize(game.run.stops);
        if (escaped && current_stop(game).is_tutorial) game.scene.savings.tutorial_done = true;
        if (escaped && !continues) sell_all_goods(game.scene, rules, events);
        if (escaped && (current_stop(game).banks || !continues)) bank_wallets(game, rules);
        if (continues) return;
        game.run.outcome = game.scene.outcome;
        record_last_run(game, rules);
        events.emplace_back(RunEnded{escaped});
    }

    void start_run(Game& game, const Rules& rules) const override {
        game.run.stops = plan_stops(rules.modes.shift.stops, game.seed, game.scene.savings);
    }

    void adjust_modifiers(LevelModifiers& modifiers, const Game& game,
                          const Rules& rules) const override {
        const RunStop& stop = current_stop(game);
        modifiers.danger = stop.danger;
        modifiers.enemy_hp *= stop.enemy_hp;
        modifiers.enemy_damage *= stop.enemy_damage;
        modifiers.quota = scale_count(modifiers.quota, stop.quota);
        modifiers.prizes = stop.prizes;
        modifiers.prices = stop.prices;
        modifiers.bounty = stop.bounty;
        modifiers.crowd = stop.crowd;
        modifiers.crowd_per_gold = rules.modes.shift.crowd_per_gold;
        modifiers.elites_per_danger =
            rules.modes.shift.elites_per_danger * difficulty_of(game, rules).elites;
        modifiers.rolls_per_chest = rules.modes.shift.rolls_per_chest;
    }

    void update(Game& game, const LevelContext& context, Events& events) const override {
        update_last_grave(game, context);
        if (!is_sneaking(game.scene, context.rules))
            spawn_stragglers(game.scene, context, current_stop(game).min_enemies, events);
    }

    void give_starting_kit(Scene& scene, const Rules& rules, Player& player) const override {
        give_unlocked_gifts(scene, rules, player);
    }
};

}  // namespace

const GameMode& night_mode() {
    static const NightShiftMode mode;
    return mode;
}

}  // namespace gg
