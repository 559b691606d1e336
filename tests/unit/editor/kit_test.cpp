#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

#include "cli/program.hpp"
#include "content/level/level.hpp"
#include "content/level/level_classes.hpp"
#include "content/mod_manifest.hpp"
#include "gfx/images.hpp"
#include "gfx/render_map.hpp"
#include "platform/files.hpp"
#include "render/sprites.hpp"
#include "sim/load_rules.hpp"
#include "support/scratch.hpp"

namespace gg::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

using Json = nlohmann::json;

constexpr const char* kProjectFile = "gravegoods.tiled-project";
constexpr Vec2 kPlace{96.0f, 96.0f};

Rules game_rules(std::vector<fs::path> roots = {}) {
    roots.insert(roots.begin(), project_path("assets"));
    return load_rules({roots});
}

void run_kit(const fs::path& folder, const std::vector<std::string>& mods = {}) {
    std::vector<std::string> arguments{"kit", folder};
    for (const std::string& mod : mods) arguments.insert(arguments.end(), {"--mod", mod});
    ASSERT_EQ(cli::run_program(arguments), Success);
}

std::string mod_with(const Scratch& scratch, const std::string& name, std::string_view content) {
    scratch.write(name + "/data/mod.xml", fmt::format("<content>{}</content>", content));
    return (scratch.folder() / name).string();
}

std::set<fs::path> list_files_recursive(const fs::path& folder) {
    std::set<fs::path> files;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) files.insert(entry.path().lexically_relative(folder));
    }
    return files;
}

std::vector<Uint32> pixels_in(SDL_Surface& surface, const SDL_Rect& area) {
    constexpr Uint32 kAlphaBits = 0xFF000000;
    std::vector<Uint32> pixels;
    for (int y = area.y; y < area.y + area.h; ++y) {
        for (const Uint32 pixel : gfx::pixel_row(surface, y).subspan(area.x, area.w)) {
            pixels.push_back((pixel & kAlphaBits) == 0 ? 0 : pixel);
        }
    }
    return pixels;
}

// Versions of SDL round alpha blending differently: 2.26 and 2.32 differ by up to 3 in a channel.
bool same_pixel(Uint32 a, Uint32 b) {
    constexpr int kTolerance = 3;
    const auto channel = [](Uint32 pixel, int shift) {
        return static_cast<int>((pixel >> shift) & 0xFF);
    };
    return std::ranges::all_of(std::array{0, 8, 16, 24}, [&](int shift) {
        return std::abs(channel(a, shift) - channel(b, shift)) <= kTolerance;
    });
}

// A PNG's bytes depend on the version of zlib, so images are compared by their pixels.
bool same_image(const fs::path& one, const fs::path& other) {
    const gfx::Surface a = gfx::load_image(disk(), one);
    const gfx::Surface b = gfx::load_image(disk(), other);
    return a->w == b->w && std::ranges::equal(pixels_in(*a, {0, 0, a->w, a->h}),
                                              pixels_in(*b, {0, 0, b->w, b->h}), same_pixel);
}

Json project_in(const fs::path& folder) {
    return Json::parse(read_text(folder / kProjectFile));
}

Json named(const Json& list, std::string_view name) {
    for (const Json& each : list) {
        if (each.at("name") == name) return each;
    }
    throw std::runtime_error(fmt::format("nothing is named {}", name));
}

// A map whose first object is an instance of the template, placed as Tiled places it.
Level level_with(const Scratch& scratch, const fs::path& template_file, const Rules& rules) {
    const std::string map = fmt::format(
        R"(<map orientation="orthogonal" width="16" height="16" tilewidth="16" tileheight="16">
           <objectgroup><object id="1" template="{}" x="{}" y="{}"/>
           <object id="2" type="player_start" x="200" y="200"/></objectgroup></map>)",
        template_file.string(), kPlace.x, kPlace.y);
    return load_level(disk(), scratch.write("map.tmx", map), rules);
}

const tiled::Object& instance_in(const Level& level) {
    return level.map.layers[0].objects[0];
}

// By its folder's name, or by the longest class that its own name starts with.
std::string class_of_template(const fs::path& relative, const Rules& rules) {
    const std::map<fs::path, std::string> folders{
        {"enemies", "enemy"}, {"hazards", "hazard"}, {"loot", "loot"}};
    if (folders.contains(relative.parent_path())) return folders.at(relative.parent_path());
    std::string longest;
    for (const LevelClass& each : level_classes(rules)) {
        if (relative.stem().string().starts_with(each.name)) longest = std::max(longest, each.name);
    }
    return longest;
}

