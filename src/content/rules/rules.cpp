#include "content/rules/rules.hpp"

#include <algorithm>
#include <cstdint>
#include <map>

#include "content/rules/loot_tables.hpp"
#include "content/rules/read_attributes.hpp"
#include "content/rules/read_kinds.hpp"
#include "xml/document.hpp"

namespace gg {
namespace {

std::string text_id_of(std::string_view kind, std::string_view id, std::string_view part) {
    return fmt::format("{}.{}.{}", kind, trim_lower(id), part);
}

// Returns the elements that define a whole <tag>. Only a table can be added to.
std::vector<xml::Element> definitions_of(const xml::Element& content, std::string_view tag) {
    std::vector<xml::Element> elements = content.children(tag);
    if (tag == "table") std::erase_if(elements, is_addition);
    return elements;
}

template <class Kind>
void declare_all(Catalog<Kind>& catalog, const xml::Element& content, std::string_view tag) {
    std::map<Id<Kind>, int> lines;
    for (const xml::Element& element : definitions_of(content, tag)) {
        const Value id = element.require("id");
        const std::string name = trim_lower(id.text);
        // The `odds` command uses "nothing" for a roll that gives no item.
        if (name.empty() || name == "nothing") id.throw_expected("a name of its own");

        const auto [earlier, is_first] = lines.emplace(catalog.declare(name), id.where.line);
        if (std::ssize(catalog.ids()) > kMaxDefinitions) {
            throw InputError(id.where, fmt::format("there are more than the limit of {} <{}>s",
                                                   kMaxDefinitions, tag));
        }
        if (!is_first) {
            throw InputError(id.where, fmt::format("{} \"{}\" is already defined on line {}", tag,
                                                   name, earlier->second));
        }
    }
}

template <class Kind, class Read>
void define_all(Catalog<Kind>& catalog, const xml::Element& content, std::string_view tag,
                const Read& read) {
    for (const xml::Element& element : definitions_of(content, tag)) {
        catalog[catalog.require(element.require("id"))] = read(element);
    }
}

void declare_content(Rules& rules, const xml::Element& content) {
    declare_all(rules.items, content, "item");
    declare_all(rules.tables, content, "table");
    declare_all(rules.enemies, content, "enemy");
    declare_all(rules.projectiles, content, "projectile");
    declare_all(rules.hazards, content, "hazard");
    declare_all(rules.difficulties, content, "difficulty");
    declare_all(rules.unlocks, content, "unlock");
    declare_all(rules.dialogues, content, "dialogue");
    declare_all(rules.campaigns, content, "campaign");
    declare_all(rules.families, content, "family");
    declare_all(rules.characters, content, "character");
    declare_all(rules.jobs, content, "job");
    declare_all(rules.curses, content, "curse");
    declare_all(rules.writs, content, "writ");
    declare_all(rules.achievements, content, "achievement");
}

// These definitions depend on what the others and the tuning hold, so they are read last.
void define_run_content(Rules& rules, const xml::Element& content) {
    define_all(rules.families, content, "family",
               [&](auto& in) { return read_relic_family(in, rules); });
    define_all(rules.characters, content, "character",
               [&](auto& in) { return read_character(in, rules); });
    define_all(rules.jobs, content, "job", [&](auto& in) { return read_job(in, rules); });
    define_all(rules.curses, content, "curse", [&](auto& in) { return read_curse(in, rules); });
    define_all(rules.writs, content, "writ",
               [&](auto& in) { return Writ{read_mutator(in, rules)}; });
    define_all(rules.achievements, content, "achievement",
               [&](auto& in) { return read_achievement(in, rules); });
}

// The first and the last root that define something. An addition applies to the definition in force
// when its root loads, or else to the first one, and is lost if a later root replaces that.
struct DefiningRoots {
    std::size_t first = SIZE_MAX;
    std::size_t last = 0;

