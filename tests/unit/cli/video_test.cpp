// `replay --video`. Most tests use a fake ffmpeg, so that they run where there is no real one.
#include "audio/engine/pcm.hpp"
#include "platform/child_process.hpp"
#include "render/palette.hpp"
#include "support/folder_fixture.hpp"

namespace gg::testing {
namespace {

constexpr std::size_t kPictureBytes = std::size_t{3} * render::kFrameWidth * render::kFrameHeight;
constexpr std::size_t kSoundBytesPerTick = std::size_t{4} * 735;
constexpr std::string_view kEarlierMp4 = "....ftyp of an earlier video";

// Writes its input to its output, after any stored file that it is given as a second input.
constexpr std::string_view kCopyingFfmpeg = R"(
for word; do case $word in file:*) stored=$output; output=${word#file:};; esac; done
cat ${stored:+"$stored"} - > "$output")";

// Returns a script that succeeds in the first pass. In the second it starts the output, and then
// runs `ending`.
std::string ffmpeg_whose_second_pass(std::string_view ending) {
    return fmt::format(R"(
for word; do case $word in file:*) stored=$output; output=${{word#file:}};; esac; done
echo partial > "$output"
[ -z "$stored" ] && exec cat > /dev/null
{})",
                       ending);
}

// Returns the greatest magnitude among little-endian 16-bit samples, with full scale as 1.
float peak_level(std::string_view samples) {
    int peak = 0;
    for (std::size_t at = 0; at + 1 < samples.size(); at += 2)
        peak = std::max(peak, std::abs(static_cast<std::int8_t>(samples[at + 1]) * 256 +
                                       static_cast<std::uint8_t>(samples[at])));
    return static_cast<float>(peak) / audio::kFullScale;
}

class VideoTest : public FolderTest {
protected:
    using Words = std::vector<std::string>;

    VideoTest() {
        write("room.tmx", room_with());
        record("a.replay", "move 1 0\nstep 4\npress fire\nstep 8");
    }

    void record(const std::string& name, const std::string& lines) const {
        ASSERT_EQ(run({"run", "room.tmx", "--script", "-", "--record", name}, lines + '\n').status,
                  0);
    }

    RunningGame::ExitResult replay(Words arguments, std::optional<ResourceLimit> limit = {}) const {
        arguments.insert(arguments.begin(), "replay");
        return RunningGame(folder(), std::move(arguments), limit, {"PATH=" + path_}).finish();
    }

    // Unlike files_below, this lists a folder that is left empty.
    Words entries() const {
        Words names;
        for (const auto& entry : std::filesystem::directory_iterator(folder()))
            names.push_back(entry.path().filename());
        std::sort(names.begin(), names.end());
        return names;
    }

    void expect_refusal(const Words& arguments, const std::string& message,
                        std::optional<ResourceLimit> limit = {}) const {
        SCOPED_TRACE(quote_command(arguments));
        const Words before = entries();
        const auto result = replay(arguments, limit);
        EXPECT_EQ(result.status, 2);
        EXPECT_THAT(result.output, HasSubstr(message));
        EXPECT_EQ(entries(), before);
    }

    std::string path_ = std::getenv("PATH");
};

class FakeFfmpeg : public VideoTest {
protected:
    FakeFfmpeg() {
        install(kCopyingFfmpeg);
        path_ = file("bin").string() + ':' + path_;
    }

    void install(std::string_view script) const {
        std::filesystem::permissions(write("bin/ffmpeg", fmt::format("#!/bin/sh\n{}\n", script)),
                                     std::filesystem::perms::owner_all);
    }

    struct Streams {
        std::string sound;
        std::string pictures;
    };

