#include "net/protocol/messages.hpp"

#include <algorithm>

#include "content/limits.hpp"
#include "core/overloaded.hpp"
#include "persistence/replay/fingerprint.hpp"

namespace gg::net {
namespace {

constexpr std::size_t kMaxTextLength = 200;
constexpr std::int32_t kMaxPingMs = 9999;
constexpr FrameNumber kMaxFrame = 2'000'000'000;

void require_within_limits(bool holds) {
    if (!holds) throw ProtocolError("a message is beyond its limits");
}

void check_frame(FrameNumber frame) {
    require_within_limits(frame >= 0 && frame <= kMaxFrame);
}

void check_seats(const std::vector<PlayerIndex>& seats) {
    require_within_limits(std::ssize(seats) <= kMaxPlayers);
    for (const PlayerIndex seat : seats) require_within_limits(seat >= 0 && seat < kMaxPlayers);
    require_within_limits(seat_set(seats).count() == seats.size());
}

void clean_characters(std::vector<std::string>& ids) {
    require_within_limits(std::ssize(ids) <= kMaxPlayers);
    for (std::string& id : ids) id = clean_name(id, kMaxIdLength);
}

void clean_roster(Roster& roster) {
    GameInfo& game = roster.game;
    require_within_limits(!roster.members.empty() && roster.members.size() <= kMaxMembers &&
                          std::ssize(game.characters) <= kMaxDefinitions && game.writ >= 0 &&
                          game.max_players >= 0 && game.max_players <= kMaxPlayers);
    game.title = clean_name(game.title, kMaxIdLength);
    game.difficulty = clean_name(game.difficulty, kMaxIdLength);
    for (OfferedCharacter& character : game.characters) {
        character = {clean_name(character.id, kMaxIdLength),
                     clean_name(character.name, kMaxIdLength)};
    }
    for (Member& member : roster.members) {
        member.name = clean_name(member.name);
        member.ping_ms = 0;
        clean_characters(member.characters);
        check_seats(member.seats);
    }
}

}  // namespace

std::string encode_message(const GuestMessage& message) {
    return to_bytes(message);
}

std::string encode_message(const HostMessage& message) {
    return to_bytes(message);
}

GuestMessage decode_guest_message(std::string_view bytes) {
    auto message = from_bytes<GuestMessage>(bytes);
    std::visit(
        Overloaded{[](PlayerChoice& choice) { clean_characters(choice.characters); },
                   [](JoinRequest& request) {
                       request.name = clean_name(request.name);
                       clean_characters(request.choice.characters);
                       check_seats(request.former_seats);
                   },
                   [](SeekMessage& seek) { check_frame(seek.frame); }, [](auto& /*other*/) {}},
        message);
    return message;
}

HostMessage decode_host_message(std::string_view bytes) {
    auto message = from_bytes<HostMessage>(bytes);
    require_within_limits(bytes.size() <= kMaxHostMessageBytes / 100 ||
                          std::holds_alternative<WorldMessage>(message));
    std::visit(
        Overloaded{
            [](Failure& failure) { failure.detail = clean_name(failure.detail, kMaxTextLength); },
            [](Admission& admission) { require_within_limits(admission.member > kHostMachine); },
            [](Roster& roster) { clean_roster(roster); },
            [](PingReport& report) {
                for (std::int32_t& ping : report.pings_ms) ping = std::clamp(ping, 0, kMaxPingMs);
            },
            [](WorldMessage& world) {
                world.run = clean_name(world.run, kMaxIdLength);
                require_within_limits(!world.run.empty());
                check_frame(world.next_frame);
            },
            [](auto& /*other*/) {}},
        message);
    return message;
}

// A difference that two bytes miss in one frame is still there in the next.
GameChecksum checksum_of(const Game& game) {
    std::string fingerprint;
    persistence::take_fingerprint(game, fingerprint);
    GameChecksum checksum{};
    std::copy(fingerprint.end() - checksum.size(), fingerprint.end(), checksum.begin());
    return checksum;
}

bool is_allowed(const PlayerCommand& command, SeatSet seats) {
    const Overloaded check{[](const DropIn& /*joining*/) { return false; },
                           [](const DropOut& /*leaving*/) { return false; },
                           [](const SetMachine& /*seat*/) { return false; },
                           [seats](const auto& own) {
                               return own.player >= 0 && own.player < kMaxPlayers &&
                                      seats[own.player];
                           }};
    return std::visit(check, command);
}

SeatSet seat_set(const std::vector<PlayerIndex>& seats) {
    SeatSet set;
    for (const PlayerIndex seat : seats) set.set(seat);
    return set;
}

bool can_pause(const Game& game) {
    return !game.scene.modifiers.pvp || game.scene.outcome != Outcome::Playing;
}

}  // namespace gg::net
