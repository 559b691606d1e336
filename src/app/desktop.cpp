#include "app/desktop.hpp"

#include <fmt/format.h>

#include <chrono>
#include <iostream>
#include <random>

#include "app/commands.hpp"
#include "core/overloaded.hpp"

namespace gg::app {

namespace {

std::optional<std::filesystem::path> find_profile_folder(const Options& options) {
    if (!options.profile.empty()) return options.profile;
    const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetPrefPath("", "gravegoods"),
                                                            SDL_free);
    if (folder) return folder.get();
    std::cerr << "gravegoods: there is no folder for the profile, so nothing will be kept: "
              << SDL_GetError() << '\n';
    return std::nullopt;
}

}  // namespace

Desktop::Desktop(const Options& options, Library library)
    : options_(options),
      library_(std::move(library)),
      level_(options.command == Options::Command::Play ? options.level : usual_level(Mode::Level)),
      first_stage_(load_stage(level_)),
      profile_folder_(find_profile_folder(options)),
      profile_(profile_folder_ ? store::open_profile(*profile_folder_) : store::Profile{}),
      window_(first_stage_->rules.strings.get("title.name")),
      mixer_(asset_roots(library_)),
      devices_(options.players) {
    move_to(std::move(first_stage_));
    start_game();
    if (options.command != Options::Command::Play) show_title();
}

std::unique_ptr<Stage> Desktop::load_stage(const std::string& level) {
    watch_ = {};
    const FileLog log(watch_.stamps());
    return open_stage(library_, find_level(library_, level), {},
                      [](const std::string& warning) { std::cerr << warning << '\n'; });
}

void Desktop::move_to(std::unique_ptr<Stage> stage) {
    const FileLog log(watch_.stamps());
    Venue venue{std::move(stage),
                std::make_unique<view::Canvas>(window_.renderer(), asset_roots(library_)), nullptr};
    venue.world = std::make_unique<view::WorldPainter>(*venue.canvas, *venue.stage);
    std::swap(venue_, venue);
    mixer_.play_music(venue_.stage->level.music);

    notice_.reset();
    const std::vector<std::string>& warnings = venue_.stage->level.warnings;
    if (options_.watch && !warnings.empty())
        notice_ = {"watch.warnings", fmt::format("{}", fmt::join(warnings, "\n"))};
}

// A broken file is shown over the game that is running, which carries on.
bool Desktop::try_moving_to(const std::string& level) {
    try {
        move_to(load_stage(level));
        level_ = level;
        return true;
    } catch (const InputError& error) {
        std::cerr << error.what() << '\n';
        notice_ = {"watch.broken", error.what(), true};
        return false;
    }
}

// The level starts afresh, so that every edit shows, but the players stay where they stand.
void Desktop::reload() {
    if (!try_moving_to(level_)) return;
    const std::vector<Player> players = game_.scene.players;
    const view::Camera camera = decor_.camera;
    start_game();
    decor_.camera = camera;
    decor_.banner.reset();
    mixer_.play("menu.accept");
    for (const Player& player : players) {
        feed({.commands = {Teleport{player.index, player.position},
                           Turn{player.index, player.aim_point}},
              .passes_time = false});
    }
}

bool Desktop::enter(Mode mode) {
    if (!try_moving_to(std::string(usual_level(mode)))) return false;
    options_.mode = mode;
    start_game();
    return true;
}

void Desktop::start_game() {
    const std::uint64_t seed = options_.seed.value_or(std::random_device{}());
    game_ = new_game(*venue_.stage, {seed, options_.players, options_.mode, profile_.remainders});
    decor_ = view::new_decor(game_.scene, *venue_.stage);
    screens_ = {ui::screen_for(game_.mode)};
    devices_.forget_buttons();
    pacer_ = {};
}

// Behind the title the game just started stands still, seen at its gate.
void Desktop::show_title() {
    constexpr Vec2 kFromGate{-90.0f, 70.0f};
    screens_ = {ui::title_screen()};
    if (game_.scene.exits.empty()) return;
    decor_.camera =
        view::camera_at(game_.scene.exits.front().position + kFromGate, venue_.stage->level.bounds);
}

