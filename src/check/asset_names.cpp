#include "check/asset_names.hpp"

#include "check/string_names.hpp"
#include "content/level_reading.hpp"
#include "core/files.hpp"
#include "tiled/placement.hpp"
#include "xml/document.hpp"

namespace gg::check {
namespace {

using Ids = std::set<std::string>;
using Suffixes = std::vector<std::string>;
using Problem = std::optional<std::string>;

// The names that give an id when `suffix` is added to them.
std::vector<std::string> stems_of(const Ids& ids, std::string_view suffix) {
    std::vector<std::string> stems;
    for (const std::string& id : ids) {
        if (id.ends_with(suffix)) stems.push_back(id.substr(0, id.size() - suffix.size()));
    }
    return stems;
}

// When no name is near and there are too many to list, it says where to look.
std::string advice_on(std::string_view noun, const Value& name,
                      std::span<const std::string> known) {
    std::string advice = suggestion(name.text, known);
    if (!advice.empty()) return advice;
    std::string_view folder = "sounds";
    if (noun == "sprite" || noun == "look") folder = "sprites";
    if (noun == "level") folder = "levels";
    return fmt::format("; add it to a mod's {}/, or use one of the game's", folder);
}

std::string unknown_name(std::string_view noun, const Value& name,
                         std::span<const std::string> known) {
    return fmt::format("unknown {} \"{}\"{}", noun, name.text, advice_on(noun, name, known));
}

// An empty name asks for nothing.
Problem missing_id(std::string_view noun, const Value& name, const Ids& ids) {
    if (folded(name.text).empty() || ids.contains(folded(name.text))) return std::nullopt;
    return unknown_name(noun, name, stems_of(ids, ""));
}

// A look is the start of the ids of several sprites.
Problem incomplete_look(const Value& look, const Suffixes& suffixes, const Ids& sprites) {
    const auto exists = [&](const std::string& suffix) {
        return sprites.contains(folded(look.text) + suffix);
    };
    const auto missing = std::find_if_not(suffixes.begin(), suffixes.end(), exists);
    if (missing == suffixes.end()) return std::nullopt;
    const std::string sprite = folded(look.text) + *missing;
    if (std::any_of(suffixes.begin(), suffixes.end(), exists))
        return fmt::format(R"(the look "{}" has no sprite "{}")", look.text, sprite);

    const std::vector<std::string> known = stems_of(sprites, suffixes.back());
    if (likeliest_meant(look.text, known)) return unknown_name("look", look, known);
    return fmt::format(R"(unknown look "{}": there is no sprite "{}"{})", look.text, sprite,
                       advice_on("look", look, known));
}

// The poses that only some enemies need.
Suffixes special_poses(const EnemyKind& kind) {
    const auto casts = [](const Attack& attack) { return attack.vacuum || attack.tide; };
    Suffixes poses;
    if (kind.burrows) poses.emplace_back(".burrowed");
    if (kind.disguised) poses.emplace_back(".sleep");
    if (kind.greed) poses.emplace_back(".eat.side");
    if (std::any_of(kind.attacks.begin(), kind.attacks.end(), casts))
        poses.emplace_back(".cast.side");
    return poses;
}

Problem missing_special_pose(const EnemyKind& kind, const Ids& sprites) {
    if (!sprites.contains(kind.look + ".rise") || sprites.contains(kind.look)) return std::nullopt;
    for (const std::string& pose : special_poses(kind)) {
        if (!sprites.contains(kind.look + pose))
            return fmt::format(R"(the look "{0}" has no sprite "{0}{1}")", kind.look, pose);
    }
    return std::nullopt;
}

Problem bad_enemy_look(const Value& look, const Ids& sprites) {
    if (sprites.contains(folded(look.text))) return std::nullopt;
    Suffixes poses;
    for (const char* const action : {"idle", "move", "warn", "attack", "hurt"}) {
        for (const char* const facing : {"side", "down", "up"})
            poses.push_back(fmt::format(".{}.{}", action, facing));
    }
    poses.emplace_back(".rise");
    Problem problem = incomplete_look(look, poses, sprites);
    if (!problem || likeliest_meant(look.text, stems_of(sprites, poses.back()))) return problem;

    // It may be a slip for a look that is a single sprite.
    const std::vector<std::string> plain = stems_of(sprites, "");
    return likeliest_meant(look.text, plain) ? unknown_name("look", look, plain) : problem;
}

// The zombie's voice stands in for any one sound, so a voice needs only some of them.
Problem bad_voice(const Value& voice, const Ids& sounds) {
    for (const char* const action : {".wake", ".warn", ".attack", ".hurt", ".die"}) {
        if (sounds.contains(folded(voice.text) + action)) return std::nullopt;
    }
    return unknown_name("voice", voice, stems_of(sounds, ".hurt"));
}

Suffixes sprites_of(HazardStyle style) {
    switch (style) {
        case HazardStyle::Floor:
            return {".idle", ".warn", ".active"};
        case HazardStyle::Blade:
            return {"", ".post", ".beam"};
        case HazardStyle::Pit:
            return {""};
        case HazardStyle::Current:
            return {".idle"};
        case HazardStyle::Oil:
            break;
    }
    return {};
}

// Checks the names in data files, which it must be given from the last to the first.
struct DataNameChecker {
    const Rules& rules;
    const AssetIds& ids;
    Faults& faults;
    std::string owner{};
    Ids replaced{};

