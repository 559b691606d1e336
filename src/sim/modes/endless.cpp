// Endless: survive a horde that grows without limit, for a score.
#include "sim/modes/game_mode.hpp"
#include "sim/runs/hordes.hpp"
#include "sim/runs/progression.hpp"
#include "sim/runs/stalls.hpp"
#include "sim/world/night.hpp"

namespace gg {
namespace {

// More enemies alone would never end the game, because more kills also drop more healing.
void strengthen_horde(LevelModifiers& modifiers, const Endless& endless) {
    for (float* const factor : {&modifiers.enemy_hp, &modifiers.enemy_damage})
        *factor = std::min(*factor * endless.stronger_by, kMaxNumber);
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
    }

    void update(Game& game, const LevelContext& context, Events& events) const override {
        Scene& scene = game.scene;
        const Rules& rules = context.rules;
        const Endless& endless = rules.modes.endless;
        spawn_horde(scene, context, endless.horde, events);
        if (scene.tick % endless.relic_ticks != 0) return;

        const std::int32_t wave = endless.wave_at(scene.tick);
        stock_stalls(scene, rules, StallKind::Relic, wave);
        if (endless.is_stronger(wave)) strengthen_horde(scene.modifiers, endless);
        events.emplace_back(WaveBegan{wave});
    }

    // There is a point for each kill, coin and second.
    std::optional<std::int64_t> score(const Game& game) const override {
        return totals_of(game).kills + gold_carried(game.scene) +
               ticks_played(game.scene) / kTicksPerSecond;
    }

    ScorePanel score_panel(const Game& game, const Rules& rules) const override {
        const Endless& endless = rules.modes.endless;
        const std::int32_t ticks = ticks_played(game.scene);
        return {.progress = static_cast<float>(ticks % endless.relic_ticks) /
                            static_cast<float>(endless.relic_ticks),
                .clock_ticks = ticks,
                .beside_clock = {"hud.wave", endless.wave_at(ticks)},
                .below = {"hud.horde", static_cast<std::int64_t>(game.scene.enemies.size())}};
    }
};

}  // namespace

const GameMode& endless_mode() {
    static const EndlessMode mode;
    return mode;
}

}  // namespace gg
