#pragma once

#include <memory>

#include "session/session.hpp"

namespace gg::script {

// Keeps the start of the game and the start of the level, for the command `reset`. A linked map is
// part of the level that leads to it.
class RestartPoints final : public GameListener {
public:
    enum class Scope { Level, Game };

    // The session must outlive this object.
    explicit RestartPoints(Session& session) : session_(&session) {}

    // Throws HostOnlyError in a guest's game.
    void restore(Scope scope);

    void on_game_started(const Simulation& simulation) override;
    void on_next_level(const Simulation& simulation) override;

private:
    Session* session_;
    std::shared_ptr<const RestartPoint> game_;
    std::shared_ptr<const RestartPoint> level_;
    bool is_restoring_ = false;
};

}  // namespace gg::script
