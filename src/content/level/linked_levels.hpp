#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "content/level/level.hpp"

// The maps that one game can visit: its first map, and all that exits lead to from there.
namespace gg {

inline constexpr std::size_t kMaxLinkedLevels = 256;

// Returns the form in which the maps of a game are compared. `reference` is written in the map
// whose Level::file is `from`.
std::string map_key(std::string_view from, std::string_view reference);
inline std::string map_key(const Level& level) {
    return map_key({}, level.file);
}

bool has_linked_exit(const Level& level);

// Returns the starts with this name, or the level's usual starts if there are none.
std::vector<Vec2> starts_named(const Level& level, std::string_view name);

// Returns the dialogue of an object, or null unless it is a character whose dialogue is in the
// data.
const Dialogue* find_dialogue(const ObjectDef& def, const Rules& rules);

// Returns the keys of the names that a `when` can read in this level, sorted.
std::vector<std::string> signal_names(const Level& level, const Rules& rules);

struct LinkedLevel {
    Level level{};
    std::filesystem::path path{};
    std::uint64_t seed = 0;  // the seed of its plots
};

struct LinkedLevels {
    std::vector<LinkedLevel> levels{};  // the first map comes first
    // The first map's folder, as Level::file names it. It is just deep enough that no path of a map
    // starts with "..", so that each map has one key however an exit spells its path.
    std::filesystem::path first_folder{};
};

// Loads them all, so that a game cannot fail halfway. Throws InputError if one cannot be played, or
// if a map, start or signal that one names in another is missing.
LinkedLevels load_linked_levels(const FileSystem& files, const std::filesystem::path& first,
                                const Rules& rules, std::uint64_t seed,
                                const SourceLocation& named_at = {});

}  // namespace gg
