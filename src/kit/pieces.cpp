#include "kit/pieces.hpp"

#include <fmt/core.h>

#include "view/picture.hpp"

namespace gg::kit {
namespace {

using Kind = PropertyKind;

constexpr Vec2 kDown{0.0f, 1.0f};
constexpr Vec2 kTwoTiles{32.0f, 32.0f};

// An id may hold anything, and a file's name may not.
std::string path_for(std::string_view folder, std::string_view id) {
    constexpr std::string_view kUnsafe = "/\\:*?\"<>|%\t\n\r";
    std::string path = fmt::format("{}/", folder);
    for (const char letter : id) {
        const bool safe = kUnsafe.find(letter) == std::string_view::npos;
        path += safe ? std::string(1, letter) : fmt::format("%{:02x}", static_cast<int>(letter));
    }
    return path;
}

Piece sprite_piece(const std::string& class_name, Marker marker,
                   std::vector<Member> properties = {}) {
    return {class_name, class_name, std::move(marker), std::move(properties)};
}

// The game would draw a picture on most of these, as part of the scenery.
Piece area_piece(const std::string& class_name, Vec2 size, std::vector<Member> properties = {}) {
    return {class_name, class_name, Area{size}, std::move(properties), class_name};
}

// The player wins on stepping into the object's box, so the marker is only the gate's foot.
Piece exit_piece() {
    constexpr Vec2 kThreshold{56.0f, 24.0f};
    return sprite_piece("exit", {.pose = {"gate.shut"}, .box = kThreshold, .caption = "EXIT"});
}

// The game shows a spawner's own tile, so this one is cracked earth that lies underfoot.
Piece spawner_piece() {
    Piece piece = sprite_piece("spawner", {{"grave_crack", view::AtShare{1.0f}}},
                               {member_of("flat", Kind::Truth, "true")});
    piece.label = "spawner";
    return piece;
}

std::vector<Piece> class_pieces(const Sources& sources) {
    constexpr Vec2 kWallSize{64.0f, 16.0f};
    constexpr Vec2 kFogSize{128.0f, 32.0f};
    constexpr Vec2 kPlotSize{384.0f, 320.0f};
    const std::string& table = sources.rules.tables.name(sources.rules.tuning.chest.table);
    const std::string surface = sources.surfaces.empty() ? "default" : sources.surfaces.front();
    return {
        sprite_piece("player_start", {view::facing_pose("hero0", "idle", kDown, {})}),
        exit_piece(),
        sprite_piece("chest", {{"chest.closed"}}),
        sprite_piece("item_box", {{"item_box.closed"}}),
        sprite_piece("breakable", {{"urn"}}),
        sprite_piece("barrel", {{"barrel"}}),
        sprite_piece("crate_point", {{"crate"}}),
        sprite_piece("loot_point", {.pose = {"gem"}, .caption = "?"},
                     {member_of("table", Kind::Table, table)}),
        sprite_piece("sign", {{"signpost"}},
                     {member_of("text", Kind::Text, "Keep off the graves")}),
        spawner_piece(),
        area_piece("wall", kWallSize),
        area_piece("surface", kTwoTiles, {member_of("surface", Kind::Surface, surface)}),
        area_piece("fog", kFogSize),
        area_piece("light", {}),
        sprite_piece("stall", {{"stall"}}),
        sprite_piece("trader", {{"trader"}}),
        area_piece("plot", kPlotSize, {member_of("plots", Kind::Text, "plots")}),
    };
}

Piece enemy_piece(const std::string& id, const EnemyKind& kind) {
    Marker marker{view::facing_pose(kind.look, "idle", kDown, {}), {0.0f, -kind.hover}};
    Piece piece{path_for("enemies", id), "enemy", {}, {member_of("kind", Kind::Enemy, id)}};
    if (kind.disguised) {
        marker.pose.sprite = kind.look + ".sleep";
        piece.properties.push_back(member_of("asleep", Kind::Truth, "true"));
        piece.label = id;
    }
    piece.form = marker;
    return piece;
}

std::variant<Marker, Area> hazard_form(const HazardKind& kind) {
    constexpr Vec2 kSwing{64.0f, 40.0f};
    constexpr Vec2 kHanging{0.0f, -8.0f};
    switch (kind.style) {
        case HazardStyle::Floor:
        case HazardStyle::Current:
            return Marker{{kind.look + ".idle"}};
        case HazardStyle::Blade:
            return Marker{{kind.look}, kHanging, kSwing};
        case HazardStyle::Oil:
            return Marker{{"oil.slick"}};
        case HazardStyle::Pit:
            break;
    }
    return Area{kTwoTiles};
}

Piece hazard_piece(const std::string& id, const HazardKind& kind) {
    Piece piece{path_for("hazards", id),
                "hazard",
                hazard_form(kind),
                {member_of("kind", Kind::Hazard, id)}};
    if (std::holds_alternative<Area>(piece.form)) piece.label = id;
    return piece;
}

Piece loot_piece(ItemId item, const Rules& rules) {
    const std::string& id = rules.items.name(item);
    return {path_for("loot", id),
            "loot",
            Marker{view::stack_pose({item, 1}, rules, 0.0f)},
            {member_of("item", Kind::Item, id)}};
}

}  // namespace

std::vector<Piece> all_pieces(const Sources& sources) {
    const Rules& rules = sources.rules;
    std::vector<Piece> pieces = class_pieces(sources);
    for (const EnemyKindId id : rules.enemies.ids()) {
        pieces.push_back(enemy_piece(rules.enemies.name(id), rules.enemies[id]));
    }
    for (const HazardKindId id : rules.hazards.ids()) {
        pieces.push_back(hazard_piece(rules.hazards.name(id), rules.hazards[id]));
    }
    for (const ItemId id : rules.items.ids()) pieces.push_back(loot_piece(id, rules));
    return pieces;
}

}  // namespace gg::kit
