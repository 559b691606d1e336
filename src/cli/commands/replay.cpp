#include <fmt/format.h>

#include <iostream>

#include "app/commands.hpp"
#include "script/json.hpp"
#include "session/playback.hpp"

namespace gg::app {
namespace {

std::string in_words(const Divergence& divergence) {
    std::string words = fmt::format("the game first differs at tick {}", divergence.tick);
    if (!divergence.parts.empty())
        words += fmt::format(", in {}", fmt::join(divergence.parts, ", "));
    return divergence.field.empty() ? words : words + "; " + divergence.field;
}

}  // namespace

ExitStatus verify_replay(const Options& options) {
    const SourceLocation where{options.level};
    Session session{.assets = open_library(options)};
    Playback playback(session, options.level);
    if (playback.records().is_damaged) persistence::throw_damaged(where, "a checksum is wrong");

    // The field is known only at the next snapshot.
    const std::optional<Divergence>& divergence = playback.divergence();
    const auto knows_field = [&] { return divergence && !divergence->field.empty(); };
    while (!knows_field() && playback.step()) {
    }
    if (divergence) {
        std::cerr << format_diagnostic(where, in_words(*divergence)) << '\n';
        return CheckFailed;
    }
    if (!playback.records().is_complete())
        std::cerr << format_diagnostic(where,
                                       "it is cut short, as by a crash, and is played up to there")
                  << '\n';
    std::cout << script::one_line(script::state_json(session.game, *session.context)) << '\n';
    return Success;
}

}  // namespace gg::app
