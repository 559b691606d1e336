#include "app/user_folder.hpp"

#include <fmt/chrono.h>

#include "app/mod_list.hpp"
#include "content/mod_manifest.hpp"
#include "gfx/images.hpp"
#include "persistence/replay/replay_folder.hpp"
#include "platform/file_system.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "platform/local_time.hpp"
#include "tiled/map_files.hpp"

namespace gg::app {
namespace fs = std::filesystem;
namespace {

std::vector<ui::MenuFile> list_levels(const fs::path& user_folder, const AssetPaths& assets,
                                      const Strings& strings) {
    std::vector<ui::MenuFile> levels;
    const auto add = [&](const fs::path& folder, const std::string& note) {
        for (const fs::path& file : tiled::list_maps(disk(), folder))
            levels.push_back({file.stem().string(), file.string(), note});
    };
    if (!user_folder.empty()) {
        add(user_folder / "levels", strings.get("custom.yours"));
        // A level that comes with its own tilesets usually comes in a folder.
        for (const fs::path& folder : disk().list_folders(user_folder / "levels"))
            add(folder, folder.filename().string());
    }
    for (const fs::path& mod : assets.mods) {
        try {
            add(mod / "levels", read_manifest(disk(), mod).name);
        } catch (const InputError&) {
            // The mod has been damaged since it was loaded, which the mod list shows.
        }
    }
    add(assets.home / "levels", strings.get("custom.ours"));
    return levels;
}

std::vector<ui::MenuCampaign> list_campaigns(const Rules& rules) {
    std::vector<ui::MenuCampaign> campaigns;
    for (const Id<Campaign> id : rules.campaigns.ids()) {
        campaigns.push_back({rules.campaigns.name(id), rules.strings.get(rules.campaigns[id].name),
                             rules.strings.get(rules.campaigns[id].description)});
    }
    return campaigns;
}

// A replay's file name is its time and then its mode. The mode is shown separately, translated.
ui::MenuFile replay_entry(const fs::path& file, const Strings& strings) {
    const std::string name = file.stem().string();
    const std::size_t space = name.rfind(' ');
    const std::string mode_id = "mode." + name.substr(space + 1);
    if (space == std::string::npos || !strings.has(mode_id)) return {name, file.string()};
    return {name.substr(0, space), file.string(), strings.get(mode_id)};
}

}  // namespace

fs::path find_user_folder(const fs::path& profile_option) {
    const fs::path folder = profile_option.empty() ? default_user_folder() : profile_option;
    if (folder.empty()) return {};
    // These are created at once, so that the player can see where files go. Errors show on saving.
    std::error_code ignored;
    for (const char* const part : {"levels", "mods"})
        fs::create_directories(folder / part, ignored);
    return fs::absolute(folder / "", ignored).lexically_normal().parent_path();
}

fs::path settings_path(const fs::path& user_folder) {
    return user_folder.empty() ? fs::path{} : user_folder / "settings.txt";
}

void list_user_files(ui::MenuData& data, const fs::path& user_folder, const AssetPaths& assets,
                     const settings::Settings& settings, const Rules& rules) {
    const Strings& strings = rules.strings;
    data.campaigns = list_campaigns(rules);
    data.folder = user_folder.string();
    data.daily_seed = daily_seed(std::time(nullptr));
    data.levels = list_levels(user_folder, assets, strings);
    data.mods = list_mods(data.mods, user_folder, settings.mods, assets);
    data.replays.clear();
    if (user_folder.empty()) return;
    for (const fs::path& file : persistence::list_replays(user_folder))
        data.replays.push_back(replay_entry(file, strings));
}

fs::path save_screenshot(SDL_Surface& picture, const fs::path& user_folder) {
    if (user_folder.empty()) throw InputError({"gravegoods"}, "there is no folder for screenshots");
    const fs::path folder = user_folder / "screenshots";
    const std::string time = format_local_time(std::time(nullptr));
    std::error_code ignored;
    fs::create_directories(folder, ignored);

    fs::path path = folder / (time + ".png");
    for (int copy = 2; fs::exists(path, ignored); ++copy)
        path = folder / fmt::format("{} ({}).png", time, copy);
    gfx::save_png(picture, path);
    return path;
}

std::uint64_t daily_seed(std::time_t now) {
    return std::stoull(fmt::format("{:%Y%m%d}", fmt::gmtime(now)));
}

}  // namespace gg::app
