#pragma once

#include <memory>

#include "app/options.hpp"
#include "session/playback.hpp"
#include "session/saving.hpp"
#include "ui/screen.hpp"

namespace gg::app {

// What the window is showing. A new one is made whole before it takes the old one's place, so a
// file that cannot be used, which throws InputError, changes nothing.
struct Act {
    enum class Kind { Backdrop, Game, Replay };

    Kind kind = Kind::Game;
    Session session{};
    ui::GameConfig order{};        // what would start this game again
    bool has_saved_level = false;  // its level has no file, only the copy that a save held

    std::optional<Playback> playback{};
    float speed = 1.0f;
    bool paused = false;
};

// A night for the bot to play behind the title. It touches no profile.
std::unique_ptr<Act> backdrop_act(const AssetPaths& assets, std::uint64_t seed);
// The same on the level and rules of `old`. It reads no file, so it works while one is broken.
std::unique_ptr<Act> backdrop_act_from(const Act& old);

// With no keeper, nothing of these is saved or recorded. The options say whether the bot plays,
// and give the seed if the order does not.
std::unique_ptr<Act> new_game_act(const AssetPaths& assets, persistence::ProfileStore* keeper,
                                  const ui::GameConfig& order, const Options& options);
// A level that came from a save starts again from the save's own copy of it.
std::unique_ptr<Act> restarted_act(const AssetPaths& assets, persistence::ProfileStore* keeper,
                                   const Act& old, const Options& options);
std::unique_ptr<Act> resumed_act(const AssetPaths& assets, persistence::ProfileStore& keeper,
                                 const persistence::GameSummary& game);
std::unique_ptr<Act> loaded_act(const AssetPaths& assets, persistence::ProfileStore* keeper,
                                const std::filesystem::path& save);

std::unique_ptr<Act> replay_act(const AssetPaths& assets, const std::filesystem::path& file);

// One tick of the replay, which pauses at its end.
void step_replay(Act& act);
void steer_replay(Act& act, const ui::ControlReplay& steer);
ui::ReplayStatus playback_of(const Act& act);

std::uint64_t random_seed();

}  // namespace gg::app
