#pragma once

#include <fmt/format.h>

#include <sstream>
#include <string>

#include "content/level/level_classes.hpp"
#include "script/script.hpp"

// Scenes that hold every kind of entity. They are built from the rules, so they include new
// content.
namespace gg::testing {

// Each call is a new script, which addresses the first player and has seen no events.
inline void run_lines(Session& session, std::string_view lines) {
    std::ostringstream out;
    script::Script script{session, out,
                          [](const std::string& failure) { throw std::logic_error(failure); }};
    script::run_text(script, lines, "test.play");
}

// Puts one of every class, enemy, hazard and item round the first player, who also gets each item.
inline std::string busy_script(const Rules& rules, Vec2 centre) {
    constexpr float kNearest = 40.0f;
    constexpr float kFarther = 1.0f;
    int placed = 0;
    const auto next_place = [&] {
        const auto count = static_cast<float>(++placed);
        const Vec2 place =
            centre + unit_vector(kGoldenAngle * count) * (kNearest + kFarther * count);
        return fmt::format("{:.0f} {:.0f}", place.x, place.y);
    };

    std::string lines;
    for (const LevelClass& level_class : level_classes(rules)) {
        const bool needs_nothing = std::all_of(
            level_class.properties.begin(), level_class.properties.end(),
            [](const PropertySpec& property) { return property.default_value.has_value(); });
        if (needs_nothing) lines += fmt::format("place {} {}\n", level_class.name, next_place());
    }
    lines += fmt::format("place loot {} item=potion count=3 save_id=busy.potions\n", next_place());
    lines += fmt::format("place sign {} text=\"Défense d'entrer\"\n", next_place());
    lines += fmt::format("place surface {} surface=wood\n", next_place());
    lines += fmt::format("place chest {} name=hidden when=never\n", next_place());
    for (const std::string& kind : rules.enemies.names())
        lines += fmt::format("place enemy {} kind={}\n", next_place(), kind);
    for (const std::string& kind : rules.hazards.names())
        lines += fmt::format("place hazard {} kind={}\n", next_place(), kind);
    for (const std::string& item : rules.items.names())
        lines += fmt::format("toss {0} 1 {1} 1 -1 4\ngive {0}\n", item, next_place());
    return lines + "tune bounce 0.7\n";
}

// No command makes these at once, so a replay cannot follow this.
inline void add_unscripted_entities(Scene& scene, const Rules& rules) {
    const Vec2 centre = scene.players.front().position;
    const CurseId curse = rules.curses.ids().front();
    scene.curses.push_back({curse, 1});
    scene.tombs.push_back({.id = scene.new_serial(),
                           .position = centre + Vec2{-60.0f, 0.0f},
                           .prize = {.count = 400},
                           .curse = curse});
    scene.corpses.push_back({.kind = *rules.enemies.find("magpie"),
                             .position = centre + Vec2{0.0f, -60.0f},
                             .gold = 100});
    scene.shockwaves.push_back({.tier = VolleyTier::Wave,
                                .origin = centre,
                                .direction = {1.0f, 0.0f},
                                .damage = 20,
                                .gold = 5});
}

inline void make_busy(Session& session) {
    const Vec2 centre = session.game().scene.players.front().position;
    run_lines(session, busy_script(session.context().rules, centre));

    // Only a map can describe a patrol or scenery.
    const Vec2 corner = centre + Vec2{120.0f, 90.0f};
    const Outline square = outline_of(box_around(corner, 8.0f));
    session.execute(PlaceObject{{EnemyDef{.patrol = square}, corner, square}});
    session.execute(PlaceObject{{SceneryDef{{square}}, corner, square}});
}

}  // namespace gg::testing
