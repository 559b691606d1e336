#include "editor/kit/look_lists.hpp"

#include <algorithm>
#include <cctype>
#include <set>
#include <span>

#include "render/looks.hpp"
#include "render/sprites.hpp"

namespace gg::kit {
namespace {

using LookSet = std::set<std::string>;

LookSet looks_with(const render::SpriteSheets& sheets, std::span<const std::string_view> suffixes) {
    LookSet looks;
    for (const auto& entry : sheets.sprites) {
        const std::string& id = entry.first;
        if (!id.ends_with(suffixes.front())) continue;
        const std::string look = id.substr(0, id.size() - suffixes.front().size());
        const auto exists = [&](std::string_view suffix) {
            return sheets.find(look + std::string(suffix)) != nullptr;
        };
        if (look.find('.') == std::string::npos &&
            std::all_of(suffixes.begin(), suffixes.end(), exists))
            looks.insert(look);
    }
    return looks;
}

LookSet joined(LookSet looks, const LookSet& more) {
    looks.insert(more.begin(), more.end());
    return looks;
}

LookSet without(LookSet looks, const LookSet& unwanted) {
    for (const std::string& look : unwanted) looks.erase(look);
    return looks;
}

EnumType look_list(std::string_view class_name, const LookSet& looks) {
    return {look_list_name(class_name), {looks.begin(), looks.end()}};
}

}  // namespace

std::string look_list_name(std::string_view class_name) {
    std::string name = std::string(class_name) + "Look";
    name.front() = static_cast<char>(std::toupper(name.front()));
    return name;
}

std::vector<EnumType> look_lists(const AssetPaths& assets) {
    using render::LookSuffixes;
    const render::SpriteSheets sheets = render::load_sprites(asset_roots(assets));
    const auto with = [&](const auto& suffixes) { return looks_with(sheets, suffixes); };

    // One picture is enough for a character or a barricade. So any that a mod adds may be one,
    // while the game's own are known by their optional sprites.
    const render::SpriteSheets own_sheets =
        render::load_sprites(asset_roots({.home = assets.home, .files = assets.files}));
    const LookSet added =
        without(with(render::kNpcSuffixes), looks_with(own_sheets, render::kNpcSuffixes));

    const LookSet doors = with(render::kDoorSuffixes);
    return {
        look_list("breakable", joined(with(LookSuffixes<2>{".damaged", ""}), added)),
        look_list("door", doors),
        look_list("exit", without(with(LookSuffixes<2>{".shut", ".open"}), doors)),
        look_list("grave", with(LookSuffixes<1>{".intact"})),
        look_list("npc", joined(with(LookSuffixes<2>{".talking", ""}), added)),
        look_list("plate", joined(with(render::kPlateSuffixes), with(render::kGoldPlateSuffixes))),
        look_list("switch", joined(with(render::kSwitchSuffixes), with(render::kTargetSuffixes))),
    };
}

}  // namespace gg::kit
