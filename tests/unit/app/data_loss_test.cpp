// Ways in which the window could lose a game, a replay or a setting, or be stopped by a file.
#include "persistence/profile/profile_file.hpp"
#include "platform/files.hpp"
#include "support/app_fixture.hpp"
#include "support/program.hpp"

namespace gg::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using Launch = app::LaunchOptions::Start;

class DataLoss : public AppTest {
protected:
    // Returns its hash.
    std::uint64_t leave_a_game(Mode mode) {
        options = {.start = Launch::Game, .mode = mode};
        launch();
        wait(3);
        const std::uint64_t hash = hash_of(game());
        quit();
        return hash;
    }
    void launch_level(const std::string& name, bool watch = false) {
        options = {.start = Launch::Game,
                   .file = mod.write("levels/" + name, room_with()).string(),
                   .watch = watch};
        launch();
    }
    void start_again() {
        tap({SDL_SCANCODE_ESCAPE});
        choose({"Start again", "Yes, start again"});
    }
    void go_to_title() {
        tap({SDL_SCANCODE_ESCAPE});
        choose({"Title screen"});
    }
    // The player has one hit point, and the zombie is beside the start.
    void die_and_retry() {
        for (int tenth = 0; tenth < 50 && outcome_of(game()) == Outcome::Playing; ++tenth) wait(1);
        wait(4);
        ASSERT_EQ(outcome_of(game()), Outcome::Lost);
        tap({SDL_SCANCODE_R});
        ASSERT_EQ(outcome_of(game()), Outcome::Playing);
    }
    std::string deadly_room() const {
        mod.write("data/frail.xml", R"(<content><tuning><player hp="1"/></tuning></content>)");
        return room_with(R"(<object id="2" type="enemy" x="338" y="240"/>)");
    }

    std::string install_mod(const std::string& name, const std::string& file,
                            std::string_view text) const {
        data_home.write(fs::path("gravegoods/mods") / name / file, text);
        return (user_folder() / "mods" / name).string();
    }
    void write_settings(const std::string& text) const {
        data_home.write("gravegoods/settings.txt", text);
    }
    settings::Settings stored_settings() const {
        return settings::read_settings(user_folder() / "settings.txt").settings;
    }
    std::size_t saved_game_count() const {
        return persistence::open_profile(user_folder()).profile.games.size();
    }
};

TEST_F(DataLoss, OnlyTheWatchedLevelIsReloaded) {
    leave_a_game(Mode::Night);
    launch_level("mine.tmx", true);
    go_to_title();
    choose({"Night shift", "Continue"});
    wait(10);
    const std::int32_t tick = game().tick;
    mod.write("levels/mine.tmx", room_with(" "));
    mod.write("data/new.xml", "<content/>");
    wait(10);
    EXPECT_GT(game().tick, tick + 55);
}

TEST_F(DataLoss, TheWatchedLevelIsWatchedAgainFromTheMenu) {
    launch_level("mine.tmx", true);
    go_to_title();
    frame({dropped(mod.folder() / "levels/mine.tmx")});
    mod.write("levels/mine.tmx", room_with(R"(<object id="2" type="chest" x="99" y="99"/>)"));
    wait(5);
    EXPECT_EQ(scene().chests.size(), 1U);
}

TEST_F(DataLoss, ReloadsPushOutNoReplayAndNoSaveOfARealGame) {
    const std::uint64_t left = leave_a_game(Mode::Level);
    std::vector<fs::path> replays = disk().list_files(user_folder() / "replays", ".replay");
    for (int day = 10; day < 29; ++day) {
        replays.push_back(data_home.write(
            fmt::format("gravegoods/replays/2020-01-{} 00.00.00 night.replay", day), ""));
    }
    launch_level("mine.tmx", true);
    for (std::size_t edit = 1; edit <= 7; ++edit) {
        mod.write("levels/mine.tmx", room_with(std::string(edit, ' ')));
        for (int look = 0; look < 3; ++look) application->run_frame(0.16);
    }
    launch_title();
    for (const fs::path& replay : replays) EXPECT_TRUE(fs::exists(replay)) << replay;
    EXPECT_EQ(disk().list_files(user_folder() / "replays", ".replay").size(), 25U);
    choose({"Continue"});
    EXPECT_EQ(hash_of(game()), left);
}

