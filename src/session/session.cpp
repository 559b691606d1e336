#include "session/session.hpp"

#include <fmt/format.h>

#include "content/level/linked_levels.hpp"
#include "session/campaign_list.hpp"
#include "sim/modes/game_mode.hpp"
#include "sim/runs/linked_maps.hpp"

namespace gg {

Session::Session(AssetPaths assets, Setup setup, BotOptions bots)
    : assets_(std::move(assets)),
      setup_(std::move(setup)),
      bots_(bots),
      loop_([this](const Destination& destination) { return load_next_level(destination); }) {
    set_player_input(script_input_);
    progress_.achievements().set_enabled(!bots.plays_all_seats);
    loop_.add_listener(orphans_);
    loop_.add_listener(script_input_);
    loop_.add_listener(bots_);
    loop_.add_listener(progress_);
}

void Session::start_mode(const SourceLocation& named_at) {
    const std::shared_ptr<const persistence::RulesSource> rules =
        persistence::capture_rules(assets_);
    setup_.explicit_level = false;
    if (setup_.mode == Mode::Campaign) {
        const std::filesystem::path path = choose_campaign(rules->rules, named_at);
        setup_.stop = 0;
        start(load_level(rules, path, setup_.seed, named_at));
        return;
    }
    validate_mode_levels(assets_, rules->rules, setup_.mode);
    setup_.savings = carryover().savings;
    const Destination first = first_destination(rules->rules, setup_);
    start(load_level(rules, find_level(assets_, first.level), first.seed, named_at));
}

void Session::start_level(const std::filesystem::path& path, const SourceLocation& named_at) {
    if (traits_of(setup_.mode).level_flow == LevelFlow::Stops || setup_.mode == Mode::Campaign)
        setup_.mode = Mode::Level;
    setup_.stop = 0;
    setup_.explicit_level = true;
    start(load_level(persistence::capture_rules(assets_), path, setup_.seed, named_at));
}

void Session::start_level_or_mode(std::string_view level) {
    if (level.empty()) {
        start_mode();
    } else {
        start_level(find_level(assets_, level));
    }
}

void Session::start_from_sources(const persistence::GameSources& sources,
                                 const SourceLocation& where) {
    setup_.explicit_level = true;
    const std::vector<persistence::BundledMap>& maps = sources.level->linked_maps;
    start(maps.empty() ? persistence::reload_level(sources, where)
                       : persistence::load_linked_map(sources, maps.front()));
}

bool Session::go_to_map(const std::string& map, const std::string& start) {
    if (map != map_key(context().level) && !persistence::find_linked_map(*sources_.level, map))
        return false;
    execute(GoToMap{map, start});
    loop_.enter_next_level_if_due();
    return true;
}

std::filesystem::path Session::choose_campaign(const Rules& rules, const SourceLocation& named_at) {
    const SourceLocation where = named_at.file.empty() ? SourceLocation{"gravegoods"} : named_at;
    const Id<Campaign> id =
        rules.campaigns.require({"campaign", campaign_or_first(rules, setup_.campaign), where});
    setup_.campaign = rules.campaigns.name(id);
    return find_campaign_start(assets_, rules.campaigns[id]);
}

void Session::step() {
    if (driver_) {
        driver_->step();
    } else {
        loop_.step();
    }
}

void Session::execute(Command command) {
    if (driver_) {
        driver_->execute(command);
    } else {
        loop_.execute(std::move(command));
    }
}

void Session::follow(persistence::LoadedLevel level, Game game) {
    Simulation simulation(std::move(level.context), std::move(game));
    loop_.end_game();
    sources_ = std::move(level.sources);
    bots_.add_missing(simulation.game());
    loop_.start_game(std::move(simulation));
}

void Session::follow_to_next_level(persistence::LoadedLevel level) {
    sources_ = std::move(level.sources);
    loop_.enter_level(std::move(level.context));
}

void Session::start(persistence::LoadedLevel level) {
    if (driver_) throw HostOnlyError();
    setup_.persistent_pickups = carryover().loot_left;
    setup_.savings = carryover().savings;
    Simulation simulation(std::move(level.context), setup_);

    loop_.end_game();
    sources_ = std::move(level.sources);
    orphans_.entities.clear();
    script_input_.next() = {};
    bots_.reset(simulation.game());
    loop_.start_game(std::move(simulation));
}

persistence::Carryover Session::carryover() const {
    if (carryover_) return *carryover_;
    return {progress_.get().savings, progress_.get().loot_left};
}

void Session::load(const std::filesystem::path& save) {
    load(persistence::read_save_file(save, persistence::capture_rules(assets_)), {save.string()});
}

void Session::load(persistence::LoadedSave save, const SourceLocation& where) {
    if (driver_) throw HostOnlyError();
    persistence::Snapshot& loaded = save.snapshot;
    if (!progress_.online_run()) {
        for (Player& player : loaded.game.scene.players) player.machine = kHostMachine;
    }
    if (!save.warning.empty()) warn_(save.warning);
    if (!loaded.orphans.empty()) {
        warn_(format_diagnostic(
            where, fmt::format("things of a missing mod are kept aside until it is back: {}",
                               loaded.orphans.size())));
    }
    resume(std::move(save.loaded_level), std::move(loaded));
}

void Session::restore(const RestartPoint& point) {
    if (driver_) throw HostOnlyError();
    progress_.set(point.progress);
    resume(point.level, point.snapshot);
}

void Session::resume(persistence::LoadedLevel level, persistence::Snapshot snapshot) {
    Simulation simulation(std::move(level.context), std::move(snapshot.game));

    loop_.end_game();
    sources_ = std::move(level.sources);
    orphans_.entities = std::move(snapshot.orphans);
    script_input_.next() = std::move(snapshot.input);
    bots_.restore(simulation.game(), snapshot.bots);
    loop_.start_game(std::move(simulation));
    // A save does not say whether a script has cheated in it.
    progress_.achievements().restore({.counts = false});
}

void Session::save(const std::filesystem::path& path) const {
    persistence::write_save_file(path,
                                 persistence::encode_save(snapshot(), sources_, {path.string()}));
}

persistence::Snapshot Session::snapshot() const {
    return {game(), bots_.save(), script_input_.next(), orphans_.entities};
}

RestartPoint Session::restart_point() const {
    return {{loop_.simulation().shared_context(), sources_}, snapshot(), progress_.get()};
}

persistence::LoadedLevel Session::load_level(std::shared_ptr<const persistence::RulesSource> rules,
                                             const std::filesystem::path& path, std::uint64_t seed,
                                             const SourceLocation& named_at) const {
    persistence::LoadedLevel level =
        persistence::capture_level(*assets_.files, std::move(rules), path, seed, named_at);
    for (const std::string& warning : level.context->level.warnings) warn_(warning);
    return level;
}

// A save names its own levels and may come from anyone. Unless the rules name the same level, it
// must therefore be inside one of the folders that are searched for levels.
std::filesystem::path Session::find_next_level(const Destination& destination) const {
    const std::string fallback = fallback_level(game(), context().rules);
    const std::filesystem::path name = std::filesystem::path(destination.level).lexically_normal();
    const bool stays_inside = name.is_relative() && *name.begin() != "..";
    std::filesystem::path path = find_level(assets_, destination.level);
    if (destination.level == fallback || (stays_inside && assets_.files->is_file(path)))
        return path;
    warn_(fmt::format(
        "this game's next level, {}, is missing, perhaps with its mod. {} is played in its place",
        destination.level, fallback));
    return find_level(assets_, fallback);
}

std::shared_ptr<LevelContext> Session::load_linked_map(const std::string& map) {
    if (map == map_key(context().level)) return loop_.simulation().shared_context();
    const persistence::BundledMap* const found = persistence::find_linked_map(*sources_.level, map);
    if (!found) {
        throw InputError(
            context().level.map.where,
            fmt::format(
                "an exit leads to {}, which was not linked to this level when it was loaded", map));
    }
    persistence::LoadedLevel level = persistence::load_linked_map(sources_, *found);
    sources_ = std::move(level.sources);
    return std::move(level.context);
}

void Session::Orphans::on_game_started(const Simulation& simulation) {
    map = current_map_index(simulation.game()).value_or(0);
}

void Session::Orphans::on_next_level(const Simulation& simulation) {
    const std::optional<std::size_t> entered = current_map_index(simulation.game());
    const std::size_t left = std::exchange(map, entered.value_or(0));
    if (entered) {
        persistence::swap_map_orphans(entities, left, *entered);
    } else {
        persistence::discard_level_orphans(entities);
    }
}

std::shared_ptr<LevelContext> Session::load_next_level(const Destination& destination) {
    if (destination.is_linked) return load_linked_map(destination.level);
    persistence::LoadedLevel level =
        load_level(sources_.rules, find_next_level(destination), destination.seed, {});
    sources_ = std::move(level.sources);
    return std::move(level.context);
}

}  // namespace gg
