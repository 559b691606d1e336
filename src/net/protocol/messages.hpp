#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "net/failure.hpp"
#include "net/protocol/packed_controls.hpp"
#include "net/roster.hpp"
#include "net/transport/secret.hpp"
#include "net/transport/wire.hpp"
#include "sim/game.hpp"

// All that a host and a guest say to each other over a Connection. The first alternative of each
// variant must never change, so that any two versions can name each other.
namespace gg::net {

// Frames are numbered from the host's start, through every game and pause. One is sent each tick.
using FrameNumber = std::int32_t;
using FileDigest = std::uint64_t;
using GameChecksum = std::array<std::uint8_t, 2>;

inline constexpr std::size_t kMaxGuestMessageBytes = std::size_t{8} * 1024;
inline constexpr std::size_t kMaxHostMessageBytes = std::size_t{16} * 1024 * 1024;
inline constexpr std::size_t kMaxListedDigests = 400;
inline constexpr std::size_t kMaxIdLength = 64;
// For each machine. More wait for the next frame.
inline constexpr std::size_t kMaxCommandsPerFrame = 4;

// It belongs to the next frame or controls in the stream.
struct CommandMessage {
    PlayerCommand command{};
    GG_FIELDS(command)
};

// From a guest.

struct VersionMessage {
    std::string version{};
    GG_FIELDS(version)
};
struct PlayerChoice {
    std::vector<std::string> characters{};
    bool is_ready = false;
    GG_FIELDS(characters, is_ready)
};
struct JoinRequest {
    std::string name{};
    PlayerChoice choice{};
    Secret token{};                           // the guest's own; it reclaims the seats later
    std::vector<FileDigest> known_files{};    // the host need not send these
    std::vector<PlayerIndex> former_seats{};  // in a run that has had another host
    std::string former_run{};
    GG_FIELDS(name, choice, token, known_files, former_seats, former_run)
};
// Says which frame the next controls are for. Without it, they are for the one after the last.
struct SeekMessage {
    FrameNumber frame = 0;
    GG_FIELDS(frame)
};
struct ControlsMessage {
    TrailingBytes controls{};
    GG_FIELDS(controls)
};
// Hold and Release are the sender's own pause. Resume ends everyone's.
enum class PauseAction { Hold, Release, Resume };
inline constexpr Names<3> kPauseActionNames{"hold", "release", "resume"};
constexpr const auto& names_of(PauseAction /*any*/) {
    return kPauseActionNames;
}
struct PauseRequest {
    PauseAction action{};
    GG_FIELDS(action)
};
// One player of a couch leaves.
struct SeatRelease {
    PlayerIndex seat = 0;
    GG_FIELDS(seat)
};
struct SnapshotRequest {};
// The guest has loaded one WorldMessage.
struct LoadedMessage {};
struct LeaveMessage {};

using GuestMessage = std::variant<VersionMessage, JoinRequest, PlayerChoice, SeekMessage,
                                  ControlsMessage, CommandMessage, PauseRequest, SeatRelease,
                                  SnapshotRequest, LoadedMessage, LeaveMessage>;

// From the host. A Failure ends the connection.

struct ConsentPending {};
struct Admission {
    std::int32_t member = 0;
    std::int64_t commands_received = 0;  // over all of that member's connections
    bool has_game = false;
    GG_FIELDS(member, commands_received, has_game)
};
struct PingReport {
    std::vector<std::int32_t> pings_ms{};  // in the roster's order
    GG_FIELDS(pings_ms)
};
// A snapshot with its rules and level, or only the level that the game moves to now.
struct WorldMessage {
    std::string run{};
    FrameNumber next_frame = 0;
    TrailingBytes world{};
    GG_FIELDS(run, next_frame, world)
};
struct FrameMessage {
    GameChecksum checksum{};  // of the game after the frame
    TrailingBytes controls{};
    GG_FIELDS(checksum, controls)
};
// A frame in which only commands run.
struct PausedFrame {
    GameChecksum checksum{};
    GG_FIELDS(checksum)
};
struct InputTiming {
    FrameNumber frame = 0;
    std::int32_t ticks_early = 0;  // when the controls for that frame arrived
    std::int64_t commands_received = 0;
    GG_FIELDS(frame, ticks_early, commands_received)
};
// The host has returned to its lobby.
struct GameEnded {};

using HostMessage =
    std::variant<Failure, ConsentPending, Admission, Roster, PingReport, WorldMessage,
                 CommandMessage, FrameMessage, PausedFrame, InputTiming, GameEnded>;

std::string encode_message(const GuestMessage& message);
std::string encode_message(const HostMessage& message);
// These throw ProtocolError. What they return is within its limits, and its text is clean.
GuestMessage decode_guest_message(std::string_view bytes);
HostMessage decode_host_message(std::string_view bytes);

GameChecksum checksum_of(const Game& game);

// Returns true if a machine with these seats may give the command. Only the host changes seats.
bool is_allowed(const PlayerCommand& command, SeatSet seats);
SeatSet seat_set(const std::vector<PlayerIndex>& seats);
// Co-op can always pause, and the arena only between rounds.
bool can_pause(const Game& game);

}  // namespace gg::net
