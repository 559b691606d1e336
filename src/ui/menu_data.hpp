#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sim/modes/mode.hpp"

namespace gg::ui {

// The details that identify a saved game in a menu.
struct SavedGameEntry {
    Mode mode = Mode::Level;
    std::int32_t night = 1;
    std::int32_t players = 1;
    std::int32_t ticks = 0;
    std::string title{};  // the level's title, as text or as a string id
    std::string id{};     // with `revision`, identifies the game in the profile
    std::int64_t revision = 0;
};

struct MenuFile {
    std::string name{};
    std::string path{};
    std::string note{};  // display text, already translated
};

// The saved games, scores and files that the menus offer. The app fills it in, and screens only
// read it.
struct MenuData {
    std::vector<SavedGameEntry> in_progress{};  // most recent first
    bool saves_current_game = false;            // the current game is not over, and can be saved
    std::uint64_t daily_seed = 0;
    std::int64_t bank = 0;

    // Endless mode's scores, best first. Games with mods have separate tables.
    std::map<std::string, std::vector<std::int64_t>> scores_by_difficulty{};
    bool scores_are_with_mods = false;

    std::string folder{};  // the user folder
    std::vector<MenuFile> levels{};
    std::vector<MenuFile> mods{};
    std::vector<MenuFile> replays{};  // newest first

    std::span<const std::int64_t> best_scores(const std::string& difficulty) const {
        const auto table = scores_by_difficulty.find(difficulty);
        if (table == scores_by_difficulty.end()) return {};
        return table->second;
    }

    std::optional<SavedGameEntry> find_game(Mode mode) const {
        for (const SavedGameEntry& saved_game : in_progress) {
            if (saved_game.mode == mode) return saved_game;
        }
        return std::nullopt;
    }
};

inline const MenuData& empty_menu_data() {
    static const MenuData empty;
    return empty;
}

// The state of the replay that is being watched.
struct ReplayStatus {
    std::int32_t tick = 0;  // counted from the start of the replay
    std::int32_t last_tick = 0;
    float speed = 1.0f;
    bool paused = false;
    bool approximate = false;  // true if it was recorded under different rules
};

}  // namespace gg::ui
