#include <iostream>

#include "cli/headless.hpp"
#include "content/limits.hpp"
#include "net/host/host.hpp"
#include "net/protocol/version.hpp"
#include "online/host_endpoint.hpp"
#include "online/invite_code.hpp"
#include "persistence/profile/profile_merge.hpp"
#include "platform/input_lines.hpp"
#include "platform/network/steady_clock.hpp"
#include "platform/network/udp_socket.hpp"
#include "platform/process.hpp"
#include "platform/stop_signals.hpp"
#include "script/json.hpp"
#include "settings/settings.hpp"
#include "sim/modes/game_mode.hpp"

namespace gg::cli {
namespace {

struct ServeOptions {
    GameOptions game{};
    std::optional<std::string> listen{};
    std::string stun_server{settings::kDefaultStunServer};
    std::optional<std::int32_t> ticks{};
};

online::HostEndpointOptions endpoint_options(const ServeOptions& options) {
    if (!options.listen) return {.stun_server = options.stun_server};
    return {.listen = resolve_address(*options.listen, online::kDefaultPort)};
}

net::GameInfo describe_served_game(const ServeOptions& options, const CommandContext& context) {
    // A bad level or mod is reported now, and not when the players have gathered.
    Session trial(context.assets(), setup_from(options.game, context.options()));
    trial.start_level_or_mode(options.game.level);
    net::GameInfo info = net::describe_game(trial.setup(), trial.context().rules, nullptr);
    info.max_players = context.options().players;
    return info;
}

// A host with no display and no seat.
class Server {
public:
    Server(Session& session, const ServeOptions& options, net::GameInfo game)
        : session_(&session),
          options_(&options),
          endpoint_(endpoint_options(options)),
          host_(endpoint_, {.name = "Server", .game = std::move(game)}) {
        endpoint_.set_secrets(host_.lobby().code_secret(), host_.lobby().lan_secret());
    }

    void announce_code() {
        run_until([this] { return !endpoint_.status().code.empty(); });
        const online::InvitationStatus& status = endpoint_.status();
        std::cout << online::code_line(status) << std::endl;
        if (options_->listen) return;
        const auto worked = [](online::StepResult step) {
            return step == online::StepResult::Worked ? "yes" : "no";
        };
        std::cerr << "the router says that it opened the port: " << worked(status.port_mapping)
                  << "\nthe public address is known: " << worked(status.public_address)
                  << "\nif a guest gets no answer, forward the UDP port, or enter its reply code\n";
    }

    // Returns false if a signal stopped it in the lobby.
    bool play_one_game() {
        if (!run_until([this] { return are_seats_taken(); })) return false;
        host_.fill_setup(session_->setup());
        session_->progress().set_online_run(OnlineRun{persistence::new_id()});
        session_->start_level_or_mode(options_->game.level);
        host_.start_game(*session_);
        next_tick_at_ = steady_seconds();
        run_until([this] { return is_game_over(); });
        host_.end_game();
        return true;
    }

    void close() {
        if (host_.has_game()) host_.end_game();
        host_.lobby().close();
        while (!host_.lobby().is_closed()) run_frame();
    }

private:
    bool are_seats_taken() const {
        const net::Roster& roster = host_.roster();
        const auto is_away = [](const net::Member& member) {
            return member.status == net::MemberStatus::Silent && !member.characters.empty();
        };
        return roster.players() >= roster.game.max_players && roster.is_ready() &&
               std::none_of(roster.members.begin(), roster.members.end(), is_away);
    }

    bool is_game_over() const {
        constexpr std::int32_t kEndingTicks = 8 * kTicksPerSecond;
        const Game& game = session_->game();
        if (options_->ticks) return game.tick >= *options_->ticks;
        return host_.roster().players() == 0 ||
               (outcome_of(game) != Outcome::Playing &&
                game.scene.tick - ticks_played(game.scene) >= kEndingTicks);
    }

    // Returns false if a signal has arrived first.
    bool run_until(const std::function<bool()>& is_done) {
        while (!is_done() && !StopSignals::caught()) run_frame();
        return !StopSignals::caught();
    }

    void run_frame() {
        constexpr double kMaxCatchUpSeconds = 1.0;
        endpoint_.wait(std::max(next_tick_at_ - steady_seconds(), 0.0));
        const double now = steady_seconds();
        endpoint_.update(now, std::nullopt);
        host_.receive(now);
        if (next_tick_at_ <= now) {
            next_tick_at_ =
                std::max(next_tick_at_, now - kMaxCatchUpSeconds) + 1.0 / kTicksPerSecond;
            if (host_.has_game() && !is_game_over()) host_.step();
            read_reply_code();
            log_members();
        }
        host_.flush(now);
    }

    void read_reply_code() {
        const std::optional<std::string> line =
            options_->listen ? std::nullopt : input_.take_line();
        try {
            if (line) endpoint_.accept_reply_code(*line);
        } catch (const online::CodeError& error) {
            std::cerr << "gravegoods: the reply code cannot be used: " << error.what() << '\n';
        }
    }

    void log_members() {
        for (const net::Member& member : host_.roster().members) {
            if (member.id != kHostMachine && !logged_.find(member.id))
                std::cerr << fmt::format("guest {} joined: \"{}\"\n", member.id, member.name);
        }
        for (const net::Member& member : logged_.members) {
            if (!host_.roster().find(member.id))
                std::cerr << fmt::format("guest {} left\n", member.id);
        }
        logged_.members = host_.roster().members;
    }

    Session* session_;
    const ServeOptions* options_;
    online::HostEndpoint endpoint_;
    net::Host host_;
    InputLines input_;
    net::Roster logged_;
    double next_tick_at_ = 0.0;
};

void serve_games(Session& session, const ServeOptions& options, const CommandContext& context) {
    Server server(session, options, describe_served_game(options, context));
    try {
        server.announce_code();
        while (server.play_one_game() && !options.ticks) {
            session.setup().seed = context.options().seed.value_or(session.setup().seed + 1);
        }
    } catch (...) {
        server.close();
        throw;
    }
    if (options.ticks && session.has_game()) {
        std::cout << script::one_line(script::state_json(session.game(), session.context()))
                  << std::endl;
    }
    server.close();
}

ExitStatus serve(const ServeOptions& options, const CommandContext& context) {
    ignore_broken_pipes();
    run_headless(options.game, context, {.signals = HeadlessSignals::AlwaysDeferred},
                 [&](script::Script& script) {
                     script.stop_listening();
                     serve_games(script.session, options, context);
                 });
    return Success;
}

}  // namespace

void add_serve_command(CommandLine& command_line) {
    const auto command =
        command_line.add("serve", "Host an online game with no display and no seat", serve);
    add_game_options(command.parser, command.options.game);
    command.parser.remove_option(command.parser.get_option("--bot"));
    command.parser.remove_option(command.parser.get_option("--character"));
    command.parser
        .add_option("--listen", command.options.listen,
                    "The address to listen on and put in the code; nothing else is contacted")
        ->type_name("HOST[:PORT]");
    command.parser
        .add_option("--stun", command.options.stun_server,
                    "The server that tells this machine its public address; empty for none")
        ->type_name("HOST[:PORT]")
        ->excludes("--listen");
    add_value(
        command.parser, "--ticks", "Run one game for this many ticks, print its state and exit",
        [command](const Value& value) { command.options.ticks = value.as_int(1, kMaxTicks); });
}

}  // namespace gg::cli
