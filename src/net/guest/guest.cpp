#include "net/guest/guest.hpp"

#include <algorithm>

#include "core/overloaded.hpp"

namespace gg::net {

Guest::Guest(Link& link, Session& session, GuestOptions options, double now)
    : session_(&session),
      options_(std::move(options)),
      connection_(link, options_.addresses, options_.secret, now),
      follower_(session),
      predictor_(options_.stopwatch) {}

void Guest::receive(double now) {
    // However much the host has sent, the guest's window stays responsive.
    constexpr int kMaxMessages = 256;
    constexpr double kMaxSeconds = 0.05;
    if (connection_.receive(now) && !failure_) introduce();
    if (failure_) return;

    const Predictor::Stopwatch& stopwatch = options_.stopwatch;
    const double deadline = stopwatch ? stopwatch() + kMaxSeconds : 0.0;
    try {
        for (int count = 0; count < kMaxMessages && !failure_; ++count) {
            std::optional<HostMessage> message = connection_.take_message();
            if (!message) {
                for (; worlds_to_acknowledge_ > 0; --worlds_to_acknowledge_)
                    connection_.send(LoadedMessage{});
                break;
            }
            handle(*message);
            if (stopwatch && stopwatch() > deadline) break;
        }
    } catch (const std::runtime_error& error) {
        leave(now);
        fail({FailureKind::BadData, clean_name(error.what(), 300)});
    }
    if (follower_.is_out_of_sync() && is_admitted_ && !std::exchange(has_asked_for_snapshot_, true))
        connection_.send(SnapshotRequest{});

    const double silence = now - connection_.heard_at();
    if (stage_ == GuestStage::Connecting) {
        if (silence > options_.connect_seconds) fail({FailureKind::NoAnswer});
    } else if (silence > options_.silence_seconds) {
        fail({FailureKind::HostLost});
    }
}

void Guest::introduce() {
    is_admitted_ = false;
    follower_.stop();
    worlds_to_acknowledge_ = 0;
    sent_controls_ = {};
    expected_frame_.reset();
    connection_.send(VersionMessage{options_.version});
    connection_.send(JoinRequest{options_.name, options_.choice, token_, follower_.known_files(),
                                 options_.former_seats, options_.former_run});
}

void Guest::handle(HostMessage& message) {
    const Overloaded handler{
        [&](Failure& failure) { fail(std::move(failure)); },
        [&](ConsentPending& /*pending*/) { stage_ = GuestStage::AwaitingConsent; },
        [&](Admission& admission) { admit(admission); },
        [&](Roster& roster) {
            if (!roster.find(member_)) throw ProtocolError("the host's roster lacks this machine");
            roster_ = std::move(roster);
            connection_.set_player_count(seats().size());
        },
        [&](PingReport& report) {
            report.pings_ms.resize(roster_.members.size());
            for (std::size_t index = 0; index < roster_.members.size(); ++index)
                roster_.members[index].ping_ms = report.pings_ms[index];
        },
        [&](WorldMessage& world) { load(world); },
        [&](CommandMessage& sent) { follower_.add_command(std::move(sent.command)); },
        [&](FrameMessage& frame) { run_frame(frame.checksum, &frame.controls.bytes); },
        [&](PausedFrame& frame) { run_frame(frame.checksum, nullptr); },
        [&](InputTiming& timing) {
            clock_.on_timing(timing);
            forget_commands(timing.commands_received);
        },
        [&](GameEnded& /*ended*/) { end_game(); }};
    std::visit(handler, message);
}

void Guest::admit(const Admission& admission) {
    is_admitted_ = true;
    connection_.set_token(token_);
    if (std::exchange(member_, admission.member) != admission.member) {
        sent_commands_.clear();
        commands_counted_ = admission.commands_received;
    }
    forget_commands(admission.commands_received);
    unsent_commands_.insert(unsent_commands_.begin(), sent_commands_.begin(), sent_commands_.end());
    sent_commands_.clear();

    if (!admission.has_game) {
        end_game();
    } else if (stage_ != GuestStage::Playing) {
        stage_ = GuestStage::Downloading;
    }
}

void Guest::forget_commands(std::int64_t received) {
    for (; commands_counted_ < received && !sent_commands_.empty(); ++commands_counted_)
        sent_commands_.pop_front();
}

void Guest::load(const WorldMessage& message) {
    if (!is_admitted_) throw ProtocolError("the host sent its game too soon");
    const Follower::WorldChange change = follower_.load(message, member_);
    ++worlds_to_acknowledge_;
    if (change == Follower::WorldChange::None) return;
    stage_ = GuestStage::Playing;
    has_asked_for_snapshot_ = has_asked_for_snapshot_ && follower_.is_out_of_sync();
    predictor_.invalidate();
    if (change == Follower::WorldChange::NewLevel) view_.begin_level();
}

void Guest::run_frame(GameChecksum checksum, const std::string* controls) {
    const FrameNumber frame = follower_.next_frame();
    const Events& events = follower_.run_frame(checksum, controls);
    if (options_.has_view) view_.add_confirmed_events(frame, events);
}

void Guest::end_game() {
    if (stage_ == GuestStage::Playing) {
        ++games_ended_;
        options_.choice.is_ready = false;
    }
    stage_ = GuestStage::Lobby;
    follower_.stop();
    unsent_commands_.clear();
}

void Guest::fail(Failure failure) {
    if (!failure_) failure_ = std::move(failure);
    stage_ = GuestStage::Failed;
}

void Guest::step(double now) {
    if (stage_ != GuestStage::Playing) return;
    if (follower_.is_following()) {
        const std::optional<FrameNumber> frame =
            clock_.tick(follower_.next_frame(), connection_.round_trip(), now);
        if (frame && predictor_.has_game()) send_input(*frame);
        if (owes_release_) pause(PauseAction::Release);
    }
    predict();
}

void Guest::send_input(FrameNumber frame) {
    const SeatSet own = seat_set(seats());
    session_->bots().limit_to(follower_.confirmed().is_paused ? SeatSet{} : own);
    const Input& input = session_->loop().poll_sources(predictor_.simulation());
    for (const Command& command : input.commands) {
        if (const auto* const request = std::get_if<PlayerCommand>(&command)) execute(*request);
    }

    LocalInput local{.frame = frame};
    for (std::size_t seat = 0; seat < local.controls.size(); ++seat) {
        if (own[seat]) local.controls[seat] = pack(input.controls[seat]);
    }
    if (std::exchange(expected_frame_, frame + 1) != frame) connection_.send(SeekMessage{frame});
    for (; !unsent_commands_.empty() && local.commands.size() < kMaxCommandsPerFrame;
         unsent_commands_.pop_front()) {
        last_command_frame_ = frame;
        local.commands.push_back(unsent_commands_.front());
        sent_commands_.push_back(unsent_commands_.front());
        connection_.send(CommandMessage{unsent_commands_.front()});
    }
    connection_.send(ControlsMessage{{sent_controls_.encode(local.controls)}});
    predictor_.add_input(std::move(local));
}

void Guest::predict() {
    const ConfirmedGame confirmed = follower_.confirmed();
    // The delay changes only once the round trip is well past a step, or the picture would stutter.
    constexpr double kHysteresisSeconds = 0.01;
    const double round_trip = connection_.round_trip();
    const std::int32_t budget = predictor_.delay_for_budget();
    input_delay_ =
        std::clamp(input_delay_, std::max(input_delay_for(round_trip - kHysteresisSeconds), budget),
                   std::max(input_delay_for(round_trip + kHysteresisSeconds), budget));

    // A spectator has no controls to show early, so it is spared most wrong guesses.
    const SeatSet own = seat_set(seats());
    const std::int32_t lag =
        own.any() ? input_delay_ : static_cast<std::int32_t>(round_trip * kTicksPerSecond) + 3;
    const FrameNumber wanted = std::max(clock_.next_frame() - lag, confirmed.next_frame);
    const FrameNumber target = std::min(wanted, confirmed.next_frame + kMaxPredictedTicks);
    is_lagging_ = target < wanted;
    const Predictor::Pass& pass = predictor_.predict(confirmed, own, target);
    if (options_.has_view) view_.update(confirmed, predictor_, pass);
}

void Guest::flush(double now) {
    // For a moment after a refusal, the host still gets its acknowledgement.
    if (!failure_ || now - connection_.heard_at() < 0.5) connection_.flush(now);
}

void Guest::execute(const PlayerCommand& command) {
    constexpr std::size_t kMaxUnconfirmed = 512;
    if (stage_ != GuestStage::Playing || !is_allowed(command, seat_set(seats())) ||
        unsent_commands_.size() + sent_commands_.size() >= kMaxUnconfirmed)
        return;
    unsent_commands_.push_back(command);
    ++commands_given_;
}

bool Guest::has_pending_commands() const {
    return stage_ == GuestStage::Playing && (!unsent_commands_.empty() || !sent_commands_.empty() ||
                                             follower_.next_frame() <= last_command_frame_);
}

void Guest::pause(PauseAction action) {
    owes_release_ = action == PauseAction::Release && (has_pending_commands() || !is_admitted_);
    if (!owes_release_) connection_.send(PauseRequest{action});
}

void Guest::reconnect() {
    connection_.drop();
    follower_.stop();
}

void Guest::choose(PlayerChoice choice) {
    options_.choice = std::move(choice);
    connection_.send(options_.choice);
}

void Guest::leave(double now) {
    if (!failure_) connection_.send(LeaveMessage{});
    connection_.flush_and_forget(now);
}

std::vector<PlayerIndex> Guest::seats() const {
    const Member* const own = roster_.find(member_);
    return own ? own->seats : std::vector<PlayerIndex>{};
}

bool Guest::is_reconnecting(double now) const {
    constexpr double kNoticeSeconds = 1.0;
    return stage_ == GuestStage::Playing &&
           (!follower_.is_following() || now - connection_.heard_at() > kNoticeSeconds);
}

}  // namespace gg::net
