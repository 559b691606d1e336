#include "xml/document.hpp"

#include <fmt/core.h>
#include <tinyxml2.h>

#include <algorithm>
#include <map>

#include "core/files.hpp"
#include "core/text.hpp"

namespace gg::xml {

// The names that the reading code asked of one element.
struct Asked {
    std::vector<std::string> attributes;
    std::vector<std::string> children;
    bool all_children = false;
};

struct Source {
    std::filesystem::path path;
    Format format = Format::Foreign;
    tinyxml2::XMLDocument document;
    std::map<const tinyxml2::XMLElement*, Asked> asked;  // kept for Format::Ours only
};

namespace {

bool is_named(const Source& source, const char* written, std::string_view name) {
    return source.format == Format::Ours ? folded(written) == name : written == name;
}

void note(std::vector<std::string>& names, std::string_view name) {
    if (std::find(names.begin(), names.end(), name) == names.end()) names.emplace_back(name);
}

bool among(const std::vector<std::string>& names, const char* written) {
    return std::find(names.begin(), names.end(), folded(written)) != names.end();
}

std::string_view explain(tinyxml2::XMLError error) {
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

// The parser spends about 100 bytes on each, so a file of nothing else would take gigabytes.
void refuse_too_many_parts(std::string_view text, const std::string& file) {
    constexpr std::ptrdiff_t kMostParts = 6'000'000;
    const auto marks_a_part = [](char letter) { return letter == '<' || letter == '='; };
    if (std::count_if(text.begin(), text.end(), marks_a_part) > kMostParts) {
        throw InputError(
            {file, 1},
            fmt::format("the file has more than the limit of {} tags and attributes", kMostParts));
    }
}

void refuse_unread_in(Source& source, const tinyxml2::XMLElement& element) {
    const Asked& asked = source.asked[&element];
    const std::string file = source.path.string();

    for (const auto* each = element.FirstAttribute(); each; each = each->Next()) {
        if (among(asked.attributes, each->Name())) continue;
        throw InputError({file, each->GetLineNum()},
                         fmt::format("<{}> has no attribute \"{}\"{}", element.Name(), each->Name(),
                                     suggestion(each->Name(), asked.attributes)));
    }
    for (const auto* each = element.FirstChildElement(); each; each = each->NextSiblingElement()) {
        if (!asked.all_children && !among(asked.children, each->Name())) {
            throw InputError({file, each->GetLineNum()},
                             fmt::format("<{}> cannot hold <{}>{}", element.Name(), each->Name(),
                                         suggestion(each->Name(), asked.children)));
        }
        refuse_unread_in(source, *each);
    }
}

}  // namespace

std::string_view Element::name() const {
    return element_->Name();
}

std::string_view Element::content() const {
    for (const auto* node = element_->FirstChild(); node; node = node->NextSibling()) {
        if (node->ToText()) return node->Value();
    }
    return {};
}

Where Element::where() const {
    return {source_->path.string(), element_->GetLineNum()};
}

std::filesystem::path Element::folder() const {
    return source_->path.parent_path();
}

std::vector<Element> Element::children() const {
    if (source_->format == Format::Ours) source_->asked[element_].all_children = true;
    std::vector<Element> found;
    for (const auto* each = element_->FirstChildElement(); each;
         each = each->NextSiblingElement()) {
        found.emplace_back(*source_, *each);
    }
    return found;
}

std::vector<Element> Element::children(std::string_view name) const {
    if (source_->format == Format::Ours) note(source_->asked[element_].children, name);
    std::vector<Element> found;
    for (const auto* each = element_->FirstChildElement(); each;
         each = each->NextSiblingElement()) {
        if (is_named(*source_, each->Name(), name)) found.emplace_back(*source_, *each);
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
    if (found.size() > 1 && source_->format == Format::Ours) {
        throw InputError(found[1].where(),
                         fmt::format("<{}> can hold only one <{}>", this->name(), name));
    }
    return found.front();
}

std::optional<Value> Element::find(std::string_view attribute) const {
    if (source_->format == Format::Ours) note(source_->asked[element_].attributes, attribute);
    for (const auto* each = element_->FirstAttribute(); each; each = each->Next()) {
        if (!is_named(*source_, each->Name(), attribute)) continue;
        return Value{
            std::string(attribute), each->Value(), {source_->path.string(), each->GetLineNum()}};
    }
    return std::nullopt;
}

Value Element::require(std::string_view attribute) const {
    std::optional<Value> value = find(attribute);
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

float Element::number(std::string_view attribute, float fallback, float least, float most) const {
    const std::optional<Value> value = find(attribute);
    return value ? value->number(least, most) : fallback;
}

std::int32_t Element::whole(std::string_view attribute, std::int32_t fallback, std::int32_t least,
                            std::int32_t most) const {
    const std::optional<Value> value = find(attribute);
    return value ? value->whole(least, most) : fallback;
}

bool Element::truth(std::string_view attribute, bool fallback) const {
    const std::optional<Value> value = find(attribute);
    return value ? value->truth() : fallback;
}

Color Element::color(std::string_view attribute, Color fallback) const {
    const std::optional<Value> value = find(attribute);
    return value ? value->color() : fallback;
}

Document::Document(const std::filesystem::path& path, std::string_view root_name, Format format,
                   const Where& named_at)
    : source_(std::make_unique<Source>()) {
    source_->path = path;
    source_->format = format;

    const std::string file = path.string();
    const std::string text = read_text(path, named_at);
    if (trimmed(text).starts_with('{')) {
        throw InputError({file, 1}, "this is JSON, which is not supported; save it as XML");
    }
    refuse_too_many_parts(text, file);
    tinyxml2::XMLDocument& document = source_->document;
    if (document.Parse(text.data(), text.size()) != tinyxml2::XML_SUCCESS) {
        throw InputError({file, std::max(document.ErrorLineNum(), 1)},
                         std::string(explain(document.ErrorID())));
    }

    const tinyxml2::XMLElement* const top = document.RootElement();
    if (!top) throw InputError({file, 1}, fmt::format("there is no <{}> element", root_name));
    if (!is_named(*source_, top->Name(), root_name)) {
        throw InputError({file, top->GetLineNum()},
                         fmt::format("found <{}>; expected <{}>", top->Name(), root_name));
    }
    if (const tinyxml2::XMLElement* const stray = top->NextSiblingElement()) {
        throw InputError({file, stray->GetLineNum()},
                         fmt::format("<{}> comes after the end of <{}>", stray->Name(), root_name));
    }
}

Document::Document(Document&& other) noexcept = default;
Document& Document::operator=(Document&& other) noexcept = default;
Document::~Document() = default;

Element Document::root() const {
    return {*source_, *source_->document.RootElement()};
}

void Document::refuse_unread() const {
    refuse_unread_in(*source_, *source_->document.RootElement());
}

}  // namespace gg::xml
