#pragma once

#include "app/online/online_role.hpp"
#include "app/states/host_state.hpp"
#include "online/host_endpoint.hpp"

namespace gg::app {

class HostRole final : public OnlineRole {
public:
    // Opens the port. Throws SocketError.
    HostRole(const OnlineServices& services, ui::HostGame request,
             std::vector<std::string> characters, persistence::RetiredGames replaced);

    void receive(double now) override;
    void flush(double now) override { host_->flush(now); }
    void close(double now) override;
    bool shows_game() const override { return state_.lock() != nullptr; }
    bool is_in_lobby() const override { return !host_->has_game(); }
    void fill_view(ui::OnlineView& view) const override;
    void choose(net::PlayerChoice choice) override {
        lobby().choose(kHostMachine, std::move(choice));
    }
    void pause(net::PauseAction action) override { lobby().pause(kHostMachine, action); }

    // These two throw InputError.
    void start_game();
    // Returns false if the game has no checkpoint.
    bool return_to_checkpoint();
    void end_game();
    net::Lobby& lobby() { return host_->lobby(); }
    void accept_reply_code(std::string_view text);

private:
    OnlineServices services_;
    ui::HostGame request_;
    persistence::RetiredGames replaced_;
    online::HostEndpoint endpoint_;
    std::shared_ptr<net::Host> host_;
    std::weak_ptr<HostState> state_;
    net::Secret coded_secret_{};  // the one in the endpoint's code
    bool has_printed_code_ = false;
};

}  // namespace gg::app