    // Returns what ffmpeg was given for a video, which must have these lengths.
    Streams streams_of(Words arguments, std::size_t ticks, std::size_t pictures) const {
        write("out.mp4", "");
        arguments.insert(arguments.end(), {"--video", "out.mp4"});
        const auto result = replay(arguments);
        EXPECT_EQ(result.status, 0) << result.output;
        const std::string bytes = bytes_of("out.mp4");
        const std::size_t sound_size = ticks * kSoundBytesPerTick;
        EXPECT_EQ(bytes.size(), sound_size + pictures * kPictureBytes);
        return {bytes.substr(0, sound_size), bytes.substr(sound_size)};
    }
};

TEST_F(FakeFfmpeg, ClipsAreThoseTicksOfTheWholeVideoInTheOrderGiven) {
    const Streams whole = streams_of({"a.replay"}, 12, 12);
    const auto picture = [&](std::size_t tick) {
        return whole.pictures.substr(tick * kPictureBytes, kPictureBytes);
    };
    ASSERT_TRUE(picture(6) != picture(7));

    const Streams end =
        streams_of({"a.replay", "--from", "0.1", "--to", "99", "--fps", "20"}, 6, 2);
    EXPECT_TRUE(end.pictures == picture(6) + picture(9));
    // The sound differs only in the first tick, where it fades in.
    EXPECT_TRUE(end.sound.substr(kSoundBytesPerTick) == whole.sound.substr(7 * kSoundBytesPerTick));
    EXPECT_LT(peak_level(end.sound.substr(0, 200)),
              peak_level(whole.sound.substr(6 * kSoundBytesPerTick, 200)) / 4);

    const Streams joined = streams_of(
        {"a.replay", "--from", "0.15", "--to", "0.2", "--from", "0", "--to", "0.05", "--fps", "20"},
        6, 2);
    EXPECT_TRUE(joined.pictures == picture(9) + picture(0));
    EXPECT_THAT(entries(), ElementsAre("a.replay", "bin", "out.mp4", "room.tmx"));
}

TEST_F(FakeFfmpeg, AShotIsHeardInTheTickInWhichItIsFired) {
    const std::string sound = streams_of({"a.replay", "--fps", "1"}, 12, 1).sound;
    EXPECT_EQ(sound.find_first_not_of('\0') / kSoundBytesPerTick, 4U);
}

TEST_F(FakeFfmpeg, TheMusicPlaysFromTheStart) {
    write("room.tmx", with_replaced(room_with(), "<objectgroup>", R"(<properties>
        <property name="music" value="graveyard"/></properties><objectgroup>)"));
    record("music.replay", "step 3");
    EXPECT_GT(peak_level(streams_of({"music.replay", "--fps", "1"}, 3, 1).sound), 0.0f);
}

TEST_F(FakeFfmpeg, PlaysSeveralGamesAndAReplayThatIsCutShort) {
    record("two.replay", "step 4\nmode arena\nstep 5");
    const std::string bytes = bytes_of("two.replay");
    write("cut.replay", bytes.substr(0, bytes.size() - 1));
    streams_of({"cut.replay", "--fps", "10"}, 9, 2);
}

TEST_F(FakeFfmpeg, PlaysAnOldReplay) {
    streams_of({fixture("replay/format-1.replay"), "--to", "0.1", "--fps", "1"}, 6, 1);
}

TEST_F(FakeFfmpeg, BadArgumentsAreRefused) {
    std::filesystem::create_directory(file("folder.mp4"));
    write("bad.replay", with_byte_changed(bytes_of("a.replay"), bytes_of("a.replay").size() - 40));
    expect_refusal({"bad.replay", "--video", "a.mp4"}, "a checksum is wrong");
    expect_refusal({"a.replay", "--video", "a.avi"}, "one of .mp4, .webm, .mkv, .gif");
    expect_refusal({"a.replay", "--video", ""}, "one of .mp4");
    expect_refusal({"a.replay", "--video", "gone/a.mp4"}, "gone/a.mp4: cannot write");
    expect_refusal({"a.replay", "--video", "folder.mp4"}, "not a regular file");
    expect_refusal({"a.replay", "--video", "a.mp4", "--from", "1"}, "the replay lasts 0.20 s");
    expect_refusal({"a.replay", "--video", "a.mp4", "--from", "0.1", "--to", "0.1"}, "is empty");
    expect_refusal({"a.replay", "--video", "a.mp4", "--to", "1", "--to", "2"}, "needs both");
    expect_refusal({"a.replay", "--video", "a.mp4", "--fps", "25"}, "a divisor of 60");
    expect_refusal({"a.replay", "--video", "a.gif", "--fps", "60"}, "at most 30");
    expect_refusal({"a.replay", "--video", "a.mp4", "--verify"}, "excludes");
    expect_refusal({"a.replay", "--from", "0"}, "requires --video");
}

TEST_F(FakeFfmpeg, OverwritesOnlyAFileOfTheSameType) {
    const std::string recorded = bytes_of("a.replay");
    write("replay.mp4", recorded);
    write("note.mp4", "hi");
    expect_refusal({"replay.mp4", "--video", "replay.mp4"}, "not overwritten");
    expect_refusal({"a.replay", "--video", "note.mp4"}, "not overwritten");
    EXPECT_TRUE(bytes_of("replay.mp4") == recorded);

    write("old.mp4", kEarlierMp4);
    std::filesystem::create_symlink("old.mp4", file("link.mp4"));
    EXPECT_EQ(replay({"a.replay", "--video", "link.mp4", "--fps", "1"}).status, 0);
    EXPECT_GT(bytes_of("old.mp4").size(), kPictureBytes);
}

TEST_F(FakeFfmpeg, AMissingFfmpegIsExplained) {
    path_ = folder();
    expect_refusal({"a.replay", "--video", "a.mp4"}, "apt install ffmpeg");
}

TEST_F(FakeFfmpeg, AFailureKeepsTheEarlierVideo) {
    write("a.mp4", kEarlierMp4);
    for (const std::string_view ending : {"cat > /dev/null; exit 1", "exit 0"}) {
        install(ffmpeg_whose_second_pass(ending));
        expect_refusal({"a.replay", "--video", "a.mp4", "--fps", "1"}, "a.mp4: ffmpeg failed");
        EXPECT_EQ(bytes_of("a.mp4"), kEarlierMp4);
    }
}

TEST_F(FakeFfmpeg, AnInterruptKeepsTheEarlierVideo) {
    write("a.mp4", kEarlierMp4);
    install(ffmpeg_whose_second_pass("kill -TERM $PPID; exec cat > /dev/null"));
    EXPECT_EQ(replay({"a.replay", "--video", "a.mp4"}).status, 128 + SIGTERM);
    EXPECT_EQ(bytes_of("a.mp4"), kEarlierMp4);
    EXPECT_THAT(entries(), ElementsAre("a.mp4", "a.replay", "bin", "room.tmx"));
}

class RealFfmpeg : public VideoTest {
protected:
    void SetUp() override {
        if (std::system("{ command -v ffmpeg && command -v ffprobe; } > /dev/null") != 0)
            GTEST_SKIP() << "ffmpeg is not installed";
    }

    // Returns a line of values for each stream, and then the duration.
    Words probe(const std::string& name) const {
        ChildProcess ffprobe(
            {"ffprobe", "-v", "error", "-count_frames", "-of", "csv=p=0", "-show_entries",
             "stream=codec_name,width,height,pix_fmt,nb_read_frames:format=duration",
             "file:" + file(name).string()});
        Words lines;
        while (const auto line = ffprobe.read_line()) lines.push_back(*line);
        return lines;
    }
};

TEST_F(RealFfmpeg, AnMp4HasEveryFrameAndItsSound) {
    ASSERT_EQ(replay({"a.replay", "--video", "a.mp4", "--scale", "2"}).status, 0);
    EXPECT_THAT(probe("a.mp4"),
                ElementsAre("h264,960,540,yuv420p,12", StartsWith("aac"), StartsWith("0.2")));
    EXPECT_LT(bytes_of("a.mp4").find("moov"), bytes_of("a.mp4").find("mdat"));

    ASSERT_TRUE(
        ChildProcess({"ffmpeg", "-v", "error", "-i", file("a.mp4"), "-f", "s16le", file("sound")})
            .finish());
    EXPECT_GT(peak_level(bytes_of("sound")), 0.05f);
}

TEST_F(RealFfmpeg, WebmAndMatroskaHaveAPictureAndSound) {
    for (const std::string name : {"a.webm", "a.mkv"}) {
        ASSERT_EQ(replay({"a.replay", "--video", name, "--scale", "1", "--fps", "10"}).status, 0);
        EXPECT_THAT(probe(name), ElementsAre(HasSubstr(",480,270,yuv420p,2"), Not(HasSubstr("yuv")),
                                             StartsWith("0.2")));
    }
}

TEST_F(RealFfmpeg, AGifHasItsTrueSpeedWhateverItsName) {
    for (const std::string name : {"-pipe:1 %d", "data:é 'a' \"b\""}) {
        std::filesystem::create_directory(file(name));
        const std::string gif = fmt::format("{0}/{0}.GIF", name);
        ASSERT_EQ(replay({"a.replay", "--video=" + gif, "--to", "0.1"}).status, 0);
        EXPECT_THAT(probe(gif), ElementsAre("gif,480,270,bgra,2", "0.100000"));
    }
}

TEST_F(RealFfmpeg, AFullDiskIsAFailure) {
    // There is room for the palette, but not for the GIF.
    expect_refusal({"a.replay", "--video", "a.gif", "--to", "0.05", "--scale", "4"},
                   "ffmpeg failed", ResourceLimit{RLIMIT_FSIZE, 4000});
}

}  // namespace
}  // namespace gg::testing
