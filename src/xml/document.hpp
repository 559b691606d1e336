#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/value.hpp"
#include "platform/file_system.hpp"

namespace tinyxml2 {
class XMLElement;
}

// A wrapper round tinyxml2 that reports every error as an InputError with a file and a line. It
// also presents a tree converted from JSON, so that one reader serves both formats.
namespace gg::xml {

struct ConvertedElement;
struct DocumentData;

// A view of one element. It is valid as long as its Document exists.
class Element {
public:
    Element(DocumentData& data, const tinyxml2::XMLElement& element)
        : data_(&data), element_(&element) {}
    Element(DocumentData& data, const ConvertedElement& element)
        : data_(&data), converted_(&element) {}

    std::string_view name() const;
    std::string_view content() const;  // the text between its tags
    SourceLocation where() const;
    // Returns the folder of the XML file. Paths in the file are relative to it.
    std::filesystem::path folder() const;

    std::vector<Element> children() const;
    std::vector<Element> children(std::string_view name) const;
    // Throws if there is no such child. The error shows the missing tag with `example_attributes`.
    std::vector<Element> require_children(std::string_view name,
                                          std::string_view example_attributes = {}) const;
    std::optional<Element> child(std::string_view name) const;

    std::optional<Value> find(std::string_view attribute) const;
    Value require(std::string_view attribute) const;

    // These return an attribute's value, or `fallback` if the attribute is absent.
    std::string text(std::string_view attribute, std::string_view fallback = {}) const;
    float as_float(std::string_view attribute, float fallback, float min = -kMaxNumber,
                   float max = kMaxNumber) const;
    std::int32_t as_int(std::string_view attribute, std::int32_t fallback, std::int32_t min = 0,
                        std::int32_t max = kMaxCount) const;
    bool as_bool(std::string_view attribute, bool fallback) const;
    Color as_color(std::string_view attribute, Color fallback) const;

private:
    DocumentData* data_;
    // Exactly one of these is set.
    const tinyxml2::XMLElement* element_ = nullptr;
    const ConvertedElement* converted_ = nullptr;
};

// Native is for the game's own files: names ignore letter case, and unknown names can be rejected.
// External is for other programs' files, where unknown names are normal.
enum class Format { Native, External };

class Document {
public:
    // `named_at` is the line that refers to this file, if any.
    Document(const FileSystem& files, const std::filesystem::path& path, std::string_view root_name,
             Format format, const SourceLocation& named_at = {});
    // Parses `text`, which was read from `path`.
    Document(const std::filesystem::path& path, std::string_view text, std::string_view root_name,
             Format format);
    // The document's format is External.
    Document(const std::filesystem::path& path, ConvertedElement root);
    Document(Document&& other) noexcept;
    Document& operator=(Document&& other) noexcept;
    ~Document();

    Element root() const;

    // Call this after reading a Format::Native document. It throws at the first element or
    // attribute that the loader never looked up, so that a misspelt name is not silently ignored.
    void reject_unknown_names() const;

private:
    std::unique_ptr<DocumentData> data_;
};

}  // namespace gg::xml
