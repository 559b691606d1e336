#include "cli/bench/driving.hpp"

#include <fmt/format.h>

#include "platform/child_process.hpp"
#include "platform/network/steady_clock.hpp"
#include "script/json.hpp"
#include "script/tokenize.hpp"

namespace gg::cli {
namespace {

std::vector<std::string> driven_command(const CommandContext& context) {
    std::vector<std::string> words{context.program(), "run", "--script", "-", "--reply"};
    const CommonOptions& options = context.options();
    words.insert(words.end(), {"--seed", std::to_string(options.seed.value_or(1))});
    words.insert(words.end(), {"--players", std::to_string(options.players)});
    for (const std::string& mod : options.mods) words.insert(words.end(), {"--mod", mod});
    return words;
}

// Returns how many milliseconds passed until the line had been answered.
double send_line(ChildProcess& game, const std::string& line) {
    const double start = steady_seconds();
    const std::optional<std::string> answer =
        game.write(line + '\n') ? game.read_line() : std::nullopt;
    if (!answer) throw std::runtime_error("the second copy of the game has stopped");
    const auto reply = nlohmann::json::parse(*answer);
    if (reply.at("ok") != true) throw std::runtime_error(reply.at("error").get<std::string>());
    return (steady_seconds() - start) * 1000;
}

}  // namespace

DrivingResult run_driving(const CommandContext& context, const std::string& level,
                          std::int32_t rounds) {
    // The player walks and shoots for ten seconds between resets, so that each has work to undo.
    constexpr std::int32_t kEpisodeRounds = 10 * kTicksPerSecond;
    const std::string start_level = "level " + script::quote_word(level).value_or(level);
    ChildProcess game(driven_command(context));
    send_line(game, start_level);

    DrivingResult result{.load_ms = send_line(game, start_level)};
    double rounds_ms = 0.0;
    for (std::int32_t done = 0; done < rounds; done += kEpisodeRounds) {
        send_line(game, "move 0.6 -0.8");
        send_line(game, "hold fire");
        for (std::int32_t round = done; round < std::min(done + kEpisodeRounds, rounds); ++round)
            rounds_ms += send_line(game, "step 1") + send_line(game, "state players.0");
        result.resets.add(send_line(game, "reset"));
    }
    result.rounds_per_second = rounds * 1000.0 / rounds_ms;
    game.finish();
    return result;
}

}  // namespace gg::cli