bool Desktop::run_frame(double seconds) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) notice(event);
    if (options_.watch && watch_.poll(seconds)) reload();

    if (game_is_running()) {
        run_ticks(seconds);
    } else {
        idle_ms_ += static_cast<float>(seconds * 1000);
    }
    soundscape_.follow(game_.scene, venue_.stage->rules, decor_.camera.centre, game_is_running());
    mixer_.update(static_cast<float>(seconds));

    window_.begin_frame();
    ui::draw_frame(*venue_.canvas, *venue_.world, *screens_.back(), shown());
    if (notice_) ui::draw_notice(*venue_.canvas, shown(), *notice_);
    window_.end_frame();
    return !quitting_;
}

void Desktop::notice(const SDL_Event& event) {
    if (event.type == SDL_QUIT) quitting_ = true;
    if (event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_F11 &&
        event.key.repeat == 0) {
        window_.toggle_full_screen();
    }
    const std::vector<ui::Gesture> gestures = devices_.notice(event);

    // A designer who turns to the editor wants the game held, but no menu over her edits.
    if (options_.watch && event.type == SDL_WINDOWEVENT) {
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) unattended_ = true;
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) unattended_ = false;
        return;
    }
    for (const ui::Gesture& gesture : gestures) pass_on(gesture);
}

void Desktop::pass_on(const ui::Gesture& gesture) {
    for (const ui::Request& request : screens_.back()->handle(gesture, shown())) grant(request);
}

void Desktop::grant(const ui::Request& request) {
    std::visit(
        Overloaded{
            [&](const ui::OpenScreen& open) { screens_.push_back(open.screen); },
            [&](const ui::CloseScreen&) {
                screens_.pop_back();
                devices_.forget_buttons();
            },
            [&](const ui::StartMode& start) { enter(start.mode); },
            [&](const ui::RestartLevel&) { start_game(); },
            [&](const ui::GoToTitle&) {
                if (enter(Mode::Level)) show_title();
            },
            [&](const ui::QuitGame&) { quitting_ = true; },
            [&](const ui::MakeSound& make) { mixer_.play(make.sound); },
            [&](const Command& command) { feed({.commands = {command}, .passes_time = false}); },
        },
        request);
}

void Desktop::run_ticks(double seconds) {
    // The pointer is over things as they were last drawn, and shots are drawn above the ground.
    const Vec2 ground_corner = view::frame_corner(decor_.camera, game_.scene, pacer_.between()) +
                               Vec2{0.0f, venue_.stage->rules.tuning.fighting.shot_height};
    pacer_.let_pass(seconds);
    while (pacer_.take_tick()) {
        Input input = devices_.take_input(game_.scene, ground_corner);
        if (screens_.back()->takes_clicks()) {
            input.controls[0].set(bit(Button::Fire), false);
            input.controls[0].pressed &= static_cast<Buttons>(~bit(Button::Fire));
        }
        const Events events = feed(input);
        view::advance(decor_, game_.scene, *venue_.stage);
        pacer_.freeze(view::freeze_for(events));
    }
}

Events Desktop::feed(const Input& input) {
    Events events;
    tick(game_, *venue_.stage, input, events);
    view::react(decor_, events, game_.scene, *venue_.stage);
    soundscape_.hear(events, game_.scene, venue_.stage->rules, decor_.camera.centre);
    if (changes_remainders(events)) keep_what_was_taken();
    return events;
}

// A disk that will not take it is no reason to stop the game. It is tried again with the next find.
void Desktop::keep_what_was_taken() {
    profile_.remainders = remainders_of(game_);
    if (!profile_folder_) return;
    try {
        store::save_profile(*profile_folder_, profile_);
    } catch (const InputError& error) {
        std::cerr << error.what() << '\n';
        decor_.banner = view::Banner{"banner.not_saved"};
    }
}

ui::Shown Desktop::shown() const {
    ui::Shown shown{.moment = {game_.scene, *venue_.stage, decor_, pacer_.between(), idle_ms_}};
    devices_.describe(shown);
    return shown;
}

ExitStatus play_on_desktop(const Options& options) {
    using Clock = std::chrono::steady_clock;
    Desktop desktop(options, open_library(options));
    Clock::time_point before = Clock::now();
    while (true) {
        const Clock::time_point now = Clock::now();
        if (!desktop.run_frame(std::chrono::duration<double>(now - before).count())) return Fine;
        before = now;
    }
}

}  // namespace gg::app
