#include "content/level/linked_levels.hpp"
#include "core/base64.hpp"
#include "support/app_fixture.hpp"

namespace gg::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

// The mod "tales" has two campaigns. Both begin in a yard with stairs down to a crypt.
class CampaignMenus : public AppTest {
protected:
    CampaignMenus() {
        write_mod("tales", "1.2");
        data_home.write("gravegoods/settings.txt",
                        "mod = " + (user_folder() / "mods/tales").string());
    }

    void write_mod(const std::string& id, std::string_view version, std::string_view needs = {}) {
        const std::string folder = "gravegoods/mods/" + id;
        data_home.write(folder + "/mod.xml",
                        fmt::format(R"(<mod id="{0}" name="Mod {0}" version="{1}">{2}</mod>)", id,
                                    version, needs));
        data_home.write(folder + "/data/tales.xml", R"(<content>
<campaign id="one" name="First tale" description="It is short." start="levels/yard.tmx"/>
<campaign id="two" name="Second tale" start="levels/yard.tmx"/></content>)");
        data_home.write(folder + "/text/tales.xml",
                        R"(<text><string id="campaign.one.won.title">So ends it</string></text>)");
        data_home.write(folder + "/levels/yard.tmx", room_with(R"(
<object id="2" type="exit" x="32" y="32" width="16" height="16"><properties>
<property name="to" value="crypt.tmx"/><property name="needs_quota" value="false"/>
</properties></object>)"));
        write_crypt(id, "");
    }
    void write_crypt(const std::string& id, const std::string& objects) {
        data_home.write("gravegoods/mods/" + id + "/levels/crypt.tmx", room_with(objects + R"(
<object id="2" type="exit" x="32" y="32" width="16" height="16"><properties>
<property name="needs_quota" value="false"/></properties></object>)"));
    }
    void start(std::string_view campaign) {
        launch_title();
        click_on({"Campaigns", campaign, "Start"});
        wait(1);
    }
    Player& hero() { return application->state().loop().simulation().game().scene.players.front(); }
    void walk_to(Vec2 point) { application->state().loop().execute(Teleport{0, point}); }
    // It draws nothing, so it is quicker than `wait`.
    void skip_a_second() {
        for (int tick = 0; tick < kTicksPerSecond; ++tick) application->state().step();
    }
    void take_exit() {
        walk_to({40, 40});
        skip_a_second();
    }
    void die() {
        hero().hp = 0;
        skip_a_second();
        ASSERT_EQ(outcome_of(game()), Outcome::Lost);
    }
    std::string map() const { return map_key(application->state().context().level); }
};

TEST_F(CampaignMenus, EachCampaignHasItsOwnSaveAndAsksBeforeReplacingIt) {
    start("First tale");
    const std::uint64_t first = hash_of(game());
    start("Second tale");
    EXPECT_EQ(game().run.campaign, "two");

    options = {.start = app::LaunchOptions::Start::Game, .mode = Mode::Campaign, .campaign = "ONE"};
    launch();
    EXPECT_THAT(screen_text(), HasSubstr("First tale"));
    click_on({"No, go back", "Campaigns", "First tale", "Continue"});
    EXPECT_EQ(hash_of(game()), first);
}

TEST_F(CampaignMenus, ADefeatGoesBackToTheEntranceEvenAfterQuitting) {
    start("First tale");
    hero().coins = 7;
    hero().hp = 1;
    take_exit();
    hero().coins = 99;
    wait(1);
    launch_title();
    choose({"Continue"});
    EXPECT_EQ(player().coins, 99);

    die();
    tap({SDL_SCANCODE_RETURN});
    EXPECT_EQ(map(), "crypt.tmx");
    EXPECT_EQ(player().coins, 7);
    EXPECT_EQ(player().hp, player().max_hp);

    die();
    launch_title();
    EXPECT_EQ(application->frontend().menu_data.in_progress.size(), 1U);
    choose({"Continue"});
    EXPECT_EQ(map(), "crypt.tmx");
    EXPECT_EQ(player().coins, 7);

    tap({SDL_SCANCODE_ESCAPE});
    click_on({"Start again", "Yes, start again"});
    EXPECT_EQ(map(), "yard.tmx");
}

TEST_F(CampaignMenus, APlayerWhoJoinedSinceTheCheckpointStaysForTheNextTry) {
    start("First tale");
    application->state().loop().execute(DropIn{});
    application->state().loop().simulation().game().scene.players.at(1).hp = 0;
    die();
    tap({SDL_SCANCODE_RETURN});
    EXPECT_EQ(outcome_of(game()), Outcome::Playing);
    EXPECT_EQ(players_in_level(scene()), 2);
}

TEST_F(CampaignMenus, AWinHasItsOwnWordsAndLeavesNothingInTheProfile) {
    start("First tale");
    hero().coins = 500;
    take_exit();
    take_exit();
    EXPECT_THAT(screen_text(), HasSubstr("So ends it"));
    tap({SDL_SCANCODE_RETURN});
    EXPECT_TRUE(is_in_state<app::TitleState>());
    quit();
    const persistence::Profile profile = persistence::open_profile(user_folder()).profile;
    EXPECT_EQ(profile.progress, persistence::Progress{});
    EXPECT_TRUE(profile.games.empty());
}

TEST_F(CampaignMenus, ASaveWaitsForItsOwnModAndNotForAnotherWithTheSameId) {
    write_mod("other", "2");
    start("First tale");
    const std::uint64_t left = hash_of(game());
    launch_title();
    click_on({"Custom", "Mods", "Mod tales 1.2", "Mod other 2"});
    launch_title();
    EXPECT_THAT(screen_text(), Not(HasSubstr("Continue")));
    click_on({"Campaigns"});
    EXPECT_THAT(screen_text(), HasSubstr("Mod is off"));
    choose({"First tale", "Start"});
    wait(1);

    launch_title();
    click_on({"Custom", "Mods", "Mod other 2", "Mod tales 1.2"});
    launch_title();
    choose({"Continue"});
    EXPECT_EQ(hash_of(game()), left);
}

TEST_F(CampaignMenus, TheModListShowsWhatIsWrongAndFollowsRequirements) {
    write_mod("rival", "1");
    write_mod("sequel", "1", R"(<requires mod="tales"/>)");
    write_mod("stray", "1", R"(<requires mod="herbs"/>)");
    data_home.write("gravegoods/mods/torn.zip", "not a zip");
    launch_title();
    click_on({"Custom", "Mods", "Mod tales 1.2", "Mod sequel 1"});
    EXPECT_EQ(application->frontend().settings.mods.size(), 2U);
    click_on({"Mod tales 1.2"});
    EXPECT_TRUE(application->frontend().settings.mods.empty());

    click_on({"Mod tales 1.2", "Mod rival 1"});
    EXPECT_THAT(screen_text(), HasSubstr("rival/data/tales.xml:2"));
    select("Mod stray 1");
    EXPECT_THAT(screen_text(), HasSubstr("herbs"));
    EXPECT_THAT(screen_text(), HasSubstr("Broken"));
}

TEST_F(CampaignMenus, SavingALinkedMapUnderWatchKeepsThePlayerInIt) {
    options = {.start = app::LaunchOptions::Start::Game,
               .mode = Mode::Campaign,
               .campaign = "one",
               .watch = true};
    launch();
    take_exit();
    walk_to({500, 300});
    write_crypt("tales", R"(<object id="3" type="chest" x="99" y="99"/>)");
    wait(5);
    EXPECT_EQ(map(), "crypt.tmx");
    EXPECT_EQ(scene().chests.size(), 1U);
    EXPECT_EQ(player().position, (Vec2{500, 300}));

    // A reload that fails on the manifest must leave the manifest watched.
    data_home.write("gravegoods/mods/tales/mod.xml", "<mod");
    wait(5);
    write_mod("tales", "1.3");
    wait(5);
    EXPECT_TRUE(scene().chests.empty());
}

TEST_F(CampaignMenus, AManifestThatBreaksDuringPlayIsReportedAndCostsNoSave) {
    start("First tale");
    data_home.write("gravegoods/mods/tales/mod.xml", "<mod");
    tap({SDL_SCANCODE_ESCAPE});
    click_on({"Title screen"});
    EXPECT_TRUE(is_in_state<app::TitleState>());
    EXPECT_THAT(screen_text(), HasSubstr("mod.xml"));
    EXPECT_EQ(application->frontend().menu_data.in_progress.size(), 1U);
}

TEST_F(CampaignMenus, ADroppedZipIsSwitchedOn) {
    // It holds herbs/data/a.xml, which sets the player's health to 7.
    constexpr std::string_view kZip =
        "UEsDBBQAAAAIADJIn12SGfufKwAAADUAAAAQAAAAaGVyYnMvZGF0YS9hLnhtbLNJzs8rSc0rsbMpKc3LzEu3synI"
        "SaxMLVLIKLBVMlfSt7PRh0now5RyAQBQSwECHgMUAAAACAAySJ9dkhn7nysAAAA1AAAAEAAAAAAAAAABAAAApIEA"
        "AAAAaGVyYnMvZGF0YS9hLnhtbFBLBQYAAAAAAQABAD4AAABZAAAAAAA=";
    launch_title();
    frame({dropped(data_home.write("herbs.zip", decode_base64(kZip, {})))});
    EXPECT_EQ(player().hp, 7);
}

TEST_F(CampaignMenus, AJsonMapIsListedAndCanBeDropped) {
    const std::filesystem::path json = data_home.write("gravegoods/levels/plain.tmj", R"({
"type": "map", "orientation": "orthogonal", "width": 40, "height": 30, "tilewidth": 16,
"tileheight": 16, "layers": [{"type": "objectgroup", "objects": [
{"id": 1, "type": "player_start", "x": 100, "y": 100}]}]})");
    launch_title();
    click_on({"Custom", "Levels"});
    EXPECT_THAT(screen_text(), HasSubstr("plain"));
    frame({dropped(json)});
    EXPECT_EQ(player().position, (Vec2{100, 100}));
}

}  // namespace
}  // namespace gg::testing
