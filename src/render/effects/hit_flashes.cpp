#include "render/effects/hit_flashes.hpp"

namespace gg::render {

bool HitFlashes::start(Serial id) {
    if (ages_.contains(id)) return false;
    if (spare_nodes_.empty()) {
        ages_[id] = 0;
        return true;
    }
    AgeMap::node_type node = std::move(spare_nodes_.back());
    spare_nodes_.pop_back();
    node.key() = id;
    node.mapped() = 0;
    ages_.insert(std::move(node));
    return true;
}

bool HitFlashes::is_lit(Serial id) const {
    constexpr int kLitTicks = 3;
    const auto found = ages_.find(id);
    return found != ages_.end() && found->second <= kLitTicks;
}

void HitFlashes::update() {
    constexpr int kRepeatTicks = 9;
    for (auto next = ages_.begin(); next != ages_.end();) {
        const auto flash = next++;
        if (++flash->second > kRepeatTicks) spare_nodes_.push_back(ages_.extract(flash));
    }
}

}  // namespace gg::render
