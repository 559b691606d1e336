#pragma once

#include <filesystem>
#include <span>

#include "content/rules/campaign.hpp"
#include "content/rules/dialogue.hpp"
#include "content/rules/kinds.hpp"
#include "content/rules/modes.hpp"
#include "content/rules/run/achievement.hpp"
#include "content/rules/run/character.hpp"
#include "content/rules/run/job.hpp"
#include "content/rules/run/relic_family.hpp"
#include "content/rules/run/unlock.hpp"
#include "content/rules/strings.hpp"
#include "content/rules/tuning.hpp"
#include "platform/file_system.hpp"

namespace gg {

namespace xml {
class Element;
}

// Everything that the data files define. It does not change while a game runs.
struct Rules {
    Catalog<ItemKind> items{"item"};
    Catalog<LootTable> tables{"table"};
    Catalog<EnemyKind> enemies{"enemy"};
    Catalog<ProjectileKind> projectiles{"projectile"};
    Catalog<HazardKind> hazards{"hazard"};
    Catalog<Difficulty> difficulties{"difficulty"};
    Catalog<Unlock> unlocks{"unlock"};
    Catalog<Dialogue> dialogues{"dialogue"};
    Catalog<Campaign> campaigns{"campaign"};
    Catalog<RelicFamily> families{"family"};
    Catalog<Character> characters{"character"};
    Catalog<Job> jobs{"job"};
    Catalog<Curse> curses{"curse"};
    Catalog<Writ> writs{"writ"};
    Catalog<Achievement> achievements{"achievement"};
    Modes modes{};
    Tuning tuning{};
    Strings strings{};
    std::vector<std::filesystem::path> roots{};  // the AssetRoots::folders that it was read from
};

// Returns the XML files under ROOT/data, at any depth, in load order.
std::vector<std::filesystem::path> data_files(const FileSystem& files,
                                              const std::filesystem::path& root);

// Parses the behaviours of one <attack>. The simulation defines them, so it supplies this.
using BehaviourReader = AttackBehaviours (*)(const xml::Element& attack, const Rules& rules);

// Reads the data files and text/*.xml of each root. Call it through load_rules.
Rules read_rules(const AssetRoots& roots, BehaviourReader read_behaviours);

// Returns the string KIND.ID.name, or the id itself if there is no such string.
std::string display_name(const Rules& rules, std::string_view kind, std::string_view id);
// Returns the string KIND.ID.description, or an empty string if there is none.
std::string description_of(const Rules& rules, std::string_view kind, std::string_view id);
std::string item_name(const Rules& rules, ItemId item);
std::string item_description(const Rules& rules, ItemId item);

}  // namespace gg
