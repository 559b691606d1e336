#pragma once

#include <map>
#include <vector>

#include "net/roster.hpp"
#include "sim/game.hpp"

namespace gg::net {

// The seats that members had before, and would like again, by member id.
using FormerSeats = std::map<std::int32_t, std::vector<PlayerIndex>>;

// Makes the next change that the roster's seats need, if there is one, and returns the commands
// that make it in the game. Run those before calling it again.
//
// Only a Connected member is given a seat. In order of preference that is its former seat, one that
// a bot minds for a member of the same name, a free one, a new one, or any that a bot minds.
std::vector<PlayerCommand> change_one_seat(Roster& roster, const FormerSeats& former,
                                           const Game& game);

}  // namespace gg::net
