#include <fmt/format.h>

#include <iostream>

#include "app/commands.hpp"
#include "autoplay/json.hpp"
#include "autoplay/playback.hpp"

namespace gg::app {
namespace {

std::string in_words(const autoplay::Divergence& divergence) {
    std::string words = fmt::format("the game first differs at tick {}", divergence.tick);
    if (!divergence.parts.empty())
        words += fmt::format(", in {}", fmt::join(divergence.parts, ", "));
    return divergence.field.empty() ? words : words + "; " + divergence.field;
}

}  // namespace

ExitStatus verify_replay(const Options& options) {
    const Where where{options.level};
    autoplay::Session session{.library = open_library(options)};
    autoplay::Playback playback(session, options.level);
    if (playback.records().is_damaged) store::refuse_damaged(where, "a checksum is wrong");

    // The field is known only at the next snapshot.
    const std::optional<autoplay::Divergence>& divergence = playback.divergence();
    const auto knows_field = [&] { return divergence && !divergence->field.empty(); };
    while (!knows_field() && playback.step()) {
    }
    if (divergence) {
        std::cerr << located(where, in_words(*divergence)) << '\n';
        return CheckFailed;
    }
    if (!playback.records().is_complete())
        std::cerr << located(where, "it is cut short, as by a crash, and is played up to there")
                  << '\n';
    std::cout << autoplay::one_line(autoplay::state_json(session.game, *session.stage)) << '\n';
    return Fine;
}

}  // namespace gg::app
