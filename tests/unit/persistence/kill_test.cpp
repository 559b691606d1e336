// Real kills, at random times, of a process that does little else but save.
#include <thread>

#include "persistence/profile/profile_file.hpp"
#include "support/folder_fixture.hpp"

namespace gg::testing {
namespace {

class Kills : public FolderTest {
protected:
    static std::int64_t count() { return repeat_count("GRAVEGOODS_KILLS", 20); }

    void sleep_randomly() {
        std::this_thread::sleep_for(std::chrono::microseconds(roll_int(rng_, 0, 30'000)));
    }
    // A draft shows that the kill came in the middle of writing.
    void note_draft(const std::string& name) {
        mid_write_ += std::filesystem::exists(file(name + ".draft")) ? 1 : 0;
    }
    void TearDown() override {
        fmt::print("{} kills, {} of them in mid-write\n", count(), mid_write_);
    }

private:
    Random rng_;
    int mid_write_ = 0;
};

TEST_F(Kills, TheOldSaveOrTheNewAlwaysLoads) {
    Session unkilled{shipped_assets()};
    enter_room(unkilled, R"(<object id="2" type="spawner" x="99" y="99"/>)");
    unkilled.save(file("save"));
    std::string saving;
    for (int saves = 0; saves < 2000; ++saves) saving += "step 1\nsave save\n";

    for (std::int64_t kill = 0; kill < count(); ++kill) {
        RunningGame game(folder(), {"run", "--script", "-"});
        game.write_input("load save\nlook\n" + saving);
        ASSERT_THAT(game.next_line(), StartsWith("["));
        sleep_randomly();
        game.end_with(SIGKILL);
        note_draft("save");

        const persistence::LoadedSave resumed =
            persistence::read_save_file(file("save"), unkilled.sources().rules);
        ASSERT_EQ(resumed.warning, "");
        while (unkilled.game().tick < resumed.snapshot.game.tick) unkilled.step();
        ASSERT_EQ(hash_of(resumed.snapshot.game), hash_of(unkilled.game()));
    }
    unkilled.save(file("save"));
    EXPECT_THAT(files_below(folder()), ElementsAre("room.tmx", "save", "save.bak"));
}

// Takes one coin with a save_id each tick, so every tick changes both the profile and the game.
[[noreturn]] void take_coins_for_ever(const std::filesystem::path& folder, int ready) {
    SavedSession saved(folder);
    saved.resume_latest(Mode::Level);
    close(ready);
    while (true) {
        run_lines(saved.session, fmt::format("place loot 320 240 item=coin save_id=coin{}\nstep 1",
                                             saved.session.game().tick));
        saved.store.wait();
    }
}

TEST_F(Kills, TheProfileAndTheGameInProgressAlwaysAgree) {
    std::shared_ptr<const persistence::RulesSource> rules;
    {
        SavedSession saved(folder());
        enter_room(saved.session);
        saved.session.step();
        saved.flush();
        rules = saved.session.sources().rules;
    }
    std::int32_t coins = 0;
    for (std::int64_t done = 0; done < count(); ++done) {
        std::array<int, 2> ready{};
        ASSERT_EQ(pipe(ready.data()), 0);
        const pid_t child = fork();
        ASSERT_GE(child, 0);
        if (child == 0) take_coins_for_ever(folder(), ready[1]);
        close(ready[1]);
        char none = 0;
        EXPECT_EQ(read(ready[0], &none, 1), 0);
        close(ready[0]);
        sleep_randomly();
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        note_draft("profile.json");

        persistence::ProfileStore store(folder());
        ASSERT_THAT(store.take_notices(), IsEmpty());
        ASSERT_FALSE(std::filesystem::exists(file("profile.json.draft")));
        const std::int32_t coins_before = std::exchange(
            coins,
            store.resume(store.games().at(0).id, rules).snapshot.game.scene.players[0].coins);
        ASSERT_EQ(store.games().size(), 1U);
        ASSERT_GE(coins, coins_before);
        ASSERT_EQ(coins, std::ssize(store.progress().loot_left));
    }
}

}  // namespace
}  // namespace gg::testing
