#pragma once

#include <memory>

#include "bot/bot_state.hpp"
#include "bot/path_search.hpp"
#include "bot/perception.hpp"
#include "bot/skill.hpp"
#include "sim/game.hpp"

namespace gg::bot {

class ZoneMap;

// A computer-controlled player. Its skill and state are saved with the game, so that a resumed game
// continues identically.
struct Bot {
    Skill skill = Skill::Expert;
    BotState state{};
    Habit habit = Habit::Usual;
    PathSearch search{};
    DecisionBuffers buffers{};
    std::shared_ptr<ZoneMap> zones{};  // a cache for the current map, if that is wired
};

// Sets one player's controls for the next tick, and adds that player's commands to `input`.
void play(Bot& bot, const Game& game, LevelContext& context, PlayerIndex player, Input& input);

}  // namespace gg::bot
