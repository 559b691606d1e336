#pragma once

#include <functional>
#include <memory>

#include "content/library.hpp"
#include "sim/game.hpp"

namespace gg::autoplay {

enum class ScreenChoice { Play, Bag, Pause };
inline constexpr Names<3> kScreenChoiceNames{"play", "bag", "pause"};

// Lets a caller follow a session, and do for it what needs a picture.
struct Watcher {
    std::function<void(const Library&, const Stage&, const Game&)> entered = [](auto&&...) {};
    std::function<void(const Events&)> changed = [](auto&&...) {};
    std::function<void()> ticked = [] {};
    std::function<void(const std::filesystem::path&, ScreenChoice, PlayerIndex)> screenshot{};
    std::function<void(const std::string&)> warn = [](auto&&...) {};
};

struct TimedEvent {
    std::int32_t tick = 0;
    Event event;
};

// A game with no display, and the input that stays set between a script's commands.
struct Session {
    Library library{};
    Setup setup{};  // for the next level entered; its remainders follow what is taken
    Watcher watcher{};

    std::unique_ptr<Stage> stage{};  // null until a level is entered
    Game game{};
    Input input{};  // for the next tick
    PlayerIndex addressed = 0;

    std::vector<TimedEvent> history{};  // since the level was entered
    std::size_t history_reported = 0;
};

void enter_level(Session& session, const std::filesystem::path& path, const Where& named_at = {});

// Runs one tick. Presses and queued commands are spent by it; all else stays as set.
void step(Session& session);

// Carries a command out at once, with no time passing.
void arrange(Session& session, Command command);

}  // namespace gg::autoplay
