#pragma once

#include "session/saving.hpp"

namespace gg::testing {

// As Continue on that mode's page does.
inline void resume_latest(Session& session, Mode mode) {
    for (const persistence::GameSummary& game : session.keeper->games()) {
        if (game.mode == mode) return resume_game(session, game);
    }
    throw std::logic_error("there is no game of that mode in progress");
}

}  // namespace gg::testing
