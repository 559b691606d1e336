#include "sim/audit.hpp"
#include "sim/loot/bag.hpp"
#include "support/folder_fixture.hpp"

namespace gg::testing {
namespace {

namespace fs = std::filesystem;

class SaveFiles : public FolderTest {
protected:
    SaveFiles() {
        session.on_warning([this](const std::string& warning) { warnings += warning; });
        enter_room(session);
    }

    void save() const { session.save(file("save")); }
    void load() { session.load(file("save")); }
    // Tick 1 in the backup, and tick 2 in the save.
    void save_twice() {
        for (int count = 0; count < 2; ++count) {
            session.step();
            save();
        }
    }

    Session session{shipped_assets()};
    std::string warnings;
};

TEST_F(SaveFiles, OneContainsItsLevelAndItsImages) {
    fs::copy(project_path("levels"), file("levels"), fs::copy_options::recursive);
    const auto result =
        run({"run", "levels/graveyard/assembled.tmx", "--seed", "5", "--script", "-"},
            "step 5\nsave save\nstep 60\nstate\nload save\nscreenshot before.png\n");
    fs::remove_all(file("levels"));
    const auto resumed =
        run({"run", "--script", "-"}, "load save\nscreenshot after.png\nstep 60\nstate\n");

    EXPECT_EQ(resumed.status, 0);
    EXPECT_EQ(resumed.output, result.output);
    EXPECT_TRUE(bytes_of("after.png") == bytes_of("before.png"));
}

TEST_F(SaveFiles, OneNamesNoFolderOfTheMachine) {
    run_lines(session, "place chest 300 200");
    save();
    const std::string bytes = bytes_of("save");
    for (const persistence::Record& record :
         persistence::parse_records(bytes, persistence::kSaveFile, {}).valid)
        EXPECT_THAT(persistence::unpack_record(record, {}), Not(HasSubstr(folder().filename())));
}

TEST_F(SaveFiles, AMapMayNameItsFilesInAnyCaseAndByAnyRoute) {
    write("Kit/Chest.tx", R"(<template><object type="chest"/></template>)");
    const std::string objects = fmt::format(
        R"(<object id="2" template="..\KIT\chest.tx" x="9" y="9"/><object id="3" template="{}" x="50" y="9"/>
           <object id="4" template="{}" x="90" y="9"/>)",
        file("Kit/Chest.tx").string(),
        write("maps/near.tx", R"(<template><object type="chest"/></template>)").string());
    session.start_level(write("maps/room.tmx", room_with(objects)));
    save();
    for (const char* const name : {"Kit", "maps"}) fs::remove_all(file(name));
    load();
    EXPECT_EQ(session.context().level.objects.size(), 3);
}

TEST_F(SaveFiles, ADamagedOneFallsBackToItsBackupAndIsKept) {
    save_twice();
    const std::string whole = bytes_of("save");
    std::vector<std::string> damaged{""};
    for (std::size_t place = 0; place < whole.size(); place += 37) {
        damaged.push_back(whole.substr(0, place));
        damaged.push_back(with_byte_changed(whole, place));
    }
    for (const std::string& bytes : damaged) {
        write("save", bytes);
        warnings.clear();
        load();
        EXPECT_EQ(session.game().tick, 1);
        EXPECT_THAT(warnings, AllOf(HasSubstr("damaged"), HasSubstr("backup")));
    }

    const std::string backup = bytes_of("save.bak");
    save();
    EXPECT_EQ(bytes_of("save.damaged-1"), damaged.back());
    EXPECT_EQ(bytes_of("save.bak"), backup);
}

TEST_F(SaveFiles, ADamagedOneWithNoBackupGivesStatus2) {
    save();
    write("save", bytes_of("save").substr(0, 300));
    const auto result = run({"run", "--script", "-"}, "load save\nstate\n");
    EXPECT_EQ(result.status, 2);
    EXPECT_EQ(result.output, "<stdin>:1: save: the file is damaged: it is cut short\n");
}

TEST_F(SaveFiles, OneFromANewerVersionIsNeitherLoadedNorReplaced) {
    save_twice();
    const std::string newer = with_replaced(bytes_of("save"), "format ", "format 9");
    write("save", newer);
    EXPECT_THAT(error_from([&] { load(); }), HasSubstr("newer version"));
    EXPECT_THAT(error_from([&] { save(); }), HasSubstr("newer version"));
    EXPECT_EQ(bytes_of("save"), newer);
    EXPECT_EQ(session.game().tick, 2);
}

TEST_F(SaveFiles, AShortWriteOfAnyLengthLeavesTheSaveAndItsBackup) {
    save_twice();
    const std::string before = bytes_of("save");
    const std::string backup = bytes_of("save.bak");
    for (std::size_t room = 0; room < before.size(); room += 53) {
        const std::string message = error_from([&] {
            const FullDisk full(room);
            save();
        });
        EXPECT_THAT(message, HasSubstr("save: cannot write"));
        EXPECT_TRUE(bytes_of("save") == before && bytes_of("save.bak") == backup);
        EXPECT_THAT(files_below(folder()), ElementsAre("room.tmx", "save", "save.bak"));
    }
    EXPECT_EQ(run({"run", "room.tmx", "--script", "-"}, "save save\n", {{RLIMIT_FSIZE, 99}}).status,
              2);
}

TEST_F(SaveFiles, OnlyAPlainFileIsEverReplaced) {
    fs::create_directory(file("save"));
    EXPECT_THAT(error_from([&] { save(); }), HasSubstr("not a plain file"));
}

class MissingMod : public SaveFiles {
protected:
    MissingMod() {
        write("mod/data/mod.xml", R"(<content>
            <item id="herb" max_stack="5"/>
            <table id="garden"><entry item="herb"/></table>
          </content>)");
        reopen_with({file("mod")}, false);
        enter_room(session, R"(<object id="2" type="loot" x="50" y="50"><properties>
            <property name="item" value="herb"/><property name="count" value="4"/></properties></object>)");
        run_lines(session,
                  "give ammo\ngive herb 3\ngive potion\nplace chest 99 99 table=garden\nstep 1");
    }

