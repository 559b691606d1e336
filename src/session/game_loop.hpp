#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "session/game_listener.hpp"
#include "sim/input_source.hpp"

namespace gg {

// The one loop that steps a Simulation, for windows, scripts, bots and replays alike. Each step
// polls the input sources, runs the simulation, tells the listeners, and loads the next level when
// that is due. It has no clock.
//
// Sources and listeners must outlive the loop or be removed from it.
class GameLoop {
public:
    using LevelLoader = std::function<std::shared_ptr<LevelContext>(const Destination&)>;

    // Without a loader, the loop never leaves a level by itself. A replay has its own levels.
    explicit GameLoop(LevelLoader load_level = {}) : load_level_(std::move(load_level)) {}

    // Sources are polled in this order, so a later one can take a seat from an earlier one.
    void set_input_sources(std::vector<InputSource*> sources) { sources_ = std::move(sources); }
    // Listeners are called in the order in which they were added.
    void add_listener(GameListener& listener) { listeners_.push_back(&listener); }
    void remove_listener(GameListener& listener) { std::erase(listeners_, &listener); }

    // Tells the listeners that the current game, if there is one, is about to be replaced.
    void end_game();
    void start_game(Simulation simulation);
    // Replaces the game with another moment of the same level.
    void jump_to(Game game);
    // Tells the listeners that the game has jumped.
    void notify_jump();

    void step();
    // Like step, but the listeners hear nothing, and it stays on the level. Call notify_jump
    // afterwards.
    void step_silently();
    // Each step ends with this.
    void enter_next_level_if_due();
    // Runs a command at once, with no time passing.
    void execute(Command command);

    // The parts of a step, for an online game, whose host decides the input in between. The sources
    // see `simulation`, which a guest has predicted.
    const Input& poll_sources(const Simulation& simulation);
    void apply(const Input& input);
    // Moves to the level that is due, which the caller has loaded.
    void enter_level(std::shared_ptr<LevelContext> context);
    // Tells the listeners of a step that the caller has made by changing the game itself.
    void notify_step(const Input& input, const Events& events);

    bool has_game() const { return simulation_.has_value(); }
    Simulation& simulation() { return *simulation_; }
    const Simulation& simulation() const { return *simulation_; }

private:
    LevelLoader load_level_;
    std::vector<InputSource*> sources_;
    std::vector<GameListener*> listeners_;
    std::optional<Simulation> simulation_;
    Input input_;  // kept so that its commands need not be allocated on each step
};

}  // namespace gg
