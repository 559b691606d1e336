#pragma once

#include <memory>

#include "persistence/profile/profile_store.hpp"
#include "session/session.hpp"

namespace gg {

// Takes a checkpoint when a campaign starts or is loaded, and whenever the players enter a map.
class CheckpointKeeper final : public GameListener {
public:
    using Shared = std::shared_ptr<const persistence::Checkpoint>;

    // Starts listening. The session must outlive this object.
    explicit CheckpointKeeper(Session& session) : session_(&session) {
        session.loop().add_listener(*this);
    }
    ~CheckpointKeeper() override { session_->loop().remove_listener(*this); }

    // Returns null outside a campaign.
    const Shared& get() const { return checkpoint_; }
    void set(Shared checkpoint) { checkpoint_ = std::move(checkpoint); }

    void on_game_started(const Simulation& /*simulation*/) override { take(); }
    void on_next_level(const Simulation& /*simulation*/) override { take(); }

private:
    void take();

    Session* session_;
    Shared checkpoint_;
};

// Replaces the session's game with the checkpoint. It reads no file.
void restore_checkpoint(Session& session, const persistence::Checkpoint& checkpoint,
                        const SourceLocation& where);

}  // namespace gg
