#pragma once

#include <gmock/gmock.h>

#include <cstdlib>

#include "session/session.hpp"
#include "support/busy_scene.hpp"
#include "support/playtest.hpp"
#include "support/program.hpp"
#include "support/saved_session.hpp"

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
inline constexpr std::string_view kPersistentClips =
    R"(<object id="2" type="loot" x="320" y="240"><properties>
    <property name="item" value="ammo"/><property name="count" value="125"/>
    <property name="save_id" value="hoard"/></properties></object>)";

// Returns how often to repeat a test: `usual`, unless the environment variable is set.
inline std::int64_t repeat_count(const char* variable, std::int64_t usual) {
    const char* const asked = std::getenv(variable);
    return asked ? parse_int(asked).value() : usual;
}

inline void start_mode(Session& session, Mode mode, std::int32_t players = 1) {
    session.setup().mode = mode;
    session.setup().players = players;
    session.start_mode();
}

// Wins by cheating, and returns in the next level if there is one.
inline void win_level(Session& session) {
    const std::int32_t stop = session.game().run.stop;
    Scene& scene = session.game().scene;
    const std::int64_t wallet = scene.gold_at_start + std::max(5000, scene.modifiers.quota);
    run_lines(session, fmt::format("set coins {}\nstep 1", wallet));
    while (session.game().run.stop == stop && outcome_of(session.game()) == Outcome::Playing) {
        // Only a boss keeps the gate shut now. No input can do this, so no replay can follow it.
        for (Enemy& enemy : scene.enemies) enemy.hp = scene.gate_opened_at ? enemy.hp : 0;
        session.execute(Teleport{0, scene.exits.at(0).position});
        session.step();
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
class FolderTest : public ::testing::Test, protected Scratch {
protected:
    std::filesystem::path file(const std::filesystem::path& name) const { return folder() / name; }
    std::string bytes_of(const std::filesystem::path& name) const { return read_bytes(file(name)); }

    void enter_room(Session& session, std::string_view objects = {}) const {
        session.start_level(write("room.tmx", room_with(objects)));
    }

    RunningGame::ExitResult run(std::vector<std::string> arguments, std::string_view input = {},
                                std::optional<ResourceLimit> limit = {}) const {
        RunningGame game(folder(), std::move(arguments), limit);
        game.write_input(input);
        return game.finish();
    }
};

}  // namespace gg::testing
