#pragma once

#include <algorithm>
#include <array>

#include "core/color.hpp"
#include "core/geometry.hpp"

namespace gg::render {

inline constexpr int kFrameWidth = 480;
inline constexpr int kFrameHeight = 270;
inline constexpr Vec2 kFrameSize{kFrameWidth, kFrameHeight};

// The colours of tools/art/palette.gpl that code draws with.
inline constexpr Color kInk{20, 15, 33};
inline constexpr Color kNight{36, 33, 62};
inline constexpr Color kSlateDark{56, 57, 92};
inline constexpr Color kSlate{90, 98, 126};
inline constexpr Color kStone{124, 135, 162};
inline constexpr Color kMoonlit{174, 190, 206};
inline constexpr Color kWhite{250, 252, 245};
inline constexpr Color kBoneShade{176, 160, 150};
inline constexpr Color kBone{238, 228, 198};
inline constexpr Color kAmber{244, 152, 42};
inline constexpr Color kGold{255, 218, 72};
inline constexpr Color kFlame{255, 246, 180};
inline constexpr Color kRed{222, 62, 54};
inline constexpr Color kRot{180, 214, 104};      // pale green
inline constexpr Color kSpectre{108, 204, 232};  // pale blue
inline constexpr Color kFoam{200, 246, 244};
inline constexpr Color kViolet{152, 120, 204};
inline constexpr Color kHex{255, 64, 190};  // magenta; reserved for threats and their warnings

// The colour of each seat's coat.
inline constexpr std::array kSeatColors{kSpectre, kRed, kBone, kViolet};

inline constexpr Color kLampLight{255, 150, 44};
inline constexpr Color kSpiritLight{70, 160, 255};

constexpr std::uint8_t to_byte(float value) {
    return static_cast<std::uint8_t>(std::clamp(value, 0.0f, 255.0f));
}

constexpr Color with_opacity(Color color, float opacity) {
    color.alpha = to_byte(opacity * 255.0f);
    return color;
}

constexpr Color mixed(Color from, Color to, float t) {
    const auto mix = [t](float a, float b) { return to_byte(a + (b - a) * t); };
    return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue), from.alpha};
}

constexpr Color dimmed(Color color, float brightness) {
    return mixed(Color{0, 0, 0, color.alpha}, color, brightness);
}

}  // namespace gg::render
