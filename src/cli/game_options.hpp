#pragma once

#include <string>
#include <vector>

#include "cli/command_line.hpp"
#include "online/invite_code.hpp"
#include "session/bot_input.hpp"
#include "sim/game.hpp"

namespace gg::cli {

// The options of the commands that play a game.
struct GameOptions {
    std::string level{};
    Mode mode = Mode::Level;
    std::string difficulty{};
    std::int32_t rivals = kMaxPlayers - 1;  // a versus mode takes as many as fit
    BotOptions bots{};
    std::string record{};  // the replay to write
    std::string campaign{};
    std::vector<std::string> characters{};
    std::int32_t writ = 0;
};

// The options for joining an online game.
struct JoinOptions {
    std::optional<std::string> code{};
    std::optional<std::string> address{};
    std::optional<std::string> name{};
    std::optional<std::string> stun_server{};
    bool spectates = false;
};

// Adds --skill.
void add_skill_option(CLI::App& parser, bot::Skill& skill);
// Adds --mode, --campaign, --difficulty, --writ, --character and --skill.
void add_mode_options(CLI::App& parser, GameOptions& options);
// Adds those, and LEVEL, --rivals, --bot and --record.
void add_game_options(CLI::App& parser, GameOptions& options);

// Adds --join, --address, --spectate, --name and --stun. Call add_game_options first.
void add_join_options(CLI::App& parser, JoinOptions& options);

// Returns the invitation of --join and --address, or throws InputError.
online::Invite invite_from(const JoinOptions& options);
// Returns the game that the options ask for. The seed is 1 unless one was given.
Setup setup_from(const GameOptions& options, const CommonOptions& common);

// Returns the names of the modes as a phrase, such as "night, endless or arena".
std::string list_modes(const std::vector<Mode>& modes);

}  // namespace gg::cli
