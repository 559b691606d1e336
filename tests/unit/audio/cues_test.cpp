#include "audio/cues/cues.hpp"

#include <gmock/gmock.h>

#include <set>

#include "audio/engine/sound_catalog.hpp"
#include "sim/load_rules.hpp"
#include "support/scratch.hpp"

namespace gg::audio {
namespace {

using gg::testing::project_path;
using gg::testing::Scratch;

// The game's rules and sounds, with a mod if one is given.
struct CueFixture {
    explicit CueFixture(const AssetRoots& roots = {{project_path("assets")}})
        : rules(load_rules(roots)), catalog(list_catalog(roots)) {}

    Cue cue_of(const Event& event) const { return *cues_for(event, rules).begin(); }

    // Returns the id of the sound that plays, or an empty string for silence.
    std::string sound_of(const Event& event, const SoundSource& source = {}) const {
        std::string id;
        for (const Cue& cue : cues_for(event, rules, source)) {
            for (const SoundName& sound : cue.sounds) {
                if (catalog.sounds.contains(sound.join_into(id))) return id;
            }
        }
        return "";
    }

    Rules rules;
    SoundCatalog catalog;
};

ShovelSwung swing_of(std::int32_t pieces, VolleyTier tier) {
    return {0, pieces, 0, {}, {}, tier};
}

TEST(Cues, EachTierHasItsOwnSwing) {
    const CueFixture game;
    EXPECT_EQ(game.sound_of(swing_of(0, VolleyTier::Plain)), "shovel.swing");
    EXPECT_EQ(game.sound_of(swing_of(5, VolleyTier::Plain)), "shovel.volley");
    EXPECT_EQ(game.sound_of(swing_of(25, VolleyTier::Fan)), "shovel.fan");
    EXPECT_EQ(game.sound_of(swing_of(50, VolleyTier::Shock)), "shovel.shock");
    EXPECT_EQ(game.sound_of(swing_of(100, VolleyTier::Wave)), "shovel.wave");
}

TEST(Cues, OnlyTheWaveDucksTheMusic) {
    const CueFixture game;
    EXPECT_FALSE(game.cue_of(swing_of(50, VolleyTier::Shock)).ducks_music);
    EXPECT_TRUE(game.cue_of(swing_of(100, VolleyTier::Wave)).ducks_music);
}

TEST(Cues, ReachingEachTierHasItsOwnChime) {
    const CueFixture game;
    EXPECT_EQ(game.sound_of(TierReached{0, VolleyTier::Fan, {}}), "pile.fan");
    EXPECT_EQ(game.sound_of(TierReached{0, VolleyTier::Shock, {}}), "pile.shock");
    EXPECT_EQ(game.sound_of(TierReached{0, VolleyTier::Wave, {}}), "pile.wave");
}

TEST(Cues, ThePilesPitchClimbsToTheLastTakeAsItFills) {
    CueFixture game;
    game.rules.tuning.shovel.stake = 150;
    game.rules.tuning.wave.pieces = 100;
    const auto step_at = [&](std::int32_t pieces) {
        return game.cue_of(PileGrew{0, pieces, {}}).step;
    };
    for (std::int32_t pieces = 1; pieces < 150; ++pieces)
        EXPECT_LE(step_at(pieces), step_at(pieces + 1)) << pieces;
    EXPECT_GE(step_at(20) - step_at(1), 3);
    EXPECT_EQ(step_at(150) + 1, std::ssize(game.catalog.sounds.at("pile.pour").takes));
    EXPECT_EQ(step_at(30'000), step_at(150));
}

TEST(Cues, ThePilesPitchClimbsWhenTheWalletSuppliesNothing) {
    CueFixture game;
    game.rules.tuning.shovel.stake = 0;
    EXPECT_LT(game.cue_of(PileGrew{0, 1, {}}).step, game.cue_of(PileGrew{0, 20, {}}).step);
}

TEST(Cues, ARallyClimbsOneNoteForEachVolley) {
    const CueFixture game;
    EXPECT_EQ(game.sound_of(RallyRaised{0, 1, {}}), "rally.step");
    EXPECT_EQ(game.cue_of(RallyRaised{0, 1, {}}).step, 0);
    EXPECT_EQ(game.cue_of(RallyRaised{0, 5, {}}).step, 4);
}

TEST(Cues, ARallyOfOneEndsSilently) {
    const CueFixture game;
    EXPECT_EQ(game.sound_of(RallyEnded{0, 1, {}}), "");
    EXPECT_EQ(game.sound_of(RallyEnded{0, 2, {}}), "rally.end");
}

TEST(Cues, EveryShippedGoodStrikesWithItsOwnSound) {
    const CueFixture game;
    int goods = 0;
    for (const ItemId item : game.rules.items.ids()) {
        if (!game.rules.items[item].good) continue;
        ++goods;
        EXPECT_EQ(game.sound_of(GoodStruck{0, item, {}}), "good." + game.rules.items.name(item));
    }
    EXPECT_GT(goods, 0);
}

TEST(Cues, AModsGoodWithNoSoundStrikesLikeOtherLoot) {
    const Scratch mod;
    mod.write("data/brick.xml", R"(<content><item id="brick" good="true"/></content>)");
    const CueFixture game({{project_path("assets"), mod.folder()}});
    EXPECT_EQ(game.sound_of(GoodStruck{0, game.rules.items.find("brick").value(), {}}),
              "volley.hit");
}

TEST(Cues, EachStyleOfBurstHasItsOwnSound) {
    const CueFixture game;
    std::set<std::string> sounds;
    for (std::size_t style = 0; style < kBurstStyleNames.size(); ++style)
        sounds.insert(game.sound_of(Exploded{1.0f, {}, static_cast<BurstStyle>(style)}));
    EXPECT_EQ(sounds.size(), kBurstStyleNames.size());
    EXPECT_EQ(game.sound_of(Exploded{1.0f, {}, BurstStyle::Ash}), "burst.ash");
    EXPECT_EQ(game.sound_of(Exploded{1.0f, {}, BurstStyle::Chime}), "burst.chime");
}

TEST(Cues, AnObjectSoundsLikeItsLookOrElseLikeItsClass) {
    const CueFixture game;
    Scene scene;
    scene.switches = {{.id = 1, .def = {.look = "switch_chapel", .bank_shot = true}}};
    scene.doors = {{.id = 2, .def = {.look = "hatch"}}};
    const auto sound_in_scene = [&](const Event& event) {
        return game.sound_of(event, find_sound_source(event, scene, {}));
    };
    EXPECT_EQ(sound_in_scene(SwitchToggled{1, true, true, {}}), "switch_chapel.target.on");
    EXPECT_EQ(sound_in_scene(DoorClosed{2, {}}), "door.close");
}

TEST(Cues, APlayerSoundsLikeTheirCharacterAndToolOrElseLikeTheGravedigger) {
    const CueFixture game;
    Scene scene;
    scene.players.resize(2);
    scene.players[0].character = {.look = "miser", .tool = {.look = "cane"}};
    scene.players[1].character = {.look = "of_a_mod", .tool = {.look = "rake"}};
    const auto sound_in_scene = [&](const Event& event) {
        return game.sound_of(event, find_sound_source(event, scene, {}));
    };
    EXPECT_EQ(sound_in_scene(PlayerDied{0, {}}), "miser.die");
    EXPECT_EQ(sound_in_scene(PlayerDied{1, {}}), "player.die");
    EXPECT_EQ(sound_in_scene(ShovelSwung{0, 5, 0, {}, {}}), "cane.volley");
    EXPECT_EQ(sound_in_scene(ShovelSwung{1, 5, 0, {}, {}}), "shovel.volley");
}

TEST(Cues, EveryShippedBossEntersWithItsOwnCry) {
    const CueFixture game;
    std::string id;
    for (const EnemyKindId kind : game.rules.enemies.ids()) {
        if (!game.rules.enemies[kind].boss) continue;
        const Cues cues = cues_for(BossEntered{1, kind, {}}, game.rules);
        const Cue& cry = *std::prev(cues.end());
        EXPECT_TRUE(game.catalog.sounds.contains(cry.sounds.begin()->join_into(id))) << id;
    }
}

TEST(Cues, JobsTombsAndTheRestOfARunAreHeard) {
    const CueFixture game;
    const Events events{BallBurst{},       WalletSpilled{},   JobChosen{},     JobEnded{{}, true},
                        JobEnded{},        CoffinBatted{},    CoffinBounced{}, CoffinDelivered{},
                        AlarmThreatened{}, TombAppeared{},    TombOpened{},    HunterArrived{},
                        StallsRerolled{},  FamilyCompleted{}, DebtPaid{},      GeyserBegan{}};
    for (const Event& event : events) EXPECT_NE(game.sound_of(event), "") << event.index();
}

TEST(Cues, SpillsBountiesSalesAndGravesAreHeard) {
    const CueFixture game;
    EXPECT_EQ(game.sound_of(PileSpilled{}), "pile.spill");
    EXPECT_EQ(game.sound_of(BountyEarned{}), "bounty.earn");
    EXPECT_EQ(game.sound_of(TraderGreeted{}), "trader.greet");
    EXPECT_EQ(game.sound_of(GoodSold{}), "shop.sell");
    EXPECT_EQ(game.sound_of(GraveDug{}), "grave.dig");
    EXPECT_EQ(game.sound_of(GraveOpened{}), "grave.open");
    EXPECT_EQ(game.sound_of(GraveFilled{}), "grave.swallow");
}

}  // namespace
}  // namespace gg::audio
