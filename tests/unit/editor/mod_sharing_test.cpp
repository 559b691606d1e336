// Zips, manifests, additions, conflicts between mods, and maps away from the game's tilesets.
#include <gmock/gmock.h>
#include <minizip/zip.h>

#include "content/level/level.hpp"
#include "content/mod_conflicts.hpp"
#include "content/mod_manifest.hpp"
#include "persistence/sources.hpp"
#include "platform/files.hpp"
#include "platform/logging_file_system.hpp"
#include "render/sprites.hpp"
#include "sim/load_rules.hpp"
#include "support/png.hpp"
#include "support/scratch.hpp"

namespace gg::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

using ZippedFiles = std::vector<std::pair<std::string, std::string>>;

constexpr const char* kHerb = "<content>\n<item id=\"herb\"/>\n</content>";

class SharedMod : public ::testing::Test, protected Scratch {
protected:
    fs::path write_zip(const std::string& name, const ZippedFiles& files) const {
        fs::path path = folder() / name;
        zipFile zip = zipOpen64(path.c_str(), APPEND_STATUS_CREATE);
        for (const auto& [file, bytes] : files) {
            zipOpenNewFileInZip(zip, file.c_str(), nullptr, nullptr, 0, nullptr, 0, nullptr,
                                Z_DEFLATED, Z_BEST_SPEED);
            zipWriteInFileInZip(zip, bytes.data(), static_cast<unsigned>(bytes.size()));
            zipCloseFileInZip(zip);
        }
        zipClose(zip, nullptr);
        return path;
    }

    void write_mod(const std::string& id, std::string_view required,
                   std::string_view content = {}) const {
        write(id + "/mod.xml",
              fmt::format("<mod id=\"{}\">\n{}</mod>", id,
                          required.empty() ? "" : fmt::format("<requires mod=\"{}\"/>", required)));
        write(id + "/data/x.xml", fmt::format("<content>\n{}\n</content>", content));
    }

    AssetPaths with_mods(std::initializer_list<std::string_view> mods) const {
        AssetPaths assets{.home = project_path("")};
        for (const std::string_view mod : mods) add_mod(assets, folder() / mod);
        return assets;
    }
    Rules rules_with(std::initializer_list<std::string_view> mods) const {
        return load_rules(asset_roots(with_mods(mods)));
    }
    std::string error_with(std::initializer_list<std::string_view> mods) const {
        return error_from([&] { rules_with(mods); });
    }
    std::vector<std::string> conflicts_of(std::initializer_list<std::string_view> mods) const {
        std::vector<std::string> lines;
        for (const Fault& fault : find_mod_conflicts(with_mods(mods)))
            lines.push_back(format_diagnostic(fault.where, fault.problem));
        return lines;
    }
};

TEST_F(SharedMod, AZipLoadsAsAnyToolWritesIt) {
    const std::vector<ZippedFiles> layouts{
        {{"data/herb.xml", kHerb}},
        {{"./", ""}, {"./data/", ""}, {"./data/deep/er/herb.xml", kHerb}},
        {{"Herbs\\DATA\\Herb.XML", kHerb}, {"readme.txt", "hello"}},
        {{"herbs/data/herb.xml", kHerb},
         {"herbs/data/._herb.xml", "\1"},
         {"__MACOSX/data/herb.xml", "\1"}}};
    for (std::size_t index = 0; index < layouts.size(); ++index) {
        const std::string name = fmt::format("{}.ZIP", index);
        write_zip(name, layouts[index]);
        EXPECT_TRUE(rules_with({name}).items.find("herb")) << index;
    }
}

TEST_F(SharedMod, AnAccentedNameIsFoundInEachEncoding) {
    const fs::path zip = write_zip(
        "a.zip",
        {{"data/1\xC3\xA9", "utf-8"}, {"data/2e\xCC\x81", "macos"}, {"data/3\x82", "dos"}});
    EXPECT_EQ(read_text(zip / "data/1\xC3\xA9"), "utf-8");
    EXPECT_EQ(read_text(zip / "data/2\xC3\xA9"), "macos");
    EXPECT_EQ(read_text(zip / "data/3\xC3\xA9"), "dos");
}

TEST_F(SharedMod, AZip64EntryIsRead) {
    std::string zip = read_bytes(write_zip("plain.zip", {{"data/herb.xml", kHerb}}));
    // Moves both sizes and the offset from the entry's header into a zip64 block.
    const std::size_t header = zip.find("PK\1\2");
    std::string block("\1\0\30\0", 4);
    for (const std::size_t field : {24, 20, 42}) {
        block += zip.substr(header + field, 4) + std::string(4, '\0');
        zip.replace(header + field, 4, 4, '\xFF');
    }
    zip[header + 30] = static_cast<char>(block.size());
    zip.insert(zip.find("PK\5\6"), block);
    char& directory_size = zip[zip.find("PK\5\6") + 12];
    directory_size = static_cast<char>(directory_size + block.size());
    EXPECT_EQ(read_text(write("big.zip", zip) / "data/herb.xml"), kHerb);
}

