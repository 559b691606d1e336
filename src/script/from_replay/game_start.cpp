#include "script/from_replay/game_start.hpp"

#include <set>

namespace gg::script {

Setup setup_of(const Game& game) {
    Setup setup{.seed = game.seed,
                .players = human_seat_count(game),
                .mode = game.mode,
                .persistent_pickups = pickup_counts_of(game),
                .difficulty = game.run.difficulty,
                .savings = savings_of(game),
                .rivals = game.run.rivals,
                .stop = game.run.stop,
                .explicit_level = game.run.keeps_level,
                .campaign = game.run.campaign,
                .writ = game.run.writ};
    for (const Player& player : game.scene.players) setup.characters.push_back(player.character.id);
    return setup;
}

bool is_new_game(const Game& game, LevelContext& context) {
    try {
        return game.tick == 0 && hash_of(new_game(context, setup_of(game))) == hash_of(game);
    } catch (const InputError&) {
        return false;  // it was saved with a character or a difficulty that its rules lack
    }
}

std::optional<std::filesystem::path> find_recorded_level(
    const persistence::LevelSource& level, const AssetPaths& assets,
    const std::vector<std::filesystem::path>& folders) {
    const FileSystem& files = *assets.files;
    const std::filesystem::path name = std::filesystem::path(level.file).filename();
    const std::string extension = name.extension().string();
    std::vector<std::filesystem::path> found;
    const auto add = [&](const std::vector<std::filesystem::path>& paths) {
        for (const std::filesystem::path& path : paths) {
            if (path.filename() == name) found.push_back(files.canonical(path));
        }
    };
    for (auto mod = assets.mods.rbegin(); mod != assets.mods.rend(); ++mod)
        add(files.list_files_recursive(*mod, extension));
    for (const std::filesystem::path& folder : folders) {
        add(files.list_files(folder, extension));
        add(files.list_files_recursive(folder / "levels", extension));
    }
    add(files.list_files_recursive(assets.home / "levels", extension));

    const auto copy = level.files.find(level.file);
    for (const std::filesystem::path& path : found) {
        if (copy != level.files.end() && files.read_bytes(path, {}) == copy->second) return path;
    }
    if (std::set(found.begin(), found.end()).size() == 1) return found.front();
    return std::nullopt;
}

std::string name_for_level(const std::filesystem::path& level, const AssetPaths& assets,
                           const std::filesystem::path& folder) {
    const FileSystem& files = *assets.files;
    const std::filesystem::path file = files.canonical(level);
    std::vector<std::filesystem::path> roots = assets.mods;
    roots.insert(roots.end(), {assets.home, folder});
    for (const std::filesystem::path& root : roots) {
        const std::filesystem::path name = file.lexically_proximate(files.canonical(root));
        const bool is_usable = *name.begin() != ".." || &root == &roots.back();
        if (is_usable && files.canonical(find_level(assets, name.generic_string(), folder)) == file)
            return name.generic_string();
    }
    return file.generic_string();
}

}  // namespace gg::script
