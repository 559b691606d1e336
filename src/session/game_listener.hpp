#pragma once

#include "sim/simulation.hpp"

namespace gg {

// Observes a GameLoop. A listener owns whatever state it needs, and never changes the game.
class GameListener {
public:
    GameListener() = default;
    // A loop refers to its listeners by address.
    GameListener(const GameListener&) = delete;
    GameListener& operator=(const GameListener&) = delete;
    virtual ~GameListener() = default;

    // A new or loaded game has replaced the previous one, if there was one.
    virtual void on_game_started(const Simulation& /*simulation*/) {}
    // The game is about to be replaced by another.
    virtual void on_game_ending(const Simulation& /*simulation*/) {}
    // The game has moved on to its next level.
    virtual void on_next_level(const Simulation& /*simulation*/) {}
    // The game has jumped to another moment of the same level, as when a replay seeks.
    virtual void on_jump(const Simulation& /*simulation*/) {}

    // These surround every step, including one that has only commands and passes no time.
    virtual void before_step(const Simulation& /*simulation*/, const Input& /*input*/) {}
    virtual void after_step(const Simulation& /*simulation*/, const Input& /*input*/,
                            const Events& /*events*/) {}
};

}  // namespace gg