TEST_F(SharedMod, AnErrorNamesTheFileInsideTheZip) {
    write_zip("a.zip", {{"a/data/x.xml", "<content>\n<item/>\n</content>"}});
    EXPECT_THAT(error_with({"a.zip"}), HasSubstr("a.zip/data/x.xml:2: "));
}

TEST_F(SharedMod, ABadZipIsRefused) {
    const std::string good = read_bytes(write_zip("good.zip", {{"data/herb.xml", kHerb}}));
    // Changes one field in both of the entry's headers. In the second, it is two bytes further on.
    const auto patched = [&](std::size_t offset, const std::string& bytes) {
        return std::string(good)
            .replace(offset, bytes.size(), bytes)
            .replace(good.find("PK\1\2") + offset + 2, bytes.size(), bytes);
    };
    const std::vector<std::pair<std::string, std::string>> cases{
        {good.substr(0, good.size() - 30), "cut short"},
        {patched(6, "\1"), "without a password"},
        {patched(8, "\14"), "compression method 12"},
        {patched(22, "\5"), "the size or the checksum is wrong"},
        {patched(23, "\5"), "the size or the checksum is wrong"},
        {patched(25, "\x7F"), "limit of 64 MiB"},
        {read_bytes(write_zip("up.zip", {{"data/../../x.xml", kHerb}})), "leads outside"},
        {read_bytes(write_zip("none.zip", {{"a/b/data/x.xml", kHerb}})), "keeps its files"}};
    for (std::size_t index = 0; index < cases.size(); ++index) {
        const std::string name = fmt::format("{}.zip", index);
        write(name, cases[index].first);
        EXPECT_THAT(error_with({name}), AllOf(HasSubstr(name), HasSubstr(cases[index].second)));
    }
}

TEST_F(SharedMod, AChangedZipIsNoticedAndReadAgain) {
    LoggingFileSystem files;
    const fs::path file = write_zip("a.zip", {{"data/x", "1"}}) / "data/x";
    EXPECT_EQ(files.read_bytes(file, {}), "1");
    EXPECT_FALSE(files.poll_changes());
    write_zip("a.zip", {{"data/x", "a longer text"}});
    EXPECT_TRUE(files.poll_changes());
    EXPECT_EQ(files.read_bytes(file, {}), "a longer text");
}

TEST_F(SharedMod, ARefusedZipIsStillWatched) {
    LoggingFileSystem files;
    AssetPaths assets{.files = &files};
    EXPECT_THROW(add_mod(assets, write("a.zip", "PK")), InputError);
    write_zip("a.zip", {{"data/herb.xml", kHerb}});
    EXPECT_TRUE(files.poll_changes());
}

TEST_F(SharedMod, ARequiredModLoadsFirstOrIsReported) {
    write_mod("a", "b");
    write_mod("b", "Herbs");
    write_zip("herbs.zip", {{"data/herb.xml", kHerb}});
    EXPECT_THAT(with_mods({"a", "b", "herbs.zip"}).mods,
                ElementsAre(folder() / "herbs.zip", folder() / "b", folder() / "a"));
    EXPECT_THAT(error_with({"a", "b"}), AllOf(HasSubstr("b/mod.xml:2: "), HasSubstr("\"herbs\"")));
    EXPECT_THAT(list_mods_in(disk(), folder()),
                ElementsAre(folder() / "a", folder() / "b", folder() / "herbs.zip"));

    write_mod("b", "a");
    EXPECT_THAT(error_with({"a", "b"}), HasSubstr("cycle: a > b > a"));
}

TEST_F(SharedMod, OnlyTheLastCopyOfAModLoads) {
    write_mod("a", "");
    write_zip("a.zip", {{"mod.xml", R"(<mod id="A" name="Ay" version="2"/>)"}});
    EXPECT_THAT(with_mods({"a", "a.zip"}).mods, ElementsAre(folder() / "a.zip"));
    EXPECT_THAT(conflicts_of({"a", "a.zip"}), ElementsAre(HasSubstr("a/mod.xml:1")));
    EXPECT_THAT(conflicts_of({"a", "a"}), IsEmpty());
    EXPECT_EQ(read_manifest(disk(), folder() / "a.zip").version, "2");
}

TEST_F(SharedMod, TwoModsWithOneIdAreReportedUnlessOneRequiresTheOther) {
    write_mod("a", "", R"(<item id="potion"/>)");
    write_mod("b", "", R"(<item id="Potion"/>)");
    write_mod("c", "a");
    write_mod("d", "c", R"(<item id="potion"/>)");
    EXPECT_THAT(conflicts_of({"a", "b"}),
                ElementsAre(AllOf(HasSubstr("b/data/x.xml:2: "), HasSubstr("a/data/x.xml:2"))));
    EXPECT_THAT(conflicts_of({"d", "c", "a"}), IsEmpty());
}

