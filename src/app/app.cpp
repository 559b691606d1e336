#include "app/app.hpp"

#include <algorithm>
#include <chrono>
#include <iostream>
#include <utility>

#include "app/user_folder.hpp"
#include "core/overloaded.hpp"
#include "platform/stop_signals.hpp"
#include "ui/screens/drop_in_menu.hpp"
#include "ui/screens/menus.hpp"

namespace gg::app {
namespace {

// A paused game is no longer drawn after this long without input.
constexpr double kIdleAfterSeconds = 2.0;
// An idle window still wakes often enough for the music, a signal and a watched file.
constexpr int kIdleWaitMs = 100;
// A minimised window that is online wakes several times a tick.
constexpr int kOnlineWaitMs = 4;
// A write waits for the disk, so the settings are not saved at each step of a slider.
constexpr double kSaveSettingsAfterSeconds = 1.0;
// This is slightly more than one tick, so that rounding cannot leave the tick not yet due.
constexpr double kOneTickSeconds = 1.001 / kTicksPerSecond;

// In a menu, a press that navigates does nothing else, whatever it is also bound to. Otherwise,
// binding pause to the accept button would lock the player out of the options.
bool is_overridden_in_menus(const ui::UiEvent& event, const ui::UiEvents& same_press) {
    const auto navigates = [](const ui::UiEvent& each) {
        return each.is_direction() || each.kind == ui::UiEvent::Accept ||
               each.kind == ui::UiEvent::Click;
    };
    return !navigates(event) && event.kind != ui::UiEvent::RawPress &&
           std::any_of(same_press.begin(), same_press.end(), navigates);
}

}  // namespace

App::App(LaunchOptions options, AssetPaths assets)
    : options_(std::move(options)),
      user_(options_),
      factory_(options_, std::move(assets), user_, hot_reload_),
      first_state_(factory_.make_first()),
      frontend_(first_state_->strings().get("title.name"), user_.settings().get()),
      states_(frontend_, user_, options_.players),
      launcher_(options_, user_, factory_, states_, frontend_),
      online_({options_, user_, factory_, states_, launcher_, frontend_}) {
    launcher_.launch(std::move(first_state_));
    frontend_.window.set_icon(state().assets().home / "assets" / "icon" / "gravegoods-64.png");

    const std::vector<std::string>& errors = user_.settings().load_errors();
    for (const std::string& error : errors) std::cerr << error << '\n';
    if (!errors.empty()) frontend_.toasts.show(state().strings().get("notice.settings_damaged"));
    if (!factory_.mod_errors().empty())
        states_.show_message("notice.mod_off", factory_.mod_errors());
    if (!user_.profile()) {
        states_.show_message("notice.no_profile",
                             "neither XDG_DATA_HOME nor HOME names a folder that can be made");
    }
    states_.show_storage_notices();
    online_.launch();
}

bool App::close() {
    online_.close();
    return states_.close();
}

void App::run() {
    FrameTimeSmoother smoother;
    std::chrono::steady_clock::time_point before = std::chrono::steady_clock::now();
    double seconds = 0.0;
    while (run_frame(seconds)) {
        const bool was_idle = is_idle();
        if (was_idle) {
            SDL_WaitEventTimeout(nullptr, online_.view() ? kOnlineWaitMs : kIdleWaitMs);
        } else {
            frontend_.window.wait_for_next_frame();
        }
        const std::chrono::steady_clock::time_point now = std::chrono::steady_clock::now();
        seconds = std::chrono::duration<double>(now - std::exchange(before, now)).count();
        if (!was_idle) seconds = smoother.smooth(seconds, frontend_.window.frame_seconds());
    }
}

bool App::run_frame(double seconds) {
    frontend_.idle_seconds += seconds;
    const bool was_running = is_running();
    online_.receive(seconds);
    state().update(frontend_);
    frontend_.presentation.set_local_seats(state().local_seats());
    try {
        for (SDL_Event event; !is_quitting_ && SDL_PollEvent(&event) != 0;) handle_sdl_event(event);
        if (is_quitting_ || StopSignals::caught()) return false;
        handle_ui_events(frontend_.devices.update(seconds));
        execute(frontend_.screens.back()->update(static_cast<float>(seconds)));
        if (states_.play() && states_.play()->is_watched() && hot_reload_.poll(seconds))
            launcher_.reload();
        // Time spent in a menu does not count toward ticks.
        if (is_running()) run_ticks(was_running ? seconds : std::min(seconds, kOneTickSeconds));
    } catch (const InputError& error) {
        launcher_.abandon(error);
    }
    // A replay or a script can stop by itself, and its last frame must still be drawn.
    if (was_running && !is_running()) frontend_.idle_seconds = 0.0;
    online_.flush();
    states_.show_storage_notices();
    update_frontend(seconds);
    if (frontend_.idle_seconds > kSaveSettingsAfterSeconds) save_settings();
    if (!is_idle()) draw(seconds);
    return !is_quitting_;
}

bool App::is_running() const {
    return state().is_online() ||
           (!frontend_.window.is_minimised() && state().is_running(frontend_));
}

float App::interpolation() const {
    return state().is_moving() ? frontend_.timestep.interpolation() : 1.0f;
}

bool App::is_idle() const {
    if (frontend_.window.is_minimised()) return true;
    return !is_running() && !online_.view() && frontend_.idle_seconds > kIdleAfterSeconds &&
           !frontend_.screens.back()->captures_raw_input();
}

void App::handle_sdl_event(const SDL_Event& event) {
    if (event.type == SDL_QUIT) is_quitting_ = true;
    if (event.type == SDL_DROPFILE) {
        const gfx::Owned<char> path(event.drop.file);
        execute({ui::OpenUserFile{path.get()}});
    }
    const ui::UiEvents ui_events = frontend_.devices.handle_event(event);

    if (event.type == SDL_WINDOWEVENT) {
        frontend_.idle_seconds = 0.0;
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) frontend_.has_focus = false;
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
            frontend_.has_focus = true;
            states_.refresh_menu_data();  // the player may have added files to the user folder
        }
        frontend_.is_editing_elsewhere = options_.watch && !frontend_.has_focus;
        if (frontend_.is_editing_elsewhere) return;
    }
    handle_ui_events(ui_events);
}

