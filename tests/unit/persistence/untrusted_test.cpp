// Files that a player is sent: none may crash the game, hang it, or make it write anything.
#include <nlohmann/json.hpp>

#include <set>

#include "app/scripting/offscreen_renderer.hpp"
#include "fuzz/parts.hpp"
#include "fuzz/targets.hpp"
#include "persistence/replay/replay.hpp"
#include "sim/audit.hpp"
#include "support/folder_fixture.hpp"

namespace gg::testing {
namespace {

class EveryParser : public ::testing::TestWithParam<fuzz::Target> {};

INSTANTIATE_TEST_SUITE_P(Fuzzing, EveryParser, ::testing::ValuesIn(fuzz::targets()),
                         [](const auto& each) { return std::string(each.param.name); });

TEST_P(EveryParser, AcceptsItsSeedsAndSurvivesChangesToThem) {
    constexpr int kChanges = 100;
    const std::vector<std::string> seeds = GetParam().seeds();
    ASSERT_THAT(seeds, Not(IsEmpty()));
    for (const std::string& seed : seeds)
        EXPECT_NO_THROW(GetParam().run(seed)) << seed.substr(0, 200);

    Random rng;
    for (int change = 0; change < kChanges; ++change) {
        const std::string& seed = seeds[roll_bits(rng) % seeds.size()];
        const std::size_t place = roll_bits(rng) % seed.size();
        const std::array changed{fuzz::with_edge_case_number(seed, rng), seed.substr(0, place),
                                 with_byte_changed(seed, place)};
        EXPECT_NO_THROW(fuzz::is_accepted(GetParam(), changed[change % changed.size()]));
    }
}

TEST_P(EveryParser, SurvivesEveryPastFinding) {
    std::error_code none_found;
    const auto folder = project_path("tests/fuzz/findings") / GetParam().name;
    for (const auto& finding : std::filesystem::directory_iterator(folder, none_found))
        EXPECT_NO_THROW(fuzz::is_accepted(GetParam(), read_bytes(finding))) << finding;
}

using JsonPointer = nlohmann::json::json_pointer;

// One number for each field of each struct, wherever it first appears.
std::vector<JsonPointer> one_of_each_number(const nlohmann::json& json) {
    std::set<std::string> seen;
    std::vector<JsonPointer> numbers;
    const nlohmann::json flat = json.flatten();
    for (const auto& [path, value] : flat.items()) {
        std::string shape = path;
        std::erase_if(shape, [](char letter) { return letter >= '0' && letter <= '9'; });
        for (const std::string_view by_item : {"/game/scene/loot/", "/game/scene/tallies/"}) {
            if (shape.starts_with(by_item)) shape.erase(0, shape.find('/', by_item.size()));
        }
        if (value.is_number() && seen.insert(shape).second) numbers.emplace_back(path);
    }
    return numbers;
}

class SentFiles : public FolderTest {
protected:
    void expect_refused(std::vector<std::string> arguments, std::string_view input,
                        const std::string& limit) const {
#ifdef __SANITIZE_ADDRESS__  // which reserves terabytes
        const auto result = run(std::move(arguments), input);
#else
        const auto result = run(std::move(arguments), input, {{RLIMIT_AS, 1'000'000'000}});
#endif
        EXPECT_EQ(result.status, 2) << limit;
        EXPECT_THAT(result.output, HasSubstr(limit));
    }

    // A save and a replay of the room, with one part changed.
    void write_both(const std::function<void(fuzz::Part&)>& change) const {
        write("room.tmx", room_with());
        for (const char* const name : {"save", "save.bak"}) std::filesystem::remove(file(name));
        run({"run", "room.tmx", "--record", "replay", "--script", "-"}, "step 5\nsave save\n");
        for (const persistence::FileKind& kind :
             {persistence::kSaveFile, persistence::kReplayFile}) {
            std::vector<fuzz::Part> parts = fuzz::unpacked(bytes_of(kind.noun), kind);
            for (fuzz::Part& part : parts) change(part);
            write(kind.noun, fuzz::repacked(parts, kind));
        }
    }

    void expect_snapshot_refused(const std::string& json, const std::string& limit) const {
        write_both([&](fuzz::Part& part) {
            if (part.name.starts_with('S')) part.bytes = json;
        });
        expect_refused({"run", "--script", "-"}, "load save\n", limit);
        expect_refused({"replay", "replay", "--verify"}, "", limit);
    }
};

std::string times(std::size_t count, std::string_view text) {
    std::string all;
    for (std::size_t done = 0; done < count; ++done) all += text;
    return all;
}

TEST_F(SentFiles, AnyNumberInASaveCanBeAnything) {
    const auto rounds = static_cast<std::size_t>(repeat_count("GRAVEGOODS_AWKWARD_ROUNDS", 1));
    Session session{shipped_assets()};
    app::OffscreenRenderer offscreen(session);
    session.setup().players = 2;
    session.start_level(project_path("tests/support/cramped.tmx"));
    make_busy(session);
    run_lines(session, "bot on\nplayer 1\nhold shovel\npress powerup\npress grenade\nstep 12");
    add_unscripted_entities(session.game().scene, session.context().rules);
    const auto saved =
        nlohmann::json::parse(persistence::json_of(session.snapshot(), shipped_rules()));

    const persistence::LoadedLevel level{session.loop().simulation().shared_context(),
                                         session.sources()};
    const std::span<const std::string_view> numbers = fuzz::edge_case_numbers();
    std::size_t turn = 0;
    for (const JsonPointer& field : one_of_each_number(saved)) {
        for (std::size_t round = 0; round < rounds; ++round) {
            nlohmann::json changed = saved;
            changed[field] = nlohmann::json::parse(numbers[turn++ % numbers.size()]);
            SCOPED_TRACE(field.to_string() + " = " + changed[field].dump());
            try {
                persistence::Snapshot snapshot =
                    persistence::read_snapshot(changed.dump(), session.context(), {});
                session.load({level, std::move(snapshot)}, {});
            } catch (const InputError&) {
                continue;
            }
            EXPECT_NO_THROW(run_lines(
                session, "player 1\nstep 1\nrelease shovel\npress fire\nstep 2\nstate\nlook"));
            if (rounds > 1) offscreen.capture_frame(*ui::screen_for(session.game().mode));
        }
    }
}

TEST_F(SentFiles, AFileOver64MiBIsRefused) {
    std::filesystem::resize_file(write("huge/profile.json", ""), kMaxFileBytes + 1);
    write("room.tmx", room_with());
    expect_refused({"run", "--script", "-"}, "load huge/profile.json\n", "limit of 64 MiB");
    expect_refused({"replay", "huge/profile.json", "--verify"}, "", "limit of 64 MiB");
    expect_refused({"run", "room.tmx", "--profile", "huge"}, "", "limit of 64 MiB");
    expect_refused({"run", "huge/profile.json"}, "", "limit of 64 MiB");
    expect_refused({"test", "huge/profile.json"}, "", "limit of 64 MiB");
}

TEST_F(SentFiles, AFileThatUnpacksToOver64MiBIsRefused) {
    expect_snapshot_refused(std::string(kMaxFileBytes + 1, ' '), "limit of 64 MiB");
}

TEST_F(SentFiles, AFileNestedTooDeepIsRefused) {
    expect_snapshot_refused(std::string(1'000'000, '['), "limit of 32 levels");
    write("deep/profile.json", std::string(1'000'000, '['));
    expect_refused({"run", "room.tmx", "--profile", "deep"}, "", "limit of 32 levels");
}

TEST_F(SentFiles, AFileWithTooManyValuesIsRefused) {
    expect_snapshot_refused("[" + times(7'000'000, "0,") + "0]", "100,000 objects");
    expect_snapshot_refused(R"({"game":{"scene":{"players":[)" + times(1'500'000, "0,") + "0]}}}",
                            "limit of 256 MiB");
}

TEST_F(SentFiles, ALevelPastTheLimitsIsRefusedEvenInsideASaveOrAReplay) {
    const std::string huge_image("\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\1\0\0\0\1\0\0\x08\x06\0\0\0", 29);
    write("huge.png", huge_image);
    write("picture.tmx",
          with_replaced(room_with(), "<objectgroup>",
                        R"(<imagelayer><image source="huge.png"/></imagelayer><objectgroup>)"));
    expect_refused({"run", "picture.tmx"}, "", "16384");

    const std::vector<std::pair<std::string, std::string>> levels{
        {with_replaced(room_with(), R"(width="40")", R"(width="2049")"), "2048 x 2048"},
        {room_with(times(100'001, "<object/>")), "100000"},
        {with_replaced(room_with(), "</map>",
                       times(40, "<group>") + times(40, "</group>") + "</map>"),
         "32"}};
    for (const auto& level : levels) {
        expect_refused({"run", write("big.tmx", level.first)}, "", level.second);
        write_both([&](fuzz::Part& part) {
            if (part.bytes == room_with()) part.bytes = level.first;
        });
        expect_refused({"run", "--script", "-"}, "load save\n", level.second);
        expect_refused({"replay", "replay", "--verify"}, "", level.second);
    }
}

TEST_F(SentFiles, TheNamesOfTheFilesInsideOneAreNeverWrittenTo) {
    const Scratch elsewhere;
    for (const std::string& name :
         {(elsewhere.folder() / "room.tmx").string(),
          fmt::format("../{}/room.tmx", elsewhere.folder().filename().string())}) {
        std::filesystem::remove(file("replay"));
        write_both([&](fuzz::Part& part) {
            if (!part.name.starts_with('L')) return;
            part.bytes = with_replaced(part.bytes, R"("map":"room.tmx)", R"("map":")" + name);
            part.bytes = with_replaced(part.bytes, R"("name":"room.tmx)", R"("name":")" + name);
        });
        EXPECT_EQ(run({"run", "--script", "-"}, "load save\nstep 9\n").status, 0);
        EXPECT_EQ(run({"replay", "replay", "--verify"}).status, 0);
        EXPECT_THAT(files_below(elsewhere.folder()), IsEmpty());
        EXPECT_THAT(files_below(folder()), ElementsAre("replay", "room.tmx", "save"));
    }
}

TEST_F(SentFiles, TheLevelInOneNeverReadsTheDisk) {
    const std::filesystem::path secret =
        write("secret.tx", R"(<template><object type="chest"/></template>)");
    write_both([&](fuzz::Part& part) {
        if (part.bytes == room_with())
            part.bytes =
                room_with(fmt::format(R"(<object id="2" template="{}"/>)", secret.string()));
    });
    expect_refused({"run", "--script", "-"}, "load save\n", "not embedded in the save or replay");
}

TEST_F(SentFiles, NamesInALevelOrAModNeverBecomePaths) {
    write("game/mod/data/mod.xml", R"(<content><item id="../../item"/></content>)");
    const std::string level = with_replaced(
        room_with(R"(<object id="2" type="loot" x="320" y="240"><properties>
            <property name="item" value="../../item"/><property name="save_id" value="../../id"/>
            </properties></object>)"),
        "<objectgroup>",
        R"(<properties><property name="title" value="../../title"/></properties><objectgroup>)");

    SavedSession saved(file("game/profile"));
    saved.session.assets().mods = {file("game/mod")};
    saved.session.start_level(write("game/room.tmx", level));
    run_lines(saved.session, "step 5");
    saved.flush();

    using ::testing::MatchesRegex;
    EXPECT_THAT(
        files_below(folder()),
        ::testing::UnorderedElementsAre(
            "game/mod/data/mod.xml", "game/profile/profile.json", "game/profile/profile.json.bak",
            MatchesRegex(R"(game/profile/profile\.json\.[0-9a-f]{16}\.copy)"),
            MatchesRegex("game/profile/replays/[-0-9 .]* level.replay"), "game/room.tmx"));
}

// An overflow here shows only in the sanitize build. Any build checks that the bot keeps playing.
TEST_F(SentFiles, ABotPlaysOnWithTimestampsFarInThePastOrTheFuture) {
    Session session{shipped_assets()};
    enter_room(session, R"(<object id="2" type="chest" x="500" y="240"/>
                           <object id="3" type="chest" x="320" y="40"/>
                           <object id="4" type="enemy" x="100" y="240"/>)");
    run_lines(session, "bot on\nstep 10");
    session.bots().at(0)->state.ignored.fill({{9.0f, 9.0f}, 1});  // a save omits unused entries
    const persistence::LoadedLevel level{session.loop().simulation().shared_context(),
                                         session.sources()};
    const auto saved =
        nlohmann::json::parse(persistence::json_of(session.snapshot(), shipped_rules()));
    const Vec2 saved_position = session.game().scene.players[0].position;

    const nlohmann::json flat = saved.flatten();
    std::vector<JsonPointer> timestamps;
    for (const auto& value : flat.items()) {
        const std::string& path = value.key();
        if (path.starts_with("/bots/0/") && (path.ends_with("_at") || path.ends_with("until")))
            timestamps.emplace_back(path);
    }
    ASSERT_GE(timestamps.size(), 20U);

    for (const int tick : {-999'999'999, 999'999'999}) {
        SCOPED_TRACE(tick);
        nlohmann::json changed = saved;
        for (const JsonPointer& timestamp : timestamps) changed[timestamp] = tick;
        session.load({level, persistence::read_snapshot(changed.dump(), *level.context, {})}, {});
        run_lines(session, "step 600\nexpect tick == 610");
        EXPECT_THAT(audit(session.game().scene, session.context()), IsEmpty());
        EXPECT_GT(distance(session.game().scene.players[0].position, saved_position), 16.0f);
        // In the past, its goal is overdue and it picks another. In the future, it never replans.
        if (tick < 0) {
            EXPECT_GE(session.game().scene.chests_opened, 1);
        }
    }
}

}  // namespace
}  // namespace gg::testing
