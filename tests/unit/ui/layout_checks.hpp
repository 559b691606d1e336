#pragma once

#include <set>

#include "core/text.hpp"
#include "render/canvas.hpp"
#include "support/playtest.hpp"
#include "xml/document.hpp"

// Finds text that does not fit, in English and in a longer language.
namespace gg::testing {

// 40% longer and accented, with its placeholders unchanged.
inline std::string in_pseudo_language(std::string_view english) {
    constexpr std::u32string_view kPlain = U"aeiouncs";
    constexpr std::u32string_view kAccented = U"åéîøůñčş";
    std::string text;
    bool in_placeholder = false;
    int tenths_owed = 0;
    for (const char32_t letter : decode_utf8(english)) {
        in_placeholder = in_placeholder || letter == U'{';
        const std::size_t place = in_placeholder ? std::u32string_view::npos : kPlain.find(letter);
        append_utf8(text, place == std::u32string_view::npos ? letter : kAccented[place]);
        for (tenths_owed += in_placeholder ? 0 : 4; tenths_owed > 0; tenths_owed -= 10)
            append_utf8(text, U'ë');
        in_placeholder = in_placeholder && letter != U'}';
    }
    return text;
}

inline std::string pseudo_string_table() {
    std::string table = "<text>";
    for (const std::filesystem::path& file :
         disk().list_files(project_path("assets/text"), ".xml")) {
        const xml::Document document(disk(), file, "text", xml::Format::Native);
        for (const xml::Element& string : document.root().children("string")) {
            table += fmt::format("<string id=\"{}\"><![CDATA[{}]]></string>\n",
                                 string.require("id").text,
                                 in_pseudo_language(trimmed(string.content())));
        }
    }
    return table + "</text>";
}

using DrawRecords = std::vector<render::DrawRecord>;

inline bool encloses(const Box& outer, const Box& inner) {
    return contains(outer, inner.min) && contains(outer, inner.max);
}

// A line's box is the last frame drawn under its middle, and a panel hides what was written before.
inline void add_faults_against(std::set<std::string>& faults, const render::DrawRecord& line,
                               std::span<const render::DrawRecord> before) {
    std::optional<Box> box;
    std::optional<std::string> under;
    for (const render::DrawRecord& earlier : before) {
        if (earlier.frame.starts_with("panel") && encloses(earlier.box, line.box)) under.reset();
        if (!earlier.frame.empty() && contains(earlier.box, centre_of(line.box))) box = earlier.box;
        if (!earlier.text.empty() && overlap(inflated(earlier.box, -0.5f), line.box))
            under = earlier.text;
    }
    if (under) faults.insert(line.text + " is over " + *under);
    if (box && !encloses(*box, line.box)) faults.insert("out of its box: " + line.text);
}

inline std::set<std::string> faults_in(const DrawRecords& records) {
    std::set<std::string> faults;
    for (auto line = records.begin(); line != records.end(); ++line) {
        if (line->text.empty()) continue;
        if (!encloses({{}, render::kFrameSize}, line->box))
            faults.insert("off the frame: " + line->text);
        if (line->text.ends_with("…")) faults.insert("cut short: " + line->text);
        add_faults_against(faults, *line, {records.begin(), line});
    }
    return faults;
}

}  // namespace gg::testing
