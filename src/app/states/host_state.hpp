#pragma once

#include "app/states/online_state.hpp"
#include "net/host/host.hpp"

namespace gg::app {

// The game of a host. Load it with start_new or resume, switch to it, and then call share.
class HostState final : public OnlineState {
public:
    HostState(AssetPaths assets, const PlayOptions& options, std::shared_ptr<net::Host> host)
        : OnlineState(std::move(assets), options), host_(std::move(host)) {}

    // Starts the game for those who are in the lobby.
    void start_new(ui::GameConfig config, std::optional<std::uint64_t> default_seed);
    void share() { host_->start_game(session()); }
    // Returns a lost campaign to its checkpoint, for everyone.
    void return_to_checkpoint();

    double speed(const Frontend& /*frontend*/) const override { return 1.0; }
    void step() override { host_->step(); }
    bool is_moving() const override { return host_->is_running(); }
    void leave() override;

private:
    const net::Member* own_member() const override { return host_->roster().find(kHostMachine); }
    void send_command(const PlayerCommand& command) override { host_->execute(command); }
    void set_characters(std::vector<std::string> characters) override;
    void release_seat(PlayerIndex seat) override {
        host_->lobby().release_seat(kHostMachine, seat);
    }

    std::shared_ptr<net::Host> host_;
};

}  // namespace gg::app
