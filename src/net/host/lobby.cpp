#include "net/host/lobby.hpp"

#include <algorithm>

#include "core/overloaded.hpp"
#include "net/protocol/version.hpp"
#include "sim/modes/game_mode.hpp"

namespace gg::net {
namespace {

// These bound the host's work in one call, and its memory, whatever guests send.
constexpr int kMaxPacketsPerCall = 512;
constexpr int kMaxMessagesPerCall = 256;
constexpr std::size_t kMaxNewcomers = 8;
constexpr std::size_t kMaxClosingChannels = 16;
constexpr std::size_t kMaxBacklogBytes = 2 * kMaxHostMessageBytes;
constexpr std::size_t kMaxAwaitingConsent = 2;

constexpr double kIntroductionSeconds = 10.0;
constexpr double kLingerSeconds = 5.0;
constexpr double kSilentSeconds = 2.0;
constexpr double kForgetInLobbySeconds = 10.0;

// Reads what remains from a connection that is being closed.
bool has_left(Connection& connection) {
    const std::string leave = encode_message(LeaveMessage{});
    try {
        while (const std::optional<std::string> message = connection.take_message()) {
            if (*message == leave) return true;
        }
    } catch (const ProtocolError&) {
        // It is being told about that.
    }
    return false;
}

}  // namespace

Lobby::Lobby(Link& link, Roster roster, bool uses_threads)
    : link_(&link), uses_threads_(uses_threads), roster_(std::move(roster)) {}

void Lobby::receive(FrameNumber next_frame, double now) {
    now_ = now;
    for (int count = 0; count < kMaxPacketsPerCall; ++count) {
        const std::optional<Datagram> datagram = link_->receive();
        if (!datagram) break;
        route(*datagram);
    }
    for (Newcomer& newcomer : newcomers_) read_newcomer(newcomer);
    newcomers_.remove_if([now](const Newcomer& newcomer) {
        return !newcomer.channel || now - newcomer.since > kIntroductionSeconds;
    });
    for (auto next = guests_.begin(); next != guests_.end();) {
        RemoteGuest& guest = *next++;
        if (read_guest(guest, next_frame)) update_status(guest);
    }
}

void Lobby::route(const Datagram& datagram) {
    if (datagram.bytes.empty() || datagram.bytes.size() > kMaxPacketBytes) return;
    const auto type = static_cast<PacketType>(datagram.bytes.front());
    if (type == PacketType::Hello && !is_closing_) {
        std::vector<Secret> secrets{code_secret_, lan_secret_};
        for (const RemoteGuest& guest : guests_) {
            if (guest.is_admitted) secrets.push_back(guest.token);
        }
        acceptor_.on_hello(datagram, secrets, *link_, now_);
    }
    if (type != PacketType::Sealed) return;
    const auto is_for = [&](auto& holder) {
        return holder.channel->connection().receive(datagram, now_);
    };
    if (std::any_of(guests_.begin(), guests_.end(), is_for) ||
        std::any_of(newcomers_.begin(), newcomers_.end(), is_for) ||
        std::any_of(closing_.begin(), closing_.end(), is_for))
        return;
    if (is_closing_ || newcomers_.size() >= kMaxNewcomers || closing_.size() >= kMaxClosingChannels)
        return;
    if (std::optional<Acceptor::Accepted> accepted = acceptor_.on_sealed(datagram, now_)) {
        newcomers_.push_back(
            {std::make_unique<GuestChannel>(std::move(accepted->connection), uses_threads_),
             accepted->secret, now_});
    }
}

void Lobby::read_newcomer(Newcomer& newcomer) {
    try {
        while (newcomer.channel && !newcomer.request) {
            const std::optional<std::string> bytes = newcomer.channel->connection().take_message();
            if (!bytes) return;
            const GuestMessage message = decode_guest_message(*bytes);
            const auto* const version = std::get_if<VersionMessage>(&message);
            const auto* const request = std::get_if<JoinRequest>(&message);
            if (newcomer.has_same_version ? !request : !version)
                throw ProtocolError("a guest did not introduce itself");
            if (request) {
                newcomer.request = *request;
            } else if (version->version != online_version()) {
                retire(std::move(newcomer.channel),
                       Failure{FailureKind::WrongVersion, std::string(online_version())});
            }
            newcomer.has_same_version = true;
        }
    } catch (const ProtocolError& error) {
        retire(std::move(newcomer.channel), Failure{FailureKind::BadData, error.what()});
    }
    if (newcomer.request && !may_be_replacing_someone(newcomer)) join(newcomer, *newcomer.request);
}

// A game that has crashed can be back before its old connection counts as silent. A newcomer
// therefore waits until each member of its name has been heard from, or has fallen silent.
bool Lobby::may_be_replacing_someone(const Newcomer& newcomer) const {
    const auto has_token = [&](const RemoteGuest& guest) {
        return guest.token == newcomer.request->token;
    };
    const auto is_in_doubt = [&](const RemoteGuest& guest) {
        const Member& entry = *roster_.find(guest.id);
        return guest.is_admitted && entry.name == newcomer.request->name &&
               entry.status != MemberStatus::Silent &&
               guest.channel->connection().heard_at() < newcomer.since;
    };
    return std::none_of(guests_.begin(), guests_.end(), has_token) &&
           std::any_of(guests_.begin(), guests_.end(), is_in_doubt);
}

void Lobby::join(Newcomer& newcomer, const JoinRequest& request) {
    newcomer.channel->set_known_files(request.known_files);
    for (RemoteGuest& guest : guests_) {
        if (guest.token != request.token) continue;
        retire(std::exchange(guest.channel, std::move(newcomer.channel)), std::nullopt);
        welcome(guest);
        return;
    }
    // A handshake may have begun before the code changed, or with the token of a removed guest.
    const bool has_code = newcomer.secret == code_secret_;
    if (!has_code && newcomer.secret != lan_secret_) {
        retire(std::move(newcomer.channel), Failure{FailureKind::Removed});
        return;
    }
    for (auto next = guests_.begin(); has_code && !has_game_ && next != guests_.end();) {
        if (const RemoteGuest& guest = *next++; is_silent(guest)) drop(guest.id, std::nullopt);
    }
    const auto waiting = static_cast<std::size_t>(std::count_if(
        guests_.begin(), guests_.end(), [](const RemoteGuest& each) { return !each.is_admitted; }));
    if (roster_.members.size() == kMaxMembers || (!has_code && waiting == kMaxAwaitingConsent) ||
        std::ssize(request.choice.characters) > free_seats(last_id_ + 1)) {
        retire(std::move(newcomer.channel), Failure{FailureKind::Full});
        return;
    }
    roster_.members.push_back({.id = ++last_id_,
                               .name = request.name,
                               .characters = request.choice.characters,
                               .is_ready = request.choice.is_ready,
                               .status = MemberStatus::Waiting});
    std::vector<PlayerIndex>& former = former_seats_[last_id_] = request.former_seats;
    for (PlayerIndex seat = 0; seat < kMaxPlayers; ++seat) {
        if (!request.name.empty() && leavers_[seat] == request.name) former.push_back(seat);
    }
    guests_.push_back({.id = last_id_,
                       .token = request.token,
                       .channel = std::move(newcomer.channel),
                       .is_admitted = has_code,
                       .former_run = request.former_run});
    welcome(guests_.back());
}

void Lobby::welcome(RemoteGuest& guest) {
    if (!guest.is_admitted) {
        guest.channel->send(ConsentPending{});
        return;
    }
    guest.channel->send(Admission{guest.id, guest.inputs.counts().commands, has_game_});
    guest.controls = {};
    guest.needs_snapshot = true;
    guest.worlds_loading = 0;
    update_status(guest);
    announced_ = {};
}

bool Lobby::read_guest(RemoteGuest& guest, FrameNumber next_frame) {
    Connection& connection = guest.channel->connection();
    try {
        for (int count = 0; count < kMaxMessagesPerCall; ++count) {
            const std::optional<std::string> bytes = connection.take_message();
            if (!bytes) break;
            GuestMessage message = decode_guest_message(*bytes);
            if (std::holds_alternative<LeaveMessage>(message)) {
                drop(guest.id, std::nullopt);
                return false;
            }
            if (guest.is_admitted) handle(guest, std::move(message), next_frame);
        }
        if (connection.backlog() > kMaxBacklogBytes) throw ProtocolError("it cannot keep up");
    } catch (const ProtocolError& error) {
        drop(guest.id, Failure{FailureKind::BadData, error.what()});
        return false;
    }
    const bool is_playing = has_game_ && guest.is_admitted;
    if (now_ - connection.heard_at() <=
        (is_playing ? kForgetSilentGuestSeconds : kForgetInLobbySeconds))
        return true;
    drop(guest.id, std::nullopt);
    return false;
}

void Lobby::handle(RemoteGuest& guest, GuestMessage message, FrameNumber next_frame) {
    const Overloaded handler{
        [&](PlayerChoice& choice) { choose(guest.id, std::move(choice)); },
        [&](SeekMessage& seek) { guest.controls_frame = seek.frame; },
        [&](ControlsMessage& sent) {
            const FrameNumber frame = guest.controls_frame;
            if (frame == std::numeric_limits<FrameNumber>::max()) throw ProtocolError("no frame");
            ++guest.controls_frame;
            guest.inputs.add_controls(frame, guest.controls.decode(sent.controls.bytes),
                                      next_frame);
            guest.timing = {frame, frame - next_frame, guest.inputs.counts().commands};
        },
        [&](CommandMessage& sent) {
            guest.inputs.add_command(guest.controls_frame, std::move(sent.command), next_frame);
        },
        [&](PauseRequest& request) { pause(guest.id, request.action); },
        [&](SeatRelease& release) { release_seat(guest.id, release.seat); },
        [&](SnapshotRequest& /*request*/) { guest.needs_snapshot = true; },
        [&](LoadedMessage& /*loaded*/) {
            guest.worlds_loading = std::max(guest.worlds_loading - 1, 0);
        },
        [](auto& /*other*/) { throw ProtocolError("a guest introduced itself twice"); }};
    std::visit(handler, message);
}

bool Lobby::is_silent(const RemoteGuest& guest) const {
    return now_ - guest.channel->connection().heard_at() > kSilentSeconds;
}

void Lobby::set_has_game(bool has_game) {
    has_game_ = has_game;
    leavers_ = {};
}

void Lobby::update_status(const RemoteGuest& guest) {
    if (!guest.is_admitted) return;
    Member& entry = member(guest.id);
    const bool is_loading =
        has_game_ && (guest.worlds_loading > 0 || !guest.channel->is_following());
    const bool sends_no_controls = has_game_ && !is_loading && !entry.seats.empty() &&
                                   guest.inputs.silent_ticks() >= kStandInAfterTicks;
    entry.status = is_loading ? MemberStatus::Loading : MemberStatus::Connected;
    if (!is_silent(guest) && !sends_no_controls) return;
    entry.status = MemberStatus::Silent;
    entry.holds_pause = false;
}

// In a game, a seat that a bot plays or minds counts as free.
std::int32_t Lobby::free_seats(std::int32_t for_member) const {
    const bool has_rivals = has_game_ && traits_of(roster_.game.mode).party == Party::Versus;
    std::int64_t seats = has_rivals ? kMaxPlayers : roster_.game.max_players;
    for (const Member& other : roster_.members) {
        if (other.id == for_member || other.status == MemberStatus::Waiting) continue;
        if (!has_game_ || other.status != MemberStatus::Silent)
            seats -= std::ssize(other.characters);
    }
    return static_cast<std::int32_t>(std::max<std::int64_t>(seats, 0));
}

void Lobby::choose(std::int32_t id, PlayerChoice choice) {
    Member& entry = member(id);
    const std::size_t room = std::max<std::size_t>(free_seats(id), entry.seats.size());
    choice.characters.resize(std::min(choice.characters.size(), room));
    entry.characters = std::move(choice.characters);
    entry.is_ready = choice.is_ready;
}

void Lobby::release_seat(std::int32_t id, PlayerIndex seat) {
    Member& entry = member(id);
    const auto place =
        std::find(entry.seats.begin(), entry.seats.end(), seat) - entry.seats.begin();
    if (place >= std::ssize(entry.seats) || place >= std::ssize(entry.characters)) return;
    entry.seats.erase(entry.seats.begin() + place);
    entry.characters.erase(entry.characters.begin() + place);
    former_seats_[id] = {seat};
}

void Lobby::pause(std::int32_t id, PauseAction action) {
    Member& asker = member(id);
    if (id != kHostMachine && asker.seats.empty() && action != PauseAction::Release) return;
    asker.holds_pause = action == PauseAction::Hold && has_game_;
    if (action != PauseAction::Resume) return;
    for (Member& other : roster_.members) other.holds_pause = false;
}

void Lobby::admit(std::int32_t id) {
    for (RemoteGuest& guest : guests_) {
        if (guest.id != id || std::exchange(guest.is_admitted, true)) continue;
        choose(id, {member(id).characters, member(id).is_ready});
        welcome(guest);
    }
}

void Lobby::remove(std::int32_t id) {
    const Member* const entry = roster_.find(id);
    if (!entry || id == kHostMachine) return;
    const bool was_admitted = entry->status != MemberStatus::Waiting;
    if (was_admitted) code_secret_ = random_secret();
    drop(id, Failure{was_admitted ? FailureKind::Removed : FailureKind::Declined});
}

void Lobby::close() {
    if (std::exchange(is_closing_, true)) return;
    newcomers_.clear();
    closing_.remove_if([](const ClosingChannel& old) { return !old.channel->is_encoding(); });
    while (!guests_.empty()) drop(guests_.front().id, Failure{FailureKind::HostLeft});
}

void Lobby::drop(std::int32_t id, const std::optional<Failure>& reason) {
    const auto guest = std::find_if(guests_.begin(), guests_.end(),
                                    [id](const RemoteGuest& each) { return each.id == id; });
    retire(std::move(guest->channel), reason);
    guests_.erase(guest);
    for (const PlayerIndex seat : member(id).seats) leavers_[seat] = member(id).name;
    std::erase_if(roster_.members, [id](const Member& entry) { return entry.id == id; });
    former_seats_.erase(id);
}

void Lobby::retire(std::unique_ptr<GuestChannel> channel, const std::optional<Failure>& reason) {
    if (reason) channel->send(*reason);
    if (reason || channel->is_encoding())
        closing_.push_back({std::move(channel), reason ? now_ : now_ - kLingerSeconds});
}

void Lobby::flush(double now) {
    announce();
    for (RemoteGuest& guest : guests_) guest.channel->flush(*link_, now);
    for (ClosingChannel& closing : closing_) closing.channel->flush(*link_, now);
    closing_.remove_if([now](const ClosingChannel& closing) {
        return !closing.channel->is_encoding() &&
               (closing.channel->has_delivered_all() || now - closing.since > kLingerSeconds ||
                has_left(closing.channel->connection()));
    });
}

void Lobby::announce() {
    constexpr double kPingReportSeconds = 1.0;
    Roster shared = roster_;
    std::erase_if(shared.members,
                  [](const Member& entry) { return entry.status == MemberStatus::Waiting; });
    PingReport report;
    for (Member& entry : shared.members) report.pings_ms.push_back(std::exchange(entry.ping_ms, 0));
    const bool has_changed = shared != announced_;
    const bool reports_pings = has_changed || now_ - pings_sent_at_ >= kPingReportSeconds;
    if (reports_pings) pings_sent_at_ = now_;

    for (RemoteGuest& guest : guests_) {
        if (reports_pings || member(guest.id).ping_ms == 0) {
            member(guest.id).ping_ms = static_cast<std::int32_t>(
                std::lround(guest.channel->connection().round_trip() * 1000.0));
        }
        if (!guest.is_admitted) continue;
        if (has_changed) guest.channel->send(shared);
        if (reports_pings) guest.channel->send(report);
    }
    announced_ = std::move(shared);
}

Member& Lobby::member(std::int32_t id) {
    return *std::find_if(roster_.members.begin(), roster_.members.end(),
                         [id](const Member& entry) { return entry.id == id; });
}

}  // namespace gg::net
