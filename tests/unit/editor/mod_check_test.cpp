// Wrong names, misplaced files and data past the limits, as the program reports them.
#include <gmock/gmock.h>

#include "core/text.hpp"
#include "support/playtest.hpp"
#include "support/png.hpp"
#include "support/program.hpp"
#include "unit/audio/wav.hpp"

namespace gg::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::StartsWith;

class WithMod : public ::testing::Test, protected Scratch {
protected:
    WithMod() {
        write("room.tmx", room_with());
        std::filesystem::create_directories(folder() / "mod/data");
    }

    RunningGame::ExitResult run(std::vector<std::string> arguments,
                                std::string_view script = {}) const {
        RunningGame game(folder(), std::move(arguments));
        game.write_input(script);
        return game.finish();
    }
    RunningGame::ExitResult check() const { return run({"check", "room.tmx", "--mod", "mod"}); }
    RunningGame::ExitResult play(std::string_view script) const {
        return run({"run", "room.tmx", "--mod", "mod", "--script", "-"}, script);
    }

    // `check` reports just this one fault. A game warns of it and plays on.
    void expect_fault(const std::string& place, const std::string& result) const {
        const auto checked = check();
        EXPECT_EQ(checked.status, 1) << result;
        EXPECT_THAT(checked.output, AllOf(StartsWith(place), ::testing::EndsWith(result + "\n")));
        EXPECT_EQ(split(checked.output, '\n').size(), 2U) << checked.output;
        const auto played = play("step 1\n");
        EXPECT_EQ(played.status, 0);
        EXPECT_EQ(played.output, checked.output);
    }

    // Puts it on line 2 of a file.
    void write_xml(const std::string& file, std::string_view root, std::string_view line) const {
        write(file, fmt::format("<{0}>\n{1}\n</{0}>", root, line));
    }
};

std::string did_you_mean(std::string_view name) {
    return fmt::format("did you mean \"{}\"?", name);
}

TEST_F(WithMod, EveryKindOfNameInItsDataIsChecked) {
    const auto gun = [](std::string_view attribute) {
        return fmt::format(R"(<item id="a"><weapon projectile="b" rounds="1" {}/></item>
                              <projectile id="b" speed="1" ticks="1"/>)",
                           attribute);
    };
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {R"(<item id="a" sprite="potoin"/>)", "potion"},
        {R"(<item id="a" sound="take.itme"/>)", "take.item"},
        {gun(R"(held_sprite="pistol.hled")"), "pistol.held"},
        {gun(R"(round_sprite="ruond")"), "round"},
        {gun(R"(sound="pistol.fier")"), "pistol.fire"},
        {R"(<projectile id="a" speed="1" ticks="1" sprite="bulet"/>)", "bullet"},
        {R"(<projectile id="a" speed="1" ticks="1" impact="ricochte"/>)", "ricochet"},
        {R"(<projectile id="a" speed="1" ticks="1" impact_sound="shot.wal"/>)", "shot.wall"},
        {R"(<projectile id="a" speed="1" ticks="1" bounce_sound="bal.bounce"/>)", "ball.bounce"},
        {R"(<enemy id="a" hp="1" look="zombei"/>)", "zombie"},
        {R"(<enemy id="skeletn" hp="1"/>)", "skeleton"},
        {R"(<enemy id="a" like="bat" voice="gohul"/>)", "ghoul"},
        {R"(<hazard id="a" look="spkies"/>)", "spikes"},
        {R"(<hazard id="a" style="blade" look="blaed"/>)", "blade"},
        {R"(<endless level="levels/endles.tmx" relic_seconds="9"/>)", "levels/endless.tmx"},
        {R"(<shift><stop level="levels/loge.tmx"/><ware/></shift>)", "levels/lodge.tmx"}};
    for (const auto& [line, meant] : mistakes) {
        write_xml("mod/data/x.xml", "content", line);
        expect_fault("mod/data/x.xml:2: ", did_you_mean(meant));
    }
}

TEST_F(WithMod, ALookWithOnlySomePosesNamesOneThatIsMissing) {
    write_xml("mod/data/x.xml", "content", R"(<enemy id="imp" hp="1"/>)");
    write("mod/sprites/imp.idle.side.png", png_file({}));
    expect_fault("mod/data/x.xml:2: ", R"(has no sprite "imp.idle.down")");
    write("mod/sprites/imp.png", png_file({}));
    EXPECT_EQ(check().output, "room.tmx: no faults\n");
}