TEST_F(DataLoss, ARecordingHoldsEveryGameUntilTheProgramEnds) {
    options.file = mod.write("deadly.tmx", deadly_room()).string();
    options.record = (data_home.folder() / "all.replay").string();
    launch();
    die_and_retry();
    start_again();
    wait(2);
    const std::uint64_t last = hash_of(game());
    go_to_title();
    quit();

    ReplayPlayer replay_player(shipped_assets(), options.record);
    while (replay_player.step()) {
    }
    const std::vector<persistence::Record>& records = replay_player.records().valid;
    EXPECT_EQ(
        std::count_if(records.begin(), records.end(),
                      [](auto& record) { return record.kind == persistence::RecordKind::Start; }),
        3);
    EXPECT_TRUE(replay_player.records().is_complete());
    EXPECT_FALSE(replay_player.approximate());
    EXPECT_EQ(hash_of(replay_player.game()), last);
}

TEST_F(DataLoss, ALevelOrTheSandboxOnTheCommandLineAsksBeforeItReplacesAGame) {
    for (const Mode mode : {Mode::Level, Mode::Sandbox}) {
        const std::uint64_t left = leave_a_game(mode);
        options.file = mod.write("other.tmx", room_with()).string();
        launch();
        ASSERT_TRUE(is_selected("No, go back"));
        choose({"No, go back", "Continue"});
        EXPECT_EQ(hash_of(game()), left);

        launch();
        choose({"Yes, replace it"});
        quit();
    }
    EXPECT_EQ(saved_game_count(), 2U);
}

TEST_F(DataLoss, BothGamesOfAConflictAreOfferedAndARetryReplacesOnlyItsOwn) {
    const std::uint64_t other = leave_a_game(Mode::Endless);
    const std::string from_other_machine = read_bytes(user_folder() / "profile.json");
    fs::remove_all(user_folder());
    launch();
    data_home.write("gravegoods/profile.json", from_other_machine);
    start_again();
    go_to_title();
    EXPECT_EQ(saved_game_count(), 2U);
    choose({"Endless", "Older game"});
    EXPECT_EQ(hash_of(game()), other);
}

TEST_F(DataLoss, ADailySeedOutlastsQuittingAndDying) {
    mod.write("levels/endless.tmx", deadly_room());
    launch_title();
    choose({"Endless"});
    select("Seed");
    tap({SDL_SCANCODE_RIGHT});
    choose({"Start"});
    const std::uint64_t daily = game().seed;
    ASSERT_EQ(daily / 10'000'000, 2U) << "a date";

    launch_title();
    choose({"Continue"});
    die_and_retry();
    EXPECT_EQ(game().seed, daily);
}

TEST_F(DataLoss, EndlessScoresAreShownApartByDifficultyAndMods) {
    options = {.start = Launch::Game, .mode = Mode::Endless, .difficulty = "easy"};
    mod.write("levels/endless.tmx", deadly_room());
    launch();
    die_and_retry();
    quit();
    persistence::change_profile(user_folder(), [](persistence::Profile& profile) {
        profile.progress.best_scores.at(0).score = 4321;
    });

    launch_title();
    choose({"Endless"});
    EXPECT_THAT(screen_text(), Not(HasSubstr("4321")));
    select("Difficulty");
    tap({SDL_SCANCODE_LEFT});
    EXPECT_THAT(screen_text(), HasSubstr("4321"));

    quit();
    application.emplace(app::LaunchOptions{}, AssetPaths{GG_PROJECT_DIR});
    choose({"Endless"});
    select("Difficulty");
    tap({SDL_SCANCODE_LEFT});
    EXPECT_THAT(screen_text(), Not(HasSubstr("4321")));
}

TEST_F(DataLoss, OnlyTheBrokenModsAreSwitchedOff) {
    const std::string needs_later = install_mod(
        "a", "data/a.xml", R"(<content><table id="t"><entry item="herb"/></table></content>)");
    const std::string mute = install_mod(
        "b", "sounds/b.xml", R"(<sounds><sound id="b"><take file="gone.wav"/></sound></sounds>)");
    const std::string herbs =
        install_mod("c", "data/c.xml", R"(<content><item id="herb"/></content>)");
    const std::string no_font = install_mod("d", "fonts/bold.xml", "<font/>");
    for (const std::string& second_broken_mod : {std::string(), "mod = " + no_font}) {
        write_settings(fmt::format("mod = {}\nmod = {}\nmod = {}\n{}", needs_later, mute, herbs,
                                   second_broken_mod));
        launch_title();
        EXPECT_THAT(screen_text(), HasSubstr("Mod switched off"));
        quit();
        EXPECT_THAT(stored_settings().mods, ElementsAre(needs_later, herbs));
    }
}

