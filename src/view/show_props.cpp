#include "view/palette.hpp"
#include "view/picture.hpp"

namespace gg::view {
namespace {

constexpr Color kGoldLight{255, 176, 50};

void add_chest(Picture& picture, const Chest& chest, const Moment& moment) {
    constexpr int kLidTicks = 8;
    constexpr int kShineTicks = 110;
    constexpr int kFadeTicks = 50;
    const Tuning::Chest& tuning = moment.tuning().chest;

    // The chest is sorted by its back edge, so that loot pours out in front of the lid.
    constexpr Vec2 kBackEdge{0.0f, -3.0f};
    Figure figure{.ground = chest.position + kBackEdge, .offset = -kBackEdge};

    const bool opened = chest.state != ChestState::Closed;
    const int age = opened ? moment.scene.tick - chest.changed_at : 0;
    add_chest_ground(picture, chest.position, !opened);
    const int lid_starts = tuning.rattle_ticks - kLidTicks / 2;
    if (!opened || age < lid_starts) {
        figure.pose = {"chest.closed", AtTime{moment.ms()}};
        if (opened) figure.offset.x = age % 2 == 0 ? 1.0f : -1.0f;
    } else if (age < lid_starts + kLidTicks) {
        figure.pose = {"chest.opening", AtShare{fraction(age - lid_starts, kLidTicks)}};
    } else {
        figure.pose = {age < kShineTicks - kFadeTicks / 2 ? "chest.open" : "chest.empty",
                       AtTime{moment.ms()}};
    }
    figure.bright = age < kShineTicks;
    picture.standing.push_back(figure);

    if (opened && age >= lid_starts && age < kShineTicks) {
        const float power = std::min(1.0f, fraction(kShineTicks - age, kFadeTicks));
        picture.rays.push_back({chest.position - Vec2{0.0f, 1.0f}, power});
        picture.glows.push_back({chest.position - Vec2{0.0f, 4.0f}, 54.0f, kGoldLight, power});
    }
}

void add_item_box(Picture& picture, const Chest& box, const Moment& moment) {
    constexpr int kDoorTicks = 12;
    constexpr Color kReadyLight{90, 220, 120};
    const int age = moment.scene.tick - box.changed_at;
    const float door_progress = fraction(age, kDoorTicks);

    Pose pose{fmt::format("item_box.{}", name_in(kChestStateNames, box.state))};
    if (box.state != ChestState::Closed && age < kDoorTicks) {
        pose = {"item_box.opening",
                AtShare{box.state == ChestState::Open ? door_progress : 1.0f - door_progress}};
    }
    picture.standing.push_back(
        {.pose = pose, .ground = box.position, .bright = box.state != ChestState::Cooldown});
    picture.shadows.push_back({box.position + Vec2{0.0f, 3.0f}, 26.0f});
    if (box.state != ChestState::Cooldown) {
        picture.glows.push_back({box.position + Vec2{0.0f, 6.0f},
                                 box.state == ChestState::Open ? 44.0f : 26.0f, kReadyLight, 0.6f});
    }
}

void add_barrel(Picture& picture, const Barrel& barrel, const Moment& moment) {
    constexpr float kMinRollSpeed = 0.7f;
    constexpr float kMsPerPixel = 22.0f;
    const Vec2 ground = moment.place_of(barrel);
    Pose pose{"barrel"};
    if (length(barrel.velocity) > kMinRollSpeed) {
        // The animation is driven by position instead of time, so that the barrel does not appear
        // to skid.
        const bool sideways = std::abs(barrel.velocity.x) > std::abs(barrel.velocity.y);
        pose = {sideways ? "barrel.rolling.side" : "barrel.rolling.down",
                AtTime{(sideways ? ground.x : ground.y) * kMsPerPixel}};
    }
    pose.silhouette =
        is_flashing(moment.decor, barrel.id) || (barrel.hp == 0 && barrel.fuse_ticks / 4 % 2 == 0);
    picture.standing.push_back({.pose = pose, .ground = ground, .hostile = barrel.hp == 0});
    picture.shadows.push_back({ground + Vec2{0.0f, 2.0f}, 19.0f});
    if (barrel.hp > 0) return;
    add_dashed_ring(picture, ground, moment.tuning().barrel.burst.radius, kHex, 0.0f);
    add_warning_mark(picture, ground, 25.0f);
}

void add_stall(Picture& picture, const Stall& stall, const Moment& moment) {
    constexpr Names<3> kSprites{"stall.relic", "stall", "stall.unlock"};
    constexpr float kTop = 14.0f;
    constexpr float kBobRadiansPerMs = 0.004f;
    picture.standing.push_back(
        {.pose = {std::string(name_in(kSprites, stall.offers)), AtTime{moment.ms()}},
         .ground = stall.position,
         .bright = stall.item.has_value()});
    picture.shadows.push_back({stall.position + Vec2{0.0f, 1.0f}, 26.0f});
    if (!stall.item) return;
    const float bob = 1.5f * std::sin(moment.ms() * kBobRadiansPerMs + stall.position.x);
    picture.standing.push_back({stack_pose({*stall.item, stall.count}, moment.rules(), moment.ms()),
                                stall.position,
                                {0.0f, bob - kTop}});
    picture.glows.push_back(
        {stall.position, 26.0f, stall.offers == Offering::Relic ? kSpiritLight : kGoldLight, 0.6f});
}

void add_exit(Picture& picture, const Exit& exit, const Moment& moment) {
    constexpr int kSwingTicks = 36;
    Pose pose{exit.look + ".shut"};
    if (const std::optional<std::int32_t> opened_at = moment.scene.gate_opened_at) {
        const int age = moment.scene.tick - *opened_at;
        // A gate that is open from the start skips its opening animation.
        const bool swings = *opened_at > 1 && age < kSwingTicks;
        pose = swings ? Pose{exit.look + ".opening", AtShare{fraction(age, kSwingTicks)}}
                      : Pose{exit.look + ".open", AtTime{moment.ms()}};
        picture.glows.push_back(
            {exit.position, 50.0f, kGold, 0.8f * flickering(moment.ms(), 0.6f, {})});
    }
    picture.standing.push_back({.pose = pose, .ground = exit.position, .bright = false});
}

}  // namespace

void add_chest_ground(Picture& picture, Vec2 position, bool gleams) {
    picture.shadows.push_back({position + Vec2{0.0f, 3.0f}, 32.0f});
    if (gleams) picture.glows.push_back({position, 26.0f, kGoldLight, 0.55f});
}

void add_crate(Picture& picture, std::string sprite, Vec2 position, float z, const Moment& moment) {
    picture.standing.push_back({{std::move(sprite), AtTime{moment.ms()}}, position, {0.0f, -z}});
    picture.shadows.push_back(
        {position + Vec2{0.0f, 3.0f}, shadow_width(24.0f, z, moment.tuning())});
    picture.glows.push_back({position, 22.0f, kSpiritLight, 0.6f});
}

void add_props(Picture& picture, const Moment& moment) {
    const Scene& scene = moment.scene;
    const Box area = moment.area();

    for (const Chest& chest : scene.chests) {
        if (!in_view(area, chest.position)) continue;
        if (chest.box) {
            add_item_box(picture, chest, moment);
        } else {
            add_chest(picture, chest, moment);
        }
    }
    for (const CratePoint& point : scene.crate_points) {
        if (point.crate && in_view(area, point.position))
            add_crate(picture, "crate", point.position, 0.0f, moment);
    }
    for (const Barrel& barrel : scene.barrels) {
        if (in_view(area, barrel.position)) add_barrel(picture, barrel, moment);
    }
    for (const Exit& exit : scene.exits) add_exit(picture, exit, moment);
    for (const Breakable& urn : scene.breakables) {
        if (!in_view(area, urn.position)) continue;
        picture.standing.push_back(
            {{.sprite = "urn", .silhouette = is_flashing(moment.decor, urn.id)}, urn.position});
        picture.shadows.push_back({urn.position + Vec2{0.0f, 1.0f}, 15.0f});
    }
    for (const Stall& stall : scene.stalls) add_stall(picture, stall, moment);
    for (const Vec2 trader : scene.traders) {
        picture.standing.push_back({{"trader", AtTime{moment.ms()}}, trader});
        picture.shadows.push_back({trader, 24.0f});
    }
    for (const Sign& sign : scene.signs) {
        if (!sign.control.empty()) continue;
        picture.standing.push_back({{"signpost"}, sign.position});
        picture.shadows.push_back({sign.position + Vec2{0.0f, 1.0f}, 10.0f});
    }
    for (const auto& [position, light] : scene.lights) {
        picture.glows.push_back({position, light.radius, light.color,
                                 light.power * flickering(moment.ms(), light.flicker, position)});
    }
}

}  // namespace gg::view