TEST_F(WithMod, APoseThatOnlyItsOwnBehaviourNeedsIsChecked) {
    write_xml("mod/data/x.xml", "content",
              R"(<enemy id="mole" like="zombie"><move burrows="true"/></enemy>)");
    expect_fault("mod/data/x.xml:2: ", R"(has no sprite "zombie.burrowed")");
}

TEST_F(WithMod, AWrongNameThatALaterFileReplacesIsNoFault) {
    write_xml("mod/data/a.xml", "content", R"(<item id="herb" sprite="potoin"/>)");
    write_xml("mod/data/b.xml", "content", R"(<item id="herb" sprite="potion"/>)");
    EXPECT_EQ(check().output, "room.tmx: no faults\n");
}

TEST_F(WithMod, ItsStringIdsAndPlaceholdersAreChecked) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {R"(<string id="menu.qiut">Leave</string>)", "menu.quit"},
        {R"(<string id="item.potoin.name">Tea</string>)", "item.potion.name"},
        {R"(<string id="caption.dodeg">Whoosh</string>)", "caption.dodge"},
        {R"(<string id="pause.seed">Graine {sede}</string>)", "{seed}"}};
    for (const auto& [line, meant] : mistakes) {
        write_xml("mod/text/x.xml", "text", line);
        expect_fault("mod/text/x.xml:2: ", did_you_mean(meant));
    }
}

std::string object_with(std::string_view class_name, std::string_view name,
                        std::string_view value) {
    return fmt::format(R"(<object id="2" type="{}" x="99" y="99"><properties>)"
                       R"(<property name="{}" value="{}"/></properties></object>)",
                       class_name, name, value);
}

std::string map_property(std::string_view name, std::string_view value) {
    return fmt::format(R"(</objectgroup><properties><property name="{}" value="{}"/>)"
                       "</properties><objectgroup>",
                       name, value);
}

TEST_F(WithMod, EveryKindOfNameInALevelIsChecked) {
    write_xml("mod/text/x.xml", "text", R"(<string id="crypt.welcome">Come in</string>
        <string id="sign.wall">A wall</string><string id="hazard.warning">Mind</string>)");
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {map_property("music", "chaple"), "chapel"},
        {map_property("title", "graveyard.loge"), "graveyard.lodge"},
        {object_with("exit", "look", "gaet"), "gate"},
        {object_with("sign", "text", "crypt.welcom"), "crypt.welcome"},
        {object_with("sign", "text", "Crypt.Welcome"), "crypt.welcome"}};
    for (const auto& [line, meant] : mistakes) {
        write("room.tmx", room_with(line));
        expect_fault("room.tmx:4: ", did_you_mean(meant));
    }
    for (const char* const words : {"crypt.welcome", "R.I.P.", "r.i.p", "v1.2", "sign.wall",
                                    "hazard.warning", "Beware", "run...", "1.5", "Go. Now"}) {
        write("room.tmx", room_with(object_with("sign", "text", words)));
        EXPECT_EQ(check().output, "room.tmx: no faults\n") << words;
    }
}

TEST_F(WithMod, AMisnamedSpriteIsDrawnAsThePlaceholder) {
    const auto image = [&](std::string_view look) {
        write_xml(
            "mod/data/x.xml", "content",
            fmt::format(R"(<item id="a" sprite="{0}"/><enemy id="b" hp="1" look="{0}"/>)", look));
        play("toss a 1 280 240 0 0 0\nplace enemy 380 240 kind=b\nscreenshot out.png\n");
        return read_bytes(folder() / "out.png");
    };
    write("mod/sprites/clear.png", png_file({.transparent = std::string(2, '\0')}));
    EXPECT_TRUE(image("nosuch") == image("missing"));
    EXPECT_FALSE(image("nosuch") == image("clear"));
}

TEST_F(WithMod, ItsDataLoadsFromAnyDepthAndGoesIntoReplays) {
    write_xml("mod/data/items/herbs/x.xml", "content", R"(<item id="herb"/>)");
    EXPECT_EQ(run({"run", "room.tmx", "--mod", "mod", "--record", "r", "--script", "-"},
                  "give herb\nstep 1\n")
                  .status,
              0);
    EXPECT_THAT(run({"replay", "r", "--verify"}).output, HasSubstr(R"("item":"herb")"));
}

TEST_F(WithMod, TheFolderAboveItIsRefusedWithTheRightOne) {
    const auto result = run({"check", "room.tmx", "--mod", "."});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.output, HasSubstr(did_you_mean("./mod")));
}

