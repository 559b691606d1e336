#include "store/profile.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

#include "core/files.hpp"
#include "support/scratch.hpp"

namespace gg::store {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using testing::refusal;
using ::testing::StartsWith;

class Profiles : public ::testing::Test, protected testing::Scratch {
protected:
    std::filesystem::path file() const { return folder() / "profile.json"; }
    std::ptrdiff_t file_count() const {
        return std::distance(std::filesystem::directory_iterator(folder()), {});
    }

    void expect_refused_and_untouched(const std::string& bytes, const std::string& cause) const {
        write("profile.json", bytes);
        const auto says_why = AllOf(StartsWith(file().string()), HasSubstr(cause));
        EXPECT_THAT(refusal([&] { open_profile(folder()); }), says_why) << bytes;
        EXPECT_THAT(refusal([&] { save_profile(folder(), {}); }), says_why) << bytes;
        EXPECT_EQ(read_bytes(file()), bytes);
    }
};

// Players have files like this one, so it is never to be edited.
TEST_F(Profiles, OneOfTheFirstFormatStillOpens) {
    const Profile profile = open_profile(testing::project_path("tests/fixtures/profile/format-1"));
    EXPECT_EQ(profile.remainders, (Remainders{{"crypt.potions", 3}, {"gate.keepsake", 0}}));
}

TEST_F(Profiles, ANewOneIsEmptyAndHasItsFolderMade) {
    EXPECT_TRUE(open_profile(folder() / "not" / "yet").remainders.empty());
    EXPECT_TRUE(std::filesystem::is_directory(folder() / "not" / "yet"));
}

TEST_F(Profiles, WhatIsSavedIsWhatOpens) {
    const Remainders left{{"ring", 0}, {"clé \"d'or\" {}\n", 7}, {"hoard", kLargestCount}};
    save_profile(folder(), {left});
    EXPECT_EQ(open_profile(folder()).remainders, left);
    EXPECT_EQ(file_count(), 1);
}

TEST_F(Profiles, TwoCopiesOfTheGameKeepWhatEachTook) {
    save_profile(folder(), {{{"ring", 0}, {"potions", 1}}});
    save_profile(folder(), {{{"potions", 4}, {"clips", 2}}});
    EXPECT_EQ(open_profile(folder()).remainders,
              (Remainders{{"ring", 0}, {"potions", 1}, {"clips", 2}}));
}

TEST_F(Profiles, ADamagedOneIsRefusedAndLeftAsItIs) {
    for (const char* const bytes :
         {"", "[]", "null", R"({"format": 1, "loot_le)", R"({"format": "1", "loot_left": {}})",
          R"({"format": 1})", R"({"format": 1, "loot_left": {"ring": -1}})",
          R"({"format": 1, "loot_left": {"ring": 1.5}})",
          R"({"format": 1, "loot_left": {"ring": 4294967297}})",
          R"({"format": 1, "loot_left": {"ring": 1e999}})"}) {
        expect_refused_and_untouched(bytes, "damaged");
    }
}

TEST_F(Profiles, OneFromANewerVersionIsRefusedAndLeftAsItIs) {
    const int newer = static_cast<int>(ProfileFormat::Latest) + 1;
    expect_refused_and_untouched(fmt::format(R"({{"format": {}}})", newer), "newer version");
}

// While this lives, a write fails after a few bytes. Unlike a read-only folder, it stops root too.
class FullDisk {
public:
    FullDisk() {
        getrlimit(RLIMIT_FSIZE, &usual_limit_);
        const rlimit tight{.rlim_cur = 8, .rlim_max = usual_limit_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &usual_limit_);
        std::signal(SIGXFSZ, usual_handler_);
    }

private:
    rlimit usual_limit_{};
    void (*usual_handler_)(int) = std::signal(SIGXFSZ, SIG_IGN);
};

TEST_F(Profiles, AFailedWriteKeepsTheOldFileAndLeavesNoOther) {
    save_profile(folder(), {{{"ring", 1}}});
    const std::string before = read_bytes(file());

    const std::string message = refusal([&] {
        const FullDisk full;
        save_profile(folder(), {{{"ring", 0}}});
    });
    EXPECT_THAT(message, StartsWith(file().string() + ": cannot write"));
    EXPECT_EQ(read_bytes(file()), before);
    EXPECT_EQ(file_count(), 1);
}

TEST_F(Profiles, ACountTooLargeForASignedNumberIsDamage) {
    expect_refused_and_untouched(R"({"format": 1, "loot_left": {"ring": 18446744073709551615}})",
                                 "is not a count");
}

}  // namespace
}  // namespace gg::store
