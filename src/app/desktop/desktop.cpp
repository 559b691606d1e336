#include "app/desktop/desktop.hpp"

#include <chrono>
#include <iostream>

#include "app/desktop/drop_in.hpp"
#include "app/desktop/user_folder.hpp"
#include "app/stop_signals.hpp"
#include "core/overloaded.hpp"
#include "ui/roster.hpp"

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
bool yields_to_menu(const ui::Gesture& gesture, const ui::Gestures& of_one_press) {
    const auto works_menu = [](const ui::Gesture& each) {
        return each.is_direction() || each.kind == ui::Gesture::Accept ||
               each.kind == ui::Gesture::Click;
    };
    return !works_menu(gesture) && gesture.kind != ui::Gesture::Press &&
           std::any_of(of_one_press.begin(), of_one_press.end(), works_menu);
}

// Who has just joined, left or lost a gamepad cannot wait its turn behind other messages.
void show_status(std::deque<ui::Toast>& toasts, std::string text) {
    std::erase_if(toasts, [](const ui::Toast& toast) { return toast.is_status; });
    toasts.push_front({.text = std::move(text), .is_status = true});
}

}  // namespace

Desktop::Desktop(const Options& options, Library library)
    : options_(options),
      given_library_(std::move(library)),
      folder_(find_user_folder(options)),
      stored_settings_(settings::read_settings(settings_path(folder_))),
      settings_(stored_settings_.settings),
      keeper_(folder_.empty() ? std::nullopt : std::make_optional<store::Keeper>(folder_)),
      act_(first_act()),
      window_(strings().get("title.name"), settings_) {
    open_curtain();
    window_.set_icon(given_library_.home / "assets" / "icon" / "gravegoods-64.png");

    for (const std::string& fault : stored_settings_.faults) std::cerr << fault << '\n';
    if (!stored_settings_.faults.empty()) toast(strings().get("notice.settings_damaged"));
    if (mod_fault_) tell("notice.mod_off", *mod_fault_);
    if (!keeper_) {
        can_save_ = false;
        tell("notice.no_profile", "neither XDG_DATA_HOME nor HOME names a folder that can be made");
    }
    hear_notices();
}

void Desktop::run() {
    using Clock = std::chrono::steady_clock;
    Metronome metronome;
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
        if (!rests) seconds = metronome.steadied(seconds, window_.frame_seconds());
    }
}

bool Desktop::run_frame(double seconds) {
    untouched_seconds_ += seconds;
    const bool time_passed = time_passes();
    follow_roster(*act_, devices_.seating());
    try {
        for (SDL_Event event; !quitting_ && SDL_PollEvent(&event) != 0;) notice(event);
        if (quitting_ || StopSignals::caught()) return false;
        pass_on(devices_.let_pass(seconds));
        grant(screens_.back()->let_pass(static_cast<float>(seconds)));
        if (act_->session.is_watched && watch_.poll(seconds)) reload();
        // The time spent resting in a menu is not the game's.
        if (time_passes()) run_ticks(time_passed ? seconds : std::min(seconds, kOneTickSeconds));
    } catch (const InputError& error) {
        give_up(error);
    }
    hear_notices();
    theatre_.let_pass(seconds, time_passes());
    for (std::string& message : devices_.take_messages(strings())) toast(std::move(message));
    if (const auto message = theatre_.take_sound_message()) toast(*message);
    const bool is_played = act_->kind == Act::Kind::Game && outcome_of(game()) == Outcome::Playing;
    // A designer has to reach the editor, and whoever watches the bot has nothing to aim.
    window_.confine_pointer(time_passes() && is_played && !options_.watch && !options_.bot);
    Window::hold_off_screen_saver(time_passes() && (is_played || act_->kind == Act::Kind::Replay));
    age_toast(seconds);
    if (untouched_seconds_ > kSaveSettingsAfterSeconds) save_settings();
    if (!is_resting()) draw(seconds);
    return !quitting_;
}

bool Desktop::time_passes() const {
    if (window_.is_minimised()) return false;
    if (act_->kind == Act::Kind::Backdrop) return focused_;
    if (act_->kind == Act::Kind::Replay) return !act_->paused && screens_.size() == 1;
    return game_is_running();
}

bool Desktop::is_resting() const {
    if (window_.is_minimised()) return true;
    return !time_passes() && untouched_seconds_ > kRestAfterSeconds &&
           !screens_.back()->takes_presses();
}