    void check(const xml::Element& content) {
        for (const xml::Element& item : content.children("item")) {
            if (enter_if_used(item)) check_item(item);
        }
        for (const xml::Element& shot : content.children("projectile")) {
            if (!enter_if_used(shot)) continue;
            check_ids(shot, {"sprite", "impact"}, "sprite", ids.sprites);
            check_ids(shot, {"impact_sound", "bounce_sound"}, "sound", ids.sounds);
        }
        for (const xml::Element& enemy : content.children("enemy")) {
            if (enter_if_used(enemy)) check_enemy(enemy);
        }
        for (const xml::Element& hazard : content.children("hazard")) {
            if (enter_if_used(hazard)) check_hazard(hazard);
        }
    }

    // Makes this the definition that faults name. Returns false if a later one has replaced it.
    bool enter_if_used(const xml::Element& definition) {
        const std::string id = folded(definition.text("id"));
        owner = fmt::format("{} \"{}\"", folded(definition.name()), id);
        if (replaced.contains(owner)) return false;
        if (folded(definition.text("like")) != id) replaced.insert(owner);
        return true;
    }

    void report(const Value& name, const Problem& problem) const {
        if (problem) faults.push_back({name.where, fmt::format("{}: {}", owner, *problem)});
    }

    void check_ids(const xml::Element& element, std::initializer_list<std::string_view> attributes,
                   std::string_view noun, const Ids& known) const {
        for (const std::string_view attribute : attributes) {
            if (const auto name = element.find(attribute))
                report(*name, missing_id(noun, *name, known));
        }
    }

    void check_item(const xml::Element& item) const {
        check_ids(item, {"sprite"}, "sprite", ids.sprites);
        check_ids(item, {"sound"}, "sound", ids.sounds);
        if (const auto weapon = item.child("weapon")) {
            check_ids(*weapon, {"held_sprite", "round_sprite"}, "sprite", ids.sprites);
            check_ids(*weapon, {"sound"}, "sound", ids.sounds);
        }
    }

