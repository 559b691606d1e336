#pragma once

#include <span>
#include <utility>
#include <vector>

#include "script/json.hpp"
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
    // Returns a list of events for each type. Every type has a list, so that a misspelt type fails
    // instead of counting as empty.
    const Json& by_type(const Rules& rules);
    // Returns how often it has been cleared.
    std::int64_t restarts() const { return restarts_; }

    void on_game_started(const Simulation& simulation) override;
    void after_step(const Simulation& simulation, const Input& input,
                    const Events& events) override;

private:
    std::vector<TimedEvent> events_;
    std::size_t taken_ = 0;
    std::int64_t restarts_ = 0;
    // `step until` reads the lists on every tick, so each event is added to them only once.
    Json lists_ = Json::object();
    std::size_t listed_ = 0;
};

}  // namespace gg::script
