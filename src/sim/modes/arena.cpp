// The arena: players and bots fight each other, in rounds.
#include <algorithm>

#include "sim/loot/gold.hpp"
#include "sim/modes/game_mode.hpp"
#include "sim/players/inventory.hpp"
#include "sim/runs/hordes.hpp"
#include "sim/runs/seats.hpp"

namespace gg {
namespace {

void give_catch_up_gold(Game& game, const Rules& rules) {
    const auto& scores = game.run.scores;
    const std::int32_t lead = std::ranges::max(scores, {}, &ArenaScore::rounds).rounds;
    for (Player& player : game.scene.players) {
        const std::int64_t behind = std::int64_t{lead} - scores[player.index].rounds;
        add_gold(player, behind * rules.modes.arena.catch_up_coins, rules.tuning);
    }
}

class ArenaMode final : public GameMode {
public:
    ModeTraits traits() const override {
        return {.party = Party::Versus,
                .level_flow = LevelFlow::Rounds,
                .menu_position = 3,
                .offers_difficulty = false,
                .allows_editing = false,
                .uses_bank = false,
                .has_epilogue = false,
                .keeps_best_scores = false};
    }

    std::vector<Value> levels(const Rules& rules) const override {
        return rules.modes.arena.levels;
    }

    // The last player alive wins a round. If nobody is alive, the round is a draw, which counts as
    // Lost.
    Outcome level_outcome(const Game& game, const Rules& /*rules*/) const override {
        const std::vector<Player>& players = game.scene.players;
        const auto alive =
            std::count_if(players.begin(), players.end(), std::mem_fn(&Player::alive));
        if (alive == 0) return Outcome::Lost;
        return alive == 1 && players.size() > 1 ? Outcome::Won : Outcome::Playing;
    }

    // The match ends when a player has won enough rounds. It is lost if that player is a bot.
    void finish_level(Game& game, const Rules& rules, Events& events) const override {
        for (const Player& player : game.scene.players) {
            ArenaScore& score = game.run.scores[player.index];
            score.slain += player.rivals_slain;
            if (player.alive() && game.scene.outcome == Outcome::Won) ++score.rounds;
            if (score.rounds >= rounds_to_win(rules))
                game.run.outcome =
                    is_bot_playing(game, player.index) ? Outcome::Lost : Outcome::Won;
        }
        if (game.run.outcome != Outcome::Playing)
            events.emplace_back(RunEnded{game.run.outcome == Outcome::Won});
    }

    void adjust_modifiers(LevelModifiers& modifiers, const Game& /*game*/,
                          const Rules& rules) const override {
        modifiers.wallet_spill = rules.modes.arena.wallet_spill;
    }

    void give_starting_kit(Scene& scene, const Rules& rules, Player& player) const override {
        give_item(scene, rules, player, rules.tuning.supplies.clip, rules.modes.arena.clips);
        player.coins = std::min(rules.modes.arena.coins, rules.tuning.taking.max_coins);
    }

    // A horde rises if a round lasts too long.
    void update(Game& game, const LevelContext& context, Events& events) const override {
        if (game.scene.tick == 1) {
            give_catch_up_gold(game, context.rules);
            events.emplace_back(RoundBegan{game.run.stop + 1});
        }
        spawn_horde(game.scene, context, context.rules.modes.arena.horde, events);
    }

    std::int32_t rounds_to_win(const Rules& rules) const override {
        return rules.modes.arena.rounds_to_win;
    }

    std::int32_t countdown_left(const Game& game, const Rules& rules) const override {
        return std::max(0, rules.modes.arena.countdown_ticks - game.scene.tick);
    }
};

}  // namespace

const GameMode& arena_mode() {
    static const ArenaMode mode;
    return mode;
}

}  // namespace gg
