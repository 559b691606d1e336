#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "support/scratch.hpp"
#include "tiled/map.hpp"

// Maps for the tests of reading and of drawing.
namespace gg::testing {

inline std::filesystem::path case_path(const std::string& name, std::string_view file) {
    return project_path("tests/fixtures/tiled") / name / file;
}

// The cases that must load, or else those that must be refused.
inline std::vector<std::string> case_names(bool loading) {
    std::vector<std::string> names;
    for (const auto& entry :
         std::filesystem::directory_iterator(project_path("tests/fixtures/tiled"))) {
        if (entry.is_directory() && exists(entry.path() / "expected.json") == loading) {
            names.push_back(entry.path().filename());
        }
    }
    std::sort(names.begin(), names.end());
    return names;
}

inline std::string case_label(const ::testing::TestParamInfo<std::string>& info) {
    std::string label = info.param;
    std::replace(label.begin(), label.end(), '-', '_');
    return label;
}

inline std::string base64(std::string_view bytes) {
    constexpr std::string_view kDigits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    std::uint32_t bits = 0;
    int held = 0;
    for (const char byte : bytes) {
        bits = (bits << 8) | static_cast<std::uint8_t>(byte);
        for (held += 8; held >= 6; held -= 6) text += kDigits[(bits >> (held - 6)) & 63];
    }
    if (held > 0) text += kDigits[(bits << (6 - held)) & 63];
    while (text.size() % 4 != 0) text += '=';
    return text;
}

inline std::string csv_layer(std::string_view gids, std::string_view attributes = "") {
    return fmt::format(R"(<layer {}><data encoding="csv">{}</data></layer>)", attributes, gids);
}

inline std::string object_layer(std::string_view objects, std::string_view attributes = "") {
    return fmt::format("<objectgroup {}>{}</objectgroup>", attributes, objects);
}

// Writes map.tmx, with `body` starting on line 2, and reads it.
inline tiled::Map read_written(const Scratch& scratch, std::string_view attributes,
                               std::string_view body) {
    return tiled::read_map(
        disk(),
        scratch.write("map.tmx", fmt::format("<map orientation=\"orthogonal\" {}>\n{}</map>",
                                             attributes, body)));
}

}  // namespace gg::testing
