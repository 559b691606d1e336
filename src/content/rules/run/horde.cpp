#include "content/rules/run/horde.hpp"

#include "content/rules/read_attributes.hpp"
#include "content/rules/rules.hpp"

namespace gg {
namespace {

Wave read_wave(const xml::Element& element, const Rules& rules) {
    constexpr float kMaxPerMinute = 100'000.0f;
    Wave wave{.kind = rules.enemies.require(element.require("kind")),
              .from_ticks = read_seconds(element, "from_seconds"),
              .per_minute = element.as_float("per_minute", 0.0f, 0.0f, kMaxPerMinute),
              .growth = element.as_float("growth", 0.0f, 0.0f, kMaxPerMinute)};
    if (!element.find("every_seconds") && !element.find("for_seconds")) return wave;

    const Value every_seconds = element.require("every_seconds");
    wave.every_ticks = parse_seconds_as_ticks(every_seconds);
    wave.for_ticks = parse_seconds_as_ticks(element.require("for_seconds"));
    if (wave.every_ticks <= wave.for_ticks) every_seconds.throw_expected("more than for_seconds");
    return wave;
}

}  // namespace

Horde read_horde(const xml::Element& element, const Rules& rules) {
    constexpr std::int32_t kMaxHordeSize = 20'000;
    if (element.children("wave").empty() && !element.find("rise_distance") &&
        !element.find("most_enemies"))
        return {};
    Horde horde{.distance = element.require("rise_distance").as_float(1.0f, kDistanceLimit),
                .max_enemies = element.require("most_enemies").as_int(0, kMaxHordeSize)};
    for (const xml::Element& wave : element.children("wave"))
        horde.waves.push_back(read_wave(wave, rules));
    return horde;
}

}  // namespace gg