TEST(Kit, TheCommittedKitIsWhatTheGeneratorWrites) {
    SCOPED_TRACE("to bring it up to date, run: tools/play kit levels");
    const Scratch scratch;
    const fs::path& fresh = scratch.folder();
    const fs::path committed = project_path("levels");
    run_kit(fresh);

    EXPECT_EQ(list_files_recursive(fresh / "templates"),
              list_files_recursive(committed / "templates"));
    for (const fs::path& file : list_files_recursive(fresh)) {
        if (file == "run-game.sh") continue;  // only it depends on where a kit lies
        const bool same = file.extension() == ".png"
                              ? same_image(fresh / file, committed / file)
                              : read_text(fresh / file) == read_text(committed / file);
        EXPECT_TRUE(same) << file;
    }
    EXPECT_THAT(read_text(committed / "run-game.sh"), HasSubstr("game='../tools/play'"));
}

TEST(Kit, EachTemplateLoadsAsItsClassAndEachClassHasOne) {
    const Scratch scratch;
    const Rules rules = game_rules();
    const fs::path templates = project_path("levels/templates");
    std::set<std::string> seen{"plot"};  // which has the next test to itself
    for (const fs::path& file : list_files_recursive(templates)) {
        if (file.extension() != ".tx" || file == "plot.tx" || file == "patrol_route.tx") continue;
        SCOPED_TRACE(file);

        const Level level = level_with(scratch, templates / file, rules);
        const std::string class_name = class_of_template(file, rules);
        EXPECT_EQ(instance_in(level).class_name, class_name);
        EXPECT_THAT(level.warnings, IsEmpty());
        EXPECT_EQ(level.named_starts.size(), class_name == "player_start" ? 2U : 1U);
        EXPECT_EQ(level.walls.size(), class_name == "wall" ? 1U : 0U);
        EXPECT_EQ(level.named_starts.size() + level.walls.size() + level.objects.size(), 2U);
        seen.insert(class_name);
    }
    for (const LevelClass& each : level_classes(rules)) EXPECT_THAT(seen, Contains(each.name));
}

TEST(Kit, ThePlotTemplateTakesOneOfTheGamesOwnPlots) {
    const Scratch scratch;
    const std::string map = fmt::format(
        R"(<map orientation="orthogonal" width="40" height="40" tilewidth="16" tileheight="16">
           <objectgroup><object id="1" template="{}" x="96" y="96"><properties>
           <property name="plots" value="{}"/></properties></object>
           <object id="2" type="player_start" x="20" y="20"/></objectgroup></map>)",
        project_path("levels/templates/plot.tx").string(),
        project_path("levels/graveyard/plots").string());
    EXPECT_THAT(load_level(disk(), scratch.write("map.tmx", map), game_rules()).objects,
                Not(IsEmpty()));
}

TEST(Kit, AnEnemyCanPatrolTheRouteTemplate) {
    const Scratch scratch;
    const std::string map = R"(
        <map orientation="orthogonal" width="16" height="16" tilewidth="16" tileheight="16">
        <objectgroup><object id="1" template="templates/patrol_route.tx" x="32" y="64"/>
        <object id="2" template="templates/enemies/zombie.tx" x="32" y="64"><properties>
        <property name="patrol" type="object" value="1"/></properties></object>
        <object id="3" type="player_start" x="200" y="200"/></objectgroup></map>)";
    const Level level = load_level(disk(), scratch.write("map.tmx", map), game_rules());
    EXPECT_THAT(level.warnings, IsEmpty());
    EXPECT_EQ(std::get<EnemyDef>(level.objects.at(0).def).patrol.value().points,
              (std::vector<Vec2>{{32.0f, 64.0f}, {128.0f, 64.0f}}));
}

TEST(Kit, TiledOffersTheRightEditorForEachWiringProperty) {
    const Json types = project_in(project_path("levels")).at("propertyTypes");
    const auto member = [&](std::string_view class_name, std::string_view name) {
        return named(named(types, class_name).at("members"), name);
    };
    const auto choices = [&](std::string_view class_name, std::string_view name) {
        return named(types,
                     member(class_name, name).at("propertyType").get<std::string>())["values"];
    };
    EXPECT_EQ(member("enemy", "patrol")["type"], "object");
    EXPECT_EQ(member("exit", "to")["type"], "file");
    EXPECT_EQ(member("chest", "when")["type"], "string");
    EXPECT_EQ(choices("door", "key")[1], "iron_key");
    EXPECT_EQ(choices("door", "look"), Json({"door", "door_catacombs", "door_chapel"}));
    EXPECT_THAT(choices("exit", "look"), Not(Contains("door")));
}

