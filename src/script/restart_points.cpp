#include "script/restart_points.hpp"

namespace gg::script {

void RestartPoints::restore(Scope scope) {
    if (session_->has_remote_driver()) throw HostOnlyError();
    if (!game_) throw InputError({"gravegoods"}, "the game began before this script did");
    if (scope == Scope::Game) level_ = game_;
    is_restoring_ = true;
    session_->restore(*level_);
}

void RestartPoints::on_game_started(const Simulation& /*simulation*/) {
    if (std::exchange(is_restoring_, false)) return;
    level_ = game_ = std::make_shared<const RestartPoint>(session_->restart_point());
}

void RestartPoints::on_next_level(const Simulation& simulation) {
    if (!simulation.game().visited_maps.empty()) return;
    RestartPoint point = session_->restart_point();
    point.snapshot.input = {};
    level_ = std::make_shared<const RestartPoint>(std::move(point));
}

}  // namespace gg::script
