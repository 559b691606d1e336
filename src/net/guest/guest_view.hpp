#pragma once

#include "net/guest/error_smoothing.hpp"
#include "net/guest/event_filter.hpp"
#include "net/guest/pickup_flights.hpp"
#include "session/game_loop.hpp"

namespace gg::net {

// The game that a guest sees: the prediction, with its corrections eased, and with the confirmed
// game's wallets, bags, deaths and results. Nothing simulates it. The picture and the sound listen
// to its loop as they would to any other.
class GuestView {
public:
    GameLoop& loop() { return loop_; }

    // The next update starts the loop on a new level.
    void begin_level();
    void add_confirmed_events(FrameNumber frame, const Events& events);
    // Shows one tick.
    void update(const ConfirmedGame& confirmed, const Predictor& predictor,
                const Predictor::Pass& pass);

    // Returns false while the picture stands still.
    bool is_moving() const { return is_moving_; }

private:
    GameLoop loop_;
    bool starts_level_ = true;
    bool is_moving_ = false;
    std::vector<FrameEvent> confirmed_events_;  // since the last rollback
    Events shown_;
    EventFilter filter_;
    ErrorSmoothing smoothing_;
    PickupFlights flights_;
};

}  // namespace gg::net
