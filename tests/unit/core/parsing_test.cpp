#include <gmock/gmock.h>

#include <array>

#include "core/text.hpp"
#include "core/value.hpp"
#include "platform/files.hpp"
#include "support/scratch.hpp"
#include "xml/document.hpp"

namespace gg {
namespace {

using namespace std::string_literals;
using gg::testing::error_from;
using gg::testing::Scratch;
using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;

TEST(Text, ANumberIsTheWholeTextAndFinite) {
    EXPECT_EQ(parse_number(" -1.5e2\n"), -150.0);
    EXPECT_EQ(parse_number("+.5"), 0.5);
    for (const char* const text :
         {"", "12abc", "1,5", "1 2", "+-1", "nan", "inf", "1e999", "0x10"}) {
        EXPECT_FALSE(parse_number(text)) << text;
    }
}

TEST(Text, AWholeNumberHasNoFractionAndIsExact) {
    EXPECT_EQ(parse_int("3.0"), 3);
    EXPECT_EQ(parse_int("4294967295"), 4294967295);
    EXPECT_FALSE(parse_int("3.5"));
    EXPECT_FALSE(parse_int("9007199254740993"));
}

TEST(Text, ABooleanHasSeveralSpellings) {
    for (const char* const text : {"true", " YES ", "1"}) EXPECT_EQ(parse_bool(text), true);
    for (const char* const text : {"False", "no", "0"}) EXPECT_EQ(parse_bool(text), false);
    EXPECT_FALSE(parse_bool("2").has_value());
}

TEST(Text, AColoursAlphaComesFirst) {
    EXPECT_EQ(parse_color("#80102030"), (Color{0x10, 0x20, 0x30, 0x80}));
    EXPECT_EQ(parse_color("6fBF4a"), (Color{0x6F, 0xBF, 0x4A, 0xFF}));
    for (const char* const text : {"", "#fff", "#12345g", "-12345"})
        EXPECT_FALSE(parse_color(text)) << text;
}

TEST(Text, SplittingKeepsEmptyParts) {
    EXPECT_THAT(split("a,,b,", ','), ElementsAre("a", "", "b", ""));
}

TEST(Text, ANearMissIsCorrectedAndAWildGuessGetsTheList) {
    const std::vector<std::string> known{"chest", "door"};
    EXPECT_EQ(format_suggestion("Chset", known), "; did you mean \"chest\"?");
    EXPECT_EQ(format_suggestion("window", known), "; expected one of: chest, door");
    EXPECT_EQ(format_suggestion("window", {}), "");
}

TEST(Text, Utf8OfEveryLengthSurvivesARoundTrip) {
    const std::u32string characters = U"aé€\U0001F480";
    std::string text;
    for (const char32_t character : characters) append_utf8(text, character);
    EXPECT_EQ(text, "aé€\U0001F480");
    EXPECT_TRUE(decode_utf8(text) == characters);
}

TEST(Text, BrokenUtf8CostsOnlyTheBrokenCharacter) {
    EXPECT_TRUE(decode_utf8("\x80x\xE2\x82y\xC3") == U"\uFFFDx\uFFFDy\uFFFD");
}

Value speed(const std::string& text) {
    return {"speed", text, {"items.xml", 7}};
}

TEST(Value, AnErrorGivesThePlaceTheValueAndWhatWasExpected) {
    EXPECT_EQ(error_from([] { speed("12abc").as_int(1, 9); }),
              R"(items.xml:7: speed is "12abc"; expected a whole number from 1 to 9)");
    EXPECT_THAT(error_from([] { speed("1,5").as_float(); }),
                EndsWith("a decimal point, not a comma"));
    EXPECT_THAT(error_from([] { speed("maybe").as_bool(); }), EndsWith("true or false"));
    EXPECT_THAT(error_from([] { speed("red").as_color(); }), HasSubstr("a colour such as"));
}

TEST(Value, ARangeIncludesItsEndsAndNothingMore) {
    EXPECT_EQ(speed("0.1").as_float(0.0f, 0.1f), 0.1f);
    EXPECT_EQ(speed("9").as_int(1, 9), 9);
    EXPECT_THAT(error_from([] { speed("1e300").as_float(0.0f, 2.0f); }), EndsWith("from 0 to 2"));
    EXPECT_THAT(error_from([] { speed("4294967297").as_int(1, 9); }), EndsWith("from 1 to 9"));
}

TEST(Value, AChoiceIgnoresLetterCase) {
    static constexpr std::array<std::string_view, 2> kSpeeds{"slow", "fast"};
    EXPECT_EQ(speed(" Fast").as_choice(kSpeeds), 1U);
    EXPECT_THAT(error_from([] { speed("fsat").as_choice(kSpeeds); }),
                EndsWith(R"(did you mean "fast"?)"));
}

TEST(Files, Utf8ReadsTheSameWithAnyMarkOrLineEnd) {
    const Scratch scratch;
    for (const char* const bytes : {"aé€\n", "\uFEFFaé€\r\n", "aé€\r"})
        EXPECT_EQ(read_text(scratch.write("text", bytes)), "aé€\n");
}

TEST(Files, AnyOtherEncodingIsRefusedAtItsLine) {
    const Scratch scratch;
    const std::vector<std::pair<std::string, int>> cases{
        {"é\nok\ncaf\xE9\n", 3},   {"\uFEFFé\r\n\x80", 2}, {"\uFFFD\r\xED\xA0\x80", 2},
        {"\xFF\xFE"s + "a\0"s, 1}, {"a\0b\0\n\0"s, 1},     {"\n\xC3", 2}};
    for (const auto& [bytes, line] : cases) {
        const std::filesystem::path file = scratch.write("text", bytes);
        EXPECT_EQ(error_from([&] { read_text(file); }),
                  format_diagnostic({file.string(), line},
                                    "the file is not UTF-8 text; save it as UTF-8"));
    }
}

TEST(Files, AFolderIsListedToAnyDepthOnceEvenWithALinkToItself) {
    const Scratch scratch;
    for (const char* const name : {"z.xml", "a/b/c.xml", "a/d.XML", ".git/e.xml", "a/f.txt"})
        scratch.write(name, "");
    const std::filesystem::path& top = scratch.folder();
    std::filesystem::create_directory_symlink(top, top / "a/loop");
    EXPECT_THAT(disk().list_files_recursive(top, ".xml"),
                ElementsAre(top / "z.xml", top / "a/d.XML", top / "a/b/c.xml"));
}

TEST(Files, BytesAreKeptAsTheyAre) {
    const Scratch scratch;
    const std::string bytes = "\0\r\n\xFF"s;
    write_bytes(scratch.folder() / "bytes", bytes);
    EXPECT_EQ(read_bytes(scratch.folder() / "bytes"), bytes);
}

TEST(Files, WhatCannotBeReadIsReportedWhereItWasNamed) {
    const Scratch scratch;
    EXPECT_THAT(error_from([&] {
                    read_bytes(scratch.folder() / "gone", {"map.tmx", 3});
                }),
                HasSubstr("map.tmx:3: cannot read"));
    EXPECT_THAT(error_from([&] { read_bytes(scratch.folder()); }), EndsWith("it is a folder"));
}

TEST(Files, AFileIsAtMost64MiB) {
    const Scratch scratch;
    const std::filesystem::path path = scratch.write("large", "");
    resize_file(path, kMaxFileBytes);
    EXPECT_EQ(read_bytes(path).size(), kMaxFileBytes);
    resize_file(path, kMaxFileBytes + 1);
    EXPECT_THAT(error_from([&] { read_bytes(path); }), HasSubstr("limit of 64 MiB"));
}

TEST(Files, PathsAcceptBackslashesAndIgnoreLetterCase) {
    const Scratch scratch;
    const std::filesystem::path file = scratch.write("Art/Urn.png", "");
    EXPECT_TRUE(equivalent(disk().resolve(scratch.folder(), "art\\URN.png"), file));
    EXPECT_EQ(disk().resolve("elsewhere", file.string()), file);
}

TEST(Files, AFolderIsListedInOrderWithoutHiddenFiles) {
    const Scratch scratch;
    for (const char* const name : {"b.xml", "a.XML", "._a.xml", "c.txt"}) scratch.write(name, "");
    EXPECT_THAT(disk().list_files(scratch.folder(), ".xml"),
                ElementsAre(scratch.folder() / "a.XML", scratch.folder() / "b.xml"));
    EXPECT_TRUE(disk().list_files(scratch.folder() / "none", ".xml").empty());
}

class Xml : public ::testing::Test {
protected:
    xml::Document open(std::string_view text, xml::Format format = xml::Format::Native) const {
        return {disk(), scratch.write("file.xml", text), "bag", format};
    }
    std::string refused(std::string_view text) const {
        return error_from([&] { open(text); });
    }

