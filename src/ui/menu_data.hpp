#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "content/rules/run/achievement.hpp"
#include "sim/modes/mode.hpp"
#include "sim/state/savings.hpp"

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
    std::string campaign{};       // its id; empty in any other mode
    std::string campaign_name{};  // display text
    bool is_online = false;
};

// The name and the description are display text.
struct MenuCampaign {
    std::string id{};
    std::string name{};
    std::string description{};
};

struct MenuMod {
    std::string name{};
    std::string path{};
    std::string id{};
    std::string version{};
    std::vector<std::string> requirements{};  // the ids of mods that the command line does not give
    std::string error{};                      // why its zip or its mod.xml cannot be read
    std::vector<std::string> conflicts{};     // with the other enabled mods
};

struct MenuFile {
    std::string name{};
    std::string path{};
    std::string note{};  // display text, already translated
};

// The saved games, scores and files that the menus offer. The app fills it in, and screens only
// read it.
struct MenuData {
    std::vector<SavedGameEntry> in_progress{};   // most recent first
    std::vector<SavedGameEntry> without_mod{};   // of campaigns whose mods are off
    std::vector<SavedGameEntry> online_games{};  // most recent first; they are continued by hosting
    bool saves_current_game = false;             // the current game is not over, and can be saved
    std::uint64_t daily_seed = 0;
    // Maps a character's id to that of the achievement that would unlock it.
    std::map<std::string, std::string> locked_characters{};
    std::int32_t highest_writ = 0;  // the highest that may be chosen

    Savings savings{};
    Records records{};
    std::int64_t runs = 0;
    std::int64_t wins = 0;
    IdList earned_in_game{};  // the achievements of the current game

    // Endless mode's scores, best first. Games with mods have separate tables.
    std::map<std::string, std::vector<std::int64_t>> scores_by_difficulty{};
    bool scores_are_with_mods = false;

    std::string folder{};  // the user folder
    std::vector<MenuFile> levels{};
    std::vector<MenuCampaign> campaigns{};
    std::vector<MenuMod> mods{};
    std::vector<MenuFile> replays{};  // newest first

    std::span<const std::int64_t> best_scores(const std::string& difficulty) const {
        const auto table = scores_by_difficulty.find(difficulty);
        if (table == scores_by_difficulty.end()) return {};
        return table->second;
    }

    std::optional<SavedGameEntry> find_game(Mode mode, std::string_view campaign = {}) const {
        for (const SavedGameEntry& saved_game : in_progress) {
            if (saved_game.mode == mode && saved_game.campaign == campaign) return saved_game;
        }
        return std::nullopt;
    }
};

inline const MenuData& empty_menu_data() {
    static const MenuData empty;
    return empty;
}

// The state of the replay that is being watched.
// A script that is shown in the window.
struct ScriptStatus {
    std::string file{};
    std::int32_t line = 0;  // the one that is running, from 1
    std::int32_t last_line = 0;
    std::string text{};           // of that line
    std::string previous_text{};  // of the line before it, which may have taken no time
    std::string failure{};        // empty unless the script is paused at one
    std::int32_t failures = 0;
    bool has_ended = false;
};

struct ReplayStatus {
    std::int32_t tick = 0;  // counted from the start of the replay
    std::int32_t last_tick = 0;
    float speed = 1.0f;
    bool paused = false;
    bool approximate = false;  // true if it was recorded under different rules
    std::optional<ScriptStatus>
        script{};  // a script has no timeline, because its length is unknown
};

}  // namespace gg::ui
