#pragma once

#include "ui/hud/tips.hpp"

namespace gg::ui {

// The panel that shows the current tip. It moves between the top and the bottom of the frame, to
// whichever hides less.
class TipPanel {
public:
    // Chooses the panel's place for this frame. `arrow` is the box of the goal arrow. Returns
    // nothing while no tip is shown.
    std::optional<Box> place(const Canvas& canvas, const UiContext& ctx, const Tips& tips,
                             std::optional<Box> arrow);
    void draw(const Canvas& canvas, const UiContext& ctx, const Tips& tips) const;

private:
    bool is_at_bottom_ = false;
    bool hides_something_ = false;
    std::optional<std::int32_t> moved_at_{};  // the scene's tick
};

}  // namespace gg::ui
