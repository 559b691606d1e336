#pragma once

#include <gmock/gmock.h>

#include <cstdlib>

#include "session/saving.hpp"
#include "support/busy.hpp"
#include "support/playtest.hpp"
#include "support/program.hpp"
#include "support/resume.hpp"

namespace gg::testing {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::StartsWith;

inline std::filesystem::path fixture(const std::string& name) {
    return project_path("tests/fixtures") / name;
}

// 125 clips with a save_id, at the start.
inline constexpr std::string_view kHoard =
    R"(<object id="2" type="loot" x="320" y="240"><properties>
    <property name="item" value="ammo"/><property name="count" value="125"/>
    <property name="save_id" value="hoard"/></properties></object>)";

// How often to try something: a few times, or as an environment variable asks.
inline std::int64_t tries(const char* variable, std::int64_t usual) {
    const char* const asked = std::getenv(variable);
    return asked ? parse_int(asked).value() : usual;
}

inline Session new_session() {
    return {.assets = shipped_library()};
}

inline Session session_in(Mode mode, std::int32_t players = 1) {
    Session session = new_session();
    session.setup.mode = mode;
    session.setup.players = players;
    enter_mode(session);
    return session;
}

// By cheating. It returns in the next level, if there is one.
inline void win_level(Session& session) {
    const std::int32_t stop = session.game.run.stop;
    Scene& scene = session.game.scene;
    run_lines(session, "set coins 5000\nstep 1");
    while (session.game.run.stop == stop && outcome_of(session.game) == Outcome::Playing) {
        // Only a boss keeps the gate shut now. No input can do this, so no replay can follow it.
        for (Enemy& enemy : scene.enemies) enemy.hp = scene.gate_opened_at ? enemy.hp : 0;
        arrange(session, Teleport{0, scene.exits.at(0).position});
        step(session);
    }
}

inline std::string with_byte_changed(std::string bytes, std::size_t place) {
    bytes.at(place) ^= 1;
    return bytes;
}

inline std::string with_replaced(std::string text, std::string_view old, std::string_view now) {
    return text.replace(text.find(old), old.size(), now);
}

// A folder with a room in it, to play and save in.
class InFolder : public ::testing::Test, protected Scratch {
protected:
    std::filesystem::path file(const std::filesystem::path& name) const { return folder() / name; }
    std::string bytes_of(const std::filesystem::path& name) const { return read_bytes(file(name)); }

    void enter_room(Session& session, std::string_view objects = {}) const {
        enter_level(session, write("room.tmx", room_with(objects)));
    }

    RunningGame::Ending run(std::vector<std::string> arguments, std::string_view input = {},
                            std::optional<ResourceLimit> limit = {}) const {
        RunningGame game(folder(), std::move(arguments), limit);
        game.say(input);
        return game.finish();
    }
};

}  // namespace gg::testing
