#include "persistence/serialize/json_node.hpp"

#include <nlohmann/json.hpp>

#include "content/limits.hpp"
#include "core/text.hpp"
#include "persistence/formats.hpp"

namespace gg::persistence {
namespace {

// For scale, one stack of loot takes about 60 values.
constexpr std::size_t kMaxJsonValues = 6'000'000;

std::shared_ptr<const FloatJson> parse_json(std::string_view text, const SourceLocation& where) {
    check_json_limits(text, where);
    try {
        return std::make_shared<const FloatJson>(FloatJson::parse(text));
    } catch (const FloatJson::parse_error& error) {
        const std::string_view before = text.substr(0, error.byte - 1);
        const auto newlines = static_cast<int>(std::count(before.begin(), before.end(), '\n'));
        throw_damaged({where.file, newlines + 1}, "it is not JSON, or is cut short");
    } catch (const FloatJson::exception&) {
        throw_damaged(where, "it holds a number too large to read");
    }
}

std::string summarise_value(const FloatJson& json) {
    if (json.is_array()) return fmt::format("a list of {}", json.size());
    return json.is_object() ? "something" : json.dump();
}

std::optional<JsonDifference> find_difference(const FloatJson& first, const FloatJson& second,
                                              const std::string& path) {
    if (first == second) return std::nullopt;
    if (first.is_object() && second.is_object()) {
        for (auto member = first.begin(); member != first.end(); ++member) {
            const auto other = second.find(member.key());
            if (other == second.end()) continue;
            if (auto found = find_difference(*member, *other, path + '.' + member.key()))
                return found;
        }
        return std::nullopt;
    }
    if (first.is_array() && second.is_array() && first.size() == second.size()) {
        for (std::size_t index = 0; index < first.size(); ++index) {
            const std::string element_path = fmt::format("{}.{}", path, index);
            if (auto found = find_difference(first[index], second[index], element_path))
                return found;
        }
        return std::nullopt;
    }
    return JsonDifference{path, summarise_value(first), summarise_value(second)};
}

const FloatJson* find_by_path(const FloatJson& root, std::string_view path) {
    const FloatJson* json = &root;
    for (const std::string_view key : split(path, '.')) {
        const auto found = json->find(std::string(key));
        if (found == json->end()) return nullptr;
        json = &*found;
    }
    return json;
}

}  // namespace

bool JsonNode::is_null() const {
    return json_->is_null();
}

bool JsonNode::as_bool() const {
    if (!json_->is_boolean()) throw_expected("true or false");
    return json_->get<bool>();
}

std::int64_t JsonNode::as_int(std::int64_t min, std::int64_t max) const {
    const bool fits = json_->is_number_unsigned()
                          ? std::in_range<std::int64_t>(json_->get<std::uint64_t>())
                          : json_->is_number_integer();
    if (!fits || json_->get<std::int64_t>() < min || json_->get<std::int64_t>() > max)
        throw_expected(fmt::format("a whole number from {} to {}", min, max));
    return json_->get<std::int64_t>();
}

std::uint64_t JsonNode::as_uint64() const {
    if (!json_->is_number_unsigned()) throw_expected("a whole number");
    return json_->get<std::uint64_t>();
}

float JsonNode::as_float() const {
    if (!json_->is_number()) throw_expected("a number");
    return json_->get<float>();
}

std::string JsonNode::as_string() const {
    if (json_->is_string()) return json_->get<std::string>();
    if (!json_->is_array()) throw_expected("text");
    std::string bytes;
    for (std::size_t index = 0; index < size(); ++index)
        bytes += static_cast<char>(at(index).as_int(0, UINT8_MAX));
    return bytes;
}

std::size_t JsonNode::size() const {
    if (!json_->is_array()) throw_expected("a list");
    return json_->size();
}

JsonNode JsonNode::at(std::size_t index) const {
    return child(json_->at(index), {}, index);
}

std::optional<JsonNode> JsonNode::find(std::string_view key) const {
    if (!json_->is_object()) throw_expected("an object");
    const auto found = json_->find(key);
    if (found == json_->end()) return std::nullopt;
    return child(*found, found.key());
}

JsonNode JsonNode::require(std::string_view key) const {
    const std::optional<JsonNode> found = find(key);
    if (!found) throw_expected(fmt::format("an object with \"{}\"", key));
    return *found;
}

std::vector<JsonNode> JsonNode::members() const {
    if (!json_->is_object()) throw_expected("an object");
    std::vector<JsonNode> nodes;
    for (auto member = json_->begin(); member != json_->end(); ++member)
        nodes.push_back(child(*member, member.key()));
    return nodes;
}

std::string JsonNode::path() const {
    if (!parent_) return {};
    const std::string parent_path = parent_->path();
    const std::string name =
        parent_->json_->is_array() ? std::to_string(index_) : std::string(key_);
    return parent_path.empty() ? name : parent_path + '.' + name;
}

std::string JsonNode::dump() const {
    return json_->dump();
}

void JsonNode::throw_expected(std::string_view expected) const {
    throw_damaged(*where_, fmt::format("{} is not {}", parent_ ? path() : "it", expected));
}

JsonNode JsonNode::child(const FloatJson& json, std::string_view key, std::size_t index) const {
    JsonNode node(json, *where_);
    node.parent_ = this;
    node.key_ = key;
    node.index_ = index;
    return node;
}

JsonDocument::JsonDocument(std::string_view text, SourceLocation where)
    : where_(std::move(where)), json_(parse_json(text, where_)), root_(*json_, where_) {}

void check_json_limits(std::string_view json, const SourceLocation& where) {
    check_unpacked_size(json.size(), where);

    std::size_t values = 0;
    std::int32_t depth = 0;
    bool in_string = false;
    for (std::size_t offset = 0; offset < json.size(); ++offset) {
        const char character = json[offset];
        if (character == '"') in_string = !in_string;
        if (character == '\\') ++offset;
        if (in_string) continue;
        const bool opens = character == '{' || character == '[';
        if (character == '}' || character == ']') --depth;
        if (opens && ++depth > kMaxNestingDepth) {
            throw InputError(where, fmt::format("it is nested deeper than the limit of {} levels",
                                                kMaxNestingDepth));
        }
        if ((opens || character == ',') && ++values > kMaxJsonValues) {
            throw InputError(where, fmt::format("it holds more than the limit of {} values, or "
                                                "about 100,000 objects",
                                                kMaxJsonValues));
        }
    }
}

std::optional<JsonDifference> first_difference(std::string_view first, std::string_view second,
                                               std::string_view path) {
    const std::shared_ptr<const FloatJson> first_root = parse_json(first, {});
    const std::shared_ptr<const FloatJson> second_root = parse_json(second, {});
    const FloatJson* const first_part = find_by_path(*first_root, path);
    const FloatJson* const second_part = find_by_path(*second_root, path);
    if (!first_part || !second_part) return std::nullopt;
    return find_difference(*first_part, *second_part, std::string(path));
}

std::string compact_member(std::string_view json, const std::string& key) {
    return nlohmann::ordered_json::parse(json).at(key).dump();
}

}  // namespace gg::persistence
