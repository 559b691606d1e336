#include "editor/check/asset_names.hpp"

#include <map>

#include "content/level/parse_level.hpp"
#include "editor/check/string_ids.hpp"
#include "platform/files.hpp"
#include "render/looks.hpp"
#include "sim/attacks/attack_behaviour.hpp"
#include "tiled/map_files.hpp"
#include "tiled/placement.hpp"
#include "xml/document.hpp"

namespace gg::check {
namespace {

using IdSet = std::set<std::string>;
using Suffixes = std::vector<std::string>;
using OptionalError = std::optional<std::string>;

// Returns every id that ends in `suffix`, with the suffix removed.
std::vector<std::string> prefixes_for_suffix(const IdSet& ids, std::string_view suffix) {
    std::vector<std::string> prefixes;
    for (const std::string& id : ids) {
        if (id.ends_with(suffix)) prefixes.push_back(id.substr(0, id.size() - suffix.size()));
    }
    return prefixes;
}

// Suggests a similar name. If none is close and there are too many to list, says where to add the
// asset.
std::string hint_for(std::string_view noun, const Value& name, std::span<const std::string> known) {
    std::string hint = format_suggestion(name.text, known);
    if (!hint.empty()) return hint;
    std::string_view folder = "sounds";
    if (noun == "sprite" || noun == "look") folder = "sprites";
    if (noun == "level") folder = "levels";
    return fmt::format("; add it to a mod's {}/, or use one of the game's", folder);
}

std::string unknown_name(std::string_view noun, const Value& name,
                         std::span<const std::string> known) {
    return fmt::format("unknown {} \"{}\"{}", noun, name.text, hint_for(noun, name, known));
}

// An empty name is valid, and means no asset.
OptionalError check_id(std::string_view noun, const Value& name, const IdSet& ids) {
    if (trim_lower(name.text).empty() || ids.contains(trim_lower(name.text))) return std::nullopt;
    return unknown_name(noun, name, prefixes_for_suffix(ids, ""));
}

// A look is the shared prefix of several sprite ids. Checks that all of them exist.
OptionalError check_look(const Value& look, const Suffixes& suffixes, const IdSet& sprites) {
    const auto exists = [&](const std::string& suffix) {
        return sprites.contains(trim_lower(look.text) + suffix);
    };
    const auto missing = std::find_if_not(suffixes.begin(), suffixes.end(), exists);
    if (missing == suffixes.end()) return std::nullopt;
    const std::string sprite = trim_lower(look.text) + *missing;
    if (std::any_of(suffixes.begin(), suffixes.end(), exists))
        return fmt::format(R"(the look "{}" has no sprite "{}")", look.text, sprite);

    const std::vector<std::string> known = prefixes_for_suffix(sprites, suffixes.back());
    if (find_closest_name(look.text, known)) return unknown_name("look", look, known);
    return fmt::format(R"(unknown look "{}": there is no sprite "{}"{})", look.text, sprite,
                       hint_for("look", look, known));
}

// The poses that only some enemies need.
Suffixes special_poses(const EnemyKind& kind) {
    Suffixes poses;
    if (kind.burrows) poses.emplace_back(".burrowed");
    if (kind.disguised) poses.emplace_back(".sleep");
    if (kind.geyser) poses.emplace_back(".die");
    if (kind.greed || kind.gorging) poses.emplace_back(".eat.side");
    if (kind.reflection || std::any_of(kind.attacks.begin(), kind.attacks.end(), moves_loot))
        poses.emplace_back(".cast.side");
    return poses;
}

OptionalError check_special_poses(const EnemyKind& kind, const IdSet& sprites) {
    if (!sprites.contains(kind.look + ".rise") || sprites.contains(kind.look)) return std::nullopt;
    for (const std::string& pose : special_poses(kind)) {
        if (!sprites.contains(kind.look + pose))
            return fmt::format(R"(the look "{0}" has no sprite "{0}{1}")", kind.look, pose);
    }
    return std::nullopt;
}

OptionalError check_enemy_look(const Value& look, const IdSet& sprites) {
    if (sprites.contains(trim_lower(look.text))) return std::nullopt;
    Suffixes poses;
    for (const char* const action : {"idle", "move", "warn", "attack", "hurt"}) {
        for (const char* const facing : {"side", "down", "up"})
            poses.push_back(fmt::format(".{}.{}", action, facing));
    }
    poses.emplace_back(".rise");
    OptionalError problem = check_look(look, poses, sprites);
    if (!problem || find_closest_name(look.text, prefixes_for_suffix(sprites, poses.back())))
        return problem;

    // The name may be a typo of a look that is a single sprite.
    const std::vector<std::string> plain = prefixes_for_suffix(sprites, "");
    return find_closest_name(look.text, plain) ? unknown_name("look", look, plain) : problem;
}

// A missing sound falls back on the zombie's, so a voice needs only one sound of its own.
OptionalError check_voice(const Value& voice, const IdSet& sounds) {
    for (const char* const action : {".wake", ".warn", ".attack", ".hurt", ".die"}) {
        if (sounds.contains(trim_lower(voice.text) + action)) return std::nullopt;
    }
    return unknown_name("voice", voice, prefixes_for_suffix(sounds, ".hurt"));
}

Suffixes hazard_sprite_suffixes(HazardStyle style) {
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

// Checks the asset names in data files. The files must be passed in reverse load order.
struct DataNameChecker {
    const Rules& rules;
    const AssetIds& ids;
    const StringIdChecker& strings;
    Faults& faults;
    std::string owner{};
    IdSet replaced{};

    void check(const xml::Element& content) {
        for (const xml::Element& item : content.children("item")) {
            if (begin_definition(item)) check_item(item);
        }
        for (const xml::Element& shot : content.children("projectile")) {
            if (!begin_definition(shot)) continue;
            check_ids(shot, {"sprite", "impact"}, "sprite", ids.sprites);
            check_ids(shot, {"impact_sound", "bounce_sound"}, "sound", ids.sounds);
        }
        for (const xml::Element& enemy : content.children("enemy")) {
            if (begin_definition(enemy)) check_enemy(enemy);
        }
        for (const xml::Element& hazard : content.children("hazard")) {
            if (begin_definition(hazard)) check_hazard(hazard);
        }
        for (const xml::Element& dialogue : content.children("dialogue")) {
            if (begin_definition(dialogue)) check_dialogue(dialogue);
        }
        for (const xml::Element& campaign : content.children("campaign")) {
            if (begin_definition(campaign)) check_texts(campaign, {"name", "description"});
        }
        check_run_content(content);
    }

    // Each missing pose of a character or a tool falls back on another, so one sprite is enough.
    void check_any_sprite(const xml::Element& element) const {
        const std::optional<Value> look = element.find("look");
        if (!look) return;
        const std::string id = trim_lower(look->text);
        const auto has_pose = [&](const std::string& prefix) {
            const auto next = ids.sprites.lower_bound(prefix);
            return next != ids.sprites.end() && next->starts_with(prefix);
        };
        if (!has_pose(id + ".") && !has_pose(id + "0."))
            report(*look, check_id("sprite", *look, ids.sprites));
    }

    void check_run_content(const xml::Element& content) {
        for (const xml::Element& achievement : content.children("achievement")) {
            if (begin_definition(achievement))
                check_ids(achievement, {"icon"}, "sprite", ids.sprites);
        }
        for (const xml::Element& character : content.children("character")) {
            if (!begin_definition(character)) continue;
            check_any_sprite(character);
            if (const auto tool = character.child("tool")) check_any_sprite(*tool);
        }
        for (const xml::Element& family : content.children("family")) {
            if (begin_definition(family)) check_ids(family, {"sprite"}, "sprite", ids.sprites);
        }
    }

    // Sets the definition that later faults refer to. Returns false if a later file replaces it.
    bool begin_definition(const xml::Element& definition) {
        const std::string id = trim_lower(definition.text("id"));
        owner = fmt::format("{} \"{}\"", trim_lower(definition.name()), id);
        if (replaced.contains(owner)) return false;
        if (trim_lower(definition.text("like")) != id) replaced.insert(owner);
        return true;
    }

    void report(const Value& name, const OptionalError& problem) const {
        if (problem) faults.push_back({name.where, fmt::format("{}: {}", owner, *problem)});
    }

    void check_ids(const xml::Element& element, std::initializer_list<std::string_view> attributes,
                   std::string_view noun, const IdSet& known) const {
        for (const std::string_view attribute : attributes) {
            if (const auto name = element.find(attribute))
                report(*name, check_id(noun, *name, known));
        }
    }

    void check_texts(const xml::Element& element,
                     std::initializer_list<std::string_view> attributes) const {
        for (const std::string_view attribute : attributes) {
            if (const auto text = element.find(attribute)) report(*text, strings.check_typo(*text));
        }
    }

    void check_dialogue(const xml::Element& dialogue) const {
        check_texts(dialogue, {"speaker"});
        for (const xml::Element& line : dialogue.children("line")) {
            for (const xml::Element& page : line.children("page")) check_texts(page, {"text"});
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
        // An inherited look has already been checked with the base enemy.
        if (enemy.find("look") || !enemy.find("like")) {
            const Value look = enemy.find("look").value_or(id);
            report(look, check_enemy_look(look, ids.sprites));
        }
        // If the enemy extends an earlier definition of the same id, the poses are checked there.
        const bool extends_itself = trim_lower(enemy.text("like")) == trim_lower(id.text);
        if (const auto kind = rules.enemies.find(id.text); kind && !extends_itself)
            report(id, check_special_poses(rules.enemies[*kind], ids.sprites));
        if (const auto voice = enemy.find("voice")) report(*voice, check_voice(*voice, ids.sounds));
    }

    void check_hazard(const xml::Element& hazard) const {
        const std::optional<Value> style = hazard.find("style");
        const Suffixes suffixes = hazard_sprite_suffixes(
            style ? static_cast<HazardStyle>(style->as_choice(kHazardStyleNames))
                  : HazardStyle::Floor);
        const Value look = hazard.find("look").value_or(hazard.require("id"));
        report(look, check_look(look, suffixes, ids.sprites));
    }
};

// Returns every level's path in the form that a mode uses.
std::vector<std::string> known_levels(const AssetPaths& assets) {
    std::vector<std::filesystem::path> folders = assets.mods;
    folders.push_back(assets.home);
    std::vector<std::string> levels;
    for (const std::filesystem::path& folder : folders) {
        for (const auto& file :
             tiled::list_maps_recursive(*assets.files, assets.files->resolve(folder, "levels")))
            levels.push_back(file.lexically_relative(folder).generic_string());
    }
    return levels;
}

void add_missing_levels(Faults& faults, const AssetPaths& assets, const Modes& modes) {
    std::vector<Value> named{modes.endless.level};
    for (const Stop& stop : modes.shift.stops) {
        for (const Value& level : levels_of(stop)) named.push_back(level);
    }
    named.insert(named.end(), modes.arena.levels.begin(), modes.arena.levels.end());
    for (const Value& level : named) {
        if (level.where.file.empty() || assets.files->is_file(find_level(assets, level.text)))
            continue;
        faults.push_back({level.where, unknown_name("level", level, known_levels(assets))});
    }
}

template <class Array>
Suffixes to_suffixes(const Array& suffixes) {
    return {suffixes.begin(), suffixes.end()};
}

// Returns the look of a switch, plate, door, barricade or character, and the sprites that it needs.
std::pair<std::string, Suffixes> wiring_look_of(const ObjectDef& def) {
    if (const auto* const lever = std::get_if<SwitchDef>(&def)) {
        return {lever->look,
                to_suffixes(lever->bank_shot ? render::kTargetSuffixes : render::kSwitchSuffixes)};
    }
    if (const auto* const plate = std::get_if<PlateDef>(&def)) {
        return {plate->look,
                to_suffixes(plate->gold > 0 ? render::kGoldPlateSuffixes : render::kPlateSuffixes)};
    }
    if (const auto* const door = std::get_if<DoorDef>(&def))
        return {door->look, to_suffixes(render::kDoorSuffixes)};
    if (const auto* const npc = std::get_if<NpcDef>(&def))
        return {npc->look, to_suffixes(render::kNpcSuffixes)};
    const auto* const breakable = std::get_if<BreakableDef>(&def);
    if (breakable && breakable->solid)
        return {breakable->look, to_suffixes(render::kBreakableSuffixes)};
    return {};
}

// A character may have plain words instead, so only what looks like an id is checked.
OptionalError check_dialogue_id(const Value& dialogue, const Rules& rules,
                                const StringIdChecker& strings) {
    const std::string_view id = trimmed(dialogue.text);
    if (rules.dialogues.find(id) || rules.strings.has(dialogue.text)) return std::nullopt;
    const std::vector<std::string>& known = rules.dialogues.names();
    const bool is_one_word = id.find(' ') == std::string_view::npos;
    const bool looks_like_id =
        id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
    if (looks_like_id || (is_one_word && find_closest_name(id, known)))
        return fmt::format("unknown dialogue \"{}\"{}", id, format_suggestion(id, known));
    return strings.check_typo(dialogue);
}

OptionalError check_wiring_names(const tiled::Object& object, const ObjectDef& def,
                                 const Rules& rules, const StringIdChecker& strings,
                                 const AssetIds& ids) {
    const auto [look, suffixes] = wiring_look_of(def);
    if (OptionalError problem = check_look({"look", look, object.where}, suffixes, ids.sprites))
        return problem;
    const std::optional<Value> dialogue = find_value(object.properties, "dialogue");
    if (!dialogue || !std::holds_alternative<NpcDef>(def)) return std::nullopt;
    return check_dialogue_id(*dialogue, rules, strings);
}

OptionalError check_object_names(const tiled::Object& object, const StringIdChecker& strings,
                                 const AssetIds& ids) {
    const std::string class_name = trim_lower(object.class_name);
    if (class_name == "sign") {
        if (const auto text = find_value(object.properties, "text"))
            return strings.check_typo(*text);
    } else if (class_name == "grave") {
        if (const auto look = find_value(object.properties, "look")) {
            if (OptionalError problem = check_look(
                    *look, {".intact", ".digging", ".open", ".filled", ".stone"}, ids.sprites))
                return problem;
        }
        if (const auto epitaph = find_value(object.properties, "epitaph"))
            return strings.check_typo(*epitaph);
    } else if (class_name == "exit") {
        if (const auto look = find_value(object.properties, "look"))
            return check_look(*look, {".shut", ".open", ".opening"}, ids.sprites);
    }
    return std::nullopt;
}

}  // namespace

Faults check_data_names(const AssetPaths& assets, const Rules& rules, const AssetIds& ids) {
    Faults faults;
    std::vector<std::filesystem::path> files;
    for (const std::filesystem::path& root : asset_roots(assets).folders) {
        for (std::filesystem::path& file : data_files(*assets.files, root))
            files.push_back(std::move(file));
    }
    const StringIdChecker strings(rules.strings);
    DataNameChecker checker{rules, ids, strings, faults};
    for (auto file = files.rbegin(); file != files.rend(); ++file)
        checker.check(xml::Document(*assets.files, *file, "content", xml::Format::Native).root());
    add_missing_levels(faults, assets, rules.modes);
    return faults;
}

Faults check_level_names(const Level& level, const Rules& rules, const AssetIds& ids) {
    const tiled::Map& map = level.map;
    const StringIdChecker strings(rules.strings);
    Faults faults;
    if (const auto music = find_value(map.properties, "music")) {
        if (const OptionalError problem = check_id("music", *music, ids.music))
            faults.push_back({music->where, "map: " + *problem});
    }
    if (const auto title = find_value(map.properties, "title")) {
        if (const OptionalError problem = strings.check_typo(*title))
            faults.push_back({title->where, "map: " + *problem});
    }
    std::map<std::int32_t, const ObjectDef*> defs;
    for (const LevelObject& object : level.objects) defs[object.id] = &object.def;
    for (const tiled::Layer& layer : map.layers) {
        for (const tiled::Object& object : layer.objects) {
            OptionalError problem = check_object_names(object, strings, ids);
            if (const auto def = defs.find(object.id); !problem && def != defs.end())
                problem = check_wiring_names(object, *def->second, rules, strings, ids);
            if (!problem) continue;
            faults.push_back({object.where, fmt::format("{}: {}", object_label(object), *problem),
                              tiled::centre_of(map, layer, object)});
        }
    }
    return faults;
}

}  // namespace gg::check
