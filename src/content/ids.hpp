#pragma once

#include <array>
#include <string_view>

#include "content/catalog.hpp"

// How definitions and choices are named. Each list of names spells its enum's values as files do,
// and names_of finds the list for an enum that is saved.
namespace gg {

struct ItemKind;
struct Table;
struct EnemyKind;
struct ProjectileKind;
struct HazardKind;
using ItemId = Id<ItemKind>;
using TableId = Id<Table>;
using EnemyKindId = Id<EnemyKind>;
using ProjectileKindId = Id<ProjectileKind>;
using HazardKindId = Id<HazardKind>;

template <std::size_t Count>
using Names = std::array<std::string_view, Count>;

template <class Enum, std::size_t Count>
constexpr std::string_view name_in(const Names<Count>& names, Enum value) {
    return names[static_cast<std::size_t>(value)];
}

}  // namespace gg
