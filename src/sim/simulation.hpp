#pragma once

#include <memory>
#include <optional>

#include "sim/game.hpp"
#include "sim/runs/progression.hpp"

namespace gg {

// A game and the level that it is played on. Input goes in, and events come out. It reads no file
// and has no side effects.
//
// A copy plays on exactly as the original does. Copies share the level's caches, so they must stay
// on one thread.
class Simulation {
public:
    // Starts a new game.
    Simulation(std::shared_ptr<LevelContext> context, const Setup& setup);
    // Continues a game that was being played on this level.
    Simulation(std::shared_ptr<LevelContext> context, Game game);

    // Runs the input's commands and then one tick, unless the input passes no time. The events stay
    // valid until the next step.
    const Events& step(const Input& input);

    // Returns the level to go to, once the current one has been over for a moment. A tick cannot
    // load files, so the caller loads it and calls enter_next_level.
    std::optional<Destination> next_level() const;
    // `context` must have the same rules as before.
    void enter_next_level(std::shared_ptr<LevelContext> context);

    Game& game() { return game_; }
    const Game& game() const { return game_; }
    // The context holds only caches, which anyone who reads the game may need to update.
    LevelContext& context() const { return *context_; }
    const std::shared_ptr<LevelContext>& shared_context() const { return context_; }

private:
    std::shared_ptr<LevelContext> context_;
    Game game_;
    Events events_;
};

}  // namespace gg
