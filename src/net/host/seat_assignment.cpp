#include "net/host/seat_assignment.hpp"

#include "sim/runs/seats.hpp"

namespace gg::net {
namespace {

bool wants_seat(const Member& member) {
    return member.status == MemberStatus::Connected &&
           member.seats.size() < member.characters.size();
}

template <class Predicate>
std::optional<PlayerIndex> find_seat(const Game& game, const Predicate& predicate) {
    for (PlayerIndex seat = 0; seat < human_seat_count(game); ++seat) {
        if (predicate(seat)) return seat;
    }
    return std::nullopt;
}

std::optional<PlayerIndex> former_seat(const Roster& roster, const FormerSeats& former,
                                       const Member& member, const Game& game) {
    const auto found = former.find(member.id);
    if (found == former.end()) return std::nullopt;
    for (const PlayerIndex seat : found->second) {
        if (seat < human_seat_count(game) && !roster.owner_of(seat)) return seat;
    }
    return std::nullopt;
}

std::optional<PlayerIndex> any_seat(const Roster& roster, const Member& member, const Game& game) {
    const auto is_free = [&](PlayerIndex seat) { return !roster.owner_of(seat); };
    const auto is_minded = [&](PlayerIndex seat) {
        return !is_free(seat) && roster.owner_of(seat)->status == MemberStatus::Silent;
    };
    const auto has_own_character = [&](PlayerIndex seat) {
        return game.scene.players[seat].character.id == member.characters[member.seats.size()];
    };
    // Most likely, the member's game has crashed and been started again.
    const auto is_namesakes = [&](PlayerIndex seat) {
        return is_minded(seat) && roster.owner_of(seat)->name == member.name &&
               (!member.name.empty() || has_own_character(seat));
    };
    const auto suits = [&](PlayerIndex seat) { return is_free(seat) && has_own_character(seat); };
    const bool has_room =
        game.scene.modifiers.pvp || humans_playing(game) < roster.game.max_players;
    for (const std::optional<PlayerIndex> seat :
         {find_seat(game, is_namesakes), find_seat(game, suits), find_seat(game, is_free),
          has_room ? seat_for_drop_in(game) : std::nullopt, find_seat(game, is_minded)}) {
        if (seat) return seat;
    }
    return std::nullopt;
}

std::vector<PlayerCommand> give_seat(Roster& roster, Member& member, PlayerIndex seat,
                                     const Game& game) {
    std::vector<PlayerCommand> commands;
    if (!is_human_playing(game, seat))
        commands.emplace_back(DropIn{seat, member.characters[member.seats.size()]});
    commands.emplace_back(SetMachine{seat, member.id});
    for (Member& other : roster.members) std::erase(other.seats, seat);
    member.seats.push_back(seat);
    return commands;
}

}  // namespace

std::vector<PlayerCommand> change_one_seat(Roster& roster, const FormerSeats& former,
                                           const Game& game) {
    if (outcome_of(game) != Outcome::Playing) return {};
    for (Member& member : roster.members) {
        member.seats.resize(std::min(member.seats.size(), member.characters.size()));
        if (!wants_seat(member)) continue;
        if (const std::optional<PlayerIndex> seat = former_seat(roster, former, member, game))
            return give_seat(roster, member, *seat, game);
    }
    for (Member& member : roster.members) {
        if (!wants_seat(member)) continue;
        if (const std::optional<PlayerIndex> seat = any_seat(roster, member, game))
            return give_seat(roster, member, *seat, game);
    }
    const auto is_abandoned = [&](PlayerIndex seat) {
        return !roster.owner_of(seat) && can_drop_out(game, seat);
    };
    if (const std::optional<PlayerIndex> seat = find_seat(game, is_abandoned))
        return {DropOut{*seat}};
    return {};
}

}  // namespace gg::net
