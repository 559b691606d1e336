#include "mixer/shelf.hpp"

#include <gtest/gtest.h>

#include "unit/mixer/listen.hpp"

namespace gg::mixer {
namespace {

constexpr float kMostOfItsStay = 0.75f * Shelf::kKeptSeconds;

class ShelfTest : public ::testing::Test {
protected:
    Clip decode(const AudioFile& take) {
        ++decodings;
        if (take.path == "cracked.wav") throw InputError({"cracked.wav"}, "damaged");
        return bell;
    }

    Clip bell = steady(0.25f, 0.1f);
    AudioFile file{"bell.wav"};
    Catalog catalog{.sounds = {{"bell", {.takes = {file}, .volume = 0.5f}},
                               {"peal", {.takes = {file, file, file, file, file}}},
                               {"cracked", {.takes = {AudioFile{"cracked.wav"}}}}}};
    int decodings = 0;
    Shelf shelf{catalog, [this](const AudioFile& take) { return decode(take); }};
    Voices voices;
};

TEST_F(ShelfTest, AnEffectIsDecodedOnlyWhenFirstWanted) {
    EXPECT_EQ(shelf.find("bell"), nullptr);
    const Effect* effect = shelf.fetch("Bell");
    ASSERT_NE(effect, nullptr);
    EXPECT_EQ(effect->takes, std::vector<Clip>{bell});
    EXPECT_EQ(effect->volume, 0.5f);

    EXPECT_EQ(shelf.fetch("bell"), effect);
    EXPECT_EQ(shelf.fetch("whistle"), nullptr);
    EXPECT_EQ(decodings, 1);
}

TEST_F(ShelfTest, TakesAreDecodedOneAtATimeUnlessNeededAndNeverMove) {
    const Effect& peal = *shelf.fetch("peal");
    const Clip* first = &peal.takes.front();
    EXPECT_EQ(peal.takes.size(), 1);
    EXPECT_EQ(shelf.fetch("peal", -1)->takes.size(), 2);
    EXPECT_EQ(shelf.fetch("peal", 3)->takes.size(), 4);
    EXPECT_EQ(shelf.fetch("peal", 99)->takes.size(), 5);
    EXPECT_EQ(&peal.takes.front(), first);
}

TEST_F(ShelfTest, AnEffectIsFreedOnceItHasLongGoneUnwanted) {
    shelf.fetch("bell");
    shelf.update(kMostOfItsStay, voices);
    shelf.fetch("bell");
    shelf.update(kMostOfItsStay, voices);
    EXPECT_NE(shelf.find("bell"), nullptr);

    shelf.update(kMostOfItsStay, voices);
    EXPECT_EQ(shelf.find("bell"), nullptr);
    EXPECT_NE(shelf.fetch("bell"), nullptr);
}

TEST_F(ShelfTest, AnEffectIsKeptForAsLongAsItSounds) {
    const Effect& effect = *shelf.fetch("bell");
    voices.set_loop(effect, true);
    shelf.update(2 * Shelf::kKeptSeconds, voices);
    ASSERT_EQ(shelf.find("bell"), &effect);

    voices.set_loop(effect, false);
    after(1.0f, voices);
    shelf.update(0.0f, voices);
    EXPECT_EQ(shelf.find("bell"), nullptr);
}

TEST_F(ShelfTest, ADamagedEffectIsSilentAndNotTriedAgain) {
    EXPECT_EQ(shelf.fetch("cracked"), nullptr);
    EXPECT_EQ(shelf.fetch("cracked"), nullptr);
    EXPECT_EQ(shelf.find("cracked"), nullptr);
    EXPECT_EQ(decodings, 1);
}

}  // namespace
}  // namespace gg::mixer
