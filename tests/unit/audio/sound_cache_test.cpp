#include "audio/engine/sound_cache.hpp"

#include <gtest/gtest.h>

#include "unit/audio/signals.hpp"

namespace gg::audio {
namespace {

constexpr float kAlmostEvictSeconds = 0.75f * SoundCache::kEvictAfterSeconds;

class SoundCacheTest : public ::testing::Test {
protected:
    Clip decode(const AudioFile& take) {
        ++decodings;
        if (take.path == "cracked.wav") throw InputError({"cracked.wav"}, "damaged");
        return bell;
    }

    Clip bell = constant_clip(0.25f, 0.1f);
    AudioFile file{"bell.wav"};
    SoundCatalog catalog{.sounds = {{"bell", {.takes = {file}, .volume = 0.5f}},
                                    {"peal", {.takes = {file, file, file, file, file}}},
                                    {"cracked", {.takes = {AudioFile{"cracked.wav"}}}}}};
    int decodings = 0;
    SoundCache cache{catalog, [this](const AudioFile& take) { return decode(take); }};
    VoicePool voices;
};

TEST_F(SoundCacheTest, AnEffectIsDecodedOnFirstUse) {
    EXPECT_EQ(cache.find("bell"), nullptr);
    const SoundEffect* effect = cache.fetch("Bell");
    ASSERT_NE(effect, nullptr);
    EXPECT_EQ(effect->takes, std::vector<Clip>{bell});
    EXPECT_EQ(effect->volume, 0.5f);

    EXPECT_EQ(cache.fetch("bell"), effect);
    EXPECT_EQ(cache.fetch("whistle"), nullptr);
    EXPECT_EQ(decodings, 1);
}

TEST_F(SoundCacheTest, TakesAreDecodedOneAtATimeUnlessNeededAndNeverMove) {
    const SoundEffect& peal = *cache.fetch("peal");
    const Clip* first = &peal.takes.front();
    EXPECT_EQ(peal.takes.size(), 1);
    EXPECT_EQ(cache.fetch("peal", -1)->takes.size(), 2);
    EXPECT_EQ(cache.fetch("peal", 3)->takes.size(), 4);
    EXPECT_EQ(cache.fetch("peal", 99)->takes.size(), 5);
    EXPECT_EQ(&peal.takes.front(), first);
}

TEST_F(SoundCacheTest, AnEffectIsEvictedOnceItHasLongBeenUnused) {
    cache.fetch("bell");
    cache.update(kAlmostEvictSeconds, voices);
    cache.fetch("bell");
    cache.update(kAlmostEvictSeconds, voices);
    EXPECT_NE(cache.find("bell"), nullptr);

    cache.update(kAlmostEvictSeconds, voices);
    EXPECT_EQ(cache.find("bell"), nullptr);
    EXPECT_NE(cache.fetch("bell"), nullptr);
}

TEST_F(SoundCacheTest, AnEffectIsKeptForAsLongAsItSounds) {
    const SoundEffect& effect = *cache.fetch("bell");
    voices.set_loop(effect, true);
    cache.update(2 * SoundCache::kEvictAfterSeconds, voices);
    ASSERT_EQ(cache.find("bell"), &effect);

    voices.set_loop(effect, false);
    last_frame_after(1.0f, voices);
    cache.update(0.0f, voices);
    EXPECT_EQ(cache.find("bell"), nullptr);
}

TEST_F(SoundCacheTest, ADamagedEffectIsSilentAndNotTriedAgain) {
    EXPECT_EQ(cache.fetch("cracked"), nullptr);
    EXPECT_EQ(cache.fetch("cracked"), nullptr);
    EXPECT_EQ(cache.find("cracked"), nullptr);
    EXPECT_EQ(decodings, 1);
}

}  // namespace
}  // namespace gg::audio
