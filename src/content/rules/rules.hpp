#pragma once

#include <filesystem>
#include <span>

#include "content/rules/kinds.hpp"
#include "content/rules/modes.hpp"
#include "content/rules/strings.hpp"
#include "content/rules/tuning.hpp"
#include "platform/file_system.hpp"

namespace gg {

// Everything that the data files define. It does not change while a game runs.
struct Rules {
    Catalog<ItemKind> items{"item"};
    Catalog<LootTable> tables{"table"};
    Catalog<EnemyKind> enemies{"enemy"};
    Catalog<ProjectileKind> projectiles{"projectile"};
    Catalog<HazardKind> hazards{"hazard"};
    Catalog<Difficulty> difficulties{"difficulty"};
    Catalog<Unlock> unlocks{"unlock"};
    Modes modes{};
    Tuning tuning{};
    Strings strings{};
};

// Returns the XML files under ROOT/data, at any depth, in load order.
std::vector<std::filesystem::path> data_files(const FileSystem& files,
                                              const std::filesystem::path& root);

// Reads the data files and text/*.xml of each root: the game's assets, then each mod.
Rules load_rules(const AssetRoots& roots);

// Returns the string KIND.ID.name, or the id itself if there is no such string.
std::string display_name(const Rules& rules, std::string_view kind, std::string_view id);
std::string item_name(const Rules& rules, ItemId item);
std::string item_description(const Rules& rules, ItemId item);

}  // namespace gg
