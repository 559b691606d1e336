#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "sim/game.hpp"

namespace gg::script {

enum class ScreenChoice { Play, Inventory, Pause };
inline constexpr Names<3> kScreenChoiceNames{"play", "bag", "pause"};

struct FrameChoice {
    ScreenChoice screen = ScreenChoice::Play;
    PlayerIndex player = 0;  // whose bag it is
};

// Draws frames for a script, which knows nothing of graphics. Both functions throw InputError for a
// file that they cannot use.
class Pictures {
public:
    virtual ~Pictures() = default;

    virtual void save(FrameChoice frame, const std::filesystem::path& path) = 0;
    // Returns how the frame differs from the picture in the file, or nothing if they are the same.
    virtual std::optional<std::string> compare(FrameChoice frame,
                                               const std::filesystem::path& path) = 0;
};

}  // namespace gg::script