TEST(Kit, ATemplateOfAKindGivesThatKind) {
    const Scratch scratch;
    const Rules rules = game_rules();
    const auto def_of = [&](std::string_view folder, const std::string& name) {
        const fs::path file = project_path("levels/templates") / folder / (name + ".tx");
        return level_with(scratch, file, rules).objects.at(0).def;
    };
    for (const EnemyKindId id : rules.enemies.ids())
        EXPECT_EQ(std::get<EnemyDef>(def_of("enemies", rules.enemies.name(id))).kind, id);
    for (const HazardKindId id : rules.hazards.ids())
        EXPECT_EQ(std::get<HazardDef>(def_of("hazards", rules.hazards.name(id))).kind, id);
    for (const ItemId id : rules.items.ids())
        EXPECT_EQ(std::get<LootDef>(def_of("loot", rules.items.name(id))).item, id);
}

TEST(Kit, TiledShowsAMarkerWhereTheGameDrawsItsSprite) {
    const Scratch scratch;
    const Rules rules = game_rules();
    const render::SpriteSheets sheets = render::load_sprites({{project_path("assets")}});
    const std::map<std::string, std::string> sprites{{"chest.tx", "chest.closed"},
                                                     {"sign.tx", "signpost"},
                                                     {"enemies/zombie.tx", "zombie.idle.down"}};
    for (const auto& [file, id] : sprites) {
        const Level level = level_with(scratch, project_path("levels/templates") / file, rules);
        const Vec2 position = level.objects.at(0).position;
        EXPECT_EQ(position, kPlace) << file;

        const render::Sprite& sprite = sheets.sprites.at(id);
        const SDL_Rect drawn{static_cast<int>(position.x) - sprite.anchor.x,
                             static_cast<int>(position.y) - sprite.anchor.y, sprite.first.w,
                             sprite.first.h};
        const gfx::Surface frame = gfx::copy_region(*sheets.sheets[sprite.sheet], sprite.first);
        EXPECT_TRUE(pixels_in(*gfx::render_map(disk(), level.map), drawn) ==
                    pixels_in(*frame, {0, 0, frame->w, frame->h}))
            << file;
    }
}

// Tiled would show the list's first entry in place of any other default.
TEST(Kit, TheDefaultOfEveryChoiceIsInItsList) {
    const Json types = project_in(project_path("levels")).at("propertyTypes");
    int choices = 0;
    for (const Json& type : types) {
        for (const Json& member : type.value("members", Json::array())) {
            if (!member.contains("propertyType")) continue;
            const Json list = named(types, member["propertyType"].get<std::string>())["values"];
            EXPECT_EQ(std::count(list.begin(), list.end(), member["value"]), 1) << member;
            ++choices;
        }
    }
    EXPECT_GT(choices, 0);
}

TEST(Kit, AModsDefinitionsAndDefaultsShowUp) {
    const Scratch scratch;
    const std::string mod = mod_with(
        scratch, "mod", R"(<item id="salt &amp; iron/2"/> <tuning><chest rolls="7"/></tuning>)");
    const fs::path folder = scratch.folder() / "mod/levels";
    run_kit(folder, {mod});

    const Json project = project_in(folder);
    const Json& types = project.at("propertyTypes");
    EXPECT_EQ(named(types, "Item")["values"].back(), "salt & iron/2");
    EXPECT_EQ(named(named(types, "chest")["members"], "rolls")["value"], 7);
    EXPECT_EQ(project["commands"][0]["arguments"],
              R"(run-game.sh play %mapfile --watch --mod "..")");
    EXPECT_EQ(project["commands"][1]["arguments"], R"(run-game.sh check --mod "..")");

    const Rules rules = game_rules({mod});
    const Level level = level_with(scratch, folder / "templates/loot/salt & iron%2f2.tx", rules);
    EXPECT_EQ(rules.items.name(std::get<LootDef>(level.objects.at(0).def).item), "salt & iron/2");
}

