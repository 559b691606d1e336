#include "session/campaign_list.hpp"

#include "content/mod_manifest.hpp"

namespace gg {

std::string campaign_or_first(const Rules& rules, std::string_view id) {
    const std::vector<std::string>& ids = rules.campaigns.names();
    return id.empty() && !ids.empty() ? ids.front() : std::string(id);
}

std::optional<persistence::SavedCampaign> identify_campaign(const AssetPaths& assets,
                                                            const Rules& rules,
                                                            std::string_view id) {
    const std::optional<Id<Campaign>> found = rules.campaigns.find(campaign_or_first(rules, id));
    if (!found) return std::nullopt;

    const Campaign& campaign = rules.campaigns[*found];
    persistence::SavedCampaign identity{rules.campaigns.name(*found),
                                        rules.strings.get(campaign.name)};
    // The first root is the game's own.
    if (campaign.root == 0) return identity;
    try {
        const ModManifest manifest =
            read_manifest(*assets.files, assets.mods.at(campaign.root - 1));
        if (!manifest.where.file.empty()) identity.mod = manifest.id;
    } catch (const InputError&) {
        // The mod has broken since it was loaded. The next game that starts reports that.
    }
    return identity;
}

bool can_resume(const persistence::GameSummary& game, const AssetPaths& assets,
                const Rules& rules) {
    if (game.mode != Mode::Campaign) return true;
    const auto campaign = identify_campaign(assets, rules, game.campaign.id);
    return campaign && campaign->is_same_as(game.campaign);
}

}  // namespace gg
