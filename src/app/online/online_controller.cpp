#include "app/online/online_controller.hpp"

#include <algorithm>
#include <numeric>

#include "core/overloaded.hpp"
#include "platform/network/steady_clock.hpp"
#include "platform/network/udp_socket.hpp"
#include "ui/online/online_screens.hpp"
#include "ui/screens/menus.hpp"

namespace gg::app {
namespace {

std::string clipboard_text() {
    const gfx::Owned<char> text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

}  // namespace

void OnlineController::launch() {
    const OnlineLaunch& launch = services_.options.online;
    if (launch.hosts) host({services_.factory.launch_config()});
    if (launch.invite) join(*launch.invite, launch.spectates, true);
}

bool OnlineController::execute(const ui::Request& request) {
    const bool has_game = role_ && role_->shows_game();
    if (const auto* const hosting = std::get_if<ui::HostGame>(&request)) {
        host(*hosting);
    } else if (const auto* const online = std::get_if<ui::OnlineRequest>(&request)) {
        execute(*online);
    } else if (has_game && (std::holds_alternative<ui::RestartLevel>(request) ||
                            std::holds_alternative<ui::RetryFromCheckpoint>(request))) {
        restart(std::holds_alternative<ui::RetryFromCheckpoint>(request));
    } else {
        return false;
    }
    update_view(0.0);
    return true;
}

void OnlineController::execute(const ui::OnlineRequest& request) {
    HostRole* const host = host_role();
    const Overloaded execute_one{
        [&](const ui::BrowseLan&) { browse(); },
        [&](const ui::JoinLanGame& lan) {
            join({{lan.game.address}, lan.game.secret}, lan.as_spectator, false);
        },
        [&](const ui::JoinByCode& code) { join_by_code(clipboard_text(), code.as_spectator); },
        [&](const ui::SetLocalPlayers& players) {
            if (role_) role_->choose({players.characters, players.is_ready});
        },
        [&](const ui::SetPaused& pause) {
            if (role_)
                role_->pause(pause.is_paused ? net::PauseAction::Hold : net::PauseAction::Resume);
        },
        [&](const ui::CopyText& copy) {
            if (SDL_SetClipboardText(copy.text.c_str()) == 0)
                services_.toast("online.toast.copied");
        },
        [&](const ui::LeaveOnline&) { leave(); },
        [&](const ui::SaveOnlineGame& save) { save_game(save.hosts_again); },
        [&](const ui::StartOnlineGame&) {
            if (host) services_.launcher.attempt([host] { host->start_game(); });
        },
        [&](const ui::AdmitMember& member) {
            if (host) host->lobby().admit(member.id);
        },
        [&](const ui::RemoveMember& member) {
            if (host) host->lobby().remove(member.id);
        },
        [&](const ui::PasteReplyCode&) {
            if (host) host->accept_reply_code(clipboard_text());
        }};
    std::visit(execute_one, request);
}

void OnlineController::host(const ui::HostGame& request) {
    services_.states.sync_profile();
    persistence::RetiredGames replaced;
    for (const ui::SavedGameEntry& saved : services_.frontend.menu_data.online_games) {
        if (!request.saved_game.empty() || !replaced.empty() || saved.mode != request.config.mode ||
            saved.campaign != request.config.campaign)
            continue;
        replaced[saved.id] = saved.revision;
        if (request.may_replace) continue;
        services_.states.open_screen(
            ui::confirm_screen("ask.replace_online", {ui::HostGame{request.config, {}, true}},
                               describe_saved_game(saved, services_.states.current().strings())));
        return;
    }
    begin_session([&] {
        role_ = std::make_unique<HostRole>(services_, request, local_characters(), replaced);
    });
}

void OnlineController::join(const online::Invite& invite, bool as_spectator, bool is_by_code) {
    // Friends need a while to pass a reply code back.
    constexpr double kCodeWaitSeconds = 180.0;
    const OnlineLaunch& launch = services_.options.online;
    const settings::Settings& settings = services_.frontend.settings;
    net::GuestOptions options{.addresses = invite.addresses,
                              .secret = invite.secret,
                              .name = launch.name.value_or(settings.name),
                              .former_seats = former_seats_,
                              .former_run = former_run_,
                              .has_view = true,
                              .stopwatch = steady_seconds};
    if (!as_spectator) options.choice.characters = local_characters();
    if (is_by_code) options.connect_seconds = kCodeWaitSeconds;
    services_.states.sync_profile();
    begin_session([&] {
        role_ = std::make_unique<GuestRole>(
            services_, options, is_by_code ? launch.stun_server.value_or(settings.stun_server) : "",
            now_);
    });
}

void OnlineController::join_by_code(std::string_view code, bool as_spectator) {
    try {
        join(online::decode_invite(code), as_spectator, true);
    } catch (const online::CodeError& error) {
        begin_session([&] { fail({net::FailureKind::BadCode, error.what()}); });
    }
}

void OnlineController::browse() {
    try {
        browser_.emplace();
        view_.emplace();
    } catch (const SocketError& error) {
        begin_session([&] { fail({net::FailureKind::NoSocket, error.what()}); });
    }
}

void OnlineController::save_game(bool hosts_again) {
    const std::string id = guest_role() ? guest_role()->save_game() : "";
    leave();
    if (id.empty()) return;
    if (hosts_again) {
        host({.config = {}, .saved_game = id});
    } else {
        services_.toast("online.toast.saved");
    }
}

void OnlineController::restart(bool from_checkpoint) {
    HostRole* const host = host_role();
    if (!host) return;
    services_.launcher.attempt([&] {
        if (!from_checkpoint || !host->return_to_checkpoint()) host->end_game();
    });
}

void OnlineController::leave() {
    const bool shows_game = role_ && role_->shows_game();
    ui::ScreenStack& screens = services_.frontend.screens;
    screens.erase(std::find(screens.begin(), screens.end(), session_screen_.lock()), screens.end());
    close();
    if (shows_game) services_.launcher.go_to_title();
    role_.reset();
    view_.reset();
    had_game_ = screen_holds_pause_ = false;
}

void OnlineController::close() {
    browser_.reset();
    if (!role_) return;
    if (guest_role() && role_->shows_game()) {
        former_seats_ = guest_role()->seats();
        former_run_ = guest_role()->run_id();
    }
    role_->close(now_);
}

void OnlineController::begin_session(const std::function<void()>& open) {
    leave();
    view_.emplace();
    try {
        open();
    } catch (const SocketError& error) {
        fail({net::FailureKind::NoSocket, error.what()});
    }
    const std::shared_ptr<ui::Screen> screen = ui::online_session_screen();
    session_screen_ = screen;
    services_.states.open_screen(screen);
    update_view(0.0);
}

void OnlineController::fail(net::Failure failure) {
    view_ = {.stage = ui::OnlineStage::Failed, .failure = std::move(failure)};
}

void OnlineController::receive(double seconds) {
    now_ += seconds;
    if (browser_) browser_->update(now_);
    // Something else, such as a file dropped on the window, may have replaced the game or the
    // lobby.
    if (role_ && !role_->shows_game() && (had_game_ || !services_.states.title())) leave();
    if (role_) {
        try {
            role_->receive(now_);
        } catch (const InputError& error) {
            // The level's pictures are loaded only when it is shown.
            begin_session([&] { fail({net::FailureKind::BadData, error.what()}); });
        }
    }
    if (role_ && role_->shows_game() && role_->is_in_lobby()) return_to_lobby();
    had_game_ = role_ && role_->shows_game();
    update_view(seconds);
    if (had_game_) update_screens();
}

void OnlineController::flush() {
    if (role_) role_->flush(now_);
}

void OnlineController::return_to_lobby() {
    input::Seating& seating = services_.frontend.devices.seating();
    input::Seating couch = seating;
    services_.launcher.go_to_title();
    std::vector<PlayerIndex> players(couch.seats().size());
    std::iota(players.begin(), players.end(), 0);
    couch.match_players(players);
    seating = std::move(couch);

    screen_holds_pause_ = false;
    const std::shared_ptr<ui::Screen> screen = ui::online_session_screen();
    session_screen_ = screen;
    services_.states.open_screen(screen);
}

void OnlineController::update_view(double seconds) {
    if (!view_) return;
    const ui::OnlineStage stage_before = view_->stage;
    const net::Roster roster_before = view_->roster;
    view_->version = net::online_version();
    if (browser_) view_->lan_games = browser_->games();
    view_->has_game = role_ && role_->shows_game();
    if (role_) role_->fill_view(*view_);
    view_->seconds_waited =
        view_->stage == stage_before ? view_->seconds_waited + static_cast<float>(seconds) : 0.0f;
    if (view_->has_game) announce_changes(roster_before);
}

void OnlineController::announce_changes(const net::Roster& before) const {
    const auto announce_missing = [&](const net::Roster& all, const net::Roster& other,
                                      std::string_view text_id) {
        for (const net::Member& member : all.members) {
            const net::Member* const same = other.find(member.id);
            if (member.status == net::MemberStatus::Waiting ||
                (same && same->status != net::MemberStatus::Waiting))
                continue;
            const Strings& strings = services_.states.current().strings();
            services_.toast(text_id, {{"name", ui::member_name(member, strings)}});
        }
    };
    if (before.members.empty()) return;
    announce_missing(view_->roster, before, "online.toast.joined");
    announce_missing(before, view_->roster, "online.toast.left");
}

void OnlineController::update_screens() {
    ui::ScreenStack& screens = services_.frontend.screens;
    if (view_->failure && session_screen_.expired()) {
        screens.resize(1);
        screens.push_back(ui::online_session_screen());
        session_screen_ = screens.back();
    }
    const auto first_pausing = [&] {
        return std::find_if(screens.begin(), screens.end(),
                            [](const auto& screen) { return screen->pauses_online_game(); });
    };
    AppState& state = services_.states.current();
    const std::pair<const LevelContext*, std::int32_t> level{&state.context(),
                                                             state.game().run.stop};
    if (std::exchange(shown_level_, level) != level) screens.erase(first_pausing(), screens.end());

    const bool holds = first_pausing() != screens.end();
    if (std::exchange(screen_holds_pause_, holds) != holds)
        role_->pause(holds ? net::PauseAction::Hold : net::PauseAction::Release);
}

// A character that this profile has not unlocked is not asked for.
std::vector<std::string> OnlineController::local_characters() const {
    const Frontend& frontend = services_.frontend;
    std::vector<std::string> characters = services_.options.characters;
    const std::size_t given = characters.size();
    characters.resize(services_.frontend.devices.seating().seats().size());
    for (std::size_t seat = 0; seat < characters.size(); ++seat) {
        if (seat >= given) characters[seat] = frontend.settings.characters[seat];
        if (frontend.menu_data.locked_characters.contains(characters[seat]))
            characters[seat].clear();
    }
    return characters;
}

}  // namespace gg::app
