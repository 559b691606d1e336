#pragma once

#include <filesystem>
#include <span>

#include "content/asset_paths.hpp"
#include "content/rules/rules.hpp"

// Decides from which maps to start checking, so that each map is checked as a player comes to it.
namespace gg::check {

// A game to check: a map, and all that its exits lead to.
struct CheckTarget {
    std::vector<std::filesystem::path> maps{};  // the first is where the game starts
    std::string campaign{};                     // its id, if the game is a campaign
    std::vector<std::uint64_t> plot_seeds{};  // further seeds, which use the rest of a mod's plots
};

struct CheckPlan {
    std::vector<CheckTarget> targets{};
    Faults faults{};  // of the campaigns whose first map is missing
};

CheckPlan plan_campaign(const AssetPaths& assets, const Rules& rules, Id<Campaign> campaign);

// A level that a campaign or another of the levels leads to is checked as part of that game.
CheckPlan plan_levels(const AssetPaths& assets, const Rules& rules,
                      std::span<const std::filesystem::path> levels);

// Covers the mods' campaigns and all their other maps. A plot is checked in the maps that use it.
CheckPlan plan_mods(const AssetPaths& assets, const Rules& rules, std::uint64_t first_seed);

}  // namespace gg::check
