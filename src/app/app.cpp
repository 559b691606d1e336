#include "app/app.hpp"

#include <chrono>
#include <iostream>

#include "app/drop_in.hpp"
#include "app/user_folder.hpp"
#include "core/overloaded.hpp"
#include "platform/stop_signals.hpp"
#include "ui/screens/drop_in_menu.hpp"

namespace gg::app {
namespace {

// After this long untouched, a paused game is no longer drawn.
constexpr double kRestAfterSeconds = 2.0;
// Often enough for the music, a signal and a watched file.
constexpr int kRestingWaitMs = 100;
// Not at each step of a slider, since a write waits for the disk.
constexpr double kSaveSettingsAfterSeconds = 1.0;
// A hair over, so that rounding cannot leave the tick short of due.
constexpr double kOneTickSeconds = 1.001 / kTicksPerSecond;

// A press that works a menu does only that there, whatever else it is bound to. Otherwise binding
// pause to the button that chooses would lock a player out of the options.
bool yields_to_menu(const ui::UiEvent& gesture, const ui::UiEvents& of_one_press) {
    const auto works_menu = [](const ui::UiEvent& each) {
        return each.is_direction() || each.kind == ui::UiEvent::Accept ||
               each.kind == ui::UiEvent::Click;
    };
    return !works_menu(gesture) && gesture.kind != ui::UiEvent::RawPress &&
           std::any_of(of_one_press.begin(), of_one_press.end(), works_menu);
}

// Who has just joined, left or lost a gamepad cannot wait its turn behind other messages.
void show_status(std::deque<ui::Toast>& toasts, std::string text) {
    std::erase_if(toasts, [](const ui::Toast& toast) { return toast.is_status; });
    toasts.push_front({.text = std::move(text), .is_status = true});
}

}  // namespace

App::App(const Options& options, AssetPaths assets)
    : options_(options),
      given_library_(std::move(assets)),
      folder_(find_user_folder(options)),
      stored_settings_(settings::read_settings(settings_path(folder_))),
      settings_(stored_settings_.settings),
      keeper_(folder_.empty() ? std::nullopt
                              : std::make_optional<persistence::ProfileStore>(folder_)),
      act_(first_act()),
      window_(strings().get("title.name"), settings_) {
    open_curtain();
    window_.set_icon(given_library_.home / "assets" / "icon" / "gravegoods-64.png");

    for (const std::string& fault : stored_settings_.errors) std::cerr << fault << '\n';
    if (!stored_settings_.errors.empty()) toast(strings().get("notice.settings_damaged"));
    if (mod_fault_) tell("notice.mod_off", *mod_fault_);
    if (!keeper_) {
        can_save_ = false;
        tell("notice.no_profile", "neither XDG_DATA_HOME nor HOME names a folder that can be made");
    }
    hear_notices();
}

void App::run() {
    using Clock = std::chrono::steady_clock;
    FrameTimeSmoother smoother;
    Clock::time_point before = Clock::now();
    double seconds = 0.0;
    while (run_frame(seconds)) {
        const bool rests = is_resting();
        if (rests) {
            SDL_WaitEventTimeout(nullptr, kRestingWaitMs);
        } else {
            window_.keep_pace();
        }
        const Clock::time_point now = Clock::now();
        seconds = std::chrono::duration<double>(now - std::exchange(before, now)).count();
        if (!rests) seconds = smoother.smooth(seconds, window_.frame_seconds());
    }
}

bool App::run_frame(double seconds) {
    untouched_seconds_ += seconds;
    const bool time_passed = time_passes();
    follow_roster(*act_, devices_.seating());
    try {
        for (SDL_Event event; !quitting_ && SDL_PollEvent(&event) != 0;) notice(event);
        if (quitting_ || StopSignals::caught()) return false;
        pass_on(devices_.update(seconds));
        grant(screens_.back()->update(static_cast<float>(seconds)));
        if (act_->session.is_watched && watch_.poll(seconds)) reload();
        // The time spent resting in a menu is not the game's.
        if (time_passes()) run_ticks(time_passed ? seconds : std::min(seconds, kOneTickSeconds));
    } catch (const InputError& error) {
        give_up(error);
    }
    hear_notices();
    presentation_.let_pass(seconds, time_passes());
    for (std::string& message : devices_.take_messages(strings())) toast(std::move(message));
    if (const auto message = presentation_.take_sound_message()) toast(*message);
    const bool is_played = act_->kind == Act::Kind::Game && outcome_of(game()) == Outcome::Playing;
    // A designer has to reach the editor, and whoever watches the bot has nothing to aim.
    window_.confine_pointer(time_passes() && is_played && !options_.watch && !options_.bot);
    Window::hold_off_screen_saver(time_passes() && (is_played || act_->kind == Act::Kind::Replay));
    age_toast(seconds);
    if (untouched_seconds_ > kSaveSettingsAfterSeconds) save_settings();
    if (!is_resting()) draw(seconds);
    return !quitting_;
}

bool App::time_passes() const {
    if (window_.is_minimised()) return false;
    if (act_->kind == Act::Kind::Backdrop) return focused_;
    if (act_->kind == Act::Kind::Replay) return !act_->paused && screens_.size() == 1;
    return game_is_running();
}

bool App::is_resting() const {
    if (window_.is_minimised()) return true;
    return !time_passes() && untouched_seconds_ > kRestAfterSeconds &&
           !screens_.back()->captures_raw_input();
}

void App::notice(const SDL_Event& event) {
    if (event.type == SDL_QUIT) quitting_ = true;
    if (event.type == SDL_DROPFILE) {
        const gfx::Owned<char> path(event.drop.file);
        grant({ui::OpenUserFile{path.get()}});
    }
    const ui::UiEvents gestures = devices_.handle_event(event);

    if (event.type == SDL_WINDOWEVENT) {
        untouched_seconds_ = 0.0;
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) focused_ = false;
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
            focused_ = true;
            // She may have been putting files in her folder.
            take_stock();
        }
        // A designer who turns to the editor wants the game held, but no menu over her edits.
        unattended_ = options_.watch && !focused_;
        if (unattended_) return;
    }
    pass_on(gestures);
}

