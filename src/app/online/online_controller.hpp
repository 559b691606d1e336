#pragma once

#include "app/online/guest_role.hpp"
#include "app/online/host_role.hpp"
#include "online/lan_browser.hpp"

namespace gg::app {

// Carries out the online menus' requests, and keeps the window in step with the connection. It has
// no socket until the player hosts, joins or browses.
class OnlineController {
public:
    explicit OnlineController(const OnlineServices& services) : services_(services) {}

    // Hosts or joins, if the command line asks for it.
    void launch();
    // Returns false if the request is not about online play.
    bool execute(const ui::Request& request);

    // Call these on each frame, before and after its ticks.
    void receive(double seconds);
    void flush();
    // Tells the other machines that this one is leaving. It does not call SDL.
    void close();

    // Returns null while offline.
    const ui::OnlineView* view() const { return view_ ? &*view_ : nullptr; }

private:
    void execute(const ui::OnlineRequest& request);
    void host(const ui::HostGame& request);
    void join(const online::Invite& invite, bool as_spectator, bool is_by_code);
    void join_by_code(std::string_view code, bool as_spectator);
    void browse();
    void save_game(bool hosts_again);
    void restart(bool from_checkpoint);
    void leave();

    // Starts afresh, and shows the screen of the session. `open` may throw SocketError.
    void begin_session(const std::function<void()>& open);
    void fail(net::Failure failure);
    void return_to_lobby();
    void update_view(double seconds);
    void announce_changes(const net::Roster& before) const;
    void update_screens();
    std::vector<std::string> local_characters() const;
    HostRole* host_role() const { return dynamic_cast<HostRole*>(role_.get()); }
    GuestRole* guest_role() const { return dynamic_cast<GuestRole*>(role_.get()); }

    OnlineServices services_;
    double now_ = 0.0;
    std::optional<online::LanBrowser> browser_;
    std::unique_ptr<OnlineRole> role_;
    std::optional<ui::OnlineView> view_;
    std::weak_ptr<ui::Screen> session_screen_;
    // These are of the last game, in case a friend hosts it again.
    std::vector<PlayerIndex> former_seats_;
    std::string former_run_;
    bool had_game_ = false;
    bool screen_holds_pause_ = false;
    std::pair<const LevelContext*, std::int32_t> shown_level_{};
};

}  // namespace gg::app
