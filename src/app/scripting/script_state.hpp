#pragma once

#include <ostream>

#include "app/launch_options.hpp"
#include "app/scripting/script_pictures.hpp"
#include "app/states/app_state.hpp"
#include "script/script.hpp"

namespace gg::app {

// A script, shown with a replay's controls. It pauses at each failure and at its end. To go back,
// it runs the script again from its first line. Nothing is saved or added to the progress.
class ScriptState final : public AppState {
public:
    // `options` must outlive this object. Throws InputError if the script starts no game.
    ScriptState(AssetPaths assets, const LaunchOptions& options, persistence::Progress progress);

    GameLoop& loop() override { return run_->session.loop(); }
    const AssetPaths& assets() const override { return run_->session.assets(); }
    const persistence::GameSources& sources() const override { return run_->session.sources(); }
    std::shared_ptr<ui::Screen> make_screen() override;

    bool is_running(const Frontend& frontend) const override {
        return !is_paused_ && !frontend.has_menu_open();
    }
    double speed(const Frontend& /*frontend*/) const override { return speed_; }
    void step() override;

    void enter(Frontend& /*frontend*/) override { shown_mods_ = assets().mods; }
    void update(Frontend& frontend) override;
    void execute(const ui::Request& request, Frontend& frontend) override;
    void fill_ui_context(ui::UiContext& ctx) const override;
    bool keeps_screen_on() const override { return true; }

private:
    // One run of the script from its first line.
    struct ScriptRun {
        explicit ScriptRun(ScriptState& owner);

        Session session;
        ScriptPictures pictures;
        script::Script script;
        std::size_t lines_begun = 0;
        std::string failure;  // the one that the script is paused at
        std::int32_t failures = 0;
        bool has_error = false;
    };

    // Passes over the failures before that tick, and stops at one on it.
    void run_from_start(std::int64_t ticks);
    // Runs lines until one needs a tick or fails.
    void run_lines();
    void catch_script_error(const std::function<void()>& part);
    void note_failure(const std::string& message, ExitStatus status);
    void reload(Frontend& frontend);
    bool has_ended() const;
    std::int64_t position() const { return run_->script.ticks_run; }

    AssetPaths first_assets_;
    const LaunchOptions* options_;
    persistence::Progress progress_;
    std::string text_;
    std::vector<std::string_view> lines_;

    // A line that runs again does not print or report a second time.
    std::ostream output_{nullptr};
    std::size_t furthest_line_ = 0;
    std::size_t last_reported_line_ = 0;

    std::unique_ptr<ScriptRun> run_;
    std::vector<std::filesystem::path> shown_mods_;  // those whose sprites and sounds are loaded
    float speed_ = 1.0f;
    bool is_paused_ = false;
};

}  // namespace gg::app
