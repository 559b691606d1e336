#include "app/states/title_state.hpp"

#include "ui/screens/menus.hpp"

namespace gg::app {

TitleState::TitleState(AssetPaths assets, std::uint64_t seed)
    : session_(std::move(assets), {.seed = seed}, {.plays_all_seats = true}) {
    constexpr std::string_view kLevel = "levels/graveyard/night.tmx";
    session_.start_level(find_level(session_.assets(), kLevel, session_.assets().home));
}

TitleState::TitleState(AppState& previous)
    : session_(previous.assets(), {.seed = previous.game().seed + 1}, {.plays_all_seats = true}) {
    session_.start_from_sources(previous.sources(), previous.context().level.map.where);
}

std::shared_ptr<ui::Screen> TitleState::make_screen() {
    return ui::title_screen();
}

bool TitleState::is_finished() const {
    constexpr std::int32_t kLingerTicks = 2 * kTicksPerSecond;
    const Scene& scene = session_.game().scene;
    return scene.ended_at && scene.tick - *scene.ended_at > kLingerTicks;
}

}  // namespace gg::app
