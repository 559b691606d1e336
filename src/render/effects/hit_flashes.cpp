#include "render/effects/hit_flashes.hpp"

namespace gg::render {

void HitFlashes::start(Serial id) {
    if (spare_nodes_.empty() || contains(id)) {
        ages_[id] = 0;
        return;
    }
    AgeMap::node_type node = std::move(spare_nodes_.back());
    spare_nodes_.pop_back();
    node.key() = id;
    node.mapped() = 0;
    ages_.insert(std::move(node));
}

void HitFlashes::update() {
    constexpr int kFlashTicks = 4;
    for (auto next = ages_.begin(); next != ages_.end();) {
        const auto flash = next++;
        if (++flash->second > kFlashTicks) spare_nodes_.push_back(ages_.extract(flash));
    }
}

}  // namespace gg::render