TEST(Kit, AMarkerKeepsItsTileIdAsOthersComeAndGo) {
    const Scratch scratch;
    const std::string herb = mod_with(scratch, "herb", R"(<item id="herb"/>)");
    const std::string acorn = mod_with(scratch, "acorn", R"(<item id="acorn"/>)");
    const Rules rules = game_rules({herb, acorn});
    const fs::path folder = scratch.folder() / "kit";
    const auto tile_of = [&](const std::string& item) {
        const fs::path file = folder / "templates/loot" / (item + ".tx");
        return instance_in(level_with(scratch, file, rules)).cell.tile;
    };

    run_kit(folder, {herb});
    const auto herb_tile = tile_of("herb");
    run_kit(folder, {acorn});
    EXPECT_GT(tile_of("acorn"), herb_tile);
    run_kit(folder, {acorn, herb});
    EXPECT_EQ(tile_of("herb"), herb_tile);
}

TEST(Kit, AFolderThatCannotBeMadeIsRefusedByName) {
    const Scratch scratch;
    const fs::path file = scratch.write("taken", "");
    EXPECT_THAT(error_from([&] { run_kit(file); }), HasSubstr("taken"));
}

// tests/install.cmake checks a new mod, and runs its test.
TEST(NewMod, ItIsNamedAfterItsFolderAndMayJoinHiddenFiles) {
    const Scratch scratch;
    const fs::path folder = scratch.write(" the Küster & <I>/.gitignore", "").parent_path();
    ASSERT_EQ(cli::run_program({"new", folder / "."}), Success);

    const ModManifest manifest = read_manifest(disk(), folder);
    EXPECT_EQ(manifest.id, "the_küster_i");
    EXPECT_EQ(manifest.name, "The Küster & <I>");
    EXPECT_TRUE(game_rules({folder}).campaigns.find(manifest.id));
}

TEST(NewMod, ItOverwritesNothing) {
    const Scratch scratch;
    const fs::path file = scratch.write("mine/notes.txt", "keep");
    for (const fs::path& taken : {file, file.parent_path()}) {
        EXPECT_THAT(error_from([&] {
                        cli::run_program({"new", taken});
                    }),
                    HasSubstr("is not an empty folder"));
    }
    EXPECT_EQ(list_files_recursive(scratch.folder()), std::set<fs::path>{"mine/notes.txt"});
    EXPECT_EQ(read_text(file), "keep");
}

TEST(Starter, ItHasALayerForEachTerrainBrush) {
    const Level level = load_level(disk(), project_path("levels/starter.tmx"), game_rules());
    EXPECT_THAT(level.warnings, IsEmpty());
    std::set<std::string> layers;
    for (const tiled::Layer& layer : level.map.layers) layers.insert(layer.name);

    const std::string tileset = read_text(project_path("levels/tilesets/ground.tsx"));
    int brushes = 0;
    for (const std::string_view line : split(tileset, '\n')) {
        if (!trimmed(line).starts_with("<wangset name=")) continue;
        EXPECT_THAT(layers, Contains(split(line, '"').at(1)));
        ++brushes;
    }
    EXPECT_GT(brushes, 0);
}

TEST(Starter, ItCanBeWon) {
    EXPECT_EQ(cli::run_program({"test", project_path("tests/unit/editor/starter.play")}), Success);
}

// The text from a heading to the next.
std::string section_of(const std::string& page, const std::string& class_name) {
    const std::size_t start = page.find(fmt::format("### `{}`\n", class_name));
    if (start == std::string::npos) return {};
    return page.substr(start, page.find("\n#", start) - start);
}

TEST(Reference, ItGivesEveryClassAndPropertyWithItsDefault) {
    const std::string page = read_text(project_path("docs/levels.md"));
    for (const LevelClass& level_class : level_classes(game_rules())) {
        const std::string section = section_of(page, level_class.name);
        EXPECT_NE(section, "") << "docs/levels.md has no heading for " << level_class.name;
        for (const PropertySpec& rule : level_class.properties) {
            if (rule.kind == PropertyKind::When) continue;  // it has a page of its own
            std::string fallback = "required";
            if (rule.default_value)
                fallback =
                    rule.default_value->empty() ? "none" : fmt::format("`{}`", *rule.default_value);
            EXPECT_THAT(section, HasSubstr(fmt::format("| `{}` | {} |", rule.name, fallback)));
        }
    }

    const Json types = project_in(project_path("levels")).at("propertyTypes");
    for (const char* const class_name : {"level", "layer"}) {
        const Json members = named(types, class_name).at("members");
        for (const Json& member : members) {
            EXPECT_THAT(page,
                        HasSubstr(fmt::format("| `{}` |", member["name"].get<std::string>())));
        }
    }
}

}  // namespace
}  // namespace gg::testing
