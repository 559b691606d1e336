#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/value.hpp"

namespace tinyxml2 {
class XMLElement;
}

// XML whose every fault becomes an InputError with a file and a line.
namespace gg::xml {

struct Source;

// A view of one element, valid while its Document lives.
class Element {
public:
    Element(Source& source, const tinyxml2::XMLElement& element)
        : source_(&source), element_(&element) {}

    std::string_view name() const;
    std::string_view content() const;  // the text between its tags
    Where where() const;
    // The folder of its file, to which the paths in it are relative.
    std::filesystem::path folder() const;

    std::vector<Element> children() const;
    std::vector<Element> children(std::string_view name) const;
    // At least one. The error for none shows `example_attributes` in the missing tag.
    std::vector<Element> require_children(std::string_view name,
                                          std::string_view example_attributes = {}) const;
    std::optional<Element> child(std::string_view name) const;

    std::optional<Value> find(std::string_view attribute) const;
    Value require(std::string_view attribute) const;

    // An attribute, or `fallback` where it is left out.
    std::string text(std::string_view attribute, std::string_view fallback = {}) const;
    float number(std::string_view attribute, float fallback, float least = -kLargestNumber,
                 float most = kLargestNumber) const;
    std::int32_t whole(std::string_view attribute, std::int32_t fallback, std::int32_t least = 0,
                       std::int32_t most = kLargestCount) const;
    bool truth(std::string_view attribute, bool fallback) const;
    Color color(std::string_view attribute, Color fallback) const;

private:
    Source* source_;
    const tinyxml2::XMLElement* element_;
};

// Whose format a file is in. Our own ignore the letter case of names, and can be checked for
// names that nothing read. In another program's, unknown names are to be expected.
enum class Format { Ours, Foreign };

class Document {
public:
    // `named_at` is the line that refers to this file, if any.
    Document(const std::filesystem::path& path, std::string_view root_name, Format format,
             const Where& named_at = {});
    Document(Document&& other) noexcept;
    Document& operator=(Document&& other) noexcept;
    ~Document();

    Element root() const;

    // For Format::Ours, after reading: throws at the first element or attribute that nothing
    // asked for, so that a misspelt name is never silently ignored.
    void refuse_unread() const;

private:
    std::unique_ptr<Source> source_;
};

}  // namespace gg::xml
