#pragma once

#include <filesystem>

#include "app/states/app_state.hpp"
#include "session/replay_player.hpp"

namespace gg::app {

// A replay, with its controls for speed and seeking. Nothing is saved or added to the progress.
class ReplayState final : public AppState {
public:
    ReplayState(AssetPaths assets, const std::filesystem::path& file)
        : player_(std::move(assets), file) {}

    GameLoop& loop() override { return player_.loop(); }
    const AssetPaths& assets() const override { return player_.assets(); }
    const persistence::GameSources& sources() const override { return player_.sources(); }
    std::shared_ptr<ui::Screen> make_screen() override;

    bool is_running(const Frontend& frontend) const override {
        return !is_paused_ && !frontend.has_menu_open();
    }
    double speed(const Frontend& /*frontend*/) const override { return speed_; }
    // The replay pauses at its end.
    void step() override;

    void execute(const ui::Request& request, Frontend& frontend) override;
    void fill_ui_context(ui::UiContext& ctx) const override;
    bool keeps_screen_on() const override { return true; }

private:
    ReplayPlayer player_;
    float speed_ = 1.0f;
    bool is_paused_ = false;
};

}  // namespace gg::app