// They come from one press. Once one of them has changed the screen, the rest are spent.
void App::pass_on(const ui::UiEvents& gestures) {
    const std::shared_ptr<ui::Screen> screen = screens_.back();
    for (const ui::UiEvent& gesture : gestures) {
        untouched_seconds_ = 0.0;
        if (screens_.back() != screen) return;
        if (screen->captures_raw_input() != (gesture.kind == ui::UiEvent::RawPress)) continue;
        if (!screen->lets_game_run() && yields_to_menu(gesture, gestures)) continue;
        // Anyone may pause, but only a player may play.
        if (!gesture.from_player && screen->lets_game_run() && gesture.kind != ui::UiEvent::Pause)
            continue;

        heed(gesture);
        grant(screen->handle(gesture, shown()));
    }
}

void App::heed(const ui::UiEvent& gesture) {
    if (gesture.kind == ui::UiEvent::Diagnostics) shows_diagnostics_ = !shows_diagnostics_;
    if (gesture.kind == ui::UiEvent::Screenshot) take_screenshot();
    if (gesture.kind == ui::UiEvent::FullScreen) {
        settings::Settings changed = settings_;
        changed.full_screen = !changed.full_screen;
        change_settings(changed);
    }
    if (gesture.kind == ui::UiEvent::Interrupt && gesture.device != ui::kKeyboardId &&
        gesture.from_player && act_->kind == Act::Kind::Game) {
        show_status(toasts_, shown().text_with_count("notice.unplugged", gesture.player + 1));
    }
}

