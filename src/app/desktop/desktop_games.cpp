// How the desktop goes from one game, replay or title to the next.
#include <fmt/format.h>

#include <iostream>

#include "app/desktop/desktop.hpp"
#include "ui/menus.hpp"

namespace gg::app {
namespace {

ui::GameOrder order_from(const Options& options) {
    const Setup setup = setup_from(options);
    return {.mode = setup.mode,
            .level = options.level,
            .difficulty = setup.difficulty,
            .players = setup.players,
            .rivals = setup.rivals};
}

// A level or the sandbox that is named on the command line opens at once, as a designer expects.
bool would_replace_a_run(const Options& options, const store::Keeper* keeper) {
    if (!keeper || options.bot || options.mode == Mode::Level || options.mode == Mode::Sandbox)
        return false;
    return std::any_of(keeper->games().begin(), keeper->games().end(),
                       [&](const store::GameSummary& game) { return game.mode == options.mode; });
}

}  // namespace

std::unique_ptr<Act> Desktop::first_act() {
    const FileLog log(watch_.stamps());
    const auto load = [&] {
        if (options_.command == Options::Command::Replay)
            return replay_act(library(), options_.level);
        if (options_.command == Options::Command::Play && !would_replace_a_run(options_, keeper()))
            return new_game_act(library(), keeper(), order_from(options_), options_);
        return backdrop_act(library(), options_.seed.value_or(random_seed()));
    };
    try {
        return load();
    } catch (const InputError& error) {
        if (settings_.mods.empty()) throw;
        drop_broken_mods(error);
        return load();
    }
}

void Desktop::open_curtain() {
    const FileLog log(watch_.stamps());
    try {
        present(std::move(act_));
    } catch (const InputError& error) {
        if (settings_.mods.empty()) throw;
        drop_broken_mods(error);
        present(first_act());
    }
    devices_.seat(options_.players);
    if (options_.command == Options::Command::Play && act_->kind == Act::Kind::Backdrop)
        start({order_from(options_)});
}

void Desktop::present(std::unique_ptr<Act> act, bool fresh_assets) {
    const bool is_backdrop = act->kind == Act::Kind::Backdrop;
    theatre_.follow(act->session, is_backdrop ? Theatre::Volume::Backdrop : Theatre::Volume::Aloud,
                    fresh_assets);
    const bool stays_in_menus = is_backdrop && act_ && act_->kind == Act::Kind::Backdrop;
    if (act_) {
        autoplay::close_game(act_->session);
        hear_notices();
    }
    act_ = std::move(act);
    pacer_ = {};
    untouched_seconds_ = 0.0;
    take_stock();
    if (stays_in_menus) return;

    if (is_backdrop) {
        screens_ = {ui::title_screen()};
        devices_.seat(options_.players);
    } else {
        screens_ = {act_->playback ? ui::replay_screen() : ui::screen_for(game().mode)};
    }
    devices_.forget_buttons();
    show_warnings();
}

void Desktop::show_warnings() {
    notice_.reset();
    const std::vector<std::string>& warnings = act_->session.stage->level.warnings;
    if (options_.watch && act_->kind == Act::Kind::Game && !warnings.empty())
        notice_ = {"watch.warnings", fmt::format("{}", fmt::join(warnings, "\n"))};
}

bool Desktop::attempt(const std::function<void()>& change) {
    // So that the next game starts from all that this one has earned.
    save_game();
    try {
        const FileLog log(watch_.stamps());
        change();
        return true;
    } catch (const InputError& error) {
        std::cerr << error.what() << '\n';
        open_screen(ui::message_screen("notice.cannot_open", error.what()));
        return false;
    }
}

bool Desktop::asks_to_replace(Mode mode, const ui::Request& again) {
    save_game();
    const std::optional<ui::GameCard> card = shelf_.game_of(mode);
    if (card) open_screen(ui::question_screen("ask.replace", {again}, words_for(*card, strings())));
    return card.has_value();
}

void Desktop::show_title() {
    present(backdrop_act(library(), options_.seed.value_or(random_seed())));
}

// A little after the bot's night has ended, it starts another.
void Desktop::renew_backdrop() {
    constexpr std::int32_t kLingerTicks = 2 * kTicksPerSecond;
    const Scene& scene = game().scene;
    if (scene.ended_at && scene.tick - *scene.ended_at > kLingerTicks)
        present(backdrop_act(library(), game().seed + 1));
}

void Desktop::start(const ui::StartGame& request) {
    const ui::GameOrder& order = request.order;
    if (!request.may_replace && asks_to_replace(order.mode, ui::StartGame{order, true})) return;
    if (!attempt([&] { present(new_game_act(library(), keeper(), order, options_)); })) return;
    if (order.seats.empty()) {
        devices_.seat(order.players);
    } else {
        devices_.seat(order.seats);
    }
}

void Desktop::restart() {
    attempt([&] { present(restarted_act(library(), keeper(), *act_, options_)); });
}

// She may have left in the middle of a fight, so time waits until the picture has been seen.
void Desktop::resume(std::unique_ptr<Act> act) {
    constexpr double kBreathSeconds = 0.7;
    present(std::move(act));
    devices_.seat(act_->order.players);
    pacer_.hold(kBreathSeconds);
}

// The level starts afresh, so that every edit shows, but the players stay where they stand. A
// broken file is shown over the game that is running, which carries on.
void Desktop::reload() {
    const std::vector<Player> players = game().scene.players;
    const view::Camera camera = theatre_.decor().camera;
    untouched_seconds_ = 0.0;
    watch_ = {};
    save_game();
    try {
        const FileLog log(watch_.stamps());
        present(restarted_act(library(), keeper(), *act_, options_), true);
    } catch (const InputError& error) {
        std::cerr << error.what() << '\n';
        notice_ = {"watch.broken", error.what(), true};
        return;
    }
    theatre_.decor().camera = camera;
    theatre_.decor().banner.reset();
    theatre_.play("menu.accept");
    for (const Player& player : players) {
        autoplay::arrange(act_->session, Teleport{player.index, player.position});
        autoplay::arrange(act_->session, Turn{player.index, player.aim_point});
    }
}

// The next level of a run, or the rest of a replay, could not be read.
void Desktop::give_up(const InputError& error) {
    std::cerr << error.what() << '\n';
    show_title();
    open_screen(ui::message_screen("notice.cannot_go_on", error.what()));
}

}  // namespace gg::app
