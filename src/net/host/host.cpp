#include "net/host/host.hpp"

#include <algorithm>

#include "persistence/save/sanitize.hpp"
#include "sim/runs/seats.hpp"
#include "sim/runs/unlocks.hpp"

namespace gg::net {
namespace {

// The first tick waits this long for guests to load, so that nobody misses the start.
constexpr std::int32_t kMaxStartTicks = 10 * kTicksPerSecond;
constexpr std::int32_t kTimingReportTicks = 6;
constexpr double kMinSnapshotGapSeconds = 0.25;

// A character that the host lacks, or has not unlocked, becomes the default.
void keep_offered_characters(Roster& roster) {
    const std::vector<OfferedCharacter>& offered = roster.game.characters;
    for (Member& member : roster.members) {
        for (std::string& id : member.characters) {
            const auto is_it = [&](const OfferedCharacter& each) { return each.id == id; };
            if (std::none_of(offered.begin(), offered.end(), is_it)) id = kDefaultCharacter;
        }
    }
}

}  // namespace

GameInfo describe_game(const Setup& setup, const Rules& rules, const Savings* savings) {
    GameInfo info{.mode = setup.mode, .difficulty = setup.difficulty, .writ = setup.writ};
    for (const Id<Character> id : rules.characters.ids()) {
        const std::string& name = rules.characters.name(id);
        if (!savings || !character_lock(*savings, rules, id))
            info.characters.push_back({name, display_name(rules, "character", name)});
    }
    return info;
}

Host::Host(Link& link, HostOptions options)
    : lobby_(link,
             {std::move(options.game),
              {{.name = clean_name(options.name), .characters = std::move(options.characters)}}},
             options.uses_threads) {
    keep_offered_characters(lobby_.roster());
}

void Host::fill_setup(Setup& setup) {
    setup.characters.clear();
    for (Member& member : lobby_.roster().members) {
        if (member.status == MemberStatus::Waiting) continue;
        member.seats.clear();
        for (const std::string& character : member.characters) {
            if (std::ssize(setup.characters) == kMaxPlayers) break;
            member.seats.push_back(static_cast<PlayerIndex>(setup.characters.size()));
            setup.characters.push_back(character);
        }
    }
    setup.players = std::max(static_cast<std::int32_t>(setup.characters.size()), 1);
}

void Host::start_game(Session& session) {
    session_ = &session;
    forget_seats_of_other_runs();
    Roster& roster = lobby_.roster();
    FormerSeats& former = lobby_.former_seats();
    former[kHostMachine].clear();
    for (const Player& player : game().scene.players) {
        if (player.machine == kHostMachine) former[kHostMachine].push_back(player.index);
    }
    for (Member& member : roster.members) {
        if (!member.seats.empty()) former[member.id] = std::exchange(member.seats, {});
        if (member.status != MemberStatus::Waiting) member.status = MemberStatus::Connected;
        member.holds_pause = false;
    }
    for (auto commands = change_one_seat(roster, former, game()); !commands.empty();
         commands = change_one_seat(roster, former, game())) {
        for (const PlayerCommand& command : commands) session.execute(command);
    }

    lobby_.set_has_game(true);
    for (RemoteGuest& guest : lobby_.guests()) {
        guest.channel->stop_frames();
        guest.needs_snapshot = true;
        guest.inputs.clear_commands();
    }
    own_commands_.clear();
    stand_ins_ = {};
    start_ticks_left_ = kMaxStartTicks;
}

void Host::end_game() {
    session_ = nullptr;
    lobby_.set_has_game(false);
    lobby_.former_seats().clear();
    lobby_.roster().game.is_continued = false;
    for (Member& member : lobby_.roster().members) {
        member.seats.clear();
        member.is_ready = member.holds_pause = false;
    }
    for (RemoteGuest& guest : lobby_.guests()) {
        guest.channel->stop_frames();
        if (guest.is_admitted) guest.channel->send(GameEnded{});
    }
}

void Host::receive(double now) {
    now_ = now;
    lobby_.receive(next_frame_, now);
    keep_offered_characters(lobby_.roster());
    if (session_) forget_seats_of_other_runs();
}

void Host::forget_seats_of_other_runs() {
    for (RemoteGuest& guest : lobby_.guests()) {
        const std::string run = std::exchange(guest.former_run, {});
        if (!run.empty() && run != run_id()) lobby_.former_seats().erase(guest.id);
    }
}

void Host::execute(const PlayerCommand& command) {
    own_commands_.push_back(command);
}

void Host::step() {
    if (!session_) return;
    send_snapshots();
    Input input = gather_input();

    if (!input.commands.empty()) persistence::sanitize(input, session_->context());
    frame_.passes_time = input.passes_time;
    frame_.commands.clear();
    for (const Command& command : input.commands)
        frame_.commands.push_back(std::get<PlayerCommand>(command));
    for (std::size_t seat = 0; seat < input.controls.size(); ++seat) {
        frame_.controls[seat] = input.passes_time ? pack(input.controls[seat]) : PackedControls{};
        input.controls[seat] = unpack(frame_.controls[seat]);
    }
    GameLoop& loop = session_->loop();
    if (input.passes_time || !input.commands.empty()) loop.apply(input);
    frame_.checksum = checksum_of(game());
    ++next_frame_;

    const bool changes_level = loop.simulation().next_level().has_value();
    loop.enter_next_level_if_due();
    for (RemoteGuest& guest : lobby_.guests()) {
        guest.channel->send_frame(frame_);
        if (changes_level && guest.channel->is_following()) send_world(guest, nullptr);
        if (guest.timing && next_frame_ % kTimingReportTicks == 0)
            guest.channel->send(*std::exchange(guest.timing, std::nullopt));
    }
}

bool Host::is_starting() {
    const std::list<RemoteGuest>& guests = lobby_.guests();
    const bool awaits_guest = std::any_of(guests.begin(), guests.end(), [&](const auto& guest) {
        return !roster().find(guest.id)->seats.empty() && !lobby_.is_silent(guest) &&
               (guest.needs_snapshot || guest.worlds_loading > 0 ||
                guest.inputs.silent_ticks() > 0);
    });
    start_ticks_left_ = awaits_guest ? std::max(start_ticks_left_ - 1, 0) : 0;
    return start_ticks_left_ > 0;
}

Input Host::gather_input() {
    Roster& roster = lobby_.roster();
    Input input;
    for (PlayerCommand& command : change_one_seat(roster, lobby_.former_seats(), game()))
        input.commands.emplace_back(std::move(command));

    SeatSet own = seat_set(roster.members.front().seats);
    SeatSet unplayed;
    for (const Player& player : game().scene.players) {
        if (is_bot_playing(game(), player.index) && !roster.owner_of(player.index))
            own.set(player.index);
        unplayed[player.index] = is_human_playing(game(), player.index) && !own[player.index];
    }
    for (RemoteGuest& guest : lobby_.guests()) add_guest_input(guest, input, unplayed);

    if (!can_pause(game())) lobby_.pause(kHostMachine, PauseAction::Resume);
    input.passes_time = !is_starting() && !roster.is_paused();
    for (PlayerCommand& command : std::exchange(own_commands_, {})) {
        if (is_allowed(command, own)) input.commands.emplace_back(std::move(command));
    }
    if (!input.passes_time) return input;

    session_->bots().limit_to(own);
    const Input& local = session_->loop().poll_sources(session_->loop().simulation());
    for (const Command& command : local.commands) {
        const auto* const request = std::get_if<PlayerCommand>(&command);
        if (request && is_allowed(*request, own)) input.commands.push_back(command);
    }
    for (PlayerIndex seat = 0; seat < kMaxPlayers; ++seat) {
        if (own[seat]) input.controls[seat] = local.controls[seat];
        if (!unplayed[seat]) {
            stand_ins_[seat].reset();
            continue;
        }
        if (!stand_ins_[seat]) stand_ins_[seat].emplace();
        stand_ins_[seat]->play(game(), session_->context(), seat, input);
    }
    return input;
}

void Host::add_guest_input(RemoteGuest& guest, Input& input, SeatSet& unplayed) const {
    const std::vector<PlayerIndex>& seats = roster().find(guest.id)->seats;
    const SeatControls& controls = guest.inputs.take_controls(next_frame_);
    for (const PlayerIndex seat : seats) {
        input.controls[seat] = unpack(controls[seat]);
        if (guest.inputs.silent_ticks() < kStandInAfterTicks) unplayed.reset(seat);
    }
    for (PlayerCommand& command : guest.inputs.take_commands(next_frame_)) {
        if (is_allowed(command, seat_set(seats))) input.commands.emplace_back(std::move(command));
    }
}

// A guest that asks again and again gets one snapshot at a time, and only once it has the last.
void Host::send_snapshots() {
    for (RemoteGuest& guest : lobby_.guests()) {
        const bool is_busy =
            guest.channel->is_following() &&
            (guest.channel->is_encoding() || guest.channel->connection().backlog() > kBlockBytes);
        if (!guest.is_admitted || !guest.needs_snapshot || is_busy ||
            now_ - guest.snapshot_at < kMinSnapshotGapSeconds)
            continue;
        guest.needs_snapshot = false;
        guest.snapshot_at = now_;
        send_world(guest, &game());
    }
}

void Host::send_world(RemoteGuest& guest, const Game* snapshot) {
    ++guest.worlds_loading;
    guest.channel->send_world({run_id(), next_frame_}, session_->sources(), snapshot);
}

void Host::flush(double now) {
    lobby_.flush(now);
}

}  // namespace gg::net
