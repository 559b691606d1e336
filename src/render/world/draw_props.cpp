#include "render/draw_list.hpp"
#include "render/palette.hpp"
#include "render/run_icons.hpp"
#include "sim/relics/offers.hpp"
#include "sim/relics/relics.hpp"

namespace gg::render {
namespace {

constexpr Color kGoldLight{255, 176, 50};

void add_chest(DrawList& list, const Chest& chest, const RenderState& state) {
    constexpr int kLidTicks = 8;
    constexpr int kShineTicks = 110;
    constexpr int kFadeTicks = 50;
    const ChestTuning& tuning = state.tuning().chest;

    // The chest is sorted by its back edge, so that loot pours out in front of the lid.
    constexpr Vec2 kBackEdge{0.0f, -3.0f};
    SpriteInstance instance{.ground = chest.position + kBackEdge, .offset = -kBackEdge};

    const bool opened = chest.state != ChestState::Closed;
    const int age = opened ? state.scene.tick - chest.changed_at : 0;
    add_chest_ground(list, chest.position, !opened);
    const int lid_starts = tuning.rattle_ticks - kLidTicks / 2;
    if (!opened || age < lid_starts) {
        instance.pose = {"chest.closed", AtTime{state.time_ms()}};
        if (opened) instance.offset.x = age % 2 == 0 ? 1.0f : -1.0f;
    } else if (age < lid_starts + kLidTicks) {
        instance.pose = {"chest.opening", AtProgress{fraction(age - lid_starts, kLidTicks)}};
    } else {
        instance.pose = {age < kShineTicks - kFadeTicks / 2 ? "chest.open" : "chest.empty",
                         AtTime{state.time_ms()}};
    }
    instance.unlit = age < kShineTicks;
    list.y_sorted.push_back(instance);

    if (opened && age >= lid_starts && age < kShineTicks) {
        const float power = std::min(1.0f, fraction(kShineTicks - age, kFadeTicks));
        list.rays.push_back({chest.position - Vec2{0.0f, 1.0f}, power});
        list.glows.push_back({chest.position - Vec2{0.0f, 4.0f}, 54.0f, kGoldLight, power});
    }
}

void add_item_box(DrawList& list, const Chest& box, const RenderState& state) {
    constexpr int kDoorTicks = 12;
    constexpr Color kReadyLight{90, 220, 120};
    const int age = state.scene.tick - box.changed_at;
    const float door_progress = fraction(age, kDoorTicks);

    Pose pose{fmt::format("item_box.{}", name_in(kChestStateNames, box.state))};
    if (box.state != ChestState::Closed && age < kDoorTicks) {
        pose = {"item_box.opening",
                AtProgress{box.state == ChestState::Open ? door_progress : 1.0f - door_progress}};
    }
    list.y_sorted.push_back(
        {.pose = pose, .ground = box.position, .unlit = box.state != ChestState::Cooldown});
    list.shadows.push_back({box.position + Vec2{0.0f, 3.0f}, 26.0f});
    if (box.state != ChestState::Cooldown) {
        list.glows.push_back({box.position + Vec2{0.0f, 6.0f},
                              box.state == ChestState::Open ? 44.0f : 26.0f, kReadyLight, 0.6f});
    }
}

void add_barrel(DrawList& list, const Barrel& barrel, const RenderState& state) {
    constexpr float kMinRollSpeed = 0.7f;
    constexpr float kMsPerPixel = 22.0f;
    const Vec2 ground = state.position_of(barrel);
    Pose pose{"barrel"};
    if (length(barrel.velocity) > kMinRollSpeed) {
        // The animation is driven by position instead of time, so that the barrel does not appear
        // to skid.
        const bool sideways = std::abs(barrel.velocity.x) > std::abs(barrel.velocity.y);
        pose = {sideways ? "barrel.rolling.side" : "barrel.rolling.down",
                AtTime{(sideways ? ground.x : ground.y) * kMsPerPixel}};
    }
    pose.flashing =
        is_flashing(state.vfx, barrel.id) || (barrel.hp == 0 && barrel.fuse_ticks / 4 % 2 == 0);
    list.y_sorted.push_back({.pose = pose, .ground = ground, .above_labels = barrel.hp == 0});
    list.shadows.push_back({ground + Vec2{0.0f, 2.0f}, 19.0f});
    if (barrel.hp > 0) return;
    add_dashed_ring(list, ground, state.tuning().barrel.burst.radius, kHex, 0.0f);
    add_warning_mark(list, ground, 25.0f);
}

// A mark at the left gives the rarity or a curse. One at the right shows that the players already
// hold the relic, or others of its family.
void add_relic_marks(DrawList& list, ItemId item, Vec2 position, const RenderState& state) {
    constexpr Vec2 kToLeftMark{-11.0f, -28.0f};
    constexpr Vec2 kToRankMark{11.0f, -28.0f};
    constexpr Vec2 kToFamilyIcon{12.0f, -23.0f};
    const Rules& rules = state.rules();
    const ItemKind& relic = rules.items[item];
    if (const std::optional<Pose> mark = rarity_mark(relic))
        list.y_sorted.push_back({*mark, position, kToLeftMark});
    if (relic.cursed) {
        list.glows.push_back({position - Vec2{0.0f, 20.0f}, 24.0f, kViolet, 1.0f, true});
    } else if (relic.rarity == Rarity::Rare) {
        list.rays.push_back(
            {position - Vec2{0.0f, 4.0f}, 0.5f * flicker_factor(state.time_ms(), 0.5f, position)});
    }

    if (relic_rank(state.scene, item) > 0) {
        list.y_sorted.push_back({{"mark.rank"}, position, kToRankMark});
    } else if (relic.family && family_count(state.scene, rules, *relic.family) > 0) {
        const SpriteInstance icon{{rules.families[*relic.family].sprite}, position, kToFamilyIcon};
        if (completes_family(state.scene, rules, item)) add_border(list.y_sorted, icon, kFlame);
        list.y_sorted.push_back(icon);
    }
}

void add_stall(DrawList& list, const Stall& stall, const RenderState& state) {
    constexpr float kTop = 14.0f;
    constexpr float kBobRadiansPerMs = 0.004f;
    if (stall.offers == StallKind::Job) {
        add_job_board(list, stall, state);
        return;
    }
    const bool is_still = stall.offers == StallKind::Reroll && !stall.is_stocked();
    list.y_sorted.push_back(
        {.pose = {stall.offers == StallKind::Wares
                      ? "stall"
                      : fmt::format("stall.{}", name_in(kStallKindNames, stall.offers)),
                  AtTime{is_still ? 0.0f : state.time_ms()}},
         .ground = stall.position,
         .unlit = stall.is_stocked()});
    list.shadows.push_back({stall.position + Vec2{0.0f, 1.0f}, 26.0f});
    if (!stall.is_stocked()) return;
    list.glows.push_back({stall.position, 26.0f,
                          stall.offers == StallKind::Relic ? kSpiritLight : kGoldLight, 0.6f});
    if (!stall.item) return;
    const float bob = 1.5f * std::sin(state.time_ms() * kBobRadiansPerMs + stall.position.x);
    list.y_sorted.push_back({stack_pose({*stall.item, stall.count}, state.rules(), state.time_ms()),
                             stall.position,
                             {0.0f, bob - kTop}});
    const bool is_for_this_run =
        stall.offers == StallKind::Relic || stall.offers == StallKind::Wares;
    if (is_for_this_run && state.rules().items[*stall.item].relic)
        add_relic_marks(list, *stall.item, stall.position, state);
}

void add_exit(DrawList& list, const Exit& exit, const RenderState& state) {
    constexpr int kSwingTicks = 36;
    Pose pose{exit.look + ".shut"};
    if (const std::optional<std::int32_t> opened_at = exit.opened_at) {
        const int age = state.scene.tick - *opened_at;
        // A gate that is open when the players arrive skips its opening animation.
        const bool swings = *opened_at > state.scene.entered_at + 1 && age < kSwingTicks;
        pose = swings ? Pose{exit.look + ".opening", AtProgress{fraction(age, kSwingTicks)}}
                      : Pose{exit.look + ".open", AtTime{state.time_ms()}};
        list.glows.push_back(
            {exit.position, 50.0f, kGold, 0.8f * flicker_factor(state.time_ms(), 0.6f, {})});
    }
    list.y_sorted.push_back({.pose = pose, .ground = exit.position, .unlit = false});
}

void add_level_lights(DrawList& list, const RenderState& state) {
    for (const Light& light : state.scene.lights) {
        if (!light.enabled) continue;
        const LightDef& def = light.def;
        list.glows.push_back(
            {light.position, def.radius, def.color,
             def.power * flicker_factor(state.time_ms(), def.flicker, light.position)});
    }
}

}  // namespace

void add_chest_ground(DrawList& list, Vec2 position, bool gleams) {
    list.shadows.push_back({position + Vec2{0.0f, 3.0f}, 32.0f});
    if (gleams) list.glows.push_back({position, 26.0f, kGoldLight, 0.55f});
}

void add_crate(DrawList& list, std::string sprite, Vec2 position, float z,
               const RenderState& state) {
    list.y_sorted.push_back({{std::move(sprite), AtTime{state.time_ms()}}, position, {0.0f, -z}});
    list.shadows.push_back({position + Vec2{0.0f, 3.0f}, shadow_width(24.0f, z, state.tuning())});
    list.glows.push_back({position, 22.0f, kSpiritLight, 0.6f});
}

void add_props(DrawList& list, const RenderState& state) {
    const Scene& scene = state.scene;
    const Box area = state.visible_area();

    for (const Chest& chest : scene.chests) {
        if (!in_view(area, chest.position)) continue;
        if (chest.box) {
            add_item_box(list, chest, state);
        } else {
            add_chest(list, chest, state);
        }
    }
    for (const CratePoint& point : scene.crate_points) {
        if (point.crate && in_view(area, point.position))
            add_crate(list, "crate", point.position, 0.0f, state);
    }
    for (const Barrel& barrel : scene.barrels) {
        if (in_view(area, barrel.position)) add_barrel(list, barrel, state);
    }
    for (const Exit& exit : scene.exits) add_exit(list, exit, state);
    for (const Breakable& urn : scene.breakables) {
        if (urn.solid || !in_view(area, urn.position)) continue;
        list.y_sorted.push_back(
            {{.sprite = "urn", .flashing = is_flashing(state.vfx, urn.id)}, urn.position});
        list.shadows.push_back({urn.position + Vec2{0.0f, 1.0f}, 15.0f});
    }
    for (const Stall& stall : scene.stalls) add_stall(list, stall, state);
    for (const Vec2 trader : scene.traders) {
        list.y_sorted.push_back({{"trader", AtTime{state.time_ms()}}, trader});
        list.shadows.push_back({trader, 24.0f});
    }
    for (const Sign& sign : scene.signs) {
        if (!sign.control.empty()) continue;
        list.y_sorted.push_back({{"signpost"}, sign.position});
        list.shadows.push_back({sign.position + Vec2{0.0f, 1.0f}, 10.0f});
    }
    add_level_lights(list, state);
}

}  // namespace gg::render
