#include "sim/loot/volley.hpp"
#include "sim/players/guns.hpp"
#include "sim/players/shovel.hpp"
#include "view/palette.hpp"
#include "view/picture.hpp"

namespace gg::view {
namespace {

constexpr int kRecoilTicks = 6;
constexpr int kFlinchTicks = 12;
constexpr int kHurtFlashTicks = 4;

// Returns the progress, from 0 to 1, of an action of `total` ticks that has `remaining` ticks to
// go.
float action_progress(std::int32_t remaining, std::int32_t total, const Moment& moment) {
    return std::clamp(
        (static_cast<float>(total - remaining) + moment.between) / static_cast<float>(total), 0.0f,
        1.0f);
}

Pose body_pose(const Player& player, const PlayerCues& cues, const Moment& moment) {
    const Tuning& tuning = moment.tuning();
    const std::string look = hero_look(player.index);
    const auto pose = [&](std::string_view action, FramePick frame) {
        return facing_pose(look, action, player.aim, frame);
    };
    const bool moving = player.controls.move != Vec2{};
    const AtShare stride{player.gait / 2};

    if (!player.alive())
        return {look + ".die", AtTime{moment.ms_after(cues.died)}, player.aim.x < 0};
    if (player.falling) return {look + ".fall", AtTime{moment.ms_after(cues.fell)}};
    if (player.dodge_ticks > 0) {
        return facing_pose(
            look, "dodge", player.dodge_direction,
            AtShare{action_progress(player.dodge_ticks, tuning.dodge.ticks, moment)});
    }
    if (cues.hurt < kFlinchTicks) return pose("hurt", AtTime{moment.ms_after(cues.hurt)});
    if (player.swing_ticks > 0) {
        return pose("swing", AtShare{action_progress(player.swing_ticks, tuning.shovel.swing_ticks,
                                                     moment)});
    }
    if (player.flying() || player.brink_ticks > 0) return pose("fly", AtTime{moment.ms()});
    if (player.gathering())
        return moving ? pose("windup_run", stride) : pose("windup", AtTime{moment.ms()});
    if (moving) return pose("run", stride);
    if (player.recalling) return pose("recall", AtTime{moment.ms()});
    if (player.reload_ticks > 0) return pose("reload", AtTime{moment.ms()});
    if (cues.fired < kRecoilTicks) return pose("fire", AtTime{moment.ms_after(cues.fired)});
    return pose("idle", AtTime{moment.ms()});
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
Vec2 pivot_of(const Player& player, Vec2 direction, const Moment& moment) {
    constexpr float kBesideHat = 7.0f;
    const bool aside = points_up(direction) && !player.gathering();
    return {aside ? kBesideHat * facing_sign(player) * (1.0f - std::abs(direction.x)) : 0.0f,
            -moment.tuning().fighting.shot_height};
}

HeldItem held_shovel(const Player& player, const Moment& moment) {
    constexpr float kRaisedDegrees = -95.0f;
    constexpr float kWoundUpDegrees = -150.0f;
    constexpr float kFollowThroughDegrees = 60.0f;
    constexpr float kStrokeFraction = 0.3f;  // the rest of the swing holds the follow-through pose
    const Tuning::Shovel& shovel = moment.tuning().shovel;

    float degrees = 0.0f;
    if (player.gathering()) {
        const float wind_up = fraction(player.wind_up_ticks, shovel.wind_up_ticks);
        degrees = std::lerp(kRaisedDegrees, kWoundUpDegrees, wind_up);
    } else {
        const float stroke =
            action_progress(player.swing_ticks, shovel.swing_ticks, moment) / kStrokeFraction;
        degrees =
            std::lerp(-kFollowThroughDegrees / 2, kFollowThroughDegrees, std::min(stroke, 1.0f));
    }
    return {{"shovel.held"}, rotated(player.aim, degrees * facing_sign(player))};
}

std::optional<HeldItem> held_item(const Player& player, const PlayerCues& cues,
                                  const Moment& moment) {
    constexpr float kRecoilPixels = 3.0f;
    constexpr float kReloadDipDegrees = 55.0f;

    if (!player.alive() || player.falling || player.dodge_ticks > 0) return std::nullopt;
    const bool just_fired = cues.fired < kRecoilTicks;
    if (player.gathering() || (player.swing_ticks > 0 && !just_fired))
        return held_shovel(player, moment);
    if (player.recalling) return HeldItem{{"lodestone.held"}, player.aim};
    if (!player.weapon()) return std::nullopt;

    HeldItem gun{
        in_look({weapon_kind(moment.rules(), player.weapon()->item).held_sprite}, *player.weapon()),
        player.aim};
    if (player.reload_ticks > 0 && !just_fired) {
        gun.direction = rotated(player.aim, kReloadDipDegrees * facing_sign(player));
    }
    if (just_fired)
        gun.shift = player.aim *
                    (-kRecoilPixels * static_cast<float>(kRecoilTicks - cues.fired) / kRecoilTicks);
    return gun;
}

void add_muzzle_flash(Picture& picture, const Player& player, const PlayerCues& cues,
                      const Moment& moment) {
    constexpr int kBigTicks = 3;
    if (cues.fired >= kRecoilTicks || !player.weapon()) return;
    const WeaponKind& weapon = weapon_kind(moment.rules(), player.weapon()->item);
    if (!weapon.burns_powder || !moment.decor.comfort.allows_flashes()) return;
    picture.over.push_back(
        {.pose = {cues.fired <= kBigTicks ? "muzzle0" : "muzzle1", Pointing{player.aim}},
         .ground = moment.place_of(player) + player.aim * weapon.muzzle,
         .offset = pivot_of(player, player.aim, moment) - Vec2{0.0f, cues.lift}});
}

void add_smear(Picture& picture, const Player& player, const Moment& moment) {
    constexpr int kTicksEach = 3;
    constexpr int kSmears = 3;
    const int smear = (moment.tuning().shovel.swing_ticks - player.swing_ticks) / kTicksEach;
    if (player.swing_ticks == 0 || smear >= kSmears) return;
    picture.over.push_back({.pose = {fmt::format("smear{}", smear), Pointing{player.aim}},
                            .ground = moment.place_of(player),
                            .offset = {0.0f, -moment.tuning().fighting.shot_height}});
}

// Adds the ring that shows the gathering range, and faint coins that preview the stake.
void add_gathering(Picture& picture, const Player& player, const Moment& moment) {
    constexpr float kTurnDegreesPerMs = 0.03f;
    constexpr float kStakeSpread = 4.0f;
    constexpr std::int32_t kMostCoinsDrawn = 8;
    const Tuning& tuning = moment.tuning();
    const Vec2 feet = moment.place_of(player);
    const float wind_up = fraction(player.wind_up_ticks, tuning.shovel.wind_up_ticks);
    add_dashed_ring(picture, feet, gather_reach(moment.scene, moment.rules()),
                    with_opacity(kGold, 0.15f + 0.35f * wind_up), moment.ms() * kTurnDegreesPerMs);

    const std::int32_t stake =
        std::min(coins_at_stake(moment.scene, moment.rules(), player), kMostCoinsDrawn);
    for (std::int32_t coin = 0; coin < stake; ++coin) {
        Pose pose = stack_pose({tuning.supplies.coin, 1}, moment.rules(), moment.ms());
        pose.tint = with_opacity(pose.tint, 0.6f);
        const Vec2 position =
            feet + player.aim * tuning.shovel.pile_distance +
            heading(360.0f * static_cast<float>(coin) / static_cast<float>(stake)) * kStakeSpread;
        picture.standing.push_back({pose, position, {0.0f, -tuning.shovel.pile_height}});
    }
}

// Adds rings that shrink towards the player while the lodestone recalls loot.
void add_recalling(Picture& picture, const Player& player, const Moment& moment) {
    constexpr float kPulseMs = 700.0f;
    constexpr int kRings = 2;
    const Vec2 feet = moment.place_of(player);
    for (int ring = 0; ring < kRings; ++ring) {
        const float closed =
            std::fmod(moment.ms() / kPulseMs + static_cast<float>(ring) / kRings, 1.0f);
        add_dashed_ring(picture, feet, moment.tuning().lodestone.reach * (1.0f - closed),
                        with_opacity(kSpectre, 0.25f + 0.5f * closed), 0.0f);
    }
    picture.glows.push_back({feet, 40.0f, kSpiritLight, 0.8f});
}

void add_jetpack(std::vector<Figure>& parts, const Player& player, Vec2 feet,
                 const Moment& moment) {
    const Pose pack = facing_pose("jetpack", "worn", player.aim, {});
    const bool from_side = pack.sprite.ends_with("side");
    const float behind = from_side ? -8.0f * facing_sign(player) : 0.0f;
    parts.push_back({pack, feet});
    for (const float side : {-1.0f, 1.0f}) {
        parts.insert(parts.begin(), {{"jet_flame", AtTime{moment.ms() + side * 25}},
                                     feet,
                                     {behind + side * (from_side ? 1.5f : 5.0f), -5.0f}});
    }
}

// The power-up floats at the player's shoulder, so that others can see what is about to be thrown.
Figure carried_powerup(const Player& player, Vec2 feet, const Moment& moment) {
    const float bob = 1.5f * std::sin(moment.ms() / 260.0f);
    return {stack_pose(player.powerup, moment.rules(), 0.0f),
            feet,
            {-16.0f * facing_sign(player), -24.0f + bob}};
}

bool is_behind_enemy(Vec2 feet, const Moment& moment) {
    constexpr Vec2 kToWaist{0.0f, -8.0f};
    return std::any_of(
        moment.scene.enemies.begin(), moment.scene.enemies.end(), [&](const Enemy& enemy) {
            return enemy.position.y > feet.y &&
                   contains(moved(moment.rules().enemies[enemy.kind].body, enemy.position),
                            feet + kToWaist);
        });
}

// Adds a tombstone, and the ring in which a teammate must stand to revive the player.
void add_revive_marker(Picture& picture, const Player& player, const Moment& moment) {
    constexpr Vec2 kTombstoneOffset{0.0f, -8.0f};
    if (!moment.scene.terms.together || moment.scene.outcome != Outcome::Playing) return;
    picture.standing.push_back({{"tombstone"}, player.position + kTombstoneOffset});
    add_dashed_ring(picture, player.position, moment.rules().modes.company.revive_reach, kRot,
                    0.0f);
}

// After a hit the player flashes white, then blinks or fades while invulnerable.
Figure body_instance(const Player& player, const PlayerCues& cues, const Moment& moment) {
    constexpr int kBlinkTicks = 4;
    constexpr float kBlinkOpacity = 0.55f;
    Figure body{
        .pose = body_pose(player, cues, moment), .ground = moment.place_of(player), .vital = true};
    body.pose.silhouette = cues.hurt <= kHurtFlashTicks;
    const bool is_faint = moment.decor.comfort.allows_flashes()
                              ? player.grace_ticks / kBlinkTicks % 2 == 1
                              : player.grace_ticks > 0;
    if (player.alive() && cues.hurt > kFlinchTicks && is_faint)
        body.pose.tint = with_opacity({}, kBlinkOpacity);
    return body;
}

// All the parts have the same ground position, so they are drawn in the order that they are added.
void add_body_and_gear(Picture& picture, const Figure& body, const Player& player,
                       const PlayerCues& cues, const Moment& moment) {
    const Vec2 feet = body.ground;
    std::vector<Figure> parts{body};
    if (std::optional<HeldItem> held = held_item(player, cues, moment)) {
        held->pose.frame = Pointing{held->direction};
        parts.insert(points_up(held->direction) ? parts.begin() : parts.end(),
                     {held->pose, feet, pivot_of(player, held->direction, moment) + held->shift});
    }
    if (player.flying()) add_jetpack(parts, player, feet, moment);
    if (player.alive() && !player.falling && player.powerup.count > 0)
        parts.insert(parts.begin(), carried_powerup(player, feet, moment));
    for (Figure& part : parts) {
        part.offset.y -= cues.lift;
        picture.standing.push_back(std::move(part));
    }
}

void add_player(Picture& picture, const Player& player, const Moment& moment) {
    constexpr float kShadowWidth = 18.0f;
    constexpr float kMarkHeight = 44.0f;
    constexpr float kCandleRadius = 54.0f;
    constexpr float kCandlePower = 0.45f;

    const PlayerCues& cues = moment.decor.players[player.index];
    Figure body = body_instance(player, cues, moment);
    const Vec2 feet = body.ground;
    add_body_and_gear(picture, body, player, cues, moment);
    if (player.falling) return;
    picture.shadows.push_back({feet, shadow_width(kShadowWidth, cues.lift, moment.tuning())});
    if (!player.alive()) {
        add_revive_marker(picture, player, moment);
        return;
    }
    if (is_behind_enemy(feet, moment)) {
        constexpr float kOccludedOpacity = 0.7f;
        body.pose.tint = with_opacity({}, kOccludedOpacity);
        body.offset.y -= cues.lift;
        picture.threats.push_back(body);
    }
    if (player.brink_ticks > 0 && !player.flying()) add_warning_mark(picture, feet, kMarkHeight);
    if (player.flying())
        picture.glows.push_back({feet, 28.0f, kLampLight, flickering(moment.ms() * 3, 1.0f, {})});
    picture.glows.push_back({feet - Vec2{0.0f, 4.0f}, kCandleRadius, kLampLight,
                             kCandlePower * flickering(moment.ms(), 0.4f, {})});
    add_muzzle_flash(picture, player, cues, moment);
    add_smear(picture, player, moment);
    if (player.gathering()) add_gathering(picture, player, moment);
    if (player.recalling) add_recalling(picture, player, moment);
}

}  // namespace

std::string hero_look(PlayerIndex player) {
    return fmt::format("hero{}", player);
}

void add_players(Picture& picture, const Moment& moment) {
    for (const Player& player : moment.scene.players) {
        if (!player.absent()) add_player(picture, player, moment);
    }
}

}  // namespace gg::view
