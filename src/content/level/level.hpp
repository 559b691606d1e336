#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "content/level/level_object.hpp"
#include "content/level/plots.hpp"
#include "content/rules/rules.hpp"
#include "tiled/map.hpp"

namespace gg {

struct NamedStart {
    std::string name{};  // as signal_key returns it; it may be empty
    Vec2 position{};
};

// A Tiled map and the gameplay data parsed from it. It does not change while a game runs.
struct Level {
    tiled::Map map{};
    Box bounds{};
    std::vector<Outline> walls{};            // from objects, tiles and layers
    std::vector<Vec2> starts{};              // where a game begins; never empty
    std::vector<NamedStart> named_starts{};  // every start, for players who come from another map
    std::vector<LevelObject> objects{};      // all other objects, ordered by Tiled id

    std::string title{};  // literal text, or a string id
    std::string music{};
    std::int32_t quota = 0;
    std::int32_t crates = 1;      // how many crate points hold a crate
    std::int32_t dawn_ticks = 0;  // 0 for no time limit
    bool sets_dawn = false;       // the map has the property, so its time limit is not the default
    // The quota and the exit depend on none of its wiring, so it plays as a night and not as an
    // adventure.
    bool wiring_is_optional = false;
    // The ambient light. It is nearly white, because the palette's hue is what suggests night.
    Color moonlight{226, 231, 253};
    std::vector<std::string>
        plots{};  // the maps chosen for the plots, relative to the map's folder

    // The map's path among the maps of its game, which is never absolute. See linked_levels.hpp.
    std::string file{};

    // The faults that are not fatal, each as "file:line: message".
    std::vector<std::string> warnings{};
};

Level load_level(const FileSystem& files, const std::filesystem::path& path, const Rules& rules,
                 const SourceLocation& named_at = {}, const PlotSelection& selection = {});

// Returns the `surface` property of the topmost tile at `point` that has one, or an empty string.
std::string tile_surface_at(const Level& level, Vec2 point);

// Returns the name and the centre of each object that has a name and no class.
std::vector<std::pair<std::string, Vec2>> named_markers(const Level& level);

// Returns a property as a Value, or nothing if it is missing or blank.
std::optional<Value> find_value(const tiled::Properties& properties, std::string_view name);
// Returns true if a boolean property is present and true. Throws if its value is not a boolean.
bool is_flag_set(const tiled::Properties& properties, std::string_view name);

}  // namespace gg
