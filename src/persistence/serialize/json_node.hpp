#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

// Reads untrusted JSON. A value of the wrong type or range throws InputError with the value's path.
namespace gg::persistence {

// Parses real numbers directly as float, which avoids rounding twice through double.
using FloatJson = nlohmann::basic_json<std::map, std::vector, std::string, bool, std::int64_t,
                                       std::uint64_t, float>;

// One value in a JsonDocument. It must not outlive its parent node.
class JsonNode {
public:
    JsonNode(const FloatJson& json, const SourceLocation& where) : json_(&json), where_(&where) {}

    bool is_null() const;
    bool as_bool() const;
    std::int64_t as_int(std::int64_t min, std::int64_t max) const;
    std::uint64_t as_uint64() const;
    float as_float() const;
    std::string as_string() const;

    // These require an array.
    std::size_t size() const;
    JsonNode at(std::size_t index) const;

    // These require an object.
    std::optional<JsonNode> find(std::string_view key) const;
    JsonNode require(std::string_view key) const;
    std::vector<JsonNode> members() const;

    std::string_view key() const { return key_; }
    std::string path() const;  // such as "scene.players.0.hp"
    std::string dump() const;
    const SourceLocation& where() const { return *where_; }

    [[noreturn]] void throw_expected(std::string_view expected) const;

private:
    JsonNode child(const FloatJson& json, std::string_view key, std::size_t index = 0) const;

    const FloatJson* json_;
    const SourceLocation* where_;
    const JsonNode* parent_ = nullptr;
    std::string_view key_;
    std::size_t index_ = 0;  // used if the parent is an array
};

class JsonDocument {
public:
    JsonDocument(std::string_view text, SourceLocation where);

    const JsonNode& root() const { return root_; }

private:
    SourceLocation where_;
    std::shared_ptr<const FloatJson> json_;
    JsonNode root_;
};

// Throws InputError if the text is too large, too deeply nested or has too many values. This is
// much cheaper than parsing it.
void check_json_limits(std::string_view json, const SourceLocation& where);

struct JsonDifference {
    std::string path;
    std::string first;
    std::string second;
};

// Returns the first value at or under `path`, such as "scene.players", that differs between two
// documents.
std::optional<JsonDifference> first_difference(std::string_view first, std::string_view second,
                                               std::string_view path);

// Returns one member of an object as JSON without whitespace, in its original key order. `json`
// must already have been accepted by JsonDocument.
std::string compact_member(std::string_view json, const std::string& key);

}  // namespace gg::persistence