    Scratch scratch;
};

TEST_F(Xml, AnAttributeThatIsLeftOutTakesItsFallback) {
    const xml::Document document = open(R"(<bag size="3" name="a &amp; b">note</bag>)");
    const xml::Element bag = document.root();
    EXPECT_EQ(bag.as_int("size", 1), 3);
    EXPECT_EQ(bag.as_int("weight", 1), 1);
    EXPECT_EQ(bag.text("name"), "a & b");
    EXPECT_EQ(bag.content(), "note");
    EXPECT_THAT(error_from([&] { bag.require("id"); }),
                EndsWith(R"(<bag> needs the attribute "id")"));
}

TEST_F(Xml, ABadAttributeIsReportedAtItsOwnLine) {
    const xml::Document document = open("<bag\r\n\r\n size=\"big\"/>");
    EXPECT_THAT(error_from([&] { document.root().as_int("size", 1); }),
                HasSubstr("file.xml:3: size"));
}

TEST_F(Xml, OnlyOurOwnFormatsIgnoreLetterCase) {
    constexpr std::string_view kText = R"(<bag Size="3"/>)";
    EXPECT_EQ(open(kText).root().as_int("size", 1), 3);
    EXPECT_EQ(open(kText, xml::Format::External).root().as_int("size", 1), 1);
}

TEST_F(Xml, AMisspeltNameIsNotSilentlyIgnored) {
    const auto read_bag = [this](std::string_view text) {
        const xml::Document document = open(text);
        if (const auto item = document.root().child("item")) item->find("count");
        document.reject_unknown_names();
    };
    read_bag(R"(<bag><item count="1"/></bag>)");
    EXPECT_THAT(error_from([&] { read_bag(R"(<bag><item cuont="1"/></bag>)"); }),
                EndsWith(R"(did you mean "count"?)"));
    EXPECT_THAT(error_from([&] { read_bag("<bag>\n<itme/></bag>"); }),
                HasSubstr("file.xml:2: <bag> cannot hold <itme>"));
    EXPECT_THAT(error_from([&] { read_bag("<bag><item/><item/></bag>"); }), HasSubstr("only one"));
}

TEST_F(Xml, AFileThatIsNotTheExpectedXmlIsRefusedWithALine) {
    EXPECT_THAT(refused(""), HasSubstr("file.xml:1: the file is empty"));
    EXPECT_THAT(refused("<!-- -->"), HasSubstr("file.xml:1: there is no <bag>"));
    EXPECT_THAT(refused(" {}"), HasSubstr("file.xml:1: this is JSON"));
    EXPECT_THAT(refused("\n<box/>"), HasSubstr("file.xml:2: found <box>; expected <bag>"));
    EXPECT_THAT(refused("<bag/>\n<bag/>"), HasSubstr("file.xml:2: <bag> comes after the end"));
    EXPECT_THAT(refused("<bag>\n<item>\n</bag>"), HasSubstr("file.xml:2: malformed XML"));
}

TEST_F(Xml, AFileOfTooManyTagsIsRefusedBeforeItIsParsed) {
    std::string text = "<bag>";
    for (int i = 0; i < 6'000'000; ++i) text += "<a/>";
    EXPECT_THAT(refused(text + "</bag>"), HasSubstr("limit of 6000000 tags and attributes"));
}

}  // namespace
}  // namespace gg