void Desktop::notice(const SDL_Event& event) {
    if (event.type == SDL_QUIT) quitting_ = true;
    if (event.type == SDL_DROPFILE) {
        const media::Owned<char> path(event.drop.file);
        grant({ui::OpenFile{path.get()}});
    }
    const ui::Gestures gestures = devices_.notice(event);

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
void Desktop::pass_on(const ui::Gestures& gestures) {
    const std::shared_ptr<ui::Screen> screen = screens_.back();
    for (const ui::Gesture& gesture : gestures) {
        untouched_seconds_ = 0.0;
        if (screens_.back() != screen) return;
        if (screen->takes_presses() != (gesture.kind == ui::Gesture::Press)) continue;
        if (!screen->lets_game_run() && yields_to_menu(gesture, gestures)) continue;
        // Anyone may pause, but only a player may play.
        if (!gesture.seated && screen->lets_game_run() && gesture.kind != ui::Gesture::Pause)
            continue;

        heed(gesture);
        grant(screen->handle(gesture, shown()));
    }
}

void Desktop::heed(const ui::Gesture& gesture) {
    if (gesture.kind == ui::Gesture::Diagnostics) shows_diagnostics_ = !shows_diagnostics_;
    if (gesture.kind == ui::Gesture::Screenshot) take_screenshot();
    if (gesture.kind == ui::Gesture::FullScreen) {
        settings::Settings changed = settings_;
        changed.full_screen = !changed.full_screen;
        change_settings(changed);
    }
    if (gesture.kind == ui::Gesture::Interrupt && gesture.device != ui::kKeyboardId &&
        gesture.seated && act_->kind == Act::Kind::Game) {
        show_status(toasts_, shown().counted("notice.unplugged", gesture.player + 1));
    }
}

void Desktop::grant(const ui::Requests& requests) {
    const Overloaded grant_one{
        [&](const ui::OpenScreen& open) { open_screen(open.screen); },
        [&](const ui::CloseScreen&) { close_screen(); },
        [&](const ui::StartGame& request) { start(request); },
        [&](const ui::ContinueGame& request) { continue_game(request.id); },
        [&](const ui::OpenFile& request) { open_file(request); },
        [&](const ui::SeatPlayers& request) { devices_.seat(request.seats); },
        [&](const ui::JoinGame& request) {
            if (const auto player = join_game(*act_, devices_.seating(), request.device))
                show_status(toasts_, shown().counted("roster.joined", *player + 1));
        },
        [&](const ui::LeaveGame& request) {
            if (leave_game(*act_, devices_.seating(), request.player))
                show_status(toasts_, shown().counted("roster.left", request.player + 1));
        },
        [&](const ui::ChangeSettings& request) { change_settings(request.settings); },
        [&](const ui::SteerReplay& request) { steer_replay(*act_, request); },
        [&](const ui::RestartLevel&) { restart(); },
        [&](const ui::GoToTitle&) { attempt([&] { show_title(); }); },
        [&](const ui::QuitGame&) { quit(); },
        [&](const ui::MakeSound& request) { theatre_.play(request.sound); },
        [&](const Command& command) { autoplay::arrange(act_->session, command); },
    };
    for (const ui::Request& request : requests) {
        untouched_seconds_ = 0.0;
        std::visit(grant_one, request);
        follow_roster(*act_, devices_.seating());
    }
}

void Desktop::open_screen(std::shared_ptr<ui::Screen> screen) {
    if (screens_.size() == 1) save_game();
    screens_.push_back(std::move(screen));
    untouched_seconds_ = 0.0;
}

void Desktop::close_screen() {
    if (screens_.size() > 1) screens_.pop_back();
    devices_.forget_buttons();
    save_settings();
}

void Desktop::run_ticks(double seconds) {
    // The pointer is over things as they were last drawn, and shots are drawn above the ground.
    const Vec2 ground_corner =
        view::frame_corner(theatre_.decor().camera, game().scene, pacer_.between()) +
        Vec2{0.0f, act_->session.stage->rules.tuning.fighting.shot_height};
    const bool is_played = act_->kind == Act::Kind::Game;
    pacer_.let_pass(seconds, is_played ? settings::share_of(settings_.game_speed) : act_->speed);
    while (!act_->paused && pacer_.take_tick()) {
        profiler_.watch_tick(*act_->session.stage);
        if (act_->playback) {
            step_replay(*act_);
        } else {
            play_tick(ground_corner);
        }
        const Events events = theatre_.take_events();
        if (is_played) devices_.feel(events, game().scene);
        pacer_.freeze(view::freeze_for(events) * settings::share_of(settings_.freeze));
    }
    if (act_->kind == Act::Kind::Backdrop) renew_backdrop();
}

void Desktop::play_tick(Vec2 ground_corner) {
    autoplay::Session& session = act_->session;
    if (act_->kind == Act::Kind::Game) {
        session.input = devices_.take_input(session.game, *session.stage, ground_corner);
        if (screens_.back()->takes_clicks()) devices_.hold_fire(session.input);
    }
    const Outcome before = outcome_of(session.game);
    autoplay::step(session);
    if (outcome_of(session.game) != before) take_stock();
}

void Desktop::draw(double seconds) {
    const ui::Shown now = shown();
    const ui::Screen& screen = *screens_.back();
    profiler_.begin_drawing();
    window_.begin_frame();
    theatre_.draw(screen, now);
    if (screens_.size() == 1) ui::draw_captions(theatre_.canvas(), now, theatre_.captions());
    if (screen.lets_game_run()) ui::draw_roster_hint(theatre_.canvas(), now);
    if (notice_) ui::draw_notice(theatre_.canvas(), now, *notice_);
    if (!toasts_.empty()) ui::draw_toast(theatre_.canvas(), now, toasts_.front());
    if (shows_diagnostics_ && screens_.size() == 1)
        ui::draw_diagnostics(theatre_.canvas(), now, profiler_.timings());
    ui::draw_pointer(theatre_.canvas(), screen, now);
    if (time_passes() && screens_.size() == 1) profiler_.end_drawing(seconds);
    window_.end_frame(
        [&](Vec2 corner) { ui::draw_pointer(theatre_.canvas(), screen, now, corner); });
}

ui::Shown Desktop::shown() const {
    ui::Shown shown{.moment = theatre_.moment(act_->paused ? 1.0f : pacer_.between()),
                    .game = game(),
                    .takes_players = act_->kind == Act::Kind::Game && !options_.bot,
                    .settings = &settings_,
                    .shelf = &shelf_,
                    .playback = playback_of(*act_)};
    devices_.describe(shown);
    return shown;
}

}  // namespace gg::app
