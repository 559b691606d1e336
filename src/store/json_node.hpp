#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

// JSON that nobody vouches for. Whatever is not as asked throws InputError, naming its place.
namespace gg::store {

// Its fractions are floats, read from their digits with no second rounding.
using FloatJson = nlohmann::basic_json<std::map, std::vector, std::string, bool, std::int64_t,
                                       std::uint64_t, float>;

// One value in a JsonDocument. It must not outlive the node that it came from.
class JsonNode {
public:
    JsonNode(const FloatJson& json, const Where& where) : json_(&json), where_(&where) {}

    bool is_null() const;
    bool truth() const;
    std::int64_t whole(std::int64_t least, std::int64_t most) const;
    std::uint64_t bits() const;
    float number() const;
    std::string text() const;

    // Of a list.
    std::size_t size() const;
    JsonNode at(std::size_t index) const;

    // Of an object.
    std::optional<JsonNode> find(std::string_view key) const;
    JsonNode require(std::string_view key) const;
    std::vector<JsonNode> members() const;

    std::string_view key() const { return key_; }
    std::string path() const;  // such as "scene.players.0.hp"
    std::string dump() const;
    const Where& where() const { return *where_; }

    [[noreturn]] void refuse(std::string_view expected) const;

private:
    JsonNode child(const FloatJson& json, std::string_view key, std::size_t index = 0) const;

    const FloatJson* json_;
    const Where* where_;
    const JsonNode* parent_ = nullptr;
    std::string_view key_;
    std::size_t index_ = 0;  // if the parent is a list
};

class JsonDocument {
public:
    JsonDocument(std::string_view text, Where where);

    const JsonNode& root() const { return root_; }

private:
    Where where_;
    std::shared_ptr<const FloatJson> json_;
    JsonNode root_;
};

// Refuses text that is nested too deep or holds too much, at far less cost than parsing it.
void require_within_limits(std::string_view json, const Where& where);

struct JsonDifference {
    std::string path;
    std::string first;
    std::string second;
};

// The first value at or under `path` ("scene.players") in which two documents differ.
std::optional<JsonDifference> first_difference(std::string_view first, std::string_view second,
                                               std::string_view path);

// One member of an object that JsonDocument has accepted, in its own order and without spaces.
std::string compact_member(std::string_view json, const std::string& key);

// As a JSON string; none unless it is UTF-8.
std::optional<std::string> quoted_exactly(std::string_view text);
// As a JSON string, with a stand-in for each byte that is not UTF-8.
std::string quoted_leniently(std::string_view text);

}  // namespace gg::store
