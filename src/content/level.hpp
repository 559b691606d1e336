#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "content/plots.hpp"
#include "content/rules.hpp"
#include "content/things.hpp"
#include "tiled/map.hpp"

namespace gg {

// A Tiled map and what it means to the game. It does not change while a game runs.
struct Level {
    tiled::Map map{};
    Box bounds{};
    std::vector<Outline> walls{};  // from objects, tiles and layers alike
    std::vector<Vec2> starts{};    // at least one
    std::vector<Thing> things{};   // all other objects, by their ids in Tiled

    std::string title{};  // words, or their id in the string table
    std::string music{};
    std::int32_t quota = 0;
    std::int32_t crates = 1;      // how many of its crate points hold one
    std::int32_t dawn_ticks = 0;  // 0 for a night without end
    // Night comes from the palette's hue, not from darkness.
    Color moonlight{226, 231, 253};
    std::vector<std::string> plots{};  // the maps that fill its plots, from its own folder

    // What is probably a mistake but does not stop play, each as "file:line: message".
    std::vector<std::string> warnings{};
};

Level load_level(const std::filesystem::path& path, const Rules& rules, const Where& named_at = {},
                 const Assembly& assembly = {});

// What the topmost tile that says so has underfoot at a point; empty where none does.
std::string tile_surface_at(const Level& level, Vec2 point);

// A property as a Value, if it is there and not empty.
std::optional<Value> find_value(const tiled::Properties& properties, std::string_view name);
// Whether a truth property is there and true.
bool is_marked(const tiled::Properties& properties, std::string_view name);

}  // namespace gg
