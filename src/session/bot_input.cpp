#include "session/bot_input.hpp"

#include "sim/runs/seats.hpp"

namespace gg {

void BotInput::reset(const Game& game) {
    bots_ = {};
    add_missing(game);
}

void BotInput::add_missing(const Game& game) {
    for (const Player& player : game.scene.players) {
        if (!bots_[player.index]) reset_seat(game, player.index);
    }
}

void BotInput::restore(const Game& game, const persistence::SavedBots& saved) {
    bots_ = {};
    for (const Player& player : game.scene.players) {
        if (const auto& saved_bot = saved[player.index]) {
            bots_[player.index] = bot::Bot{saved_bot->skill, saved_bot->state};
        } else if (options_.plays_all_seats) {
            bots_[player.index] = make_bot();
        }
    }
}

persistence::SavedBots BotInput::save() const {
    persistence::SavedBots saved;
    for (std::size_t seat = 0; seat < bots_.size(); ++seat) {
        if (bots_[seat]) saved[seat] = {bots_[seat]->skill, bots_[seat]->state};
    }
    return saved;
}

void BotInput::poll(const Simulation& simulation, Input& input) {
    const Game& game = simulation.game();
    for (const Player& player : game.scene.players) {
        if (bots_[player.index] && seats_[player.index])
            bot::play(*bots_[player.index], game, simulation.context(), player.index, input);
    }
}

void BotInput::after_step(const Simulation& simulation, const Input& /*input*/,
                          const Events& events) {
    for (const Event& event : events) {
        if (const auto* const left = std::get_if<PlayerLeft>(&event))
            reset_seat(simulation.game(), left->player);
        if (const auto* const joined = std::get_if<PlayerJoined>(&event))
            reset_seat(simulation.game(), joined->player);
    }
}

void BotInput::reset_seat(const Game& game, PlayerIndex seat) {
    bots_[seat].reset();
    if (options_.plays_all_seats || is_bot_playing(game, seat)) bots_[seat] = make_bot();
}

}  // namespace gg
