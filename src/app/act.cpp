#include "app/act.hpp"

#include <iostream>
#include <random>

namespace gg::app {
namespace {

std::unique_ptr<Act> empty_act(Act::Kind kind, const AssetPaths& assets,
                               persistence::ProfileStore* keeper) {
    auto act = std::make_unique<Act>();
    act->kind = kind;
    act->session.assets = assets;
    act->session.keeps_history = false;
    if (kind == Act::Kind::Game)
        act->session.watcher.warn = [](const std::string& warning) {
            std::cerr << warning << '\n';
        };
    if (keeper) keep_with(act->session, *keeper);
    return act;
}

// Of a game that came from a save.
void note_order(Act& act) {
    const Game& game = act.session.game;
    act.has_saved_level = game.run.keeps_level;
    act.order = {.mode = game.mode,
                 .difficulty = game.run.difficulty,
                 .players = human_seat_count(game),
                 .rivals = game.run.rivals};
    if (act.session.keeps_seed) act.order.seed = game.seed;
}

void enter_copy_of_level(Session& session, const Session& old) {
    enter_stage(session, persistence::reload_level(old.sources, old.context->level.map.where));
}

// With all but its game.
std::unique_ptr<Act> ordered_act(const AssetPaths& assets, persistence::ProfileStore* keeper,
                                 const ui::GameConfig& order, const Options& options) {
    // What the bot wins is not the player's.
    std::unique_ptr<Act> act = empty_act(Act::Kind::Game, assets, options.bot ? nullptr : keeper);
    act->order = order;
    Session& session = act->session;
    session.setup = {.seed = order.seed.value_or(options.seed.value_or(random_seed())),
                     .players = order.players,
                     .mode = order.mode,
                     .difficulty = order.difficulty,
                     .rivals = order.rivals};
    session.bots_play_all = options.bot;
    session.skill = options.skill;
    session.keeps_seed = order.seed || options.seed;
    return act;
}

}  // namespace

std::uint64_t random_seed() {
    return std::random_device{}();
}

std::unique_ptr<Act> backdrop_act(const AssetPaths& assets, std::uint64_t seed) {
    constexpr std::string_view kBackdropLevel = "levels/graveyard/night.tmx";
    std::unique_ptr<Act> act = empty_act(Act::Kind::Backdrop, assets, nullptr);
    act->session.setup.seed = seed;
    act->session.bots_play_all = true;
    enter_level(act->session, find_level(assets, kBackdropLevel, assets.home));
    return act;
}

std::unique_ptr<Act> backdrop_act_from(const Act& old) {
    std::unique_ptr<Act> act = empty_act(Act::Kind::Backdrop, old.session.assets, nullptr);
    act->session.setup = {.seed = old.session.game.seed + 1, .explicit_level = true};
    act->session.bots_play_all = true;
    enter_copy_of_level(act->session, old.session);
    return act;
}

std::unique_ptr<Act> new_game_act(const AssetPaths& assets, persistence::ProfileStore* keeper,
                                  const ui::GameConfig& order, const Options& options) {
    std::unique_ptr<Act> act = ordered_act(assets, keeper, order, options);
    if (order.level.empty()) {
        enter_mode(act->session);
    } else {
        enter_level(act->session, find_level(assets, order.level));
    }
    return act;
}

std::unique_ptr<Act> restarted_act(const AssetPaths& assets, persistence::ProfileStore* keeper,
                                   const Act& old, const Options& options) {
    if (!old.has_saved_level) return new_game_act(assets, keeper, old.order, options);
    std::unique_ptr<Act> act = ordered_act(assets, keeper, old.order, options);
    act->has_saved_level = true;

    Session& session = act->session;
    session.setup.explicit_level = true;
    enter_copy_of_level(session, old.session);
    for (std::size_t seat = 0; seat < session.bots.size(); ++seat) {
        if (old.session.bots[seat]) session.bots[seat] = bot::Bot{old.session.bots[seat]->skill};
    }
    return act;
}

std::unique_ptr<Act> resumed_act(const AssetPaths& assets, persistence::ProfileStore& keeper,
                                 const persistence::GameSummary& game) {
    std::unique_ptr<Act> act = empty_act(Act::Kind::Game, assets, &keeper);
    resume_game(act->session, game);
    note_order(*act);
    return act;
}

std::unique_ptr<Act> loaded_act(const AssetPaths& assets, persistence::ProfileStore* keeper,
                                const std::filesystem::path& save) {
    std::unique_ptr<Act> act = empty_act(Act::Kind::Game, assets, keeper);
    load_game(act->session, save);
    note_order(*act);
    return act;
}

std::unique_ptr<Act> replay_act(const AssetPaths& assets, const std::filesystem::path& file) {
    std::unique_ptr<Act> act = empty_act(Act::Kind::Replay, assets, nullptr);
    act->playback.emplace(act->session, file);
    return act;
}

void step_replay(Act& act) {
    if (!act.playback->step()) act.paused = true;
}

void steer_replay(Act& act, const ui::ControlReplay& steer) {
    Playback& playback = *act.playback;
    const std::int64_t tick = std::clamp<std::int64_t>(steer.tick, 0, playback.length());
    act.speed = steer.speed;
    act.paused = steer.paused;
    // A single tick is played, not sought, so that its sparks and sounds show.
    if (tick == playback.position() + 1) {
        step_replay(act);
    } else if (tick != playback.position()) {
        playback.seek(tick);
    }
}

ui::ReplayStatus playback_of(const Act& act) {
    if (!act.playback) return {};
    return {.tick = static_cast<std::int32_t>(act.playback->position()),
            .last_tick = static_cast<std::int32_t>(act.playback->length()),
            .speed = act.speed,
            .paused = act.paused,
            .approximate = act.playback->approximate()};
}

}  // namespace gg::app
