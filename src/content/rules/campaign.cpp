#include "content/rules/campaign.hpp"

#include "content/asset_paths.hpp"
#include "xml/document.hpp"

namespace gg {

Campaign read_campaign(const xml::Element& element, std::size_t root) {
    return {.name = element.text("name", element.require("id").text),
            .description = element.text("description"),
            .start = element.require("start"),
            .root = root};
}

std::filesystem::path find_campaign_start(const AssetPaths& assets, const Campaign& campaign) {
    const FileSystem& files = *assets.files;
    std::filesystem::path path =
        files.resolve(asset_roots(assets).folders.at(campaign.root), campaign.start.text);
    if (!files.is_file(path)) path = find_level(assets, campaign.start.text);
    if (!files.is_file(path))
        campaign.start.throw_expected("the path of a map, from the mod's folder or the game's");
    return path;
}

}  // namespace gg
