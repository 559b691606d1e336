#include "app/desktop/act.hpp"

#include <iostream>
#include <random>

namespace gg::app {
namespace {

std::unique_ptr<Act> empty_act(Act::Kind kind, const Library& library, store::Keeper* keeper) {
    auto act = std::make_unique<Act>();
    act->kind = kind;
    act->session.library = library;
    act->session.keeps_history = false;
    if (kind == Act::Kind::Game)
        act->session.watcher.warn = [](const std::string& warning) {
            std::cerr << warning << '\n';
        };
    if (keeper) autoplay::keep_with(act->session, *keeper);
    return act;
}

// Of a game that came from a save.
void note_order(Act& act) {
    const Game& game = act.session.game;
    act.has_saved_level = game.run.keeps_level;
    act.order = {.mode = game.mode,
                 .difficulty = game.run.difficulty,
                 .players = people_in(game),
                 .rivals = game.run.rivals};
    if (act.session.keeps_seed) act.order.seed = game.seed;
}

void enter_copy_of_level(autoplay::Session& session, const autoplay::Session& old) {
    autoplay::enter_stage(session, store::reload_stage(old.sources, old.stage->level.map.where));
}

// With all but its game.
std::unique_ptr<Act> ordered_act(const Library& library, store::Keeper* keeper,
                                 const ui::GameOrder& order, const Options& options) {
    // What the bot wins is not the player's.
    std::unique_ptr<Act> act = empty_act(Act::Kind::Game, library, options.bot ? nullptr : keeper);
    act->order = order;
    autoplay::Session& session = act->session;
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

std::unique_ptr<Act> backdrop_act(const Library& library, std::uint64_t seed) {
    constexpr std::string_view kBackdropLevel = "levels/graveyard/night.tmx";
    std::unique_ptr<Act> act = empty_act(Act::Kind::Backdrop, library, nullptr);
    act->session.setup.seed = seed;
    act->session.bots_play_all = true;
    autoplay::enter_level(act->session, find_level(library, kBackdropLevel, library.home));
    return act;
}

std::unique_ptr<Act> backdrop_act_from(const Act& old) {
    std::unique_ptr<Act> act = empty_act(Act::Kind::Backdrop, old.session.library, nullptr);
    act->session.setup = {.seed = old.session.game.seed + 1, .names_level = true};
    act->session.bots_play_all = true;
    enter_copy_of_level(act->session, old.session);
    return act;
}

std::unique_ptr<Act> new_game_act(const Library& library, store::Keeper* keeper,
                                  const ui::GameOrder& order, const Options& options) {
    std::unique_ptr<Act> act = ordered_act(library, keeper, order, options);
    if (order.level.empty()) {
        autoplay::enter_mode(act->session);
    } else {
        autoplay::enter_level(act->session, find_level(library, order.level));
    }
    return act;
}

std::unique_ptr<Act> restarted_act(const Library& library, store::Keeper* keeper, const Act& old,
                                   const Options& options) {
    if (!old.has_saved_level) return new_game_act(library, keeper, old.order, options);
    std::unique_ptr<Act> act = ordered_act(library, keeper, old.order, options);
    act->has_saved_level = true;

    autoplay::Session& session = act->session;
    session.setup.names_level = true;
    enter_copy_of_level(session, old.session);
    for (std::size_t seat = 0; seat < session.bots.size(); ++seat) {
        if (old.session.bots[seat]) session.bots[seat] = bot::Bot{old.session.bots[seat]->skill};
    }
    return act;
}

std::unique_ptr<Act> resumed_act(const Library& library, store::Keeper& keeper,
                                 const store::GameSummary& game) {
    std::unique_ptr<Act> act = empty_act(Act::Kind::Game, library, &keeper);
    autoplay::resume_game(act->session, game);
    note_order(*act);
    return act;
}

std::unique_ptr<Act> loaded_act(const Library& library, store::Keeper* keeper,
                                const std::filesystem::path& save) {
    std::unique_ptr<Act> act = empty_act(Act::Kind::Game, library, keeper);
    autoplay::load_game(act->session, save);
    note_order(*act);
    return act;
}

std::unique_ptr<Act> replay_act(const Library& library, const std::filesystem::path& file) {
    std::unique_ptr<Act> act = empty_act(Act::Kind::Replay, library, nullptr);
    act->playback.emplace(act->session, file);
    return act;
}

void step_replay(Act& act) {
    if (!act.playback->step()) act.paused = true;
}

void steer_replay(Act& act, const ui::SteerReplay& steer) {
    autoplay::Playback& playback = *act.playback;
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

ui::Playback playback_of(const Act& act) {
    if (!act.playback) return {};
    return {.tick = static_cast<std::int32_t>(act.playback->position()),
            .last_tick = static_cast<std::int32_t>(act.playback->length()),
            .speed = act.speed,
            .paused = act.paused,
            .approximate = act.playback->approximate()};
}

}  // namespace gg::app
