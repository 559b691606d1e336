#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/fields.hpp"
#include "sim/modes/mode.hpp"
#include "sim/state/player.hpp"

// Who is in an online game, as the host tells every machine.
namespace gg::net {

// The host's machine, the players' and the spectators'.
inline constexpr std::size_t kMaxMembers = 8;
inline constexpr std::size_t kMaxNameLength = 16;  // in characters

enum class MemberStatus {
    Connected,
    Loading,  // it is downloading the game or a level
    Silent,   // nothing has arrived for a while, and a bot minds its seats
    Waiting,  // it came without the code, and the host has yet to admit it; only the host sees it
};
inline constexpr Names<4> kMemberStatusNames{"connected", "loading", "silent", "waiting"};
constexpr const auto& names_of(MemberStatus /*any*/) {
    return kMemberStatusNames;
}

// One machine.
struct Member {
    std::int32_t id = kHostMachine;         // the value of Player::machine for its seats
    std::string name{};                     // it has been through clean_name, and may be empty
    std::vector<std::string> characters{};  // one for each of its players; none for a spectator
    std::vector<PlayerIndex> seats{};       // in that order; fewer while there is no room
    bool is_ready = false;
    MemberStatus status = MemberStatus::Connected;
    bool holds_pause = false;
    std::int32_t ping_ms = 0;

    GG_FIELDS(id, name, characters, seats, is_ready, status, holds_pause, ping_ms)
    bool operator==(const Member&) const = default;
};

// A character that the host's rules have.
struct OfferedCharacter {
    std::string id{};
    std::string name{};  // display text

    GG_FIELDS(id, name)
    bool operator==(const OfferedCharacter&) const = default;
};

// What the lobby is for.
struct GameInfo {
    Mode mode = Mode::Night;
    std::string title{};       // display text for a campaign or a level; otherwise empty
    std::string difficulty{};  // its id; empty for normal
    std::int32_t writ = 0;
    bool is_continued = false;  // its seats have their characters already
    std::int32_t max_players = kMaxPlayers;
    std::vector<OfferedCharacter> characters{};  // those that the host has unlocked

    GG_FIELDS(mode, title, difficulty, writ, is_continued, max_players, characters)
    bool operator==(const GameInfo&) const = default;
};

struct Roster {
    GameInfo game{};
    std::vector<Member> members{};  // the host is first

    GG_FIELDS(game, members)
    bool operator==(const Roster&) const = default;

    // These return null if there is none.
    const Member* find(std::int32_t id) const;
    const Member* owner_of(PlayerIndex seat) const;

    // Returns how many seats the admitted members have asked for.
    std::int32_t players() const;
    // Returns true if every admitted guest with a player is ready.
    bool is_ready() const;
    bool is_paused() const;
};

// Returns valid UTF-8 of at most `max_length` characters, with none that controls a terminal or
// the direction of text.
std::string clean_name(std::string_view name, std::size_t max_length = kMaxNameLength);

}  // namespace gg::net
