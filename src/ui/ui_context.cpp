#include "ui/ui_context.hpp"

namespace gg::ui {

bool UiContext::has_one_local_player() const {
    return render::local_players_in_level(scene(), render_state.vfx.camera.local_seats) == 1;
}

const Player& UiContext::own_player() const {
    for (const Player& player : scene().players) {
        if (is_local(player.index) && !player.absent()) return player;
    }
    return viewed_player();
}

std::string UiContext::number(std::int64_t value) const {
    constexpr std::ptrdiff_t kGroup = 3;
    constexpr std::ptrdiff_t kMaxUngrouped = 4;
    std::string digits = std::to_string(value);
    const std::ptrdiff_t sign = value < 0 ? 1 : 0;
    if (std::ssize(digits) - sign <= kMaxUngrouped) return digits;
    const std::string separator = text("number.separator");
    for (std::ptrdiff_t at = std::ssize(digits) - kGroup; at > sign; at -= kGroup)
        digits.insert(static_cast<std::size_t>(at), separator);
    return digits;
}

}  // namespace gg::ui
