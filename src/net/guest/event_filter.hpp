#pragma once

#include <map>
#include <span>
#include <tuple>

#include "net/guest/predictor.hpp"

namespace gg::net {

// Returns true for an event about what players own, a death or a result. It is shown only once the
// host has confirmed it.
bool needs_confirmation(const Event& event);

// Lets each event through the first time that it is seen, though its tick is simulated many times.
// Two events are the same if they have the same kind, actor and item, and are within 6 ticks.
class EventFilter {
public:
    // Each of these appends to `shown`. After a rollback, give it the newly confirmed events and
    // then the whole new prediction.
    void add_confirmed(std::span<const FrameEvent> events, FrameNumber next_frame, Events& shown);
    void add_predicted(std::span<const FrameEvent> events, Events& shown);

private:
    using EventKey = std::tuple<std::size_t, std::int32_t, std::int32_t>;
    struct Sighting {
        FrameNumber frame;
        bool is_matched;  // the current prediction has it
    };
    using Sightings = std::multimap<EventKey, Sighting>;

    static EventKey key_of(const Event& event);
    Sightings::iterator find_unmatched(const FrameEvent& timed);

    Sightings sightings_;  // shown, and not yet confirmed
};

}  // namespace gg::net
