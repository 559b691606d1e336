#include "net/protocol/packed_controls.hpp"

#include <algorithm>
#include <cmath>

#include "net/transport/wire.hpp"

namespace gg::net {
namespace {

constexpr std::int32_t kMoveSteps = 63;
constexpr float kAimSteps = 4.0f;
constexpr std::int32_t kMaxAim = 4'000'000;
constexpr Buttons kAllButtons = (1U << kButtonNames.size()) - 1;

// Each seat that has changed sends a byte of these, with its index above them.
enum ChangeFlag : std::uint8_t {
    Moved = 1,
    Aimed = 2,
    AimToggled = 4,
    HeldChanged = 8,
    Pressed = 16,
};
constexpr unsigned kSeatShift = 5;

std::array<std::int32_t, 2> quantised(Vec2 vector, float steps, std::int32_t max) {
    const auto limit = static_cast<float>(max);
    const auto round = [&](float value) {
        return static_cast<std::int32_t>(std::lround(std::clamp(value * steps, -limit, limit)));
    };
    return {round(vector.x), round(vector.y)};
}

Vec2 to_vector(const std::array<std::int32_t, 2>& steps, float steps_per_unit) {
    return {static_cast<float>(steps[0]) / steps_per_unit,
            static_cast<float>(steps[1]) / steps_per_unit};
}

void read_changes(ByteReader& reader, std::uint8_t flags, PackedControls& controls) {
    if ((flags & Moved) != 0) {
        reader.read(controls.move);
        for (std::int32_t& axis : controls.move) axis = std::clamp(axis, -kMoveSteps, kMoveSteps);
    }
    if ((flags & Aimed) != 0) {
        for (std::int32_t& axis : controls.aim) {
            std::int32_t step = 0;
            reader.read(step);
            axis =
                std::clamp(axis + std::clamp(step, -2 * kMaxAim, 2 * kMaxAim), -kMaxAim, kMaxAim);
        }
    }
    if ((flags & AimToggled) != 0) controls.has_aim = !controls.has_aim;
    if ((flags & HeldChanged) != 0)
        controls.held = static_cast<Buttons>(reader.read_varint(kAllButtons));
    if ((flags & Pressed) != 0)
        controls.pressed = static_cast<Buttons>(reader.read_varint(kAllButtons));
}

}  // namespace

PackedControls pack(const Controls& controls) {
    return {.move = quantised(controls.move, kMoveSteps, kMoveSteps),
            .aim = quantised(controls.aim.value_or(Vec2{}), kAimSteps, kMaxAim),
            .has_aim = controls.aim.has_value(),
            .held = static_cast<Buttons>(controls.held & kAllButtons),
            .pressed = static_cast<Buttons>(controls.pressed & kAllButtons)};
}

Controls unpack(const PackedControls& packed) {
    Controls controls{
        .move = to_vector(packed.move, kMoveSteps), .held = packed.held, .pressed = packed.pressed};
    if (packed.has_aim) controls.aim = to_vector(packed.aim, kAimSteps);
    return controls;
}

std::string ControlsCodec::encode(const SeatControls& controls) {
    ByteWriter writer;
    for (std::size_t seat = 0; seat < controls.size(); ++seat) {
        const PackedControls& now = controls[seat];
        const PackedControls& before = last_[seat];
        const auto flag_if = [](bool holds, ChangeFlag flag) {
            return holds ? unsigned{flag} : 0U;
        };
        const unsigned flags =
            flag_if(now.move != before.move, Moved) | flag_if(now.aim != before.aim, Aimed) |
            flag_if(now.has_aim != before.has_aim, AimToggled) |
            flag_if(now.held != before.held, HeldChanged) | flag_if(now.pressed != 0, Pressed);
        if (flags == 0) continue;
        writer.write(static_cast<std::uint8_t>(flags | seat << kSeatShift));
        if ((flags & Moved) != 0) writer.write(now.move);
        if ((flags & Aimed) != 0)
            writer.write(std::array{now.aim[0] - before.aim[0], now.aim[1] - before.aim[1]});
        if ((flags & HeldChanged) != 0) writer.write(now.held);
        if ((flags & Pressed) != 0) writer.write(now.pressed);
    }
    last_ = controls;
    return writer.take();
}

const SeatControls& ControlsCodec::decode(std::string_view bytes) {
    for (PackedControls& controls : last_) controls.pressed = 0;
    for (ByteReader reader(bytes); !reader.rest().empty();) {
        std::uint8_t flags = 0;
        reader.read(flags);
        const std::size_t seat = flags >> kSeatShift;
        if (seat >= last_.size()) throw ProtocolError("controls name a seat that cannot exist");
        read_changes(reader, flags, last_[seat]);
    }
    return last_;
}

}  // namespace gg::net
