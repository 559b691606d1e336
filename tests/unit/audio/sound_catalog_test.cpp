#include "audio/engine/sound_catalog.hpp"

#include <gmock/gmock.h>

#include <array>

#include "support/scratch.hpp"

namespace gg::audio {
namespace {

using gg::testing::error_from;
using gg::testing::Scratch;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Key;

// Returns the error for a sounds.xml with `entry` as its second line.
std::string error_for_entry(const std::string& entry) {
    const Scratch root;
    root.write("sounds/bell.wav", "RIFF");
    root.write("sounds/notes.txt", "not audio");
    root.write("sounds/sounds.xml", "<sounds>\n" + entry + "\n</sounds>");
    return error_from([&] { read_catalog(AssetRoots{{root.folder()}}); });
}

auto on_line_2(const char* problem) {
    return AllOf(HasSubstr("sounds.xml:2: "), HasSubstr(problem));
}

TEST(SoundCatalog, ReadsSoundsAndMusic) {
    const Scratch root;
    const auto take = root.write("sounds/one.wav", "RIFF");
    const auto drums = root.write("sounds/music/drums.ogg", "OggS");
    root.write("sounds/sounds.xml", R"(<sounds>
        <sound id="Bell" volume="0.5" voices="2"><take file="./one.wav"/></sound>
        <music id="dirge" volume="2" seconds="8">
            <layer file="music/drums.ogg" intensity="0.25"/>
        </music>
    </sounds>)");

    const SoundCatalog catalog = read_catalog(AssetRoots{{root.folder()}});

    ASSERT_THAT(catalog.sounds, ElementsAre(Key("bell")));
    const Sound& bell = catalog.sounds.at("bell");
    EXPECT_EQ(bell.takes.at(0).path.lexically_normal(), take);
    EXPECT_EQ(bell.volume, 0.5f);
    EXPECT_EQ(bell.max_voices, 2);
    const Music& dirge = catalog.music.at("dirge");
    EXPECT_EQ(dirge.volume, 2.0f);
    EXPECT_EQ(dirge.loop_seconds, 8.0f);
    EXPECT_EQ(dirge.layers.at(0).file.path, drums);
    EXPECT_EQ(dirge.layers.at(0).full_at_intensity, 0.25f);
}

TEST(SoundCatalog, ABareFileInALaterRootReplacesTheSoundOfItsName) {
    const Scratch game;
    game.write("sounds/one.wav", "RIFF");
    game.write("sounds/sounds.xml",
               R"(<sounds><sound id="gate.open"><take file="one.wav"/></sound></sounds>)");
    const Scratch mod;
    const auto bare = mod.write("sounds/gate.open.ogg", "OggS");

    const SoundCatalog catalog = read_catalog(AssetRoots{{game.folder(), mod.folder()}});

    ASSERT_THAT(catalog.sounds, ElementsAre(Key("gate.open")));
    EXPECT_EQ(catalog.sounds.at("gate.open").takes.at(0).path, bare);
}

TEST(SoundCatalog, ARootNeedsNoSounds) {
    const Scratch root;
    EXPECT_TRUE(read_catalog(AssetRoots{{root.folder()}}).sounds.empty());
}

TEST(SoundCatalog, AnUnusableFileIsReportedWhereItIsNamed) {
    EXPECT_THAT(error_for_entry(R"(<sound id="a"><take file="gone.wav"/></sound>)"),
                on_line_2("gone.wav"));
    EXPECT_THAT(error_for_entry(R"(<music id="a"><layer file="gone.ogg"/></music>)"),
                on_line_2("gone.ogg"));
    EXPECT_THAT(error_for_entry(R"(<sound id="a"><take file="notes.txt"/></sound>)"),
                on_line_2("notes.txt is not a WAV or Ogg Vorbis file"));
}

TEST(SoundCatalog, AFaultyEntryIsReportedAtItsLine) {
    EXPECT_THAT(error_for_entry(R"(<sound id=a/>)"), on_line_2("malformed XML"));
    EXPECT_THAT(error_for_entry(R"(<sound id="a"/>)"), on_line_2("needs at least one <take"));
    EXPECT_THAT(error_for_entry(R"(<sound id=" "/>)"), on_line_2("expected a name"));
    EXPECT_THAT(error_for_entry(R"(<sound id="a" voices="0"/>)"), on_line_2("from 1 to 16"));
    EXPECT_THAT(error_for_entry(R"(<sound id="a" volme="1"><take file="bell.wav"/></sound>)"),
                on_line_2("no attribute \"volme\""));
}

}  // namespace
}  // namespace gg::audio
