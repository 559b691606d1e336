#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>

#include "sim/input.hpp"

// Controls as they travel. Every machine, the host included, simulates only what has been packed.
namespace gg::net {

using SeatSet = std::bitset<kMaxPlayers>;

struct PackedControls {
    std::array<std::int32_t, 2> move{};  // in 63rds, so that each takes one byte
    std::array<std::int32_t, 2> aim{};   // in quarters of a pixel
    bool has_aim = false;
    Buttons held = 0;
    Buttons pressed = 0;

    bool operator==(const PackedControls&) const = default;
};
using SeatControls = std::array<PackedControls, kMaxPlayers>;

PackedControls pack(const Controls& controls);
Controls unpack(const PackedControls& packed);

// Encodes or decodes a sequence of controls, each as its difference from the one before.
class ControlsCodec {
public:
    std::string encode(const SeatControls& controls);
    // Throws ProtocolError.
    const SeatControls& decode(std::string_view bytes);
    const SeatControls& last() const { return last_; }

private:
    SeatControls last_{};
};

}  // namespace gg::net
