// Files made by a released game must open whole. Each test reads a fixture's own JSON, and requires
// every value in it to come back from the game that was loaded. The fixtures are never edited.
#include <nlohmann/json.hpp>

#include "persistence/profile/profile_file.hpp"
#include "settings/settings_file.hpp"
#include "support/folder_fixture.hpp"

namespace gg::testing {
namespace {

using Json = nlohmann::json;

// Returns the paths of the stored values that `loaded` lacks or has changed. It may have more.
std::vector<std::string> lost_values(const Json& stored, const Json& loaded) {
    std::vector<std::string> lost;
    const Json values = stored.flatten();
    for (const auto& value : values.items()) {
        const Json::json_pointer path(value.key());
        // flatten() gives an empty list or object as null, so the original is compared.
        if (!loaded.contains(path) || loaded.at(path) != stored.at(path))
            lost.push_back(value.key());
    }
    return lost;
}

void expect_save_opens_whole(const std::string& bytes, Mode mode) {
    const persistence::LoadedSave resumed =
        persistence::decode_save(bytes, persistence::capture_rules(shipped_assets()), {});
    const Json loaded = Json::parse(persistence::json_of(resumed.snapshot, shipped_rules()));
    EXPECT_EQ(resumed.snapshot.game.mode, mode);
    EXPECT_THAT(resumed.snapshot.orphans, IsEmpty());

    std::vector<std::string> files;
    Json listing;
    Json snapshot;
    for (const persistence::Record& record :
         persistence::parse_records(bytes, persistence::kSaveFile, {}).valid) {
        const std::string contents = persistence::unpack_record(record, {});
        if (record.kind == persistence::RecordKind::File) files.push_back(contents);
        if (record.kind == persistence::RecordKind::Level) listing = Json::parse(contents);
        if (record.kind == persistence::RecordKind::Start) snapshot = Json::parse(contents);
    }
    EXPECT_GT(snapshot.flatten().size(), 1000U);
    EXPECT_THAT(lost_values(snapshot, loaded), IsEmpty());

    const persistence::LevelSource& level = *resumed.loaded_level.sources.level;
    EXPECT_EQ(listing["map"], level.file);
    EXPECT_EQ(listing["seed"], level.assembly.seed);
    EXPECT_EQ(listing["plots"], level.assembly.plots);
    for (const Json& file : listing["files"])
        EXPECT_TRUE(level.files.at(file["name"]) == files.at(file["number"])) << file;
}

TEST(StoredValues, AChangedOrMissingOneIsNoticed) {
    EXPECT_THAT(lost_values(Json::parse(R"({"a": [1, 2], "b": [], "c": 0})"),
                            Json::parse(R"({"a": [1, 3], "b": [4], "d": 0})")),
                ElementsAre("/a/1", "/b", "/c"));
}

TEST(StoredValues, ASaveOfEachModeOpensWholeAndPlaysOn) {
    for (std::size_t index = 0; index < kModeNames.size(); ++index) {
        SCOPED_TRACE(kModeNames[index]);
        const int first_format = static_cast<Mode>(index) == Mode::Campaign ? 2 : 1;
        const auto file =
            fixture(fmt::format("save/format-{}-{}.save", first_format, kModeNames[index]));
        expect_save_opens_whole(read_bytes(file), static_cast<Mode>(index));

        Session session{shipped_assets()};
        session.load(file);
        const std::int32_t saved_at = session.game().tick;
        run_lines(session, "step 60");
        EXPECT_EQ(session.game().tick, saved_at + 60);
    }
}

TEST(StoredValues, APlayedProfileOpensWholeAndIsWrittenWhole) {
    const std::string text = read_bytes(fixture("profile/format-2-played/profile.json"));
    const Json stored = Json::parse(text)["profile"];
    const Scratch scratch;
    const std::filesystem::path file = scratch.write("profile.json", text);
    persistence::change_profile(scratch.folder(), [](persistence::Profile&) {});
    EXPECT_THAT(lost_values(stored, Json::parse(read_bytes(file))["profile"]), IsEmpty());

    const persistence::Profile profile = persistence::open_profile(scratch.folder()).profile;
    EXPECT_EQ(profile.progress.savings.bank, 2538);
    EXPECT_THAT(profile.progress.savings.unlocked, ElementsAre("spare_clips", "wisp_lantern"));
    ASSERT_EQ(profile.games.size(), 2U);
    expect_save_opens_whole(profile.games[0].save, Mode::Night);
    expect_save_opens_whole(profile.games[1].save, Mode::Endless);
}

TEST(StoredValues, ASaveOfFormat2OpensWhole) {
    expect_save_opens_whole(read_bytes(fixture("save/format-2.save")), Mode::Night);
}

TEST(StoredValues, AProfileOfFormat4OpensWithItsCampaignAndCheckpoint) {
    const std::string text = read_bytes(fixture("profile/format-4/profile.json"));
    const persistence::Profile profile = persistence::decode_profile(text, {});
    EXPECT_THAT(lost_values(Json::parse(text)["profile"],
                            Json::parse(persistence::encode_profile(profile))["profile"]),
                IsEmpty());
    EXPECT_EQ(profile.games.at(0).summary.campaign.mod, "demo");
    expect_save_opens_whole(profile.games.at(0).save, Mode::Campaign);
    expect_save_opens_whole(profile.games.at(0).checkpoint, Mode::Campaign);
}

TEST(StoredValues, AProfileOfFormat3OpensWhole) {
    const std::string text = read_bytes(fixture("profile/format-3/profile.json"));
    const persistence::Profile profile = persistence::decode_profile(text, {});
    EXPECT_THAT(lost_values(Json::parse(text)["profile"],
                            Json::parse(persistence::encode_profile(profile))["profile"]),
                IsEmpty());
    expect_save_opens_whole(profile.games.at(0).save, Mode::Level);
}

TEST(StoredValues, SettingsOpenWhole) {
    const std::filesystem::path stored = fixture("profile/format-2-played/settings.txt");
    const settings::LoadedSettings reading = settings::read_settings(stored);
    EXPECT_THAT(reading.errors, IsEmpty());

    const Scratch scratch;
    settings::write_settings(scratch.folder() / "settings.txt", reading.settings);
    const std::string before = read_text(stored);
    const std::string after = read_text(scratch.folder() / "settings.txt");
    for (const std::string_view line : split(before, '\n')) {
        if (line.starts_with('#')) continue;
        EXPECT_THAT(split(after, '\n'), ::testing::Contains(line));
    }
}

}  // namespace
}  // namespace gg::testing