    void check_enemy(const xml::Element& enemy) const {
        const Value id = enemy.require("id");
        // One that is like another has a look that has been checked already.
        if (enemy.find("look") || !enemy.find("like")) {
            const Value look = enemy.find("look").value_or(id);
            report(look, bad_enemy_look(look, ids.sprites));
        }
        // One that extends an earlier definition of its id leaves the poses to that one's check.
        const bool extends_itself = folded(enemy.text("like")) == folded(id.text);
        if (const auto kind = rules.enemies.find(id.text); kind && !extends_itself)
            report(id, missing_special_pose(rules.enemies[*kind], ids.sprites));
        if (const auto voice = enemy.find("voice")) report(*voice, bad_voice(*voice, ids.sounds));
    }

    void check_hazard(const xml::Element& hazard) const {
        const std::optional<Value> style = hazard.find("style");
        const Suffixes suffixes =
            sprites_of(style ? static_cast<HazardStyle>(style->choice(kHazardStyleNames))
                             : HazardStyle::Floor);
        const Value look = hazard.find("look").value_or(hazard.require("id"));
        report(look, incomplete_look(look, suffixes, ids.sprites));
    }
};

// Each as a mode would name it.
std::vector<std::string> known_levels(const Library& library) {
    std::vector<std::filesystem::path> places = library.mods;
    places.push_back(library.home);
    std::vector<std::string> levels;
    for (const std::filesystem::path& place : places) {
        for (const auto& file : files_under(resolve_path(place, "levels"), ".tmx"))
            levels.push_back(file.lexically_relative(place).generic_string());
    }
    return levels;
}

void add_missing_levels(Faults& faults, const Library& library, const Modes& modes) {
    std::vector<Value> named{modes.endless.level};
    for (const Stop& stop : modes.shift.stops) named.push_back(stop.level);
    named.insert(named.end(), modes.arena.levels.begin(), modes.arena.levels.end());
    for (const Value& level : named) {
        std::error_code ignored;
        if (level.where.file.empty() || is_regular_file(find_level(library, level.text), ignored))
            continue;
        faults.push_back({level.where, unknown_name("level", level, known_levels(library))});
    }
}

Problem bad_name_on(const tiled::Object& object, const StringIdChecker& strings,
                    const AssetIds& ids) {
    const std::string class_name = folded(object.class_name);
    if (class_name == "sign") {
        if (const auto text = find_value(object.properties, "text")) return strings.misspelt(*text);
    } else if (class_name == "exit") {
        if (const auto look = find_value(object.properties, "look"))
            return incomplete_look(*look, {".shut", ".open", ".opening"}, ids.sprites);
    }
    return std::nullopt;
}

}  // namespace

Faults data_name_faults(const Library& library, const Rules& rules, const AssetIds& ids) {
    Faults faults;
    std::vector<std::filesystem::path> files;
    for (const std::filesystem::path& root : asset_roots(library)) {
        for (std::filesystem::path& file : data_files(root)) files.push_back(std::move(file));
    }
    DataNameChecker checker{rules, ids, faults};
    for (auto file = files.rbegin(); file != files.rend(); ++file)
        checker.check(xml::Document(*file, "content", xml::Format::Ours).root());
    add_missing_levels(faults, library, rules.modes);
    return faults;
}

Faults level_name_faults(const Level& level, const Rules& rules, const AssetIds& ids) {
    const tiled::Map& map = level.map;
    const StringIdChecker strings(rules.strings);
    Faults faults;
    if (const auto music = find_value(map.properties, "music")) {
        if (const Problem problem = missing_id("music", *music, ids.music))
            faults.push_back({music->where, "map: " + *problem});
    }
    if (const auto title = find_value(map.properties, "title")) {
        if (const Problem problem = strings.misspelt(*title))
            faults.push_back({title->where, "map: " + *problem});
    }
    for (const tiled::Layer& layer : map.layers) {
        for (const tiled::Object& object : layer.objects) {
            const Problem problem = bad_name_on(object, strings, ids);
            if (!problem) continue;
            faults.push_back({object.where, fmt::format("{}: {}", label_of(object), *problem),
                              tiled::centre_of(map, layer, object)});
        }
    }
    return faults;
}

}  // namespace gg::check
