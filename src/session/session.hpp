#pragma once

#include <functional>
#include <memory>

#include "bot/bot.hpp"
#include "content/asset_paths.hpp"
#include "persistence/profile/profile_store.hpp"
#include "persistence/replay/replay_recorder.hpp"
#include "sim/game.hpp"

namespace gg {

enum class ScreenChoice { Play, Inventory, Pause };
inline constexpr Names<3> kScreenChoiceNames{"play", "bag", "pause"};

// Lets a caller follow a session, and do for it what needs a picture.
struct Watcher {
    std::function<void(const AssetPaths&, const LevelContext&, const Game&)> entered =
        [](auto&&...) {};
    // The game was replaced by another on the same stage.
    std::function<void()> jumped = [] {};
    std::function<void(const Events&)> changed = [](auto&&...) {};
    std::function<void()> ticked = [] {};
    std::function<void(const std::filesystem::path&, ScreenChoice, PlayerIndex)> screenshot{};
    std::function<void(const std::string&)> warn = [](auto&&...) {};
};

struct TimedEvent {
    std::int32_t tick = 0;
    Event event;
};

// How far the game has been saved, recorded and counted. See books.hpp.
struct Books {
    std::shared_ptr<persistence::ReplayRecorder> recorder{};
    bool shares_recorder = false;  // see record_with
    bool cannot_record = false;
    std::int32_t recorded_ticks = 0;
    std::vector<persistence::StorageNotice> notices{};
    bool is_under_way = false;  // until its first tick a game is worth neither a save nor a replay
    bool is_saved = true;
    bool is_save_due = false;
    bool is_counted = false;  // its end has gone into the progress
    std::int32_t unsaved_ticks = 0;
    Savings savings{};  // the game's, as the progress last heard of them

    std::string game_id{};      // in the profile
    std::int64_t revision = 0;  // how often it has been saved there
    persistence::RetiredGames
        replaces{};  // these leave the profile once this game is saved or over
};

// The one owner of a running game, with or without a display.
struct Session {
    AssetPaths assets{};
    Setup setup{};  // for the next game; its remainders and savings are taken from the progress
    Watcher watcher{};

    persistence::Progress progress{};             // it follows what is taken, banked and scored
    persistence::Progress kept_progress{};        // as the keeper last heard of it
    persistence::ProfileStore* keeper = nullptr;  // see keep_with
    std::filesystem::path record_to{};  // if not empty, one replay of all the session's games
    bool keeps_seed = false;            // starting this game again uses the same seed
    bool is_watched = false;  // by --watch: what is won is kept, but the game itself is not saved
    Books books{};

    std::unique_ptr<LevelContext> context{};  // null until a level is entered
    persistence::GameSources sources{};
    persistence::OrphanedEntities shelf{};
    Game game{};
    Input input{};  // for the next tick
    PlayerIndex addressed = 0;
    bot::Skill skill = bot::Skill::Expert;                    // of the bots that it seats
    bool bots_play_all = false;                               // or else only the arena's rivals
    std::array<std::optional<bot::Bot>, kMaxPlayers> bots{};  // each overrules her input

    bool keeps_history = true;
    std::vector<TimedEvent> history{};  // since the level was entered
    std::size_t history_reported = 0;
};

void enter_level(Session& session, const std::filesystem::path& path,
                 const SourceLocation& named_at = {});

// Starts a game of the setup's mode on that mode's own first level.
void enter_mode(Session& session, const SourceLocation& named_at = {});

// What both of those do once they have loaded the level.
void enter_stage(Session& session, persistence::LoadedLevel staged);

// Runs one tick. Presses and queued commands are spent by it; all else stays as set. If the run
// then goes on to another level, that is entered.
void step(Session& session);

// Carries a command out at once, with no time passing.
void arrange(Session& session, Command command);

// Puts a game and its stage in the session, and no more than that. It returns the old stage, which
// the watcher may refer to until it has been told of the new.
persistence::LoadedLevel swap_in(Session& session, persistence::LoadedLevel staged, Game game);

}  // namespace gg
