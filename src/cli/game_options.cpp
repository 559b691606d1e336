#include "cli/game_options.hpp"

#include <fmt/format.h>

#include "cli/online_failure.hpp"
#include "platform/network/udp_socket.hpp"
#include "sim/modes/game_mode.hpp"

namespace gg::cli {
namespace {

bool has_own_levels(Mode mode) {
    return traits_of(mode).level_flow == LevelFlow::Stops || mode == Mode::Campaign;
}

void require_level_or_mode(const CLI::App& parser, GameOptions& options) {
    const bool has_level = parser.count("LEVEL") > 0;
    if (has_level && parser.count("--campaign") > 0)
        throw CLI::ValidationError("--campaign has levels of its own, and takes no LEVEL");
    if (has_level && has_own_levels(options.mode)) {
        throw CLI::ValidationError(
            fmt::format("--mode {} has levels of its own, and takes no LEVEL",
                        name_in(kModeNames, options.mode)));
    }
    const auto has = [&parser](const std::string& name) {
        const CLI::Option* const option = parser.get_option_no_throw(name);
        return option && option->count() > 0;
    };
    // A script may enter a level of its own, and a guest plays the host's.
    if (has_level || has("--mode") || has("--campaign") || has("--script") || has("--join")) return;
    const bool hosts = has("--host") || parser.get_name() == "serve";
    if (!hosts && !has("--difficulty") && !has("--writ") && !has("--character"))
        throw CLI::RequiredError("LEVEL or --mode");
    options.mode = Mode::Night;
}

}  // namespace

void add_skill_option(CLI::App& parser, bot::Skill& skill) {
    add_value(parser, "--skill", "The bot's skill: novice, or expert if left out",
              [&skill](const Value& value) {
                  skill = static_cast<bot::Skill>(value.as_choice(bot::kSkillNames));
              })
        ->type_name("SKILL");
}

void add_mode_options(CLI::App& parser, GameOptions& options) {
    std::vector<Mode> with_own_levels = listed_modes();
    std::erase_if(with_own_levels, std::not_fn(has_own_levels));
    const std::string help = fmt::format("{}; all but {} can be given a LEVEL",
                                         list_modes(listed_modes()), list_modes(with_own_levels));
    add_value(parser, "--mode", help, [&options](const Value& value) {
        options.mode = static_cast<Mode>(value.as_choice(kModeNames));
    })->type_name("MODE");
    add_value(parser, "--campaign", "A campaign of the game or of a mod",
              [&options](const Value& value) {
                  if (value.text.empty()) value.throw_expected("the id of a campaign");
                  options.mode = Mode::Campaign;
                  options.campaign = value.text;
              })
        ->type_name("ID")
        ->excludes("--mode");
    parser.add_option("--difficulty", options.difficulty, "easy, normal or hard")
        ->type_name("NAME");
    add_value(parser, "--writ", "The difficulty level after a win, 0 to 10, on top of --difficulty",
              [&options](const Value& value) { options.writ = value.as_int(0, kMaxDefinitions); });
    parser
        .add_option("--character", options.characters,
                    "A player's character; repeat it for each player")
        ->type_name("ID")
        ->allow_extra_args(false);
    add_skill_option(parser, options.bots.skill);
}

void add_game_options(CLI::App& parser, GameOptions& options) {
    parser.add_option("LEVEL", options.level, "A Tiled map");
    add_mode_options(parser, options);
    add_value(
        parser, "--rivals", "How many bots join the arena; all that fit if left out",
        [&options](const Value& value) { options.rivals = value.as_int(0, kMaxPlayers - 1); });
    parser.add_flag("--bot", options.bots.plays_all_seats, "Let the bot play");
    parser.add_option("--record", options.record, "Write a replay of the game")->type_name("FILE");
    parser.parse_complete_callback([&parser, &options] { require_level_or_mode(parser, options); });
}

void add_join_options(CLI::App& parser, JoinOptions& options) {
    CLI::Option* const join =
        parser.add_option("--join", options.code, "Join an online game")->type_name("CODE");
    for (const char* const hosts_choice :
         {"LEVEL", "--mode", "--campaign", "--difficulty", "--writ", "--rivals"})
        join->excludes(hosts_choice);
    parser.add_option("--address", options.address, "Use this in place of the code's address")
        ->type_name("HOST:PORT")
        ->needs(join);
    parser.add_flag("--spectate", options.spectates, "Join with no seat, to watch")->needs(join);
    parser.add_option("--name", options.name, "What the other online players see")
        ->type_name("NAME");
    parser
        .add_option("--stun", options.stun_server,
                    "The server that tells this machine its public address")
        ->type_name("HOST[:PORT]");
}

online::Invite invite_from(const JoinOptions& options) {
    online::Invite invite;
    try {
        invite = online::decode_invite(options.code.value_or(""));
    } catch (const online::CodeError& error) {
        throw InputError({"gravegoods"},
                         describe_failure({net::FailureKind::BadCode, error.what()}));
    }
    if (options.address)
        invite.addresses = {resolve_address(*options.address, online::kDefaultPort)};
    return invite;
}

Setup setup_from(const GameOptions& options, const CommonOptions& common) {
    return {.seed = common.seed.value_or(1),
            .players = common.players,
            .mode = options.mode,
            .difficulty = options.difficulty,
            .rivals = options.rivals,
            .campaign = options.campaign,
            .characters = options.characters,
            .writ = options.writ};
}

std::string list_modes(const std::vector<Mode>& modes) {
    std::string phrase;
    for (const Mode& mode : modes) {
        if (!phrase.empty()) phrase += &mode == &modes.back() ? " or " : ", ";
        phrase += name_in(kModeNames, mode);
    }
    return phrase;
}

}  // namespace gg::cli
