#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sim/mode.hpp"

namespace gg::ui {

// Enough of a game to tell it from another in a menu.
struct GameCard {
    Mode mode = Mode::Level;
    std::int32_t night = 1;
    std::int32_t players = 1;
    std::int32_t ticks = 0;
    std::string title{};  // of its level: words, or their id in the string table
    std::string id{};     // with the revision, what the profile knows it by
    std::int64_t revision = 0;
};

struct ShelfFile {
    std::string name{};
    std::string path{};
    std::string note{};  // ready to show
};

// What the menus offer from the disk. The app looks; screens only read.
struct Shelf {
    std::vector<GameCard> in_progress{};  // the latest first
    bool keeps_this_game = false;         // the one being played: it is not over, and can be saved
    std::uint64_t daily_seed = 0;
    std::int64_t bank = 0;

    // Of endless, the best first. Games with mods have tables of their own.
    std::map<std::string, std::vector<std::int64_t>> scores_by_difficulty{};
    bool scores_are_with_mods = false;

    std::string folder{};  // the player's own
    std::vector<ShelfFile> levels{};
    std::vector<ShelfFile> mods{};
    std::vector<ShelfFile> replays{};  // the newest first

    std::span<const std::int64_t> best_scores(const std::string& difficulty) const {
        const auto table = scores_by_difficulty.find(difficulty);
        if (table == scores_by_difficulty.end()) return {};
        return table->second;
    }

    std::optional<GameCard> game_of(Mode mode) const {
        for (const GameCard& card : in_progress) {
            if (card.mode == mode) return card;
        }
        return std::nullopt;
    }
};

inline const Shelf& empty_shelf() {
    static const Shelf empty;
    return empty;
}

// Where a replay stands.
struct Playback {
    std::int32_t tick = 0;  // from its start
    std::int32_t last_tick = 0;
    float speed = 1.0f;
    bool paused = false;
    bool approximate = false;  // it was recorded under other rules
};

}  // namespace gg::ui
