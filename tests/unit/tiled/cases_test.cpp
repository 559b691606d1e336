#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <regex>

#include "core/text.hpp"
#include "platform/files.hpp"
#include "tiled/describe.hpp"
#include "unit/tiled/maps.hpp"

namespace gg::testing {
namespace {

using Json = nlohmann::json;

class GoodMap : public ::testing::TestWithParam<std::string> {};
class BadMap : public ::testing::TestWithParam<std::string> {};

TEST_P(GoodMap, IsDescribedAsTiledDescribesIt) {
    const std::string line =
        describe_as_json(tiled::read_map(disk(), case_path(GetParam(), "map.tmx")));
    EXPECT_EQ(line.find('\n'), std::string::npos);

    Json actual = Json::parse(line);
    const Json expected = Json::parse(read_text(case_path(GetParam(), "expected.json")));
    ASSERT_EQ(actual["objects"].size(), expected["objects"].size());
    for (std::size_t i = 0; i < expected["objects"].size(); ++i) {
        for (const char* const axis : {"x", "y"}) {
            Json& position = actual["objects"][i][axis];
            const double wanted = expected["objects"][i][axis];
            if (std::abs(position.get<double>() - wanted) <= 0.01) position = wanted;
        }
    }
    EXPECT_TRUE(actual == expected) << Json::diff(actual, expected).dump();
}

TEST_P(BadMap, IsRefusedWithItsFileLineAndCause) {
    const std::string message =
        error_from([] { tiled::read_map(disk(), case_path(GetParam(), "map.tmx")); });
    std::smatch parts;
    ASSERT_TRUE(std::regex_search(message, parts, std::regex(R"(\.(tmx|tsx|tx):\d+: )")))
        << message;

    const std::string cause(trimmed(read_text(case_path(GetParam(), "refused.txt"))));
    EXPECT_TRUE(std::regex_search(parts.suffix().str(), std::regex(cause, std::regex::icase)))
        << message;
}

INSTANTIATE_TEST_SUITE_P(Cases, GoodMap, ::testing::ValuesIn(case_names(true)), case_label);
INSTANTIATE_TEST_SUITE_P(Cases, BadMap, ::testing::ValuesIn(case_names(false)), case_label);

}  // namespace
}  // namespace gg::testing
