#include "xml/document.hpp"

#include <fmt/format.h>
#include <tinyxml2.h>

#include <algorithm>
#include <map>

#include "core/text.hpp"
#include "xml/converted_element.hpp"

namespace gg::xml {

// The attribute and child names that the loader has looked up on one element.
struct RequestedNames {
    std::vector<std::string> attributes;
    std::vector<std::string> children;
    bool all_children = false;
};

struct DocumentData {
    std::filesystem::path path;
    Format format = Format::External;
    tinyxml2::XMLDocument document;
    std::optional<ConvertedElement> converted;  // used instead of `document` if it is set
    std::map<const tinyxml2::XMLElement*, RequestedNames>
        requested;  // only tracked for Format::Native
};

namespace {

bool name_matches(const DocumentData& data, const char* actual, std::string_view name) {
    return data.format == Format::Native ? trim_lower(actual) == name : actual == name;
}

void add_unique(std::vector<std::string>& names, std::string_view name) {
    if (std::find(names.begin(), names.end(), name) == names.end()) names.emplace_back(name);
}

bool contains_name(const std::vector<std::string>& names, const char* actual) {
    return std::find(names.begin(), names.end(), trim_lower(actual)) != names.end();
}

std::string_view parse_error_message(tinyxml2::XMLError error) {
    switch (error) {
        case tinyxml2::XML_ERROR_EMPTY_DOCUMENT:
            return "the file is empty";
        case tinyxml2::XML_ERROR_MISMATCHED_ELEMENT:
            return "malformed XML: the element that starts here has no matching end tag";
        case tinyxml2::XML_ERROR_PARSING_ATTRIBUTE:
            return "malformed XML: an attribute is repeated, or is not name=\"value\"";
        case tinyxml2::XML_ERROR_PARSING_ELEMENT:
            return "malformed XML: a tag is not finished";
        case tinyxml2::XML_ERROR_PARSING_COMMENT:
            return "malformed XML: a comment is not closed";
        case tinyxml2::XML_ERROR_PARSING_TEXT:
            return "malformed XML: text outside any element, or the file is cut short";
        case tinyxml2::XML_ELEMENT_DEPTH_EXCEEDED:
            return "elements are nested deeper than the limit of 32 levels";
        default:
            return "malformed XML: an element is not closed, or the file is cut short";
    }
}

// The parser uses about 100 bytes for each tag or attribute, so a file packed with them could need
// gigabytes.
void check_node_count(std::string_view text, const std::string& file) {
    constexpr std::ptrdiff_t kMaxXmlNodes = 6'000'000;
    const auto is_node_marker = [](char character) { return character == '<' || character == '='; };
    if (std::count_if(text.begin(), text.end(), is_node_marker) > kMaxXmlNodes) {
        throw InputError({file, 1},
                         fmt::format("the file has more than the limit of {} tags and attributes",
                                     kMaxXmlNodes));
    }
}

void reject_unknown_names_in(DocumentData& data, const tinyxml2::XMLElement& element) {
    const RequestedNames& requested = data.requested[&element];
    const std::string file = data.path.string();

    for (const auto* attribute = element.FirstAttribute(); attribute;
         attribute = attribute->Next()) {
        if (contains_name(requested.attributes, attribute->Name())) continue;
        throw InputError(
            {file, attribute->GetLineNum()},
            fmt::format("<{}> has no attribute \"{}\"{}", element.Name(), attribute->Name(),
                        format_suggestion(attribute->Name(), requested.attributes)));
    }
    for (const auto* child_element = element.FirstChildElement(); child_element;
         child_element = child_element->NextSiblingElement()) {
        if (!requested.all_children && !contains_name(requested.children, child_element->Name())) {
            throw InputError(
                {file, child_element->GetLineNum()},
                fmt::format("<{}> cannot hold <{}>{}", element.Name(), child_element->Name(),
                            format_suggestion(child_element->Name(), requested.children)));
        }
        reject_unknown_names_in(data, *child_element);
    }
}

}  // namespace

std::string_view Element::name() const {
    if (converted_) return converted_->name;
    return element_->Name();
}

std::string_view Element::content() const {
    if (converted_) return converted_->content;
    for (const auto* node = element_->FirstChild(); node; node = node->NextSibling()) {
        if (node->ToText()) return node->Value();
    }
    return {};
}

SourceLocation Element::where() const {
    return {data_->path.string(), converted_ ? converted_->line : element_->GetLineNum()};
}

std::filesystem::path Element::folder() const {
    return data_->path.parent_path();
}

std::vector<Element> Element::children() const {
    if (data_->format == Format::Native) data_->requested[element_].all_children = true;
    std::vector<Element> found;
    if (converted_) {
        for (const ConvertedElement& each : converted_->children) found.emplace_back(*data_, each);
        return found;
    }
    for (const auto* child_element = element_->FirstChildElement(); child_element;
         child_element = child_element->NextSiblingElement()) {
        found.emplace_back(*data_, *child_element);
    }
    return found;
}

std::vector<Element> Element::children(std::string_view name) const {
    if (data_->format == Format::Native) add_unique(data_->requested[element_].children, name);
    std::vector<Element> found;
    if (converted_) {
        for (const ConvertedElement& each : converted_->children) {
            if (each.name == name) found.emplace_back(*data_, each);
        }
        return found;
    }
    for (const auto* child_element = element_->FirstChildElement(); child_element;
         child_element = child_element->NextSiblingElement()) {
        if (name_matches(*data_, child_element->Name(), name))
            found.emplace_back(*data_, *child_element);
    }
    return found;
}

std::vector<Element> Element::require_children(std::string_view name,
                                               std::string_view example_attributes) const {
    std::vector<Element> found = children(name);
    if (!found.empty()) return found;
    const std::string tag = example_attributes.empty()
                                ? fmt::format("<{}>", name)
                                : fmt::format("<{} {}/>", name, example_attributes);
    throw InputError(where(), fmt::format("<{}> needs at least one {}", this->name(), tag));
}

std::optional<Element> Element::child(std::string_view name) const {
    const std::vector<Element> found = children(name);
    if (found.empty()) return std::nullopt;
    if (found.size() > 1 && data_->format == Format::Native) {
        throw InputError(found[1].where(),
                         fmt::format("<{}> can hold only one <{}>", this->name(), name));
    }
    return found.front();
}

std::optional<Value> Element::find(std::string_view attribute) const {
    if (converted_) {
        for (const ConvertedAttribute& each : converted_->attributes) {
            if (each.name == attribute)
                return Value{each.name, each.text, {data_->path.string(), each.line}};
        }
        return std::nullopt;
    }
    if (data_->format == Format::Native)
        add_unique(data_->requested[element_].attributes, attribute);
    for (const auto* candidate = element_->FirstAttribute(); candidate;
         candidate = candidate->Next()) {
        if (!name_matches(*data_, candidate->Name(), attribute)) continue;
        return Value{std::string(attribute),
                     candidate->Value(),
                     {data_->path.string(), candidate->GetLineNum()}};
    }
    return std::nullopt;
}

Value Element::require(std::string_view attribute) const {
    std::optional<Value> value = find(attribute);
    if (!value && converted_) {
        throw InputError(where(), fmt::format("the {} needs the key \"{}\"", name(), attribute));
    }
    if (!value) {
        throw InputError(where(),
                         fmt::format("<{}> needs the attribute \"{}\"", name(), attribute));
    }
    return std::move(*value);
}

std::string Element::text(std::string_view attribute, std::string_view fallback) const {
    const std::optional<Value> value = find(attribute);
    return value ? value->text : std::string(fallback);
}

float Element::as_float(std::string_view attribute, float fallback, float min, float max) const {
    const std::optional<Value> value = find(attribute);
    return value ? value->as_float(min, max) : fallback;
}

std::int32_t Element::as_int(std::string_view attribute, std::int32_t fallback, std::int32_t min,
                             std::int32_t max) const {
    const std::optional<Value> value = find(attribute);
    return value ? value->as_int(min, max) : fallback;
}

bool Element::as_bool(std::string_view attribute, bool fallback) const {
    const std::optional<Value> value = find(attribute);
    return value ? value->as_bool() : fallback;
}

Color Element::as_color(std::string_view attribute, Color fallback) const {
    const std::optional<Value> value = find(attribute);
    return value ? value->as_color() : fallback;
}

Document::Document(const FileSystem& files, const std::filesystem::path& path,
                   std::string_view root_name, Format format, const SourceLocation& named_at)
    : Document(path, files.read_text(path, named_at), root_name, format) {}

Document::Document(const std::filesystem::path& path, ConvertedElement root)
    : data_(std::make_unique<DocumentData>()) {
    data_->path = path;
    data_->converted = std::move(root);
}

Document::Document(const std::filesystem::path& path, std::string_view text,
                   std::string_view root_name, Format format)
    : data_(std::make_unique<DocumentData>()) {
    data_->path = path;
    data_->format = format;

    const std::string file = path.string();
    if (trimmed(text).starts_with('{')) {
        throw InputError({file, 1}, "this is JSON; a file of this kind must be XML");
    }
    check_node_count(text, file);
    tinyxml2::XMLDocument& document = data_->document;
    if (document.Parse(text.data(), text.size()) != tinyxml2::XML_SUCCESS) {
        throw InputError({file, std::max(document.ErrorLineNum(), 1)},
                         std::string(parse_error_message(document.ErrorID())));
    }

    const tinyxml2::XMLElement* const top = document.RootElement();
    if (!top) throw InputError({file, 1}, fmt::format("there is no <{}> element", root_name));
    if (!name_matches(*data_, top->Name(), root_name)) {
        throw InputError({file, top->GetLineNum()},
                         fmt::format("found <{}>; expected <{}>", top->Name(), root_name));
    }
    if (const tinyxml2::XMLElement* const extra = top->NextSiblingElement()) {
        throw InputError({file, extra->GetLineNum()},
                         fmt::format("<{}> comes after the end of <{}>", extra->Name(), root_name));
    }
}

Document::Document(Document&& other) noexcept = default;
Document& Document::operator=(Document&& other) noexcept = default;
Document::~Document() = default;

Element Document::root() const {
    if (data_->converted) return {*data_, *data_->converted};
    return {*data_, *data_->document.RootElement()};
}

void Document::reject_unknown_names() const {
    reject_unknown_names_in(*data_, *data_->document.RootElement());
}

}  // namespace gg::xml
