// A single map in which the player can also place chests and change how loot flies.
#include "sim/modes/game_mode.hpp"
#include "sim/world/night.hpp"

namespace gg {
namespace {

class SandboxMode final : public GameMode {
public:
    ModeTraits traits() const override {
        return {.party = Party::Independent,
                .level_flow = LevelFlow::SingleLevel,
                .menu_position = 4,
                .offers_difficulty = false,
                .allows_editing = true,
                .uses_bank = false,
                .has_epilogue = false,
                .keeps_best_scores = false};
    }

    std::vector<Value> levels(const Rules& /*rules*/) const override {
        return {{"level", "levels/sandbox.tmx", {}}};
    }

    Outcome level_outcome(const Game& game, const Rules& rules) const override {
        return escape_outcome(game.scene, rules);
    }

    void finish_level(Game& game, const Rules& /*rules*/, Events& /*events*/) const override {
        game.run.outcome = game.scene.outcome;
    }
};

}  // namespace

const GameMode& sandbox_mode() {
    static const SandboxMode mode;
    return mode;
}

}  // namespace gg