// The events come from one press. Once one of them has changed the screen, the rest are dropped.
void App::handle_ui_events(const ui::UiEvents& events) {
    const std::shared_ptr<ui::Screen> screen = frontend_.screens.back();
    for (const ui::UiEvent& event : events) {
        frontend_.idle_seconds = 0.0;
        if (frontend_.screens.back() != screen) return;
        if (screen->captures_raw_input() != (event.kind == ui::UiEvent::RawPress)) continue;
        if (!screen->lets_game_run() && is_overridden_in_menus(event, events)) continue;
        // Any device may pause, but only a player's device may play.
        if (!event.from_player && screen->lets_game_run() && event.kind != ui::UiEvent::Pause)
            continue;

        handle_hotkey(event);
        execute(screen->handle(event, ui_context()));
    }
}

void App::handle_hotkey(const ui::UiEvent& event) {
    if (event.kind == ui::UiEvent::Diagnostics) shows_diagnostics_ = !shows_diagnostics_;
    if (event.kind == ui::UiEvent::Screenshot) take_screenshot();
    if (event.kind == ui::UiEvent::FullScreen) {
        settings::Settings changed = frontend_.settings;
        changed.full_screen = !changed.full_screen;
        change_settings(changed);
    }
    if (event.kind == ui::UiEvent::Interrupt && event.device != ui::kKeyboardId &&
        event.from_player && states_.play()) {
        frontend_.toasts.show_status(
            ui_context().text_with_count("notice.unplugged", event.player + 1));
    }
}

void App::execute(const ui::Requests& requests) {
    for (const ui::Request& request : requests) {
        frontend_.idle_seconds = 0.0;
        if (online_.execute(request)) continue;
        const Overloaded execute_one{
            [&](const ui::OpenScreen& open) { states_.open_screen(open.screen); },
            [&](const ui::CloseScreen&) { close_screen(); },
            [&](const ui::StartGame& start) { launcher_.start_game(start); },
            [&](const ui::ContinueGame& saved) { launcher_.continue_game(saved.id); },
            [&](const ui::OpenUserFile& file) { launcher_.open_file(file); },
            [&](const ui::RestartLevel&) { launcher_.restart(); },
            [&](const ui::RetryFromCheckpoint&) { launcher_.retry_from_checkpoint(); },
            [&](const ui::GoToTitle&) { launcher_.go_to_title(); },
            [&](const ui::QuitGame&) { quit(); },
            [&](const ui::AssignDevices& assign) { frontend_.devices.assign_seats(assign.seats); },
            [&](const ui::ChangeSettings& change) { change_settings(change.settings); },
            [&](const ui::PlayUiSound& play) { frontend_.presentation.play(play.sound); },
            [&](const auto& /*other*/) { state().execute(request, frontend_); },
        };
        std::visit(execute_one, request);
        state().update(frontend_);
    }
}

void App::close_screen() {
    if (frontend_.has_menu_open()) frontend_.screens.pop_back();
    frontend_.devices.ignore_held_buttons();
    save_settings();
}

void App::change_settings(const settings::Settings& changed) {
    if (changed == frontend_.settings) return;
    if (changed.mods != frontend_.settings.mods && !launcher_.switch_mods(changed.mods)) return;
    user_.settings().set(changed);
    frontend_.window.apply(frontend_.settings);
    frontend_.presentation.apply_settings();
}

void App::save_settings() {
    if (!user_.save_settings())
        frontend_.toasts.show(state().strings().get("notice.settings_not_saved"));
}

