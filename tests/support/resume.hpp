#pragma once

#include "autoplay/saving.hpp"

namespace gg::testing {

// As Continue on that mode's page does.
inline void resume_latest(autoplay::Session& session, Mode mode) {
    for (const store::GameSummary& game : session.keeper->games()) {
        if (game.mode == mode) return autoplay::resume_game(session, game);
    }
    throw std::logic_error("there is no game of that mode in progress");
}

}  // namespace gg::testing
