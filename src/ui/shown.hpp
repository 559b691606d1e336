#pragma once

#include <array>
#include <optional>

#include "view/canvas.hpp"
#include "view/picture.hpp"

namespace gg::ui {

using view::Align;
using view::Canvas;
using view::Face;

enum class Device { Keyboard, Gamepad };

// All that the interface may read. It changes none of it.
struct Shown {
    view::Moment moment;
    std::array<Device, kMostPlayers> devices{};            // what each player last used
    std::array<bool, kMostPlayers> pad_throws_grenades{};  // or else power-ups
    std::optional<Vec2> pointer{};                         // in the frame; none without a mouse

    const Scene& scene() const { return moment.scene; }
    const Rules& rules() const { return moment.rules(); }
    std::string text(std::string_view id, std::initializer_list<Blank> blanks = {}) const {
        return rules().strings.get(id, blanks);
    }
    std::string counted(std::string_view id, std::int64_t count) const {
        return text(id, {{"count", std::to_string(count)}});
    }
};

}  // namespace gg::ui
