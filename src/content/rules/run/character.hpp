#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "content/bounds.hpp"
#include "content/ids.hpp"
#include "content/rules/volley.hpp"
#include "core/fields.hpp"

// Playable characters. Every number is a factor on the tuning, unless its comment says otherwise.
// A Player holds a copy, so a saved game keeps its characters even if their mod is switched off.
namespace gg {
namespace xml {
class Element;
}
struct Rules;

inline constexpr std::string_view kDefaultCharacter = "gravedigger";
inline constexpr float kMinCharacterFactor = 0.1f;
inline constexpr float kMaxCharacterFactor = 4.0f;

// Where the pile lies during the wind-up.
enum class PileShape {
    Heap,  // in front of the player
    Ring,  // in orbit round the player
};
inline constexpr Names<2> kPileShapeNames{"heap", "ring"};
constexpr const auto& names_of(PileShape /*any*/) {
    return kPileShapeNames;
}

// How the swing launches the pile.
enum class LaunchStyle {
    Fan,    // the pieces spread out
    Ball,   // the treasure flies as one ball, which bursts at the end
    Focus,  // the pieces converge on a point ahead
};
inline constexpr Names<3> kLaunchStyleNames{"fan", "ball", "focus"};
constexpr const auto& names_of(LaunchStyle /*any*/) {
    return kLaunchStyleNames;
}

struct Tool {
    std::string look = "shovel";  // the prefix of its sprite and sound ids
    PileShape shape = PileShape::Heap;
    LaunchStyle launch = LaunchStyle::Fan;
    std::optional<VolleyStyle> flight{};  // replaces the style of volleyed treasure
    float damage = 1.0f;                  // of volleyed treasure
    float range = 1.0f;
    float shockwaves = 1.0f;  // their damage
    float blade = 1.0f;       // its damage
    float gather_reach = 1.0f;
    float draw_rate = 1.0f;
    float wave_arc = 1.0f;

    GG_FIELDS(look, shape, launch, flight, damage, range, shockwaves, blade, gather_reach,
              draw_rate, wave_arc)

    void clamp_to(const Bounds& /*bounds*/) {
        for (float* const factor :
             {&damage, &range, &shockwaves, &blade, &gather_reach, &draw_rate, &wave_arc})
            clamp_range(*factor, kMinCharacterFactor, kMaxCharacterFactor);
    }
};

struct Character {
    std::string id{kDefaultCharacter};
    std::string look = "hero";    // the prefix of its sprite and sound ids
    std::optional<ItemId> gun{};  // replaces the tuning's first_weapon
    float hp = 1.0f;
    float run_speed = 1.0f;
    float gold_armour = 0.0f;  // the fraction of each hit that the wallet absorbs
    Tool tool{};

    GG_FIELDS(id, look, gun, hp, run_speed, gold_armour, tool)

    void clamp_to(const Bounds& /*bounds*/) {
        clamp_range(hp, kMinCharacterFactor, kMaxCharacterFactor);
        clamp_range(run_speed, kMinCharacterFactor, kMaxCharacterFactor);
        clamp_range(gold_armour, 0.0f, 1.0f);
    }
};

// The items must have been defined.
Character read_character(const xml::Element& element, const Rules& rules);

// An empty id gives the default character. Throws InputError if the rules do not define the id.
const Character& require_character(const Rules& rules, std::string_view id);

}  // namespace gg
