#include "sim/simulation.hpp"

#include "sim/runs/linked_maps.hpp"

namespace gg {

Simulation::Simulation(std::shared_ptr<LevelContext> context, const Setup& setup)
    : context_(std::move(context)), game_(new_game(*context_, setup)) {}

Simulation::Simulation(std::shared_ptr<LevelContext> context, Game game)
    : context_(std::move(context)), game_(std::move(game)) {
    sync_terrain(*context_, game_.scene);
}

const Events& Simulation::step(const Input& input) {
    events_.clear();
    tick(game_, *context_, input, events_);
    return events_;
}

std::optional<Destination> Simulation::next_level() const {
    return next_destination(game_, context_->rules);
}

void Simulation::enter_next_level(std::shared_ptr<LevelContext> context) {
    const std::shared_ptr<LevelContext> previous = std::exchange(context_, std::move(context));
    if (game_.scene.departure) {
        enter_linked_map(game_, previous->level, *context_);
    } else {
        advance_level(game_, *context_);
    }
}

}  // namespace gg
