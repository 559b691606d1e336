#include "session/autosaver.hpp"

#include <fmt/format.h>

#include <utility>

#include "persistence/profile/profile_merge.hpp"
#include "session/campaign_list.hpp"
#include "sim/modes/game_mode.hpp"

namespace gg {
namespace {

// An online game may have had another host, whose keepsakes are not this profile's.
void adopt_pickup_counts(Game& game, PickupCounts counts) {
    if (game.mode == Mode::Campaign) return;
    for (PersistentPickup& pickup : game.scene.persistent_pickups) {
        const auto own = counts.extract(pickup.save_id);
        pickup.count = own ? std::optional(own.mapped()) : std::nullopt;
    }
    for (const auto& [save_id, count] : counts)
        game.scene.persistent_pickups.push_back({save_id, count});
}

}  // namespace

Autosaver::Autosaver(Session& session, persistence::ProfileStore& profile,
                     CheckpointKeeper* checkpoints)
    : session_(&session),
      profile_(&profile),
      checkpoints_(checkpoints),
      saved_progress_(profile.progress()) {
    session.progress().set(profile.progress());
    session.loop().add_listener(*this);
}

void Autosaver::save() {
    game_.unsaved_ticks = 0;
    if (!game_.has_begun || !std::exchange(game_.has_changed, false)) return;
    submit(skips_game_ || is_guest() ? std::nullopt : game_to_save());
}

std::string Autosaver::save_hosts_game() {
    const OnlineRun& run = session_->progress().online_run().value();
    std::optional<persistence::ProfileUpdate::GameInProgress> saved = game_to_save();
    if (!saved) return {};
    // This machine will be the host, and the old host's seats will be a guest's.
    for (Player& player : saved->snapshot.game.scene.players) {
        if (player.machine == run.machine || player.machine == kHostMachine)
            player.machine = player.machine == kHostMachine ? run.machine : kHostMachine;
    }
    for (const persistence::GameSummary& earlier : profile_->games()) {
        if (earlier.online_run == run.id && earlier.id != game_.id)
            game_.replaces[earlier.id] = earlier.revision;
    }
    submit(std::move(saved));
    return game_.id;
}

bool Autosaver::is_guest() const {
    const std::optional<OnlineRun>& run = session_->progress().online_run();
    return run && run->is_guest();
}

void Autosaver::submit(std::optional<persistence::ProfileUpdate::GameInProgress> game) {
    const persistence::Progress& progress = session_->progress().get();
    persistence::ProfileUpdate update{.before = std::exchange(saved_progress_, progress),
                                      .after = progress,
                                      .game = std::move(game)};
    if (update.game) {
        update.game->summary.revision = ++game_.revision;
        update.games_to_retire = game_.replaces;
    } else if (outcome_of(session_->game()) != Outcome::Playing) {
        update.games_to_retire = games_to_retire();
    }
    profile_->submit(std::move(update));
}

std::optional<persistence::ProfileUpdate::GameInProgress> Autosaver::game_to_save() const {
    const Game& game = session_->game();
    const CheckpointKeeper::Shared checkpoint = checkpoints_ ? checkpoints_->get() : nullptr;
    if (outcome_of(game) == Outcome::Playing)
        return persistence::ProfileUpdate::GameInProgress{summary_of(game), session_->snapshot(),
                                                          session_->sources(), checkpoint};
    if (outcome_of(game) == Outcome::Won || !checkpoint) return std::nullopt;
    return persistence::ProfileUpdate::GameInProgress{summary_of(checkpoint->snapshot.game),
                                                      checkpoint->snapshot, checkpoint->sources};
}

// `game` is a copy, because saving the current game changes the profile's list.
void Autosaver::resume(persistence::GameSummary game) {
    save();
    const SourceLocation where{profile_->folder().string()};
    const auto rules = persistence::capture_rules(session_->assets());
    if (!can_resume(game, session_->assets(), rules->rules))
        throw InputError(where,
                         fmt::format("the mod of the campaign \"{}\" is off", game.campaign.name));
    persistence::LoadedSave loaded = profile_->resume(game.id, rules);
    CheckpointKeeper::Shared checkpoint = profile_->load_checkpoint(game.id, rules);
    // Another game or another instance may have changed the bank since this one was saved.
    if (traits_of(game.mode).uses_bank)
        loaded.snapshot.game.scene.savings = session_->progress().get().savings;
    if (!game.online_run.empty()) {
        session_->progress().set_online_run(OnlineRun{game.online_run});
        adopt_pickup_counts(loaded.snapshot.game, session_->progress().get().loot_left);
    }
    session_->load(std::move(loaded), where);
    if (checkpoints_ && checkpoint) checkpoints_->set(std::move(checkpoint));
    keeps_seed_ = game.keeps_seed;
    session_->progress().achievements().restore(std::move(game.log));
    game_.replaces.emplace(std::move(game.id), game.revision);
}

persistence::RetiredGames Autosaver::games_to_retire() const {
    persistence::RetiredGames games = game_.replaces;
    if (game_.revision > 0) games[game_.id] = game_.revision;
    return games;
}

void Autosaver::on_game_started(const Simulation& simulation) {
    game_ = {.id = persistence::new_id(), .has_begun = simulation.game().tick > 0};
    game_.has_changed = is_guest();  // it may have been credited on arrival
    if (simulation.game().mode != Mode::Campaign) return;
    // A save file may hold a campaign that no enabled mod has.
    const std::string& id = simulation.game().run.campaign;
    game_.campaign = identify_campaign(session_->assets(), simulation.context().rules, id)
                         .value_or(persistence::SavedCampaign{id, id});
}

void Autosaver::on_next_level(const Simulation& /*simulation*/) {
    game_.has_changed = true;
    save();
}

void Autosaver::after_step(const Simulation& simulation, const Input& input,
                           const Events& /*events*/) {
    const bool has_progressed = session_->progress().changed_in_last_step();
    // The end of a game counts as progress. After that there is nothing more to save.
    if (has_progressed || outcome_of(simulation.game()) == Outcome::Playing)
        game_.has_changed = true;
    if (has_progressed || input.passes_time) game_.has_begun = true;
    if (input.passes_time) ++game_.unsaved_ticks;

    // If the next level is about to load, on_next_level saves that instead.
    if (has_progressed || (game_.unsaved_ticks >= kAutosaveTicks && !simulation.next_level()))
        save();
}

persistence::GameSummary Autosaver::summary_of(const Game& game) const {
    const std::optional<OnlineRun>& run = session_->progress().online_run();
    return {.mode = game.mode,
            .title = session_->context().level.title,
            .night = game.night,
            .ticks = game.tick,
            .players = human_seat_count(game),
            .keeps_seed = keeps_seed_,
            .id = game_.id,
            .campaign = game_.campaign,
            .log = session_->progress().achievements().log(),
            .online_run = run ? run->id : ""};
}

}  // namespace gg
