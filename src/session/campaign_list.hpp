#pragma once

#include <optional>
#include <string_view>

#include "content/asset_paths.hpp"
#include "content/rules/rules.hpp"
#include "persistence/profile/profile.hpp"

// Matches saved games with the campaigns of the game and of its enabled mods.
namespace gg {

// Returns `id`, or the id of the first campaign if `id` is empty and there is one.
std::string campaign_or_first(const Rules& rules, std::string_view id);

// `rules` must have been loaded from `assets`. An empty id stands for the first campaign.
std::optional<persistence::SavedCampaign> identify_campaign(const AssetPaths& assets,
                                                            const Rules& rules,
                                                            std::string_view id);

// Returns false for a campaign whose mod is off.
bool can_resume(const persistence::GameSummary& game, const AssetPaths& assets, const Rules& rules);

}  // namespace gg
