#pragma once

#include "editor/check/check_level.hpp"

namespace gg::check {

// The reports of a map and of all the maps that exits lead to from it.
struct LinkedMaps {
    std::vector<std::filesystem::path> paths{};    // the first map comes first
    std::vector<LevelReport> reports{};            // one for each path
    std::vector<std::string> errors{};             // of the linked maps that cannot be read
    std::map<std::string, std::size_t> indices{};  // by the map key of the absolute path
    bool has_missing_map = false;

    // Returns the map that a path written in map `from` names, if it is one of these.
    std::optional<std::size_t> find(std::size_t from, std::string_view reference) const;
    // Returns the map that one of a map's objects leads to, if it is an exit that leads to one.
    std::optional<std::size_t> target_of(std::size_t map, std::size_t object) const;
};

// Returns the path that an object leads to, or nothing unless it is an exit with a `to`.
std::optional<std::filesystem::path> linked_path(const FileSystem& files,
                                                 const std::filesystem::path& map,
                                                 const LevelObject& object);

// Checks each map by itself, and then the maps, starts and signals that each names in the others.
// The plots are those of a game with this seed. Throws only if the first map cannot be read.
LinkedMaps check_linked_maps(const FileSystem& files, const std::filesystem::path& first,
                             const Rules& rules, std::uint64_t seed, bool is_campaign);

}  // namespace gg::check
