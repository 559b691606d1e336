#include "sim/modes/game_mode.hpp"

#include <algorithm>

namespace gg {

const GameMode& game_mode(Mode mode) {
#define GG_MODE_FUNCTION(enumerator, name) &name##_mode,
    static constexpr std::array kModes{GG_MODES(GG_MODE_FUNCTION)};
    return kModes.at(static_cast<std::size_t>(mode))();
}

std::vector<Mode> listed_modes() {
    std::vector<Mode> modes;
    for (std::size_t index = 0; index < kModeNames.size(); ++index) {
        const auto mode = static_cast<Mode>(index);
        if (traits_of(mode).menu_position > 0) modes.push_back(mode);
    }
    std::stable_sort(modes.begin(), modes.end(), [](Mode a, Mode b) {
        return traits_of(a).menu_position < traits_of(b).menu_position;
    });
    return modes;
}

}  // namespace gg
