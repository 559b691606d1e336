// Files that a player is sent: none may crash the game, hang it, or make it write anything.
#include <nlohmann/json.hpp>

#include <set>

#include "cli/offscreen_renderer.hpp"
#include "fuzz/parts.hpp"
#include "fuzz/targets.hpp"
#include "games.hpp"
#include "persistence/replay/replay.hpp"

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
        const std::array changed{fuzz::with_awkward_number(seed, rng), seed.substr(0, place),
                                 with_byte_changed(seed, place)};
        EXPECT_NO_THROW(fuzz::is_accepted(GetParam(), changed[change % changed.size()]));
    }
}

TEST_P(EveryParser, SurvivesAllThatOnceBrokeIt) {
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

class SentFiles : public InFolder {
protected:
    void expect_refused(std::vector<std::string> arguments, std::string_view input,
                        const std::string& limit) const {
#ifdef __SANITIZE_ADDRESS__  // which reserves terabytes
        const auto ending = run(std::move(arguments), input);
#else
        const auto ending = run(std::move(arguments), input, {{RLIMIT_AS, 1'000'000'000}});
#endif
        EXPECT_EQ(ending.status, 2) << limit;
        EXPECT_THAT(ending.output, HasSubstr(limit));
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
    const auto rounds = static_cast<std::size_t>(tries("GRAVEGOODS_AWKWARD_ROUNDS", 1));
    app::OffscreenRenderer offscreen;
    Session session{.assets = shipped_library(), .watcher = offscreen.watcher()};
    session.setup.players = 2;
    enter_level(session, project_path("tests/support/cramped.tmx"));
    make_busy(session);
    run_lines(session, "bot on\nplayer 1\nhold shovel\npress powerup\npress grenade\nstep 12");
    const auto saved =
        nlohmann::json::parse(persistence::json_of(snapshot_of(session), shipped_rules()));

    const std::span<const std::string_view> numbers = fuzz::awkward_numbers();
    std::size_t turn = 0;
    for (const JsonPointer& field : one_of_each_number(saved)) {
        for (std::size_t round = 0; round < rounds; ++round) {
            nlohmann::json changed = saved;
            changed[field] = nlohmann::json::parse(numbers[turn++ % numbers.size()]);
            SCOPED_TRACE(field.to_string() + " = " + changed[field].dump());
            try {
                persistence::Snapshot snapshot =
                    persistence::read_snapshot(changed.dump(), *session.context, {});
                session.game = std::move(snapshot.game);
                session.input = snapshot.input;
                session.bots[0]->state = snapshot.bots[0]->mind;
                session.watcher.jumped();
            } catch (const InputError&) {
                continue;
            }
            EXPECT_NO_THROW(
                run_lines(session, "step 1\nrelease shovel\npress fire\nstep 2\nstate\nlook"));
            if (rounds > 1) session.watcher.screenshot(file("picture.png"), {}, 0);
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

TEST_F(SentFiles, SoIsOneThatUnpacksToMore) {
    expect_snapshot_refused(std::string(kMaxFileBytes + 1, ' '), "limit of 64 MiB");
}

TEST_F(SentFiles, SoIsOneNestedTooDeep) {
    expect_snapshot_refused(std::string(1'000'000, '['), "limit of 32 levels");
    write("deep/profile.json", std::string(1'000'000, '['));
    expect_refused({"run", "room.tmx", "--profile", "deep"}, "", "limit of 32 levels");
}

TEST_F(SentFiles, SoIsOneThatHoldsTooMuch) {
    expect_snapshot_refused("[" + times(7'000'000, "0,") + "0]", "100,000 objects");
    expect_snapshot_refused(R"({"game":{"scene":{"players":[)" + times(1'500'000, "0,") + "0]}}}",
                            "limit of 256 MiB");
}

TEST_F(SentFiles, SoIsALevelPastTheLimitsEvenInsideASaveOrAReplay) {
    const std::string huge_picture("\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\1\0\0\0\1\0\0\x08\x06\0\0\0",
                                   29);
    write("huge.png", huge_picture);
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

TEST_F(SentFiles, NorDoesTheLevelInOneReadTheDisk) {
    const std::filesystem::path secret =
        write("secret.tx", R"(<template><object type="chest"/></template>)");
    write_both([&](fuzz::Part& part) {
        if (part.bytes == room_with())
            part.bytes =
                room_with(fmt::format(R"(<object id="2" template="{}"/>)", secret.string()));
    });
    expect_refused({"run", "--script", "-"}, "load save\n", "not among the files that were kept");
}

TEST_F(SentFiles, NamesInALevelOrAModNeverBecomePaths) {
    write("game/mod/data/mod.xml", R"(<content><item id="../../item"/></content>)");
    const std::string level = with_replaced(
        room_with(R"(<object id="2" type="loot" x="320" y="240"><properties>
            <property name="item" value="../../item"/><property name="save_id" value="../../id"/>
            </properties></object>)"),
        "<objectgroup>",
        R"(<properties><property name="title" value="../../title"/></properties><objectgroup>)");

    persistence::ProfileStore keeper(file("game/profile"));
    Session session{.assets = {GG_PROJECT_DIR, {file("game/mod")}}};
    keep_with(session, keeper);
    enter_level(session, write("game/room.tmx", level));
    run_lines(session, "step 5");
    close_game(session);

    using ::testing::MatchesRegex;
    EXPECT_THAT(
        files_below(folder()),
        ::testing::UnorderedElementsAre(
            "game/mod/data/mod.xml", "game/profile/profile.json", "game/profile/profile.json.bak",
            MatchesRegex(R"(game/profile/profile\.json\.[0-9a-f]{16}\.copy)"),
            MatchesRegex("game/profile/replays/[-0-9 .]* level.replay"), "game/room.tmx"));
}

}  // namespace
}  // namespace gg::testing
