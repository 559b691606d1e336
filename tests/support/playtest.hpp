#pragma once

#include <fmt/format.h>

#include <sstream>
#include <string>

#include "script/script.hpp"
#include "sim/load_rules.hpp"
#include "support/scratch.hpp"

namespace gg::testing {

inline AssetPaths shipped_assets() {
    return {.home = GG_PROJECT_DIR};
}

inline const Rules& shipped_rules() {
    static const Rules rules = load_rules(asset_roots(shipped_assets()));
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
        session.start_level(scratch.write("room.tmx", room_with()));
    }

    void run(std::string_view lines) { script::run_text(test_script, lines, "test.play"); }

    Scene& scene() { return session.game().scene; }
    Player& player() { return scene().players.front(); }
    LevelContext& context() const { return session.context(); }

    Scratch scratch;
    Session session{shipped_assets()};
    std::ostringstream script_output;
    script::Script test_script{session, script_output,
                               [](const std::string& failure) { ADD_FAILURE() << failure; }};
};

}  // namespace gg::testing
