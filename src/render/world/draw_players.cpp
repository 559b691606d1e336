#include "render/characters/character_poses.hpp"
#include "render/draw_list.hpp"
#include "render/palette.hpp"
#include "sim/loot/pile.hpp"
#include "sim/players/guns.hpp"
#include "sim/players/shovel.hpp"

namespace gg::render {
namespace {

constexpr int kRecoilTicks = 6;
constexpr int kFlinchTicks = 12;
constexpr int kHurtFlashTicks = 4;

// Returns the progress, from 0 to 1, of an action of `total` ticks that has `remaining` ticks to
// go.
float action_progress(std::int32_t remaining, std::int32_t total, const RenderState& state) {
    return std::clamp(
        (static_cast<float>(total - remaining) + state.interpolation) / static_cast<float>(total),
        0.0f, 1.0f);
}

// A player who is digging.
struct DigStroke {
    Vec2 direction;  // toward the grave
    float progress;  // from 0 to 1; the earth leaves the shovel at 0
};

std::optional<DigStroke> dig_stroke(const Player& player, const RenderState& state) {
    if (!player.digging || player.gathering()) return std::nullopt;
    const std::int32_t period = state.tuning().grave.spadeful_ticks;
    for (const Grave& grave : state.scene.graves) {
        if (grave.id != player.digging) continue;
        return DigStroke{normalized(grave.position - player.position, player.aim),
                         action_progress(period - grave.dug_ticks % period + 1, period, state)};
    }
    return std::nullopt;
}

Pose body_pose(const Player& player, const PlayerAnimState& anim, const RenderState& state) {
    const Tuning& tuning = state.tuning();
    const Character& character = player.character;
    const auto pose = [&](std::string_view action, FrameSelector frame) {
        return character_pose(character, player.index, action, player.aim, frame);
    };
    const bool moving = player.controls.move != Vec2{};
    const AtProgress stride{player.gait / 2};

    if (!player.alive()) {
        Pose dying =
            character_pose(character, player.index, "die", AtTime{state.ms_since(anim.since_died)});
        dying.flipped = player.aim.x < 0;
        return dying;
    }
    if (player.falling)
        return character_pose(character, player.index, "fall",
                              AtTime{state.ms_since(anim.since_fell)});
    if (player.dodge_ticks > 0) {
        return character_pose(
            character, player.index, "dodge", player.dodge_direction,
            AtProgress{action_progress(player.dodge_ticks, tuning.dodge.ticks, state)});
    }
    if (anim.since_hurt < kFlinchTicks)
        return pose("hurt", AtTime{state.ms_since(anim.since_hurt)});
    if (player.swing_ticks > 0) {
        return pose("swing", AtProgress{action_progress(player.swing_ticks,
                                                        tuning.shovel.swing_ticks, state)});
    }
    if (const std::optional<DigStroke> stroke = dig_stroke(player, state))
        return character_pose(character, player.index, "dig", stroke->direction,
                              AtProgress{stroke->progress});
    if (player.flying() || player.totter_ticks > 0) return pose("fly", AtTime{state.time_ms()});
    if (player.gathering())
        return moving ? pose("windup_run", stride) : pose("windup", AtTime{state.time_ms()});
    if (moving) return pose("run", stride);
    if (player.recalling) return pose("recall", AtTime{state.time_ms()});
    if (player.reload_ticks > 0) return pose("reload", AtTime{state.time_ms()});
    if (anim.since_fired < kRecoilTicks)
        return pose("fire", AtTime{state.ms_since(anim.since_fired)});
    return pose("idle", AtTime{state.time_ms()});
}

// The item in the player's hand, and the direction that it points in.
struct HeldItem {
    Pose pose;
    Vec2 direction;
    Vec2 shift{};
};

// Returns -1 if the player faces left, otherwise 1. A swing is overhead, so its direction is
// mirrored.
float facing_sign(const Player& player) {
    return player.aim.x < 0.0f ? -1.0f : 1.0f;
}

bool points_up(Vec2 direction) {
    return direction.y < -0.35f;
}

// Returns the offset from the player's feet to the held item's pivot. An item that points straight
// up would be hidden behind the hat, so its pivot moves to the side.
Vec2 pivot_of(const Player& player, Vec2 direction, const RenderState& state) {
    constexpr float kBesideHat = 7.0f;
    const bool aside = points_up(direction) && !player.gathering();
    return {aside ? kBesideHat * facing_sign(player) * (1.0f - std::abs(direction.x)) : 0.0f,
            -state.tuning().fighting.shot_height};
}

// A floating tool points the way during the wind-up, and darts forward with the swing.
HeldItem floating_tool(const Player& player, const RenderState& state) {
    constexpr float kRestPx = 15.0f;
    constexpr float kDartPx = 22.0f;
    const float swung =
        player.gathering()
            ? 0.0f
            : action_progress(player.swing_ticks, state.tuning().shovel.swing_ticks, state);
    const float dart = std::min(5 * swung, 1.25f * (1.0f - swung));
    return {held_tool_pose(player.character.tool, player.aim), player.aim,
            player.aim * (kRestPx + kDartPx * dart)};
}

HeldItem swinging_tool(const Player& player, const RenderState& state) {
    constexpr float kRaisedDegrees = -95.0f;
    constexpr float kWoundUpDegrees = -150.0f;
    constexpr float kTrembleDegrees = 10.0f;
    constexpr float kFollowThroughDegrees = 60.0f;
    constexpr float kStrokeFraction = 0.3f;  // the rest of the swing holds the follow-through pose
    const ShovelTuning& shovel = state.tuning().shovel;

    float degrees = 0.0f;
    if (player.gathering()) {
        const float wind_up = std::min(1.0f, fraction(player.wind_up_ticks, shovel.wind_up_ticks));
        // The tool trembles more as the pile grows.
        const float tremble =
            kTrembleDegrees * fraction(std::min(player.pile.pieces, shovel.stake), shovel.stake);
        degrees = std::lerp(kRaisedDegrees, kWoundUpDegrees, wind_up) +
                  tremble * std::sin(state.time_ms() / 25);
    } else {
        const float stroke =
            action_progress(player.swing_ticks, shovel.swing_ticks, state) / kStrokeFraction;
        degrees =
            std::lerp(-kFollowThroughDegrees / 2, kFollowThroughDegrees, std::min(stroke, 1.0f));
    }
    const Vec2 direction = rotated(player.aim, degrees * facing_sign(player));
    return {held_tool_pose(player.character.tool, direction), direction};
}

// The tool comes down, drives into the earth, and is thrown up again.
HeldItem digging_tool(const Tool& tool, const DigStroke& stroke) {
    constexpr float kFloatingPx = 16.0f;
    constexpr std::array kDegrees{-85.0f, -70.0f, 10.0f, 45.0f, 40.0f, 25.0f, -85.0f};
    constexpr std::array kThrusts{0.0f, 0.0f, 1.0f, 4.0f, 5.0f, 2.0f, 0.0f};
    const float along = std::min(stroke.progress, 0.999f) * (kDegrees.size() - 1);
    const auto key = static_cast<std::size_t>(along);
    const float blend = along - std::floor(along);
    const float sign = stroke.direction.x < 0.0f ? -1.0f : 1.0f;
    // Seen from the front or the back, the tool ends its stroke pointing at the grave.
    const float degrees =
        lerp(kDegrees[key], kDegrees[key + 1], blend) - 35 * std::abs(stroke.direction.y);
    const Vec2 direction = rotated(stroke.direction, degrees * sign);
    const float thrust = lerp(kThrusts[key], kThrusts[key + 1], blend);
    return {held_tool_pose(tool, direction), direction,
            direction * (thrust + (floats(tool) ? kFloatingPx : 0.0f))};
}

std::optional<HeldItem> held_item(const Player& player, const PlayerAnimState& anim,
                                  const RenderState& state) {
    constexpr float kRecoilPixels = 3.0f;
    constexpr float kReloadDipDegrees = 55.0f;

    if (!player.alive() || player.falling || player.dodge_ticks > 0) return std::nullopt;
    const bool just_fired = anim.since_fired < kRecoilTicks;
    const Tool& tool = player.character.tool;
    if (player.gathering() || (player.swing_ticks > 0 && !just_fired))
        return floats(tool) ? floating_tool(player, state) : swinging_tool(player, state);
    if (const std::optional<DigStroke> stroke = dig_stroke(player, state))
        return digging_tool(tool, *stroke);
    if (player.recalling) return HeldItem{{"lodestone.held"}, player.aim};
    if (!player.weapon()) return std::nullopt;

    const WeaponKind& weapon = weapon_kind(state.rules(), player.weapon()->item);
    HeldItem gun{with_gun_finish({weapon.held_sprite}, *player.weapon()), player.aim};
    gun.pose.muzzle_px = static_cast<int>(weapon.muzzle);
    if (player.reload_ticks > 0 && !just_fired) {
        gun.direction = rotated(player.aim, kReloadDipDegrees * facing_sign(player));
    }
    if (just_fired)
        gun.shift =
            player.aim *
            (-kRecoilPixels * static_cast<float>(kRecoilTicks - anim.since_fired) / kRecoilTicks);
    return gun;
}

void add_muzzle_flash(DrawList& list, const Player& player, const PlayerAnimState& anim,
                      const RenderState& state) {
    constexpr int kBigTicks = 3;
    if (anim.since_fired >= kRecoilTicks || !player.weapon()) return;
    const WeaponKind& weapon = weapon_kind(state.rules(), player.weapon()->item);
    if (!weapon.burns_powder || !state.vfx.comfort.allows_flashes()) return;
    list.overlay.push_back(
        {.pose = {anim.since_fired <= kBigTicks ? "muzzle0" : "muzzle1", AtDirection{player.aim}},
         .ground = state.position_of(player) + player.aim * weapon.muzzle,
         .offset = pivot_of(player, player.aim, state) - Vec2{0.0f, anim.hover_height}});
}

void add_smear(DrawList& list, const Player& player, const RenderState& state) {
    constexpr int kTicksEach = 3;
    constexpr int kSmears = 3;
    const int smear = (state.tuning().shovel.swing_ticks - player.swing_ticks) / kTicksEach;
    if (player.swing_ticks == 0 || smear >= kSmears) return;
    list.overlay.push_back({.pose = smear_pose(player.character.tool, smear, player.aim),
                            .ground = state.position_of(player),
                            .offset = {0.0f, -state.tuning().fighting.shot_height}});
}

// Adds the ring that shows the gathering range.
void add_gathering(DrawList& list, const Player& player, const RenderState& state) {
    constexpr float kTurnDegreesPerMs = 0.03f;
    const Tuning& tuning = state.tuning();
    const Vec2 feet = state.position_of(player);
    const float wind_up = fraction(player.wind_up_ticks, tuning.shovel.wind_up_ticks);
    add_dashed_ring(list, feet, gather_reach(state.scene, state.rules(), player),
                    with_opacity(kGold, 0.15f + 0.35f * wind_up),
                    state.time_ms() * kTurnDegreesPerMs);
}

// Adds rings that shrink towards the player while the lodestone recalls loot.
void add_recalling(DrawList& list, const Player& player, const RenderState& state) {
    constexpr float kPulseMs = 700.0f;
    constexpr int kRings = 2;
    const Vec2 feet = state.position_of(player);
    for (int ring = 0; ring < kRings; ++ring) {
        const float closed =
            std::fmod(state.time_ms() / kPulseMs + static_cast<float>(ring) / kRings, 1.0f);
        add_dashed_ring(list, feet, state.tuning().lodestone.reach * (1.0f - closed),
                        with_opacity(kSpectre, 0.25f + 0.5f * closed), 0.0f);
    }
    list.glows.push_back({feet, 40.0f, kSpiritLight, 0.8f});
}

void add_jetpack(std::vector<SpriteInstance>& parts, const Player& player, Vec2 feet,
                 const RenderState& state) {
    const Pose pack = facing_pose("jetpack", "worn", player.aim, {});
    const bool from_side = pack.sprite.ends_with("side");
    const float behind = from_side ? -8.0f * facing_sign(player) : 0.0f;
    parts.push_back({pack, feet});
    for (const float side : {-1.0f, 1.0f}) {
        parts.insert(parts.begin(), {{"jet_flame", AtTime{state.time_ms() + side * 25}},
                                     feet,
                                     {behind + side * (from_side ? 1.5f : 5.0f), -5.0f}});
    }
}

// The power-up floats at the player's shoulder, so that others can see what is about to be thrown.
SpriteInstance carried_powerup(const Player& player, Vec2 feet, const RenderState& state) {
    const float bob = 1.5f * std::sin(state.time_ms() / 260.0f);
    return {stack_pose(player.powerup, state.rules(), 0.0f),
            feet,
            {-16.0f * facing_sign(player), -24.0f + bob}};
}

// A floating tool that is not in use circles its owner.
void add_orbiting_tool(DrawList& list, const Player& player, const PlayerAnimState& anim,
                       const RenderState& state) {
    if (!floats(player.character.tool) || player.gathering() || player.swing_ticks > 0 ||
        player.digging)
        return;
    const Vec2 ground = state.position_of(player) + orbit_offset(state.time_ms());
    list.y_sorted.push_back(
        {tool_icon(player.character.tool), ground, {0.0f, -kOrbitHeight - anim.hover_height}});
    list.shadows.push_back({ground, 6.0f});
}

bool is_behind_enemy(Vec2 feet, const RenderState& state) {
    constexpr Vec2 kToWaist{0.0f, -8.0f};
    return std::any_of(
        state.scene.enemies.begin(), state.scene.enemies.end(), [&](const Enemy& enemy) {
            return enemy.position.y > feet.y &&
                   contains(translated(state.rules().enemies[enemy.kind].body, enemy.position),
                            feet + kToWaist);
        });
}

// Adds a tombstone, and the ring in which a teammate must stand to revive the player.
void add_revive_marker(DrawList& list, const Player& player, const RenderState& state) {
    constexpr Vec2 kTombstoneOffset{0.0f, -8.0f};
    if (!state.scene.modifiers.coop || state.scene.outcome != Outcome::Playing) return;
    list.y_sorted.push_back({{"tombstone"}, player.position + kTombstoneOffset});
    add_dashed_ring(list, player.position, state.rules().modes.coop.revive_reach, kRot, 0.0f);
}

// After a hit the player flashes white, then blinks or fades while invulnerable.
SpriteInstance body_instance(const Player& player, const PlayerAnimState& anim,
                             const RenderState& state) {
    constexpr int kBlinkTicks = 4;
    constexpr float kBlinkOpacity = 0.55f;
    SpriteInstance body{.pose = body_pose(player, anim, state),
                        .ground = state.position_of(player),
                        .shows_through = true};
    body.pose.flashing = anim.since_hurt <= kHurtFlashTicks;
    const bool is_faint = state.vfx.comfort.allows_flashes()
                              ? player.grace_ticks / kBlinkTicks % 2 == 1
                              : player.grace_ticks > 0;
    if (player.alive() && anim.since_hurt > kFlinchTicks && is_faint)
        body.pose.tint = with_opacity({}, kBlinkOpacity);
    return body;
}

// Draws the player again above the fight, inside a white line whose opacity is `highlight`.
void add_foreground_copy(DrawList& list, std::span<const SpriteInstance> parts, float highlight) {
    for (const auto& [color, width] : {std::pair{kInk, 2.0f}, std::pair{kWhite, 1.0f}}) {
        for (const SpriteInstance& part : parts)
            add_border(list.foreground, part, with_opacity(color, highlight), width);
    }
    list.foreground.insert(list.foreground.end(), parts.begin(), parts.end());
}

// All the parts have the same ground position, so they are drawn in the order that they are added.
void add_body_and_gear(DrawList& list, const SpriteInstance& body, const Player& player,
                       const PlayerAnimState& anim, const RenderState& state) {
    const Vec2 feet = body.ground;
    std::vector<SpriteInstance> parts{body};
    if (std::optional<HeldItem> held = held_item(player, anim, state)) {
        held->pose.frame = AtDirection{held->direction};
        parts.insert(points_up(held->direction) ? parts.begin() : parts.end(),
                     {held->pose, feet, pivot_of(player, held->direction, state) + held->shift});
    }
    if (player.flying()) add_jetpack(parts, player, feet, state);
    if (player.alive() && !player.falling && player.powerup.count > 0)
        parts.insert(parts.begin(), carried_powerup(player, feet, state));
    for (SpriteInstance& part : parts) part.offset.y -= anim.hover_height;
    list.y_sorted.insert(list.y_sorted.end(), parts.begin(), parts.end());
    constexpr Box kTorso{{-8.0f, -28.0f}, {8.0f, -6.0f}};
    const bool is_covered = player.alive() && !player.falling && player.pile.pieces == 0 &&
                            list.loot_cover.hides(translated(kTorso, feet));
    const float highlight = is_covered ? 1.0f : anim.highlight;
    if (highlight > 0.0f) add_foreground_copy(list, parts, highlight);
}

void add_player(DrawList& list, const Player& player, const RenderState& state) {
    constexpr float kShadowWidth = 18.0f;
    constexpr float kMarkHeight = 44.0f;
    constexpr float kCandleRadius = 54.0f;
    constexpr float kCandlePower = 0.45f;

    const PlayerAnimState& anim = state.vfx.players[player.index];
    SpriteInstance body = body_instance(player, anim, state);
    const Vec2 feet = body.ground;
    add_body_and_gear(list, body, player, anim, state);
    if (player.falling) return;
    list.shadows.push_back({feet, shadow_width(kShadowWidth, anim.hover_height, state.tuning())});
    if (!player.alive()) {
        add_revive_marker(list, player, state);
        return;
    }
    if (anim.highlight == 0.0f && is_behind_enemy(feet, state)) {
        constexpr float kOccludedOpacity = 0.7f;
        body.pose.tint = with_opacity({}, kOccludedOpacity);
        body.offset.y -= anim.hover_height;
        list.foreground.push_back(body);
    }
    if (player.totter_ticks > 0 && !player.flying()) add_warning_mark(list, feet, kMarkHeight);
    if (player.flying())
        list.glows.push_back(
            {feet, 28.0f, kLampLight, flicker_factor(state.time_ms() * 3, 1.0f, {})});
    list.glows.push_back({feet - Vec2{0.0f, 4.0f}, kCandleRadius, kLampLight,
                          kCandlePower * flicker_factor(state.time_ms(), 0.4f, {})});
    add_orbiting_tool(list, player, anim, state);
    add_muzzle_flash(list, player, anim, state);
    add_smear(list, player, state);
    if (player.gathering()) add_gathering(list, player, state);
    if (player.recalling) add_recalling(list, player, state);
}

}  // namespace

void add_players(DrawList& list, const RenderState& state) {
    for (const Player& player : state.scene.players) {
        if (!player.absent()) add_player(list, player, state);
    }
}

}  // namespace gg::render