TEST_F(SharedMod, SeveralModsAddToOneTableUntilItIsReplaced) {
    const auto chest_size = [&](std::initializer_list<std::string_view> mods) {
        const Rules rules = rules_with(mods);
        return rules.tables[*rules.tables.find("chest")].entries.size();
    };
    for (const char* const id : {"a", "b"})
        write_mod(id, "", R"(<table id="chest" append="true"><entry item="coin"/></table>)");
    write_mod("c", "", R"(<table id="chest"><entry item="coin"/></table>)");
    EXPECT_EQ(chest_size({"a", "b"}), chest_size({}) + 2);
    EXPECT_THAT(conflicts_of({"a", "b"}), IsEmpty());
    EXPECT_EQ(chest_size({"a", "c", "b"}), 2U);
    EXPECT_THAT(conflicts_of({"a", "c", "b"}), ElementsAre(HasSubstr("is lost")));

    write_mod("d", "", R"(<table id="chets" append="true"/>)");
    EXPECT_THAT(error_with({"d"}), HasSubstr("d/data/x.xml:2: unknown table"));
}

TEST_F(SharedMod, AddedStopsFollowTheGamesOwnNumbers) {
    write_mod("a", "", R"(<shift append="true"><stop after="1" level="a"/></shift>)");
    write_mod("b", "",
              R"(<shift append="true"><stop level="z"/><stop after="2" level="b"/></shift>)");
    const Modes modes = rules_with({"a", "b"}).modes;
    const std::vector<Stop>& stops = modes.shift.stops;
    ASSERT_EQ(stops.size(), modes.unmodded_stops.size() + 3);
    EXPECT_EQ(stops[2].level.text, "a");
    EXPECT_EQ(stops[2].bounty, stops[1].bounty);
    EXPECT_EQ(stops[4].level.text, "b");
    EXPECT_FALSE(stops[4].banks);
    EXPECT_EQ(stops.back().level.text, "z");
}

TEST_F(SharedMod, SubfoldersAreReadExceptThoseOfLanguages) {
    write("a/text/items/x.xml", R"(<text><string id="one">1</string></text>)");
    write("a/text/pt-BR/x.xml", R"(<text><string id="two">2</string></text>)");
    write("a/sprites/herb.png", png_file({.width = 2}));
    write("a/sprites/old/herb.png", png_file({}));
    write("a/sprites/old/leaf.png", png_file({}));
    const Rules rules = rules_with({"a"});
    EXPECT_TRUE(rules.strings.has("one"));
    EXPECT_FALSE(rules.strings.has("two"));
    const render::SpriteSheets sheets = render::load_sprites({{folder() / "a"}});
    EXPECT_EQ(sheets.sprites.at("herb").first.w, 2);
    EXPECT_TRUE(sheets.find("leaf"));
}

TEST_F(SharedMod, AMissingTilesetIsTheGamesOwnButARealOneWins) {
    const std::string own = read_text(project_path("levels/tilesets/ground.tsx"));
    EXPECT_EQ(read_text(disk().resolve(folder(), "C:\\Old\\Tilesets\\ground.tsx")), own);
    EXPECT_FALSE(disk().exists(folder() / "tilesets/unknown.tsx"));
    EXPECT_FALSE(disk().exists(folder() / "ground.tsx"));
    write("tilesets/ground.tsx", "mine");
    EXPECT_EQ(read_text(folder() / "tilesets/ground.tsx"), "mine");
    EXPECT_EQ(read_text(folder() / "missing/../tilesets/ground.tsx"), "mine");
}

TEST_F(SharedMod, APlotFromAZipJoinsTheGamesAndIsEmbeddedInASave) {
    // The mod replaces every plot of the game, so that any seed picks from it.
    ZippedFiles plots;
    for (const fs::path& plot : disk().list_files(project_path("levels/graveyard/plots"), ".tmx"))
        plots.emplace_back("levels/graveyard/plots/" + plot.filename().string(), read_bytes(plot));
    const fs::path zip = write_zip("a.zip", plots);

    const persistence::LoadedLevel level =
        persistence::capture_level(disk(), persistence::capture_rules(with_mods({"a.zip"})),
                                   project_path("levels/graveyard/assembled.tmx"), 1);
    EXPECT_THAT(level.context->level.plots, ::testing::Contains(HasSubstr("a.zip/")));
    // A save may be shared, so it has no path of this machine.
    EXPECT_THAT(level.sources.level->assembly.plots,
                ::testing::Contains(::testing::StartsWith("a.zip/")));
    for (const auto& [name, bytes] : level.sources.level->files)
        EXPECT_TRUE(fs::path(name).is_relative()) << name;
    fs::remove(zip);
    EXPECT_EQ(persistence::reload_level(level.sources, {}).context->level.objects.size(),
              level.context->level.objects.size());
}

}  // namespace
}  // namespace gg::testing
