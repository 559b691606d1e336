#pragma once

#include "app/online/online_role.hpp"
#include "app/states/guest_state.hpp"
#include "online/guest_endpoint.hpp"

namespace gg::app {

class GuestRole final : public OnlineRole {
public:
    // `options` has the host's addresses and secret. Throws SocketError.
    GuestRole(const OnlineServices& services, net::GuestOptions options, std::string stun_server,
              double now);

    void receive(double now) override;
    void flush(double now) override { guest().flush(now); }
    void close(double now) override;
    bool shows_game() const override { return &services_.states.current() == state_.get(); }
    bool is_in_lobby() const override { return guest().stage() == net::GuestStage::Lobby; }
    void fill_view(ui::OnlineView& view) const override;
    void choose(net::PlayerChoice choice) override { guest().choose(std::move(choice)); }
    void pause(net::PauseAction action) override { guest().pause(action); }

    // Saves the confirmed game in the profile, and returns its id, which is empty if it is over.
    std::string save_game() { return state_->save_hosts_game(); }
    std::string run_id() const { return state_->progress().online_run().value_or(OnlineRun{}).id; }
    std::vector<PlayerIndex> seats() const { return guest().seats(); }

private:
    net::Guest& guest() const { return state_->guest(); }
    ui::OnlineStage stage() const;
    void keep_report(const net::DesyncReport& report) const;

    OnlineServices services_;
    std::shared_ptr<online::GuestEndpoint> endpoint_;
    std::shared_ptr<GuestState> state_;
    bool is_reconnecting_ = false;
    double heard_again_at_ = 0.0;
};

}  // namespace gg::app
