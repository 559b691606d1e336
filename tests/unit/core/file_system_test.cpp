#include <gmock/gmock.h>

#include <string>

#include "platform/bundle.hpp"
#include "platform/logging_file_system.hpp"
#include "support/scratch.hpp"

namespace gg::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(BundleFiles, HoldExactlyWhatWasReadAndNeedNoDisk) {
    const std::string binary("\0\r\n\xFF", 4);
    Bundle bundle;
    {
        const Scratch scratch;
        scratch.write("data/unread.xml", "unread");
        const RecordingFileSystem recording(disk(), bundle, {{scratch.folder(), "mod"}});
        EXPECT_EQ(recording.read_text(scratch.write("data/a.xml", "a\r\n"), {}), "a\n");
        EXPECT_EQ(recording.read_bytes(scratch.write("Art/Urn.png", binary), {}), binary);
    }

    const BundleFileSystem files(bundle);
    EXPECT_EQ(files.read_bytes("mod/data/a.xml", {}), "a\r\n");
    EXPECT_EQ(files.read_bytes(files.resolve("mod/data", "..\\art\\URN.png"), {}), binary);
    EXPECT_THAT(files.list_files_recursive("mod", ".xml"), ElementsAre("mod/data/a.xml"));
    EXPECT_FALSE(files.exists("mod/data/unread.xml"));
    EXPECT_THAT(error_from([&] {
                    files.read_bytes("mod/data/unread.xml", {"map.tmx", 3});
                }),
                HasSubstr("map.tmx:3: "));
}

// Each write changes the size, because two writes may get the same timestamp.
TEST(LoggedFiles, AChangeIsReportedOnceAndOnlyForAFileThatWasRead) {
    const Scratch scratch;
    LoggingFileSystem files;
    files.read_bytes(scratch.write("read.xml", "1"), {});
    scratch.write("unread.xml", "1");
    EXPECT_FALSE(files.poll_changes());

    scratch.write("read.xml", "22");
    EXPECT_TRUE(files.poll_changes());
    EXPECT_FALSE(files.poll_changes());

    files.clear();
    scratch.write("read.xml", "333");
    EXPECT_FALSE(files.poll_changes());
}

TEST(LoggedFiles, AMissingFileIsReportedWhenItAppears) {
    const Scratch scratch;
    LoggingFileSystem files;
    EXPECT_THROW(files.read_bytes(scratch.folder() / "read.xml", {}), InputError);
    files.resolve(scratch.folder(), "resolved.xml");

    for (const char* const name : {"read.xml", "resolved.xml"}) {
        EXPECT_FALSE(files.poll_changes()) << name;
        scratch.write(name, "1");
        EXPECT_TRUE(files.poll_changes()) << name;
    }
}

}  // namespace
}  // namespace gg::testing
