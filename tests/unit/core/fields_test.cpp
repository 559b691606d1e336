#include "core/fields.hpp"

#include <gmock/gmock.h>

#include <string>
#include <vector>

namespace gg {
namespace {

struct RenamedFields {
    int first = 1;
    int second = 2;
    int middle = 3;
    int fourth = 4;
    int last = 5;

    GG_FIELDS(saved_as("old_first", first), second, saved_as("old_middle", middle), fourth,
              saved_as("old_last", last))
};

struct AdjacentRenamedFields {
    int x = 1;
    int y = 2;

    // The keys are swapped, so a key that came from a field's name would be noticed.
    GG_FIELDS(saved_as("y", x), saved_as("x", y))
};

template <class Struct>
std::vector<std::string> keys_and_values(const Struct& value) {
    std::vector<std::string> entries;
    value.for_each_field([&](std::string_view key, int field) {
        entries.push_back(std::string(key) + "=" + std::to_string(field));
    });
    return entries;
}

TEST(Fields, SavedAsGivesTheOldKeyAnywhereInTheList) {
    EXPECT_THAT(keys_and_values(RenamedFields{}),
                ::testing::ElementsAre("old_first=1", "second=2", "old_middle=3", "fourth=4",
                                       "old_last=5"));
    EXPECT_THAT(keys_and_values(AdjacentRenamedFields{}), ::testing::ElementsAre("y=1", "x=2"));
}

TEST(Fields, ARenamedFieldIsWrittenThroughItsOldKey) {
    RenamedFields value;
    value.for_each_field([](std::string_view key, int& field) {
        if (key == "old_middle") field = 30;
    });
    EXPECT_EQ(value.middle, 30);
}

}  // namespace
}  // namespace gg
