// How the desktop goes from one game, replay or title to the next.
#include <fmt/format.h>

#include <iostream>

#include "app/app.hpp"
#include "platform/files.hpp"
#include "ui/screens/menus.hpp"

namespace gg::app {
namespace {

ui::GameConfig order_from(const Options& options) {
    const Setup setup = setup_from(options);
    return {.mode = setup.mode,
            .level = options.level,
            .difficulty = setup.difficulty,
            .players = setup.players,
            .rivals = setup.rivals};
}

// The window has little room, and standard error has the whole path.
std::string with_short_path(const Fault& fault) {
    const std::string name = std::filesystem::path(fault.where.file).filename().string();
    return format_diagnostic({name, fault.where.line}, fault.problem);
}

// A game that takes no place in the profile can start at once.
bool would_replace_a_game(const Options& options, const persistence::ProfileStore* keeper) {
    if (!keeper || options.bot || options.watch) return false;
    return std::any_of(
        keeper->games().begin(), keeper->games().end(),
        [&](const persistence::GameSummary& game) { return game.mode == options.mode; });
}

}  // namespace

std::unique_ptr<Act> App::first_act() {
    persistence::require_replaceable(options_.record, persistence::kReplayFile);
    try {
        return act_for_options();
    } catch (const InputError& error) {
        if (!drop_broken_mods(error, [&] { act_for_options(); })) throw;
        return act_for_options();
    }
}

std::unique_ptr<Act> App::act_for_options() {
    if (options_.command == Options::Command::Replay) return replay_act(assets(), options_.level);
    if (options_.command == Options::Command::Play) {
        // The game is loaded even if a question must come first, to report a bad file at once.
        std::unique_ptr<Act> act = load_act(options_.watch, [&](const AssetPaths& paths) {
            return new_game_act(paths, keeper(), order_from(options_), options_);
        });
        if (!would_replace_a_game(options_, keeper())) return act;
    }
    return backdrop_act(assets(), options_.seed.value_or(random_seed()));
}

// Pictures and sounds are loaded only now, so a mod may still turn out to be broken.
void App::open_curtain() {
    try {
        present(std::move(act_));
    } catch (const InputError& error) {
        std::unique_ptr<Act> followed;
        const auto load = [&] {
            std::unique_ptr<Act> act = act_for_options();
            follow(*act, true);
            followed = std::move(act);
        };
        if (!drop_broken_mods(error, load)) throw;
        present(act_for_options());
    }
    devices_.assign_seats(options_.players);
    if (options_.command == Options::Command::Play && act_->kind == Act::Kind::Backdrop)
        start({order_from(options_)});
}

void App::present(std::unique_ptr<Act> act, bool fresh_assets) {
    const bool is_backdrop = act->kind == Act::Kind::Backdrop;
    const bool is_recorded = act->kind == Act::Kind::Game && !options_.record.empty();
    if (is_recorded && !recorder_)
        recorder_ = std::make_shared<persistence::ReplayRecorder>(options_.record);
    follow(*act, fresh_assets);

    const bool stays_in_menus = is_backdrop && act_ && act_->kind == Act::Kind::Backdrop;
    if (act_) {
        close_game(act_->session);
        hear_notices();
    }
    act_ = std::move(act);
    if (is_recorded) record_with(act_->session, recorder_);
    timestep_ = {};
    untouched_seconds_ = 0.0;
    take_stock();
    show_warnings();
    if (stays_in_menus) return;

    if (is_backdrop) {
        screens_ = {ui::title_screen()};
        devices_.assign_seats(options_.players);
    } else {
        screens_ = {act_->playback ? ui::replay_screen() : ui::screen_for(game().mode)};
    }
    devices_.ignore_held_buttons();
}

void App::follow(Act& act, bool fresh_assets) {
    const bool is_backdrop = act.kind == Act::Kind::Backdrop;
    presentation_.follow(act.session,
                         is_backdrop ? Presentation::Volume::Backdrop : Presentation::Volume::Aloud,
                         fresh_assets);

    Watcher& watcher = act.session.watcher;
    watcher.entered = [this, presentation = watcher.entered](
                          const AssetPaths& assets, const LevelContext& context, const Game& game) {
        presentation(assets, context, game);
        show_warnings();
    };
}

void App::show_warnings() {
    notice_.reset();
    if (act_->kind == Act::Kind::Replay) return;
    const Session& session = act_->session;
    const check::NameWarnings::Found found =
        name_warnings_.report({session.assets.home, session.assets.mods}, *session.context);

    if (session.is_watched) {
        std::vector<std::string> warnings = session.context->level.warnings;
        for (const Fault& fault : found.all) warnings.push_back(with_short_path(fault));
        if (!warnings.empty())
            notice_ = {"watch.warnings", fmt::format("{}", fmt::join(warnings, "\n"))};
    } else if (found.first_new) {
        toast(strings().get("notice.wrong_name", {{"fault", with_short_path(*found.first_new)}}));
    }
}

bool App::attempt(const std::function<void()>& change) {
    // So that the next game starts from all that this one, and any other copy, has earned.
    synchronise_profile();
    try {
        change();
        return true;
    } catch (const InputError& error) {
        std::cerr << error.what() << '\n';
        open_screen(ui::message_screen("notice.cannot_open", error.what()));
        return false;
    }
}

bool App::asks_to_replace(Mode mode, const ui::Request& again) {
    synchronise_profile();
    asked_to_replace_.clear();
    const std::optional<ui::SavedGameEntry> card = shelf_.find_game(mode);
    if (!card) return false;
    asked_to_replace_[card->id] = card->revision;
    open_screen(ui::confirm_screen("ask.replace", {again}, describe_saved_game(*card, strings())));
    return true;
}

// The title must show even while a mod is broken, since that is where mods are switched off.
void App::show_title() {
    const bool follows_backdrop = act_->kind == Act::Kind::Backdrop;
    const std::uint64_t seed =
        follows_backdrop ? game().seed + 1 : options_.seed.value_or(random_seed());
    try {
        present(backdrop_act(assets(), seed));
        title_fault_.clear();
    } catch (const InputError& error) {
        present(backdrop_act_from(*act_));
        if (std::exchange(title_fault_, error.what()) != error.what())
            tell("notice.broken_file", error.what());
    }
}

// A little after the bot's night has ended, it starts another.
void App::renew_backdrop() {
    constexpr std::int32_t kLingerTicks = 2 * kTicksPerSecond;
    const Scene& scene = game().scene;
    if (scene.ended_at && scene.tick - *scene.ended_at > kLingerTicks) show_title();
}

// So that a designer who has been to the title can go back to watching.
bool App::is_watched_level(const ui::GameConfig& order) const {
    if (!options_.watch || options_.level.empty() || order.level.empty()) return false;
    const AssetPaths& assets = act_->session.assets;
    return disk().canonical(find_level(assets, order.level)) ==
           disk().canonical(find_level(assets, options_.level));
}

std::unique_ptr<Act> App::load_act(
    bool is_watched, const std::function<std::unique_ptr<Act>(const AssetPaths&)>& load) {
    AssetPaths paths = assets();
    if (is_watched) paths.files = &watch_.files();
    std::unique_ptr<Act> act = load(paths);
    act->session.is_watched = is_watched;
    return act;
}

void App::start(const ui::StartGame& request) {
    const ui::GameConfig& order = request.config;
    const bool is_watched = is_watched_level(order);
    const bool is_saved = !is_watched && !options_.bot;
    if (is_saved && !request.may_replace && asks_to_replace(order.mode, ui::StartGame{order, true}))
        return;
    const bool has_started = attempt([&] {
        std::unique_ptr<Act> act = load_act(is_watched, [&](const AssetPaths& paths) {
            return new_game_act(paths, keeper(), order, options_);
        });
        if (is_saved) act->session.books.replaces = asked_to_replace_;
        present(std::move(act), is_watched);
    });
    if (!has_started) return;
    if (order.seats.empty()) {
        devices_.assign_seats(order.players);
    } else {
        devices_.assign_seats(order.seats);
    }
}

std::unique_ptr<Act> App::restarted() {
    std::unique_ptr<Act> act = load_act(act_->session.is_watched, [&](const AssetPaths& paths) {
        return restarted_act(paths, keeper(), *act_, options_);
    });
    act->session.books.replaces = games_ended_by(act_->session);
    return act;
}

void App::restart() {
    attempt([&] { present(restarted()); });
}

void App::continue_game(const std::string& id) {
    attempt([&] {
        const std::vector<persistence::GameSummary>& games = keeper_.value().games();
        const auto game = std::find_if(games.begin(), games.end(),
                                       [&](const auto& each) { return each.id == id; });
        if (game == games.end()) {
            open_screen(ui::message_screen("notice.game_moved_on"));
        } else {
            resume(resumed_act(assets(), *keeper_, *game));
        }
    });
}

// She may have left in the middle of a fight, so time waits until the picture has been seen.
void App::resume(std::unique_ptr<Act> act) {
    constexpr double kBreathSeconds = 0.7;
    present(std::move(act));
    devices_.assign_seats(act_->order.players);
    timestep_.hold(kBreathSeconds);
}

// The level starts afresh, so that every edit shows, but the players stay where they stand. A
// broken file is shown over the game that is running, which carries on.
void App::reload() {
    const std::vector<Player> players = game().scene.players;
    const render::Camera camera = presentation_.vfx().camera;
    untouched_seconds_ = 0.0;
    watch_.clear();
    save_game();
    try {
        present(restarted(), true);
    } catch (const InputError& error) {
        std::cerr << error.what() << '\n';
        notice_ = {"watch.broken", error.what(), true};
        return;
    }
    presentation_.vfx().camera = camera;
    presentation_.vfx().banner.reset();
    presentation_.play("menu.accept");
    for (const Player& player : players) {
        arrange(act_->session, Teleport{player.index, player.position});
        arrange(act_->session, TurnPlayer{player.index, player.aim_point});
    }
}

// The next level of a run, or the rest of a replay, could not be read.
void App::give_up(const InputError& error) {
    std::cerr << error.what() << '\n';
    title_fault_ = error.what();
    show_title();
    open_screen(ui::message_screen("notice.cannot_go_on", error.what()));
}

}  // namespace gg::app
