#include "cli/headless_guest.hpp"

#include <iostream>

#include "cli/online_failure.hpp"
#include "platform/input_lines.hpp"
#include "platform/network/steady_clock.hpp"
#include "platform/stop_signals.hpp"

namespace gg::cli {
namespace {

constexpr double kAnswerSeconds = 10.0;

[[noreturn]] void throw_failure(const net::Failure& failure) {
    throw InputError({"gravegoods"}, describe_failure(failure));
}

}  // namespace

HeadlessGuest::HeadlessGuest(Session& session, const JoinOptions& options,
                             std::vector<std::string> characters)
    : HeadlessGuest(session, options, std::move(characters), invite_from(options)) {
    session.set_remote_driver(this);
    const auto has_begun = [this] {
        const net::Member* const member = guest_.roster().find(guest_.member());
        return guest_.stage() == net::GuestStage::Playing && member &&
               (member->characters.empty() || !member->seats.empty());
    };
    while (!has_begun() && !has_ended()) run_frame();
    stepped_to_ = session.game().tick;
}

HeadlessGuest::HeadlessGuest(Session& session, const JoinOptions& options,
                             std::vector<std::string> characters, const online::Invite& invite)
    : session_(&session),
      endpoint_(invite, options.stun_server.value_or("")),
      guest_(endpoint_, session,
             {.addresses = invite.addresses,
              .secret = invite.secret,
              .name = options.name.value_or(""),
              .choice = {std::move(characters), true},
              .connect_seconds = kAnswerSeconds,
              .silence_seconds = kAnswerSeconds,
              .stopwatch = steady_seconds},
             steady_seconds()) {}

HeadlessGuest::~HeadlessGuest() {
    session_->set_remote_driver(nullptr);
    guest_.leave(steady_seconds());
}

void HeadlessGuest::step() {
    // Frames come in bursts, so the game may be there already.
    ++stepped_to_;
    while (session_->game().tick < stepped_to_ && !has_ended()) run_frame();
}

void HeadlessGuest::follow_standard_input(script::Script& script) {
    InputLines input;
    SourceLocation where{"<stdin>"};
    while (!input.has_ended()) {
        if (const std::optional<std::string> line = input.take_line()) {
            ++where.line;
            script::run_streamed_line(script, *line, where);
        } else if (has_ended()) {
            return;
        } else {
            run_frame();
            stepped_to_ = session_->game().tick;
        }
    }
}

void HeadlessGuest::finish_commands() {
    const std::vector<Command> queued = std::exchange(session_->script_input().commands, {});
    for (const Command& command : queued) {
        if (const auto* const own = std::get_if<PlayerCommand>(&command)) guest_.execute(*own);
    }
    while (guest_.has_pending_commands()) run_frame();
}

void HeadlessGuest::execute(const Command& command) {
    const auto* const debug = std::get_if<DebugCommand>(&command);
    // A script's `aim` also sets the controls, which turn the player on the next tick.
    if (debug && std::holds_alternative<TurnPlayer>(*debug)) return;
    if (debug || !net::is_allowed(std::get<PlayerCommand>(command), net::seat_set(guest_.seats())))
        throw HostOnlyError();
    guest_.execute(std::get<PlayerCommand>(command));
}

void HeadlessGuest::run_frame() {
    constexpr double kMaxBehindSeconds = 0.1;
    endpoint_.wait(std::max(next_tick_at_ - steady_seconds(), 0.0));
    StopSignals::throw_if_caught();
    const double now = steady_seconds();
    endpoint_.update(now, guest_.stage() == net::GuestStage::Connecting);
    if (!endpoint_.reply_code().empty() && !std::exchange(has_shown_reply_code_, true))
        std::cerr << "reply code: " << endpoint_.reply_code() << '\n';

    guest_.receive(now);
    next_tick_at_ = std::max(next_tick_at_, now - kMaxBehindSeconds);
    for (; next_tick_at_ <= now; next_tick_at_ += 1.0 / (kTicksPerSecond * guest_.speed()))
        guest_.step(now);
    guest_.flush(now);
    if (const std::optional<net::DesyncReport> report = guest_.follower().take_report())
        std::cerr << "gravegoods: " << net::describe_desync(*report) << '\n';

    const std::optional<net::Failure>& failure = guest_.failure();
    if (failure && !has_ended()) throw_failure(*failure);
}

PlayerIndex HeadlessGuest::first_seat() const {
    const std::vector<PlayerIndex> seats = guest_.seats();
    return seats.empty() ? 0 : seats.front();
}

script::Json HeadlessGuest::statistics() const {
    const net::Traffic& traffic = guest_.connection().traffic();
    return {{"resyncs", guest_.follower().resyncs()},
            {"bytes_in", traffic.bytes_in},
            {"bytes_out", traffic.bytes_out},
            {"ping_ms", std::lround(guest_.connection().round_trip() * 1000.0)},
            {"seats", guest_.seats()}};
}

}  // namespace gg::cli
