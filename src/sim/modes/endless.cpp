// Endless: survive a horde that grows without limit, and shop between its waves, for a score.
#include "sim/enemies/statuses.hpp"
#include "sim/loot/gold_spill.hpp"
#include "sim/modes/game_mode.hpp"
#include "sim/runs/hordes.hpp"
#include "sim/runs/progression.hpp"
#include "sim/runs/stalls.hpp"
#include "sim/world/night.hpp"

namespace gg {
namespace {

void raise_modifiers(LevelModifiers& modifiers, const Endless& endless, std::int32_t wave) {
    const auto raise = [](float& factor, float by) { factor = std::min(factor * by, kMaxNumber); };
    raise(modifiers.prices, endless.prices_by);
    raise(modifiers.bounty, endless.bounty_by);
    // More enemies alone would never end the game, because more kills also drop more healing.
    if (!endless.is_stronger(wave)) return;
    raise(modifiers.enemy_hp, endless.stronger_by);
    raise(modifiers.enemy_damage, endless.damage_by);
}

// The interest comes out as treasure, so that the player sees what saving has earned.
void pay_wave_interest(Scene& scene, const LevelContext& context) {
    constexpr std::int32_t kPieces = 24;
    constexpr std::int32_t kPourTicks = 30;
    for (const Player& player : scene.players) {
        const std::int32_t gold = scale_count(player.coins, context.rules.modes.endless.interest);
        if (gold == 0 || !player.alive()) continue;
        spawn_gold(scene, context,
                   {.position = player.position,
                    .gold = gold,
                    .pieces = kPieces,
                    .pour_ticks = kPourTicks});
    }
}

void begin_wave(Scene& scene, const LevelContext& context, Events& events) {
    const Rules& rules = context.rules;
    const Endless& endless = rules.modes.endless;
    const std::int32_t wave = endless.wave_at(scene.tick);
    raise_modifiers(scene.modifiers, endless, wave);
    pay_wave_interest(scene, context);
    // The horde runs away during the lull, or there would be no time to read the stalls.
    for (Enemy& enemy : scene.enemies)
        apply_status(enemy, rules.enemies[enemy.kind], {Status::Afraid, endless.lull_ticks});
    if (endless.has_free_relic(wave)) stock_stalls(scene, rules, StallKind::Relic, wave);
    if (scene.modifiers.endless_wares) stock_stalls(scene, rules, StallKind::Wares, wave);
    events.emplace_back(WaveBegan{wave});
}

class EndlessMode final : public GameMode {
public:
    ModeTraits traits() const override {
        return {.party = Party::Coop,
                .level_flow = LevelFlow::SingleLevel,
                .menu_position = 2,
                .offers_difficulty = true,
                .allows_editing = false,
                .uses_bank = false,
                .has_epilogue = false,
                .keeps_best_scores = true};
    }

    std::vector<Value> levels(const Rules& rules) const override {
        return {rules.modes.endless.level};
    }

    Outcome level_outcome(const Game& game, const Rules& rules) const override {
        return escape_outcome(game.scene, rules);
    }

    void finish_level(Game& game, const Rules& /*rules*/, Events& /*events*/) const override {
        game.run.outcome = game.scene.outcome;
    }

    void adjust_modifiers(LevelModifiers& modifiers, const Game& game,
                          const Rules& rules) const override {
        modifiers.elites_per_danger =
            rules.modes.endless.elites_per_danger * difficulty_of(game, rules).elites;
        modifiers.endless_wares = !rules.modes.endless.wares.empty();
    }

    void update(Game& game, const LevelContext& context, Events& events) const override {
        Scene& scene = game.scene;
        const Endless& endless = context.rules.modes.endless;
        if (endless.lull_left(scene.tick) == 0) spawn_horde(scene, context, endless.horde, events);
        if (scene.tick % endless.relic_ticks == 0) begin_wave(scene, context, events);
    }

    // There is a point for each kill, coin and second. Gold spent in the mode's own shop still
    // counts, so that a purchase costs ammunition and interest, but no points.
    std::optional<std::int64_t> score(const Game& game) const override {
        const RunTotals totals = totals_of(game);
        const std::int64_t spent = game.scene.modifiers.endless_wares ? totals.spent : 0;
        return totals.kills + gold_carried(game.scene) + spent +
               ticks_played(game.scene) / kTicksPerSecond;
    }

    ScorePanel score_panel(const Game& game, const Rules& rules) const override {
        const Endless& endless = rules.modes.endless;
        const std::int32_t ticks = ticks_played(game.scene);
        const std::int32_t lull = endless.lull_left(ticks);
        const CountedText lull_text{"hud.lull", (lull + kTicksPerSecond - 1) / kTicksPerSecond};
        const CountedText horde_text{"hud.horde",
                                     static_cast<std::int64_t>(game.scene.enemies.size())};
        return {.progress = static_cast<float>(ticks % endless.relic_ticks) /
                            static_cast<float>(endless.relic_ticks),
                .clock_ticks = ticks,
                .beside_clock = {"hud.wave", endless.wave_at(ticks)},
                .below = lull > 0 ? lull_text : horde_text};
    }
};

}  // namespace

const GameMode& endless_mode() {
    static const EndlessMode mode;
    return mode;
}

}  // namespace gg
