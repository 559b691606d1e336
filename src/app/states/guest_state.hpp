#pragma once

#include "app/states/online_state.hpp"
#include "net/guest/guest.hpp"

namespace gg::app {

// A guest's part in a host's games. It exists from the first attempt to join, and is the current
// state only while there is a game to show. Its session has the confirmed game, and its loop the
// one that is seen.
class GuestState final : public OnlineState {
public:
    GuestState(AssetPaths assets, const PlayOptions& options, std::shared_ptr<net::Link> link,
               net::GuestOptions guest_options, double now)
        : OnlineState(std::move(assets), options),
          link_(std::move(link)),
          guest_(*link_, session(), std::move(guest_options), now) {}

    net::Guest& guest() { return guest_; }
    void set_time(double now) { now_ = now; }

    GameLoop& loop() override { return guest_.view().loop(); }
    double speed(const Frontend& /*frontend*/) const override { return guest_.speed(); }
    void step() override { guest_.step(now_); }
    bool is_moving() const override { return guest_.is_moving(); }
    bool is_being_saved() const override { return false; }

private:
    const net::Member* own_member() const override { return guest_.roster().find(guest_.member()); }
    void send_command(const PlayerCommand& command) override { guest_.execute(command); }
    void set_characters(std::vector<std::string> characters) override {
        guest_.choose({std::move(characters)});
    }
    void release_seat(PlayerIndex seat) override { guest_.release_seat(seat); }

    std::shared_ptr<net::Link> link_;
    net::Guest guest_;
    double now_ = 0.0;
};

}  // namespace gg::app
