#pragma once

#include <cstdint>

#include "app/states/app_state.hpp"
#include "session/session.hpp"

namespace gg::app {

// The title menu, with a bot playing a night behind it. That game touches no profile.
class TitleState final : public AppState {
public:
    TitleState(AssetPaths assets, std::uint64_t seed);
    // Plays on a copy of another state's level. It reads no file, so it works while one is broken.
    explicit TitleState(AppState& previous);

    GameLoop& loop() override { return session_.loop(); }
    const AssetPaths& assets() const override { return session_.assets(); }
    const persistence::GameSources& sources() const override { return session_.sources(); }
    std::shared_ptr<ui::Screen> make_screen() override;
    bool is_running(const Frontend& frontend) const override { return frontend.has_focus; }

    // Returns true shortly after the bot's night has ended, when it is time for another.
    bool is_finished() const;

private:
    Session session_;
};

}  // namespace gg::app