void App::grant(const ui::Requests& requests) {
    const Overloaded grant_one{
        [&](const ui::OpenScreen& open) { open_screen(open.screen); },
        [&](const ui::CloseScreen&) { close_screen(); },
        [&](const ui::StartGame& request) { start(request); },
        [&](const ui::ContinueGame& request) { continue_game(request.id); },
        [&](const ui::OpenUserFile& request) { open_file(request); },
        [&](const ui::AssignDevices& request) { devices_.assign_seats(request.seats); },
        [&](const ui::JoinGame& request) {
            if (const auto player = join_game(*act_, devices_.seating(), request.device))
                show_status(toasts_, shown().text_with_count("roster.joined", *player + 1));
        },
        [&](const ui::LeaveGame& request) {
            if (leave_game(*act_, devices_.seating(), request.player))
                show_status(toasts_, shown().text_with_count("roster.left", request.player + 1));
        },
        [&](const ui::ChangeSettings& request) { change_settings(request.settings); },
        [&](const ui::ControlReplay& request) { steer_replay(*act_, request); },
        [&](const ui::RestartLevel&) { restart(); },
        [&](const ui::GoToTitle&) { attempt([&] { show_title(); }); },
        [&](const ui::QuitGame&) { quit(); },
        [&](const ui::PlayUiSound& request) { presentation_.play(request.sound); },
        [&](const Command& command) { arrange(act_->session, command); },
    };
    for (const ui::Request& request : requests) {
        untouched_seconds_ = 0.0;
        std::visit(grant_one, request);
        follow_roster(*act_, devices_.seating());
    }
}

void App::open_screen(std::shared_ptr<ui::Screen> screen) {
    if (screens_.size() == 1) save_game();
    screens_.push_back(std::move(screen));
    untouched_seconds_ = 0.0;
}

void App::close_screen() {
    if (screens_.size() > 1) screens_.pop_back();
    devices_.ignore_held_buttons();
    save_settings();
}

void App::run_ticks(double seconds) {
    // The pointer is over things as they were last drawn, and shots are drawn above the ground.
    const Vec2 ground_corner =
        render::frame_origin(presentation_.vfx().camera, game().scene, timestep_.interpolation()) +
        Vec2{0.0f, act_->session.context->rules.tuning.fighting.shot_height};
    const bool is_played = act_->kind == Act::Kind::Game;
    timestep_.advance(
        seconds, is_played ? settings::percent_to_fraction(settings_.game_speed) : act_->speed);
    while (!act_->paused && timestep_.take_tick()) {
        profiler_.watch_tick(*act_->session.context);
        if (act_->playback) {
            step_replay(*act_);
        } else {
            play_tick(ground_corner);
        }
        const Events events = presentation_.take_events();
        if (is_played) devices_.rumble(events, game().scene);
        timestep_.freeze(render::hit_stop_seconds(events) *
                         settings::percent_to_fraction(settings_.freeze));
    }
    if (act_->kind == Act::Kind::Backdrop) renew_backdrop();
}

void App::play_tick(Vec2 ground_corner) {
    Session& session = act_->session;
    if (act_->kind == Act::Kind::Game) {
        session.input = devices_.take_input(session.game, *session.context, ground_corner);
        if (screens_.back()->captures_pointer()) devices_.suppress_mouse_fire(session.input);
    }
    const Outcome before = outcome_of(session.game);
    step(session);
    if (outcome_of(session.game) != before) take_stock();
}

void App::draw(double seconds) {
    const ui::UiContext now = shown();
    const ui::Screen& screen = *screens_.back();
    profiler_.begin_drawing();
    window_.begin_frame();
    presentation_.draw(screen, now);
    if (screens_.size() == 1)
        ui::draw_captions(presentation_.canvas(), now, presentation_.captions());
    if (screen.lets_game_run()) ui::draw_drop_in_hint(presentation_.canvas(), now);
    if (notice_) ui::draw_notice(presentation_.canvas(), now, *notice_);
    if (!toasts_.empty()) ui::draw_toast(presentation_.canvas(), now, toasts_.front());
    if (shows_diagnostics_ && screens_.size() == 1)
        ui::draw_diagnostics(presentation_.canvas(), now, profiler_.timings());
    ui::draw_pointer(presentation_.canvas(), screen, now);
    if (time_passes() && screens_.size() == 1) profiler_.end_drawing(seconds);
    window_.end_frame(
        [&](Vec2 corner) { ui::draw_pointer(presentation_.canvas(), screen, now, corner); });
}

ui::UiContext App::shown() const {
    ui::UiContext shown{
        .render_state = presentation_.render_state(act_->paused ? 1.0f : timestep_.interpolation()),
        .game = game(),
        .allows_joining = act_->kind == Act::Kind::Game && !options_.bot,
        .settings = &settings_,
        .menu_data = &shelf_,
        .playback = playback_of(*act_)};
    devices_.fill_ui_context(shown);
    return shown;
}

}  // namespace gg::app
