#include "app/scripting/script_state.hpp"

#include <iostream>

#include "core/text.hpp"
#include "platform/files.hpp"
#include "ui/screens/menus.hpp"

namespace gg::app {

ScriptState::ScriptRun::ScriptRun(ScriptState& owner)
    : session(owner.first_assets_, owner.options_->script.setup, owner.options_->bots),
      pictures(session, owner.options_->script.save_png),
      script(session, owner.output_,
             [&owner](const std::string& message) { owner.note_failure(message, CheckFailed); }) {
    const LaunchOptions& options = *owner.options_;
    session.progress().set(owner.progress_);
    session.progress().achievements().set_enabled(true);
    script.pictures = &pictures;
    script.folder = std::filesystem::path(options.script.file).parent_path();
    if (!options.file.empty() || options.script.setup.mode != Mode::Level)
        session.start_level_or_mode(options.file);
}

ScriptState::ScriptState(AssetPaths assets, const LaunchOptions& options,
                         persistence::Progress progress)
    : first_assets_(std::move(assets)),
      options_(&options),
      progress_(std::move(progress)),
      text_(read_text(options.script.file)),
      lines_(split_lines(text_)) {
    run_from_start(options.script.skipped_ticks);
    if (!run_->session.has_game())
        throw InputError({options.script.file}, "no level was given, and the script enters none");
}

std::shared_ptr<ui::Screen> ScriptState::make_screen() {
    return ui::replay_screen();
}

void ScriptState::step() {
    if (!run_->has_error) run_->failure.clear();
    run_lines();
    if (!run_->script.wait) return;
    catch_script_error([this] { script::run_tick(run_->script); });
    run_lines();
}

void ScriptState::run_from_start(std::int64_t ticks) {
    run_ = std::make_unique<ScriptRun>(*this);
    const bool was_paused = is_paused_;
    run_lines();
    while (position() < ticks && !has_ended()) step();
    is_paused_ = was_paused || has_ended() || !run_->failure.empty();
}

void ScriptState::run_lines() {
    while (!run_->script.wait && run_->failure.empty() && !has_ended()) {
        const std::size_t line = ++run_->lines_begun;
        output_.rdbuf(line > furthest_line_ ? std::cout.rdbuf() : nullptr);
        furthest_line_ = std::max(furthest_line_, line);
        catch_script_error([&] {
            script::begin_line(run_->script, lines_[line - 1],
                               {options_->script.file, static_cast<int>(line)});
        });
    }
    is_paused_ = is_paused_ || has_ended();
}

// An error ends the script, but the game stays on screen if there is one.
void ScriptState::catch_script_error(const std::function<void()>& part) {
    try {
        part();
    } catch (const InputError& error) {
        if (!run_->session.has_game()) throw;
        run_->has_error = true;
        note_failure(error.what(), BadInput);
    }
}

void ScriptState::note_failure(const std::string& message, ExitStatus status) {
    if (run_->lines_begun > last_reported_line_) {
        last_reported_line_ = run_->lines_begun;
        options_->script.on_failure(message, status);
    }
    // The panel already names the file and the line.
    const std::string place = format_diagnostic(run_->script.where, "");
    run_->failure = message.starts_with(place) ? message.substr(place.size()) : message;
    ++run_->failures;
    is_paused_ = true;
}

bool ScriptState::has_ended() const {
    return run_->has_error || (run_->lines_begun == lines_.size() && !run_->script.wait);
}

void ScriptState::update(Frontend& frontend) {
    if (assets().mods == shown_mods_) return;
    frontend.presentation.unfollow();
    reload(frontend);
}

void ScriptState::reload(Frontend& frontend) {
    shown_mods_ = assets().mods;
    frontend.presentation.load(assets(), context(), Presentation::Reload::IfModsChanged);
    frontend.presentation.follow(loop(), Presentation::Style::Foreground);
    frontend.presentation.vfx().banner.reset();
}

void ScriptState::execute(const ui::Request& request, Frontend& frontend) {
    const auto* const control = std::get_if<ui::ControlReplay>(&request);
    if (!control) return;
    speed_ = control->speed;
    is_paused_ = control->paused;
    const std::int64_t tick = std::max(control->tick, 0);
    const bool goes_back = tick < position() || (has_ended() && !is_paused_);

    // A single tick is played rather than skipped, so that its effects and sounds appear.
    if (tick == position() + 1) {
        step();
    } else if (goes_back || tick > position()) {
        frontend.presentation.unfollow();
        if (goes_back) run_from_start(tick);
        for (bool is_stopped = goes_back; !is_stopped;) {
            step();
            is_stopped = position() >= tick || has_ended() || !run_->failure.empty();
        }
        reload(frontend);
    }
}

void ScriptState::fill_ui_context(ui::UiContext& ctx) const {
    ctx.allows_joining = false;
    if (is_paused_) ctx.render_state.interpolation = 1.0f;
    const auto line = static_cast<std::int32_t>(run_->lines_begun);
    const auto text_of = [this](std::int32_t number) {
        return number < 1 ? "" : std::string(trimmed(lines_[number - 1]));
    };
    const auto tick = static_cast<std::int32_t>(position());
    ctx.playback = {.tick = tick,
                    .last_tick = has_ended() ? tick : tick + 1,
                    .speed = speed_,
                    .paused = is_paused_,
                    .script = ui::ScriptStatus{
                        .file = std::filesystem::path(options_->script.file).filename().string(),
                        .line = line,
                        .last_line = static_cast<std::int32_t>(lines_.size()),
                        .text = text_of(line),
                        .previous_text = text_of(line - 1),
                        .failure = run_->failure,
                        .failures = run_->failures,
                        .has_ended = has_ended()}};
}

}  // namespace gg::app
