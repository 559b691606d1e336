// A single map, played as it is written: pay the quota and leave by the gate.
#include "sim/modes/game_mode.hpp"
#include "sim/world/night.hpp"

namespace gg {
namespace {

class LevelMode final : public GameMode {
public:
    ModeTraits traits() const override {
        return {.party = Party::Independent,
                .level_flow = LevelFlow::SingleLevel,
                .menu_position = 0,
                .offers_difficulty = true,
                .allows_editing = false,
                .uses_bank = false,
                .has_epilogue = false,
                .keeps_best_scores = false};
    }

    std::vector<Value> levels(const Rules& /*rules*/) const override {
        return {{"level", "levels/graveyard.tmx", {}}};
    }

    Outcome level_outcome(const Game& game, const Rules& rules) const override {
        return escape_outcome(game.scene, rules);
    }

    void finish_level(Game& game, const Rules& /*rules*/, Events& /*events*/) const override {
        game.run.outcome = game.scene.outcome;
    }
};

}  // namespace

const GameMode& level_mode() {
    static const LevelMode mode;
    return mode;
}

}  // namespace gg