void App::take_screenshot() {
    // The frame is drawn again, so that the message about one screenshot is not in the next.
    frontend_.toasts.clear();
    draw(frontend_.window.frame_seconds());
    try {
        const std::filesystem::path path =
            save_screenshot(*frontend_.window.capture_frame(), user_.folder());
        frontend_.toasts.show(
            state().strings().get("notice.screenshot", {{"name", path.filename().string()}}));
    } catch (const InputError& error) {
        std::cerr << error.what() << '\n';
        frontend_.toasts.show(state().strings().get("notice.no_screenshot"));
    }
}

// If the last save fails, the player is told once, while something can still be done about it.
void App::quit() {
    const bool is_saved = states_.sync_profile();
    states_.show_storage_notices();
    if (!is_saved && user_.can_save() && !std::exchange(has_warned_of_loss_, true)) {
        states_.open_screen(ui::message_screen("notice.last_not_saved"));
    } else {
        is_quitting_ = true;
    }
}

void App::run_ticks(double seconds) {
    AppState& running = state();
    FixedTimestep& timestep = frontend_.timestep;
    // The pointer is over things as they were last drawn, and shots are drawn above the ground.
    const Vec2 origin = render::frame_origin(frontend_.presentation.vfx().camera,
                                             running.game().scene, interpolation());
    frontend_.device_input.set_view(
        origin + Vec2{0.0f, running.context().rules.tuning.fighting.shot_height},
        frontend_.screens.back()->captures_pointer());

    timestep.advance(seconds, running.speed(frontend_), running.is_online());
    while (running.is_running(frontend_) && timestep.take_tick()) {
        const Outcome before = outcome_of(running.game());
        profiler_.watch_tick(running.context());
        running.step();
        if (outcome_of(running.game()) != before) states_.refresh_menu_data();

        const Events& events = frontend_.presentation.take_events();
        if (states_.play() && running.local_seats().any())
            frontend_.devices.rumble(events, running.game().scene);
        if (!running.is_online())
            timestep.freeze(hit_stop_.seconds_for(events) *
                            settings::percent_to_fraction(frontend_.settings.freeze));
        if (states_.play()) tell_screens(events);
    }
    if (states_.title() && states_.title()->is_finished()) launcher_.show_title();
}

// An online game runs on under menus. The top one may close, and the game's own may open another.
void App::tell_screens(const Events& events) {
    if (frontend_.has_menu_open())
        execute(frontend_.screens.back()->after_tick(events, ui_context()));
    execute(frontend_.screens.front()->after_tick(events, ui_context()));
}

void App::update_frontend(double seconds) {
    frontend_.presentation.update(seconds, is_running());
    for (std::string& message : frontend_.devices.take_messages(state().strings()))
        frontend_.toasts.show(std::move(message));
    if (const auto message = frontend_.presentation.take_sound_message())
        frontend_.toasts.show(*message);
    frontend_.window.confine_pointer(is_running() && state().confines_pointer());
    Window::accept_text(frontend_.screens.back()->captures_text());
    Window::inhibit_screen_saver(is_running() && state().keeps_screen_on());
    if (frontend_.toasts.update(seconds)) frontend_.idle_seconds = 0.0;
}

void App::draw(double seconds) {
    const ui::UiContext ctx = ui_context();
    const ui::Screen& screen = *frontend_.screens.back();
    const render::Canvas& canvas = frontend_.presentation.canvas();
    const bool shows_world = !frontend_.has_menu_open();

    profiler_.begin_drawing();
    frontend_.window.begin_frame();
    frontend_.presentation.draw(screen, ctx);
    if (shows_world) ui::draw_captions(canvas, ctx, frontend_.presentation.captions());
    if (screen.lets_game_run()) ui::draw_drop_in_hint(canvas, ctx);
    if (frontend_.editor_notice) ui::draw_notice(canvas, ctx, *frontend_.editor_notice);
    if (const ui::Toast* const toast = frontend_.toasts.visible())
        ui::draw_toast(canvas, ctx, *toast);
    if (shows_diagnostics_ && shows_world) ui::draw_diagnostics(canvas, ctx, profiler_.timings());
    ui::draw_pointer(canvas, screen, ctx);
    if (is_running() && shows_world) profiler_.end_drawing(seconds);
    frontend_.window.end_frame([&](Vec2 corner) { ui::draw_pointer(canvas, screen, ctx, corner); });
}

ui::UiContext App::ui_context() const {
    ui::UiContext ctx{.render_state = frontend_.presentation.render_state(interpolation()),
                      .game = state().game(),
                      .settings = &frontend_.settings,
                      .menu_data = &frontend_.menu_data,
                      .online = online_.view()};
    state().fill_ui_context(ctx);
    frontend_.devices.fill_ui_context(ctx);
    return ctx;
}

}  // namespace gg::app
