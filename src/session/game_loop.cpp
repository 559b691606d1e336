#include "session/game_loop.hpp"

#include <utility>

namespace gg {

void GameLoop::end_game() {
    if (!simulation_) return;
    for (GameListener* const listener : listeners_) listener->on_game_ending(*simulation_);
}

void GameLoop::start_game(Simulation simulation) {
    // Listeners may refer to the previous level until they have heard of the new one.
    const std::optional<Simulation> previous = std::exchange(simulation_, std::move(simulation));
    for (GameListener* const listener : listeners_) listener->on_game_started(*simulation_);
}

void GameLoop::jump_to(Game game) {
    *simulation_ = Simulation(simulation_->shared_context(), std::move(game));
    notify_jump();
}

void GameLoop::notify_jump() {
    for (GameListener* const listener : listeners_) listener->on_jump(*simulation_);
}

void GameLoop::step() {
    apply(poll_sources(*simulation_));
    enter_next_level_if_due();
}

void GameLoop::enter_next_level_if_due() {
    if (!load_level_) return;
    if (const std::optional<Destination> next = simulation_->next_level())
        enter_level(next->level.empty() ? simulation_->shared_context() : load_level_(*next));
}

void GameLoop::step_silently() {
    simulation_->step(poll_sources(*simulation_));
}

void GameLoop::execute(Command command) {
    apply({.commands = {std::move(command)}, .passes_time = false});
}

const Input& GameLoop::poll_sources(const Simulation& simulation) {
    input_.commands.clear();
    input_ = {.commands = std::move(input_.commands)};
    for (InputSource* const source : sources_) source->poll(simulation, input_);
    return input_;
}

void GameLoop::apply(const Input& input) {
    for (GameListener* const listener : listeners_) listener->before_step(*simulation_, input);
    notify_step(input, simulation_->step(input));
}

void GameLoop::notify_step(const Input& input, const Events& events) {
    for (GameListener* const listener : listeners_)
        listener->after_step(*simulation_, input, events);
}

void GameLoop::enter_level(std::shared_ptr<LevelContext> context) {
    // Listeners may refer to the previous level until they have heard of the new one.
    const std::shared_ptr<LevelContext> previous = simulation_->shared_context();
    simulation_->enter_next_level(std::move(context));
    for (GameListener* const listener : listeners_) listener->on_next_level(*simulation_);
}

}  // namespace gg
