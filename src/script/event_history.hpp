#pragma once

#include <span>
#include <utility>
#include <vector>

#include "session/game_listener.hpp"

namespace gg::script {

struct TimedEvent {
    std::int32_t tick = 0;
    Event event;
};

// Keeps every event since the game was started or loaded, for the commands `events` and `expect`.
class EventHistory final : public GameListener {
public:
    const std::vector<TimedEvent>& all() const { return events_; }
    // Returns the events since the last call.
    std::span<const TimedEvent> take_new() {
        return std::span(events_).subspan(std::exchange(taken_, events_.size()));
    }

    void on_game_started(const Simulation& /*simulation*/) override {
        events_.clear();
        taken_ = 0;
    }
    void after_step(const Simulation& simulation, const Input& /*input*/,
                    const Events& events) override {
        for (const Event& event : events) events_.push_back({simulation.game().tick, event});
    }

private:
    std::vector<TimedEvent> events_;
    std::size_t taken_ = 0;
};

}  // namespace gg::script
