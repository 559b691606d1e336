#include "content/rules/run/horde.hpp"

#include "content/rules/read_attributes.hpp"
#include "content/rules/rules.hpp"

namespace gg {

Horde read_horde(const xml::Element& element, const Rules& rules) {
    constexpr float kMaxPerMinute = 100'000.0f;
    constexpr std::int32_t kMaxHordeSize = 20'000;
    if (element.children("wave").empty() && !element.find("rise_distance") &&
        !element.find("most_enemies"))
        return {};
    Horde horde{.distance = element.require("rise_distance").as_float(1.0f, kDistanceLimit),
                .max_enemies = element.require("most_enemies").as_int(0, kMaxHordeSize)};
    for (const xml::Element& wave : element.children("wave")) {
        horde.waves.push_back({.kind = rules.enemies.require(wave.require("kind")),
                               .from_ticks = read_seconds(wave, "from_seconds"),
                               .per_minute = wave.as_float("per_minute", 0.0f, 0.0f, kMaxPerMinute),
                               .growth = wave.as_float("growth", 0.0f, 0.0f, kMaxPerMinute)});
    }
    return horde;
}

}  // namespace gg
