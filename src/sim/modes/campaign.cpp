// An adventure of linked maps from the data. It ends at the first exit that leads to no map.
#include "sim/modes/game_mode.hpp"
#include "sim/world/night.hpp"

namespace gg {
namespace {

class CampaignMode final : public GameMode {
public:
    ModeTraits traits() const override {
        return {.party = Party::Coop,
                .level_flow = LevelFlow::SingleLevel,
                .menu_position = 0,
                .offers_difficulty = true,
                .allows_editing = false,
                .uses_bank = false,
                .has_epilogue = false,
                .keeps_best_scores = false};
    }

    std::vector<Value> levels(const Rules& rules) const override {
        std::vector<Value> starts;
        for (const Id<Campaign> id : rules.campaigns.ids())
            starts.push_back(rules.campaigns[id].start);
        return starts;
    }

    Outcome level_outcome(const Game& game, const Rules& rules) const override {
        return escape_outcome(game.scene, rules);
    }

    void finish_level(Game& game, const Rules& /*rules*/, Events& /*events*/) const override {
        game.run.outcome = game.scene.outcome;
    }
};

}  // namespace

const GameMode& campaign_mode() {
    static const CampaignMode mode;
    return mode;
}

}  // namespace gg