    void add(std::size_t root) {
        first = std::min(first, root);
        last = root;
    }
    bool keeps_addition_from(std::size_t root) const { return std::max(root, first) >= last; }
};

// This runs after all definitions, so that the order of a mod's files does not matter. `roots` has
// the root of each document.
void apply_table_additions(Rules& rules, const std::vector<xml::Document>& documents,
                           const std::vector<std::size_t>& roots) {
    std::map<LootTableId, DefiningRoots> defined;
    std::vector<std::pair<xml::Element, std::size_t>> additions;
    for (std::size_t index = 0; index < documents.size(); ++index) {
        for (const xml::Element& table : documents[index].root().children("table")) {
            if (is_addition(table)) {
                additions.emplace_back(table, roots[index]);
            } else {
                defined[rules.tables.require(table.require("id"))].add(roots[index]);
            }
        }
    }
    for (const auto& [table, root] : additions) {
        const LootTableId id = rules.tables.require(table.require("id"));
        LootTable lost;  // a lost addition is still read, to report its mistakes
        append_to_table(defined[id].keeps_addition_from(root) ? rules.tables[id] : lost, table,
                        rules);
    }
}

// Stops are added to the last shift that was defined, whichever mod loaded first.
void apply_shift_additions(Rules& rules, const std::vector<xml::Document>& documents) {
    std::vector<xml::Element> additions;
    for (const xml::Document& document : documents) {
        for (const xml::Element& shift : document.root().children("shift")) {
            if (is_addition(shift)) additions.push_back(shift);
        }
    }
    append_to_shift(rules.modes.shift, additions, rules);
}

// These may have their names and descriptions inline, so that a small mod can be a single file.
void add_inline_strings(Strings& strings, const xml::Element& content) {
    for (const std::string_view tag :
         {"item", "family", "character", "job", "curse", "writ", "achievement"}) {
        for (const xml::Element& element : content.children(tag)) {
            for (const std::string_view part : {"name", "description", "rank2"}) {
                if (const std::optional<Value> text = element.find(part))
                    strings.set(text_id_of(tag, element.require("id").text, part), text->text);
            }
        }
    }
}

// Every pool is allocated when a level starts and copied on every save, so their total size is
// limited.
void validate_pool_total(const std::vector<xml::Document>& documents, const Rules& rules) {
    std::vector<SourceLocation> defined_at(rules.items.ids().size());
    for (const xml::Document& document : documents) {
        for (const xml::Element& item : document.root().children("item"))
            defined_at[rules.items.require(item.require("id")).index] = item.where();
    }
    std::int32_t total = 0;
    for (const ItemId item : rules.items.ids()) {
        total += rules.items[item].pool;
        if (total <= kMaxPoolTotal) continue;
        throw InputError(defined_at[item.index],
                         fmt::format("with this item the pools add up to more than the limit of "
                                     "{}; pools grow when full, so a smaller pool is enough",
                                     kMaxPoolTotal));
    }
}

// A shard that had shards could multiply without limit.
void validate_shards(const Catalog<ProjectileKind>& projectiles) {
    for (const ProjectileKindId id : projectiles.ids()) {
        const std::optional<Shards>& shards = projectiles[id].shards;
        if (!shards || !projectiles[shards->projectile].shards) continue;
        throw InputError(
            shards->where,
            fmt::format("\"{}\" has shards of its own, so it cannot be used as a shard",
                        projectiles.name(shards->projectile)));
    }
}

// A mod that redefines the coin only to change its look or its pool must not make the quota
// unpayable.
void ensure_coin_pays(Rules& rules) {
    ItemKind& coin = rules.items[rules.tuning.supplies.coin];
    if (!coin.effects.empty()) return;
    coin.effects.push_back({.trigger = Trigger::Taken, .action = Action::Pay});
    coin.goes_in_bag = false;
    coin.treasure = true;
}

}  // namespace

std::vector<std::filesystem::path> data_files(const FileSystem& files,
                                              const std::filesystem::path& root) {
    return files.list_files_recursive(files.resolve(root, "data"), ".xml");
}

Rules read_rules(const AssetRoots& roots, BehaviourReader read_behaviours) {
    const FileSystem& files = *roots.files;
    Rules rules;
    rules.roots = roots.folders;
    std::vector<xml::Document> documents;
    std::vector<std::size_t> document_roots;
    std::vector<xml::Element> tunings;

    for (const std::filesystem::path& root : roots.folders) {
        for (const auto& path : data_files(files, root)) {
            const xml::Element content =
                documents.emplace_back(files, path, "content", xml::Format::Native).root();
            declare_content(rules, content);
            document_roots.push_back(&root - roots.folders.data());
            add_inline_strings(rules.strings, content);
            for (const xml::Element& tuning : content.children("tuning")) tunings.push_back(tuning);
        }
        read_strings(rules.strings, files, root);
    }

    for (const xml::Document& document : documents) {
        const xml::Element content = document.root();
        define_all(rules.items, content, "item", [&](auto& in) { return read_item(in, rules); });
        define_all(rules.tables, content, "table", [&](auto& in) { return read_table(in, rules); });
        define_all(rules.enemies, content, "enemy",
                   [&](auto& in) { return read_enemy(in, rules, read_behaviours); });
        define_all(rules.projectiles, content, "projectile",
                   [&](auto& in) { return read_projectile(in, rules); });
        define_all(rules.hazards, content, "hazard", read_hazard_kind);
        define_all(rules.difficulties, content, "difficulty", read_difficulty);
        define_all(rules.unlocks, content, "unlock",
                   [&](auto& in) { return read_unlock(in, rules); });
        define_all(rules.dialogues, content, "dialogue",
                   [&](auto& in) { return read_dialogue(in, rules); });
        const std::size_t root = document_roots[&document - documents.data()];
        define_all(rules.campaigns, content, "campaign",
                   [&](auto& in) { return read_campaign(in, root); });
        read_modes(rules.modes, content, rules);
    }
    rules.tuning =
        read_tuning(tunings, rules, {(roots.folders.front() / "data" / "tuning.xml").string()});

    if (rules.modes.shift.stops.empty() || rules.modes.arena.levels.empty())
        throw InputError({(roots.folders.front() / "data" / "modes.xml").string()},
                         "the game's data needs a <shift> and an <arena>");

    for (const xml::Document& document : documents) define_run_content(rules, document.root());
    apply_table_additions(rules, documents, document_roots);
    apply_shift_additions(rules, documents);
    ensure_coin_pays(rules);

    for (const xml::Document& document : documents) document.reject_unknown_names();
    validate_pool_total(documents, rules);
    validate_table_nesting(rules.tables);
    validate_shards(rules.projectiles);

    return rules;
}

std::string display_name(const Rules& rules, std::string_view kind, std::string_view id) {
    return rules.strings.get_or(fmt::format("{}.{}.name", kind, id), id);
}

std::string description_of(const Rules& rules, std::string_view kind, std::string_view id) {
    return rules.strings.get_or(text_id_of(kind, id, "description"), "");
}

std::string item_name(const Rules& rules, ItemId item) {
    return display_name(rules, "item", rules.items.name(item));
}

std::string item_description(const Rules& rules, ItemId item) {
    return description_of(rules, "item", rules.items.name(item));
}

}  // namespace gg
