#include "app/states/host_state.hpp"

#include "persistence/profile/profile_merge.hpp"

namespace gg::app {

void HostState::start_new(ui::GameConfig config, std::optional<std::uint64_t> default_seed) {
    Setup party;
    host_->fill_setup(party);
    config.players = party.players;
    config.characters = party.characters;
    session().progress().set_online_run(OnlineRun{persistence::new_id()});
    start(config, default_seed);
}

void HostState::return_to_checkpoint() {
    load_checkpoint(*this);
    share();
}

void HostState::leave() {
    OnlineState::leave();
    if (!host_->has_game()) return;
    // The host has not chosen its lobby, so its guests must keep the game, to save it.
    host_->lobby().close();
    host_->end_game();
}

void HostState::set_characters(std::vector<std::string> characters) {
    host_->lobby().choose(kHostMachine, {std::move(characters)});
}

}  // namespace gg::app
