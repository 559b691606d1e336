#include "app/online/guest_role.hpp"

#include <iostream>

#include "platform/atomic_file.hpp"
#include "ui/screens/ending.hpp"

namespace gg::app {

GuestRole::GuestRole(const OnlineServices& services, net::GuestOptions options,
                     std::string stun_server, double now)
    : services_(services),
      endpoint_(std::make_shared<online::GuestEndpoint>(
          online::Invite{options.addresses, options.secret}, std::move(stun_server))),
      state_(std::make_shared<GuestState>(services.factory.assets_for_play(),
                                          services.factory.play_options(), endpoint_,
                                          std::move(options), now)) {}

void GuestRole::receive(double now) {
    constexpr double kCatchUpSeconds = 1.0;
    endpoint_->update(now, guest().stage() == net::GuestStage::Connecting);
    guest().receive(now);
    state_->set_time(now);
    if (guest().stage() == net::GuestStage::Playing && !shows_game()) {
        guest().refresh_view();
        services_.states.switch_to(state_);
    }
    if (const std::optional<net::DesyncReport> report = guest().follower().take_report())
        keep_report(*report);
    // The host is heard again some time before the picture can move.
    const bool was_reconnecting = is_reconnecting_;
    is_reconnecting_ = guest().is_reconnecting(now) || (was_reconnecting && guest().is_lagging() &&
                                                        now - heard_again_at_ < kCatchUpSeconds);
    if (guest().is_reconnecting(now)) heard_again_at_ = now;
    if (was_reconnecting && !is_reconnecting_ && guest().stage() == net::GuestStage::Playing)
        services_.toast("online.toast.reconnected");
}

// Only the latest is kept, under fixed names, and both files are of this machine's own making.
void GuestRole::keep_report(const net::DesyncReport& report) const {
    std::cerr << "gravegoods: " << net::describe_desync(report) << '\n';
    services_.toast("online.toast.repaired");
    const std::filesystem::path& folder = services_.user.folder();
    if (folder.empty()) return;
    try {
        AtomicFileWriter(folder / "desync-guest.json").replace(report.guest, BackupPolicy::Discard);
        AtomicFileWriter(folder / "desync-host.json").replace(report.host, BackupPolicy::Discard);
    } catch (const InputError& error) {
        std::cerr << error.what() << '\n';
    }
}

void GuestRole::close(double now) {
    guest().leave(now);
    state_->save();
}

ui::OnlineStage GuestRole::stage() const {
    switch (guest().stage()) {
        case net::GuestStage::Connecting:
            return ui::OnlineStage::Connecting;
        case net::GuestStage::AwaitingConsent:
            return ui::OnlineStage::AwaitingConsent;
        case net::GuestStage::Lobby:
            // The roster follows the admission, and may be in a later packet.
            return guest().roster().members.empty() ? ui::OnlineStage::Connecting
                                                    : ui::OnlineStage::Lobby;
        case net::GuestStage::Downloading:
            return ui::OnlineStage::Downloading;
        case net::GuestStage::Playing:
            return is_reconnecting_ ? ui::OnlineStage::Reconnecting : ui::OnlineStage::Playing;
        case net::GuestStage::Failed:
            break;
    }
    return ui::OnlineStage::Failed;
}

void GuestRole::fill_view(ui::OnlineView& view) const {
    view.stage = stage();
    view.member = guest().member();
    view.roster = guest().roster();
    view.reply_code = endpoint_->reply_code();
    view.downloaded = guest().connection().download_progress();
    view.is_lagging = guest().is_lagging();
    view.failure = guest().failure();
    if (!shows_game()) return;
    view.can_pause = net::can_pause(state_->game()) && !seats().empty();
    view.can_save = view.failure && view.failure->kind != net::FailureKind::Removed &&
                    view.failure->kind != net::FailureKind::BadData &&
                    services_.factory.play_options().profile && services_.user.can_save() &&
                    ui::can_play_on(guest().follower().confirmed().simulation.game());
}

}  // namespace gg::app
