#include "session/checkpoint_keeper.hpp"

#include <algorithm>

namespace gg {

void CheckpointKeeper::take() {
    checkpoint_.reset();
    if (session_->game().mode != Mode::Campaign || outcome_of(session_->game()) != Outcome::Playing)
        return;
    persistence::Checkpoint checkpoint{session_->snapshot(), session_->sources()};
    // A player who came in nearly dead would otherwise lose every try.
    for (Player& player : checkpoint.snapshot.game.scene.players) {
        if (player.alive()) player.hp = std::max(player.hp, player.max_hp);
    }
    checkpoint_ = std::make_shared<const persistence::Checkpoint>(std::move(checkpoint));
}

void restore_checkpoint(Session& session, const persistence::Checkpoint& checkpoint,
                        const SourceLocation& where) {
    session.load({persistence::reload_level(checkpoint.sources, where), checkpoint.snapshot},
                 where);
}

}  // namespace gg
