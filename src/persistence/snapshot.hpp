#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "bot/bot.hpp"
#include "persistence/serialize/orphaned_entities.hpp"
#include "sim/game.hpp"

namespace gg::persistence {

// A bot's state, without the data that it can recompute.
struct SavedBot {
    bot::Skill skill = bot::Skill::Expert;
    bot::BotState state{};

    GG_FIELDS(skill, saved_as("mind", state))
};
using SavedBots = std::array<std::optional<SavedBot>, kMaxPlayers>;  // by seat

// All the mutable state of a game, captured between two ticks.
struct Snapshot {
    Game game{};
    SavedBots bots{};
    Input input{};  // the input that a script is holding
    OrphanedEntities orphans{};

    GG_FIELDS(game, bots, input, saved_as("shelf", orphans))
};

// What a new game takes from the player's profile.
struct Carryover {
    Savings savings{};
    PickupCounts loot_left{};

    GG_FIELDS(savings, loot_left)

    bool operator==(const Carryover&) const = default;
};

std::string json_of(const Snapshot& snapshot, const Rules& rules);
std::string json_of(const std::vector<Input>& inputs, const Rules& rules);
std::string json_of(const Command& command, const Rules& rules);
std::string json_of(const Carryover& carryover);

// These sanitize what they read, so the result is safe to play even if the input is untrusted.
Snapshot read_snapshot(std::string_view json, const LevelContext& context,
                       const SourceLocation& where);
std::vector<Input> read_inputs(std::string_view json, const LevelContext& context,
                               const SourceLocation& where);
// Throws InputError if the command is unknown, or names a definition that the rules lack.
Command read_command(std::string_view json, const LevelContext& context,
                     const SourceLocation& where);
Carryover read_carryover(std::string_view json, const SourceLocation& where);

}  // namespace gg::persistence
