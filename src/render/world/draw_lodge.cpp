// The lodge's shelves, which show the grave goods that a profile has found.
#include "render/draw_list.hpp"

namespace gg::render {
namespace {

constexpr std::size_t kShelfColumns = 4;
constexpr std::size_t kShelfPlaces = 3 * kShelfColumns;

bool is_found_good(const RenderState& state, ItemId good) {
    return contains_id(state.scene.savings.finds, state.rules().items.name(good));
}

// Each good has a place of its own, unless there are too few places.
std::vector<ItemId> shelved_goods(const RenderState& state) {
    std::vector<ItemId> goods = state.rules().items.ids();
    std::erase_if(goods, [&](ItemId item) { return !state.rules().items[item].good; });
    const std::size_t places = state.scene.shelves.size() * kShelfPlaces;
    if (goods.size() > places) {
        std::erase_if(goods, [&](ItemId good) { return !is_found_good(state, good); });
        goods.resize(std::min(goods.size(), places));
    }
    return goods;
}

}  // namespace

void add_lodge(DrawList& list, const RenderState& state) {
    constexpr Vec2 kFirstPlace{-24.0f, -46.0f};  // the foot of the top left one
    constexpr Vec2 kPitch{16.0f, 19.0f};
    constexpr Color kUnfound{76, 56, 68};
    const std::vector<Vec2>& shelves = state.scene.shelves;
    if (shelves.empty()) return;
    for (const Vec2 shelf : shelves) list.y_sorted.push_back({{"shelf"}, shelf, {}, false});

    std::size_t place = 0;
    for (const ItemId good : shelved_goods(state)) {
        const std::size_t row = place % kShelfPlaces / kShelfColumns;
        const Vec2 cell{static_cast<float>(place % kShelfColumns), static_cast<float>(row)};
        const bool is_found = is_found_good(state, good);
        Pose pose = stack_pose({good, 1}, state.rules(), 0.0f);
        pose.silhouette = !is_found;
        if (!is_found) pose.tint = kUnfound;
        list.y_sorted.push_back({std::move(pose), shelves[place++ / kShelfPlaces],
                                 kFirstPlace + Vec2{cell.x * kPitch.x, cell.y * kPitch.y},
                                 is_found});
    }
}

}  // namespace gg::render