    void reopen_with(std::vector<fs::path> mods, bool saves = true) {
        if (saves) save();
        session.assets().mods = std::move(mods);
        if (saves) load();
    }
};

TEST_F(MissingMod, ItsEntitiesAreKeptAsideAndComeBackWithIt) {
    reopen_with({});
    EXPECT_THAT(warnings, HasSubstr("until it is back: 3"));
    run_lines(session,
              "expect loot.length == 0\nexpect chests.length == 0\n"
              "expect players.0.bag.2.item == potion\nstep 10");
    EXPECT_THAT(audit(session.game().scene, session.context()), IsEmpty());

    reopen_with({});
    reopen_with({file("mod")});
    run_lines(session,
              "expect loot.0.item == herb\nexpect loot.0.count == 4\nexpect loot.0.x == 50\n"
              "expect players.0.bag.1.item == herb\nexpect players.0.bag.1.count == 3\n"
              "expect chests.length == 1");
    EXPECT_THAT(session.snapshot().orphans, IsEmpty());
    EXPECT_THAT(audit(session.game().scene, session.context()), IsEmpty());
}

TEST_F(MissingMod, WhatNoLongerFitsInTheBagIsDroppedByThePlayer) {
    reopen_with({});
    run_lines(session, "give ammo 999");
    reopen_with({file("mod")});
    run_lines(session, "expect pools.herb.count == 7");
    EXPECT_THAT(audit(session.game().scene, session.context()), IsEmpty());
}

TEST_F(MissingMod, AnotherModDoesNotTakeOverItsItems) {
    write("other/data/mod.xml", R"(<content><item id="moss"/></content>)");
    reopen_with({file("other")});
    run_lines(session, "expect pools.moss.count == 0");
    EXPECT_EQ(count_in_bag(session.game().scene.players[0].bag,
                           session.context().rules.items.find("moss").value()),
              0);

    reopen_with({file("other"), file("mod")});
    run_lines(session, "expect players.0.bag.1.item == herb");
}

TEST_F(SaveFiles, ARelicOfAMissingModOutlastsTheLevel) {
    const std::vector<ItemId>& items = shipped_rules().items.ids();
    session.game().scene.relics.push_back(
        {*std::find_if(items.begin(), items.end(),
                       [](ItemId item) { return shipped_rules().items[item].relic; })});
    const std::string name = shipped_rules().items.name(session.game().scene.relics[0].item);
    const std::string json =
        with_replaced(persistence::json_of({session.game()}, shipped_rules()),
                      R"("relics":[{"item":")" + name, R"("relics":[{"item":"gone)");
    persistence::Snapshot without = persistence::read_snapshot(json, session.context(), {});
    EXPECT_THAT(without.game.scene.relics, IsEmpty());

    persistence::discard_level_orphans(without.orphans);
    const std::string with =
        with_replaced(persistence::json_of(without, shipped_rules()), "gone", name);
    EXPECT_EQ(persistence::read_snapshot(with, session.context(), {}).game.scene.relics.size(), 1);
}

}  // namespace
}  // namespace gg::testing
