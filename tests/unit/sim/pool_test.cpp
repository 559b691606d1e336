#include "core/pool.hpp"

#include <gmock/gmock.h>

namespace gg {
namespace {

using ::testing::ElementsAre;

std::vector<int> contents_of(const Pool<int>& pool) {
    std::vector<int> contents;
    for (const int each : pool) contents.push_back(each);
    return contents;
}

TEST(Pool, AHandleIsInvalidOnceItsSlotIsReused) {
    Pool<int> pool;
    const Handle<int> old = pool.handle_of(pool.add(1));
    pool.release(*pool.find(old));
    EXPECT_EQ(pool.find(old), nullptr);

    const Handle<int> current = pool.handle_of(pool.add(2));
    ASSERT_EQ(current.slot, old.slot);
    EXPECT_EQ(pool.find(old), nullptr);
    EXPECT_EQ(*pool.find(current), 2);
}

TEST(Pool, ADefaultHandleIsInvalid) {
    Pool<int> pool;
    EXPECT_EQ(pool.find({}), nullptr);
    pool.grow(1);
    EXPECT_EQ(pool.find({}), nullptr);
    pool.add(1);
    EXPECT_EQ(pool.find({}), nullptr);
}

TEST(Pool, ItGrowsOnlyWhenFullAndItsHandlesStayValid) {
    Pool<int> pool;
    pool.grow(2);
    const Handle<int> first = pool.handle_of(pool.add(1));
    pool.add(2);
    EXPECT_EQ(pool.capacity(), 2U);

    for (int more = 3; more <= 100; ++more) pool.add(more);
    EXPECT_EQ(pool.size(), 100U);
    EXPECT_EQ(*pool.find(first), 1);
}

TEST(Pool, ALoopMayReleaseAsItGoesAndLeavesNoTrace) {
    Pool<int> pool;
    pool.grow(5);
    for (int value = 1; value <= 5; ++value) pool.add(value);
    for (int& value : pool) {
        if (value % 2 == 1) pool.release(value);
    }
    EXPECT_THAT(contents_of(pool), ElementsAre(2, 4));
    EXPECT_THAT(pool.slots, ElementsAre(0, 2, 0, 4, 0));
}

}  // namespace
}  // namespace gg
