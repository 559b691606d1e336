#include "view/palette.hpp"
#include "view/picture.hpp"

namespace gg::view {
namespace {

void add_chest(Picture& picture, const Chest& chest, const Moment& moment) {
    constexpr float kShadowWidth = 32.0f;
    constexpr int kLidTicks = 8;
    constexpr int kShineTicks = 110;
    constexpr int kFadeTicks = 50;
    constexpr Color kGoldLight{255, 176, 50};
    const Tuning::Chest& tuning = moment.tuning().chest;

    // Sorted by its back edge, so that loot pours out in front of the lid.
    constexpr Vec2 kBackEdge{0.0f, -3.0f};
    Figure figure{.ground = chest.position + kBackEdge, .offset = -kBackEdge};
    picture.shadows.push_back({chest.position + Vec2{0.0f, 3.0f}, kShadowWidth});

    const int age = moment.scene.tick - chest.opened_at.value_or(moment.scene.tick);
    const int lid_starts = tuning.rattle_ticks - kLidTicks / 2;
    if (!chest.opened_at || age < lid_starts) {
        figure.pose = {"chest.closed", AtTime{moment.ms()}};
        if (chest.opened_at) figure.offset.x = age % 2 == 0 ? 1.0f : -1.0f;
        picture.glows.push_back({chest.position, 26.0f, kGoldLight, 0.55f});
    } else if (age < lid_starts + kLidTicks) {
        figure.pose = {"chest.opening", AtShare{static_cast<float>(age - lid_starts) / kLidTicks}};
    } else {
        figure.pose = {age < kShineTicks - kFadeTicks / 2 ? "chest.open" : "chest.empty",
                       AtTime{moment.ms()}};
    }
    figure.bright = age < kShineTicks;
    picture.standing.push_back(figure);

    if (chest.opened_at && age >= lid_starts && age < kShineTicks) {
        const float power = std::min(1.0f, static_cast<float>(kShineTicks - age) / kFadeTicks);
        picture.rays.push_back({chest.position - Vec2{0.0f, 1.0f}, power});
        picture.glows.push_back({chest.position - Vec2{0.0f, 4.0f}, 54.0f, kGoldLight, power});
    }
}

void add_exit(Picture& picture, const Exit& exit, const Moment& moment) {
    constexpr int kSwingTicks = 36;
    Pose pose{"gate.shut"};
    if (const std::optional<std::int32_t> opened_at = moment.scene.gate_opened_at) {
        const int age = moment.scene.tick - *opened_at;
        pose = age < kSwingTicks
                   ? Pose{"gate.opening", AtShare{static_cast<float>(age) / kSwingTicks}}
                   : Pose{"gate.open", AtTime{moment.ms()}};
        picture.glows.push_back(
            {exit.position, 50.0f, kGold, 0.8f * flickering(moment.ms(), 0.6f, {})});
    }
    picture.standing.push_back({.pose = pose, .ground = exit.position, .bright = false});
}

}  // namespace

void add_props(Picture& picture, const Moment& moment) {
    const Scene& scene = moment.scene;
    const Box area = moment.area();

    for (const Chest& chest : scene.chests) {
        if (in_view(area, chest.position)) add_chest(picture, chest, moment);
    }
    for (const Exit& exit : scene.exits) add_exit(picture, exit, moment);
    for (const Breakable& urn : scene.breakables) {
        if (!in_view(area, urn.position)) continue;
        picture.standing.push_back(
            {{.sprite = "urn", .silhouette = is_flashing(moment.decor, urn.id)}, urn.position});
        picture.shadows.push_back({urn.position + Vec2{0.0f, 1.0f}, 15.0f});
    }
    for (const Sign& sign : scene.signs) {
        picture.standing.push_back({{"signpost"}, sign.position});
        picture.shadows.push_back({sign.position + Vec2{0.0f, 1.0f}, 10.0f});
    }
    for (const auto& [position, light] : scene.lights) {
        picture.glows.push_back({position, light.radius, light.color,
                                 light.power * flickering(moment.ms(), light.flicker, position)});
    }
}

}  // namespace gg::view
