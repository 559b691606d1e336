#pragma once

#include <fmt/core.h>

#include <sstream>
#include <string>

#include "script/script.hpp"
#include "sim/load_rules.hpp"
#include "support/scratch.hpp"

namespace gg::testing {

inline AssetPaths shipped_library() {
    return {.home = GG_PROJECT_DIR};
}

inline const Rules& shipped_rules() {
    static const Rules rules = load_rules(asset_roots(shipped_library()));
    return rules;
}

inline ItemId item_named(const std::string& name) {
    return shipped_rules().items.find(name).value();
}

// A map of 640 x 480 px with a start in its middle. `objects` begins on line 4.
inline std::string room_with(std::string_view objects = {}) {
    return fmt::format(
        R"(<map orientation="orthogonal" width="40" height="30" tilewidth="16" tileheight="16">
<objectgroup>
<object id="1" type="player_start" x="320" y="240"/>
{}
</objectgroup>
</map>
)",
        objects);
}

// A game in that room, driven by the commands of scripts. A failed `expect` fails the test.
class Playtest {
public:
    explicit Playtest(std::string_view setup = {}) {
        run(setup);
        enter_level(session, scratch.write("room.tmx", room_with()));
    }

    void run(std::string_view lines) {
        std::istringstream in{std::string(lines)};
        std::ostringstream out;
        script::Script script{session, out,
                              [](const std::string& failure) { ADD_FAILURE() << failure; }};
        script::run_stream(script, in, "test.play");
    }

    Scene& scene() { return session.game.scene; }
    Player& player() { return scene().players.front(); }
    LevelContext& context() const { return *session.context; }

    Scratch scratch;
    Session session{.assets = shipped_library()};
};

}  // namespace gg::testing
