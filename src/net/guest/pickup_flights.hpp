#pragma once

#include <map>
#include <span>

#include "net/guest/predictor.hpp"

namespace gg::net {

// Shows loot whose owner the host has yet to confirm. It hops to the player who is predicted to
// take it, and on to the real winner if that is someone else.
class PickupFlights {
public:
    void update(std::span<const FrameEvent> confirmed, const Predictor::Pass& pass);
    // Advances the flights by one tick, and adds them to the scene that is drawn.
    void add_to(Scene& scene);

private:
    struct Flight {
        Stack stack{};
        PlayerIndex to = 0;
        Vec2 from{};
        Vec2 position{};
        float z = 0.0f;
        std::int32_t ticks = 0;
        std::int32_t age_ticks = 0;
        float height_px = 0.0f;
        bool is_predicted = true;  // the current prediction has the pick-up
        bool is_confirmed = false;
    };

    static void redirect(Flight& flight, PlayerIndex winner);

    std::map<Serial, Flight> flights_;
};

}  // namespace gg::net
