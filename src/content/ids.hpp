#pragma once

#include <array>
#include <string_view>

#include "content/catalog.hpp"

// Typed ids for definitions, and name tables for enums. A Names array spells an enum's values as
// files do. Each enum that is saved has a names_of overload, which returns its table.
namespace gg {

struct ItemKind;
struct LootTable;
struct EnemyKind;
struct ProjectileKind;
struct HazardKind;
struct RelicFamily;
struct Job;
struct Curse;
using ItemId = Id<ItemKind>;
using LootTableId = Id<LootTable>;
using EnemyKindId = Id<EnemyKind>;
using ProjectileKindId = Id<ProjectileKind>;
using HazardKindId = Id<HazardKind>;
using JobId = Id<Job>;
using CurseId = Id<Curse>;

template <std::size_t Count>
using Names = std::array<std::string_view, Count>;

template <class Enum, std::size_t Count>
constexpr std::string_view name_in(const Names<Count>& names, Enum value) {
    return names[static_cast<std::size_t>(value)];
}

}  // namespace gg