TEST_F(WithMod, AFileThatTheGameWouldIgnoreIsReported) {
    const std::vector<std::array<std::string, 3>> strays{
        {"mod/items.xml", "<content/>", "put it straight into data/"},
        {"mod/text/fr/menus.xml", "<text/>", "put it straight into text/"},
        {"mod/items/herbs.xml", "<content/>", "put it straight into data/"},
        {"mod/fonts/smal.xml", "<font/>", "a font is small.xml or bold.xml"},
        {"mod/coin.png", "", "put it straight into sprites/, as a PNG"},
        {"mod/sounds/pistol.fire.mp3", "", "put it straight into sounds/, as WAV or Ogg Vorbis"},
        {"mod/data/items.xml.txt", "<content/>", "its name must end in .xml"}};
    for (const auto& [file, text, advice] : strays) {
        write(file, text);
        expect_fault(file + ": ", advice);
        std::filesystem::remove(folder() / file);
    }
    write("mod/sprite/herb.png", png_file({}));
    expect_fault("mod/sprite: ", did_you_mean("sprites"));
}

// These are measured by their headers, so the files need not be as large as they say.
std::string png_stating(std::size_t side) {
    return png_file({}).replace(16, 8, big_endian_bytes(side) + big_endian_bytes(side));
}

class PastALimit : public WithMod {
protected:
    void expect_refused(const std::string& place, const std::string& limit) const {
        for (const auto& result : {check(), play("screenshot out.png\n")}) {
            EXPECT_EQ(result.status, 2);
            EXPECT_THAT(result.output, AllOf(HasSubstr(place), HasSubstr("limit of " + limit)));
        }
    }
    void write_items(int count, std::string_view attributes) const {
        std::string items;
        for (int item = 0; item < count; ++item)
            items += fmt::format("<item id=\"i{}\" {}/>\n", item, attributes);
        write_xml("mod/data/x.xml", "content", items);
    }
};

TEST_F(PastALimit, PoolsThatAddUpToTooMuchAreRefused) {
    write_items(4, R"(pool="100000")");
    expect_refused("mod/data/x.xml:4: ", "250000");
}

TEST_F(PastALimit, TooManyDefinitionsAreRefused) {
    write_items(5001, R"(pool="0")");
    expect_refused("mod/data/x.xml:", "5000 <item>s");
}

TEST_F(PastALimit, AHugeSpriteSheetIsRefusedBeforeItIsUnpacked) {
    write("mod/sprites/huge.png", png_stating(16'384));
    write("mod/sprites/huge.xml", "\n<sprites image=\"huge.png\"/>");
    expect_refused("mod/sprites/huge.xml:2: ", "51380224 pixels");
}

TEST_F(PastALimit, ManySpritesCutFromOneSheetAreRefused) {
    write("mod/sprites/sheet.png", png_file({.width = 2048, .height = 2048}));
    std::string sprites;
    for (int sprite = 0; sprite < 20; ++sprite)
        sprites += fmt::format("<sprite id=\"{}\"/>", sprite);
    write("mod/sprites/x.xml", fmt::format("<sprites image=\"sheet.png\">\n{}</sprites>", sprites));
    expect_refused("mod/sprites/x.xml:2: ", "51380224 pixels");
}

TEST_F(PastALimit, EffectsThatAddUpToHoursAreRefusedBeforeTheyAreDecoded) {
    write("mod/sounds/drone.wav", audio::wav_of({audio::Clip(1'500'000)}, 1'000));
    write("mod/sounds/x.xml", R"(<sounds><sound id="a"><take file="drone.wav"/>
        <take file="drone.wav"/>
        <take file="drone.wav"/></sound></sounds>)");
    EXPECT_THAT(check().output, AllOf(StartsWith("mod/sounds/x.xml:3: "), HasSubstr("60 minutes")));
}

TEST_F(PastALimit, AHugeFontIsRefused) {
    write("mod/fonts/huge.png", png_stating(5000));
    write("mod/fonts/small.xml", R"(<font image="huge.png"/>)");
    expect_refused("mod/fonts/small.xml:1: ", "16777216 pixels");
}

TEST_F(PastALimit, AMapsImagesThatAddUpToTooMuchAreRefused) {
    write("a.png", png_stating(6000));
    write("b.png", png_stating(6000));
    write("room.tmx", room_with(R"(</objectgroup><imagelayer><image source="a.png"/></imagelayer>
                                   <imagelayer><image source="b.png"/></imagelayer><objectgroup>)"));
    expect_refused("room.tmx:5: ", "67108864 pixels");
}

}  // namespace
}  // namespace gg::testing
