#pragma once

#include "app/states/play_state.hpp"
#include "net/roster.hpp"

namespace gg::app {

// What a host's game and a guest's have in common. Nothing at this machine stops their time: not a
// menu, the game speed, a hit-stop or the window.
class OnlineState : public PlayState, private InputSource {
public:
    using PlayState::PlayState;

    std::shared_ptr<ui::Screen> make_screen() override { return ui::play_screen(); }
    bool is_online() const override { return true; }
    bool is_running(const Frontend& /*frontend*/) const override { return true; }
    render::LocalSeats local_seats() const override;

    void enter(Frontend& frontend) override;
    void update(Frontend& frontend) override;
    void execute(const ui::Request& request, Frontend& frontend) override;
    bool confines_pointer() const override;

protected:
    // Returns null while the host has yet to send the roster.
    virtual const net::Member* own_member() const = 0;
    virtual void send_command(const PlayerCommand& command) = 0;
    virtual void set_characters(std::vector<std::string> characters) = 0;
    virtual void release_seat(PlayerIndex seat) = 0;

private:
    void poll(const Simulation& simulation, Input& input) override;

    Frontend* frontend_ = nullptr;
    // These wait for the host to change the seats.
    std::optional<ui::DeviceId> joining_device_;
    std::optional<PlayerIndex> leaving_seat_;
};

}  // namespace gg::app
