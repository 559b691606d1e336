#include "audio/engine/decode.hpp"

#include <gmock/gmock.h>

#include "platform/files.hpp"
#include "support/scratch.hpp"
#include "unit/audio/signals.hpp"
#include "unit/audio/wav.hpp"

namespace gg::audio {
namespace {

using gg::testing::error_from;
using gg::testing::project_path;
using gg::testing::Scratch;
using ::testing::AllOf;
using ::testing::HasSubstr;

// Half a second at 48 kHz, with a tone of 1 kHz in both of its channels.
std::string stereo_ogg() {
    return read_bytes(project_path("tests/unit/audio/stereo-tone.ogg"));
}

Clip decoded(std::string_view bytes) {
    const Scratch folder;
    return decode_music({folder.write("take", bytes)});
}

std::string decode_error(std::string_view bytes) {
    const Scratch folder;
    const AudioFile file{folder.write("take", bytes), {"sounds.xml", 7}};
    return error_from([&] { decode_music(file); });
}

TEST(Decode, ChannelsAreAveraged) {
    const Clip clip = decoded(wav_of({{100, -600}, {300, 0}, {800, 0}}, kMusicSamplesPerSecond));
    EXPECT_EQ(clip, (Clip{400, -200}));
}

TEST(Decode, AnEightBitWavIsWidened) {
    const Clip clip = decoded(wav_of({{16'384, -8'192}}, kMusicSamplesPerSecond, 8));
    ASSERT_EQ(clip.size(), 2);
    EXPECT_NEAR(clip[0], 16'384, 2);
    EXPECT_NEAR(clip[1], -8'192, 2);
}

TEST(Decode, AWavAtAnotherRateKeepsItsPitch) {
    const Clip channel = tone(440, 96'000);
    const Clip clip = decoded(wav_of({channel, channel}, 96'000));
    ASSERT_EQ(clip.size(), kMusicSamplesPerSecond);
    EXPECT_LT(worst_error(clip, tone(440, kMusicSamplesPerSecond)), kInaudible);
}

TEST(Decode, AStereoOggAtAnotherRateKeepsItsPitchAndItsWholeLength) {
    constexpr float kLostToCompression = 0.02f;
    Clip ideal = tone(1'000, kMusicSamplesPerSecond);
    ideal.resize(kMusicSamplesPerSecond / 2);

    const Clip clip = decoded(stereo_ogg());
    ASSERT_EQ(clip.size(), ideal.size());
    EXPECT_LT(worst_error(clip, ideal), kLostToCompression);
}

TEST(Decode, AnEffectAtAnotherRateKeepsItsPitchAndItsAttackStaysOutOfItsTail) {
    const Scratch folder;
    for (const int rate : {8'000, 48'000, 96'000}) {
        const Clip note = decode_effect({folder.write("note", wav_of({tone(440, rate)}, rate))});
        ASSERT_EQ(note.size(), kFramesPerSecond);
        EXPECT_LT(worst_error(note, tone(440, kFramesPerSecond)), kInaudible) << rate;

        Clip bang = constant_clip(0.9f, 0.1f, rate);
        bang.resize(rate);
        const Clip heard = decode_effect({folder.write("bang", wav_of({bang}, rate))});
        EXPECT_THAT(Clip(heard.end() - 200, heard.end()), ::testing::Each(0)) << rate;
    }
}

TEST(Decode, AnEmptyRecordingIsAnInstantOfSilence) {
    EXPECT_EQ(decoded(wav_of({Clip{}}, 48'000)), Clip{0});
}

// Serves the same bytes for every path.
class OneFile : public FileSystemWrapper {
public:
    explicit OneFile(std::string bytes) : FileSystemWrapper(disk()), bytes_(std::move(bytes)) {}
    std::string read_bytes(const Path& /*path*/,
                           const SourceLocation& /*named_at*/) const override {
        return bytes_;
    }

private:
    std::string bytes_;
};

TEST(Decode, AFileIsReadThroughItsFileSystem) {
    for (const std::string& bytes :
         {stereo_ogg(), wav_of({constant_clip(0.5f, 0.5f)}, kFramesPerSecond)}) {
        const OneFile files(bytes);
        const AudioFile file{"not-on-the-disk", {}, &files};
        EXPECT_EQ(decode_effect(file).size(), kFramesPerSecond / 2);
        EXPECT_EQ(length_seconds(file), 0.5);
    }
}

TEST(Decode, AFaultIsReportedWhereTheFileIsNamed) {
    EXPECT_THAT(decode_error(stereo_ogg().substr(0, 200)),
                AllOf(HasSubstr("sounds.xml:7: cannot decode"), HasSubstr("damaged")));
    EXPECT_THAT(decode_error(""), HasSubstr("sounds.xml:7: cannot decode"));
    EXPECT_THAT(decode_error("RIFF, and no more"), HasSubstr("sounds.xml:7: cannot decode"));
    EXPECT_THAT(decode_error(wav_of({{1, 2}}, 5)), HasSubstr("its rate is 5 Hz"));
    EXPECT_THAT(decode_error(wav_of({Clip(2'000'000)}, 1'000, 8)),
                HasSubstr("more than 30 minutes"));
}

}  // namespace
}  // namespace gg::audio
