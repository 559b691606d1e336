#include "app/online/host_role.hpp"

#include <iostream>

#include "net/protocol/version.hpp"
#include "online/invite_code.hpp"
#include "platform/network/steady_clock.hpp"

namespace gg::app {
namespace {

const persistence::GameSummary* find_saved_game(UserData& user, const std::string& id) {
    if (!user.profile()) return nullptr;
    for (const persistence::GameSummary& game : user.profile()->games()) {
        if (game.id == id) return &game;
    }
    return nullptr;
}

net::GameInfo describe_request(const ui::HostGame& request, const OnlineServices& services) {
    const ui::GameConfig& config = request.config;
    const ui::MenuData& data = services.frontend.menu_data;
    const Setup setup{.mode = config.mode, .difficulty = config.difficulty, .writ = config.writ};
    net::GameInfo info =
        net::describe_game(setup, services.states.current().context().rules, &data.savings);
    info.title = std::filesystem::path(config.level).stem().string();
    for (const ui::MenuCampaign& campaign : data.campaigns) {
        if (config.mode == Mode::Campaign && campaign.id == config.campaign)
            info.title = campaign.name;
    }
    if (const auto* const saved = find_saved_game(services.user, request.saved_game)) {
        info.mode = saved->mode;
        info.title = saved->campaign.name;
        info.is_continued = true;
    }
    return info;
}

online::HostEndpointOptions endpoint_options_of(const OnlineServices& services) {
    const OnlineLaunch& launch = services.options.online;
    return {launch.listen, launch.stun_server.value_or(services.frontend.settings.stun_server)};
}

}  // namespace

HostRole::HostRole(const OnlineServices& services, ui::HostGame request,
                   std::vector<std::string> characters, persistence::RetiredGames replaced)
    : services_(services),
      request_(std::move(request)),
      replaced_(std::move(replaced)),
      endpoint_(endpoint_options_of(services)),
      host_(std::make_shared<net::Host>(
          endpoint_,
          net::HostOptions{services.options.online.name.value_or(services.frontend.settings.name),
                           std::move(characters), describe_request(request_, services)})) {}

void HostRole::receive(double now) {
    const net::Roster& roster = host_->roster();
    if (std::exchange(coded_secret_, lobby().code_secret()) != lobby().code_secret())
        endpoint_.set_secrets(lobby().code_secret(), lobby().lan_secret());
    endpoint_.update(
        now, online::LanListing{roster.members.front().name, std::string(net::online_version()),
                                roster.game.mode, roster.players(), host_->has_game()});
    host_->receive(now);

    const online::InvitationStatus& status = endpoint_.status();
    if (services_.options.online.hosts && !status.code.empty() &&
        !std::exchange(has_printed_code_, true))
        std::cout << online::code_line(status) << std::endl;
}

void HostRole::close(double now) {
    constexpr double kMaxWaitSeconds = 0.5;
    constexpr double kPollSeconds = 0.01;
    lobby().close();
    const double started_at = steady_seconds();
    for (double waited = 0.0; !lobby().is_closed() && waited < kMaxWaitSeconds;
         waited = steady_seconds() - started_at) {
        host_->receive(now + waited);
        host_->flush(now + waited);
        endpoint_.wait(kPollSeconds);
    }
}

void HostRole::fill_view(ui::OnlineView& view) const {
    const std::shared_ptr<HostState> state = state_.lock();
    view.stage = state ? ui::OnlineStage::Playing : ui::OnlineStage::Lobby;
    view.is_host = true;
    view.roster = host_->roster();
    view.invitation = endpoint_.status();
    view.can_pause = state && net::can_pause(state->game());
}

void HostRole::start_game() {
    if (host_->has_game() || host_->roster().players() == 0) return;
    const auto state = std::make_shared<HostState>(services_.factory.assets_for_play(),
                                                   services_.factory.play_options(), host_);
    if (request_.saved_game.empty()) {
        state->start_new(request_.config, services_.options.seed);
        state->set_replaced_games(replaced_);
    } else if (const auto* const saved = find_saved_game(services_.user, request_.saved_game)) {
        state->resume(*saved);
    } else {
        throw InputError({services_.user.folder().string()},
                         "another copy of the game has continued or replaced this saved game");
    }
    services_.states.switch_to(state);
    state_ = state;
    state->share();
}

bool HostRole::return_to_checkpoint() {
    const std::shared_ptr<HostState> state = state_.lock();
    if (!state || !state->has_checkpoint()) return false;
    state->return_to_checkpoint();
    return true;
}

// The next game is a new one of the same kind, and takes this one's place in the profile.
void HostRole::end_game() {
    const std::shared_ptr<HostState> state = state_.lock();
    if (!state) return;
    state->save();
    if (!request_.saved_game.empty()) request_ = {state->config()};
    replaced_ = state->games_to_retire();
    host_->end_game();
}

void HostRole::accept_reply_code(std::string_view text) {
    try {
        endpoint_.accept_reply_code(text);
        services_.toast("online.toast.reply_accepted");
    } catch (const online::CodeError& error) {
        services_.toast("online.toast.bad_reply", {{"detail", error.what()}});
    }
}

}  // namespace gg::app
