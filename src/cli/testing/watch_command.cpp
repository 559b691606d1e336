#include "cli/testing/watch_command.hpp"

#include "platform/child_process.hpp"

namespace gg::cli {

std::string describe_how_to_watch(const script::Script& script, const std::string& file,
                                  const GameOptions& game, const CommandContext& context) {
    // A long script is shown only from a little before the failure.
    constexpr std::int64_t kLongTicks = std::int64_t{20} * kTicksPerSecond;
    constexpr std::int64_t kLeadTicks = std::int64_t{10} * kTicksPerSecond;
    if (!script.session.has_game() || script.where.line == 0) return {};

    std::vector<std::string> words{context.program(), "play", "--script", file};
    const auto add = [&words](bool is_set, const char* option, std::string_view value) {
        if (is_set) words.insert(words.end(), {option, std::string(value)});
    };
    if (!game.level.empty()) words.push_back(game.level);
    add(game.mode != Mode::Level && game.campaign.empty(), "--mode",
        name_in(kModeNames, game.mode));
    add(!game.campaign.empty(), "--campaign", game.campaign);
    add(!game.difficulty.empty(), "--difficulty", game.difficulty);
    add(game.writ != 0, "--writ", std::to_string(game.writ));
    add(game.rivals != GameOptions{}.rivals, "--rivals", std::to_string(game.rivals));
    for (const std::string& character : game.characters) add(true, "--character", character);
    if (game.bots.plays_all_seats) words.emplace_back("--bot");
    add(game.bots.skill != BotOptions{}.skill, "--skill",
        name_in(bot::kSkillNames, game.bots.skill));

    const CommonOptions& common = context.options();
    add(common.seed.has_value(), "--seed", std::to_string(common.seed.value_or(0)));
    add(common.players != 1, "--players", std::to_string(common.players));
    for (const std::string& mod : common.mods) add(true, "--mod", mod);
    add(!common.profile.empty(), "--profile", common.profile);
    add(script.ticks_run > kLongTicks, "--skip", std::to_string(script.ticks_run - kLeadTicks));
    return "\n    to watch it: " + quote_command(words);
}

}  // namespace gg::cli