TEST_F(DataLoss, ATypoSavedInAModWhileTheTitleShowsIsShownOnce) {
    mod.write("levels/graveyard/night.tmx",
              room_with(R"(<object id="2" type="exit" x="310" y="230" width="20" height="20"/>)"));
    launch_title();
    mod.write("data/typo.xml", "<content><itme/></content>");
    for (int tenth = 0; tenth < 60 && !position_of("OK"); ++tenth) wait(1);
    EXPECT_THAT(screen_text(), HasSubstr("<itme>"));
    choose({"OK"});
    wait(40);
    EXPECT_FALSE(position_of("OK"));
}

TEST_F(DataLoss, ATypoSavedInAModDuringPlayStillLetsThePlayerReachTheTitle) {
    launch();
    mod.write("data/typo.xml", "<content><itme/></content>");
    go_to_title();
    EXPECT_TRUE(is_in_state<app::TitleState>());
    EXPECT_THAT(screen_text(), HasSubstr("<itme>"));
}

TEST_F(DataLoss, AWrongNameInAModIsShownAndTheGamePlays) {
    mod.write("data/x.xml", R"(<content><item id="a" sprite="potoin"/></content>)");
    launch();
    EXPECT_TRUE(application->frontend().players_have_control());
    EXPECT_THAT(screen_text(), AllOf(HasSubstr("x.xml:1:"), HasSubstr("potoin")));
}

// These count the messages on standard error, which match those on the screen.
class UnwritableHome : public DataLoss {
protected:
    std::size_t messages_over_two_games() {
        std::ostringstream errors;
        std::streambuf* const usual = std::cerr.rdbuf(errors.rdbuf());
        application.emplace(options, AssetPaths{GG_PROJECT_DIR, {mod.folder()}});
        wait(2);
        if (is_in_state<app::PlayState>()) start_again();
        wait(2);
        EXPECT_TRUE(is_in_state<app::PlayState>());
        EXPECT_GT(game().tick, 10);
        quit();
        std::cerr.rdbuf(usual);
        const std::string text = errors.str();
        const std::vector<std::string_view> lines = split(text, '\n');
        return std::count_if(lines.begin(), lines.end(), [](std::string_view line) {
            return line.find("cannot write") != std::string_view::npos;
        });
    }
};

TEST_F(UnwritableHome, ADeadLinkForReplaysCostsOnlyTheReplays) {
    fs::create_directories(user_folder());
    fs::create_symlink("nowhere/at/all", user_folder() / "replays");
    EXPECT_EQ(messages_over_two_games(), 1U);
    EXPECT_EQ(saved_game_count(), 1U);
}

TEST_F(UnwritableHome, AFolderThatCannotBeMadeIsReportedOnce) {
    options.profile = (data_home.write("file", "") / "profile").string();
    EXPECT_EQ(messages_over_two_games(), 1U);
}

TEST_F(UnwritableHome, AFullDiskIsReportedOnceForReplaysAndOnceForSaves) {
    const FullDisk full(0);
    EXPECT_EQ(messages_over_two_games(), 2U);
}

TEST_F(DataLoss, ChangingAnOptionKeepsTheRestOfTheSettingsFile) {
    write_settings("# mine\nshake = 40\nfrom_a_newer_version = 1\n# caf\xE9\n");
    launch_title();
    EXPECT_EQ(application->frontend().settings.shake, 40);
    const std::string other_instance_text =
        read_bytes(user_folder() / "settings.txt") + "rumble = 5\n";
    write_settings(other_instance_text);
    tap({SDL_SCANCODE_F11});
    quit();
    EXPECT_EQ(read_bytes(user_folder() / "settings.txt"),
              other_instance_text + "full_screen = on\n");
}

}  // namespace
}  // namespace gg::testing
