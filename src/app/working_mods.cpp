#include "app/working_mods.hpp"

namespace gg::app {

std::optional<ModList> working_mods(const ModList& mods,
                                    const std::function<bool(const ModList&)>& loads) {
    std::vector<bool> is_on(mods.size(), true);
    const auto chosen = [&] {
        ModList list;
        for (std::size_t index = 0; index < mods.size(); ++index) {
            if (is_on[index]) list.push_back(mods[index]);
        }
        return list;
    };

    // Usually only one mod is broken. Leaving out one at a time keeps together mods that need each
    // other.
    for (std::size_t index = mods.size(); index-- > 0;) {
        is_on[index] = false;
        if (loads(chosen())) return chosen();
        is_on[index] = true;
    }
    if (mods.size() <= 1) return std::nullopt;

    // A mod may need a later one, so this repeats until a pass adds no mod.
    is_on.assign(mods.size(), false);
    bool works = loads({});
    for (bool has_gained = true; has_gained;) {
        has_gained = false;
        for (std::size_t index = 0; index < mods.size(); ++index) {
            if (is_on[index]) continue;
            is_on[index] = true;
            is_on[index] = loads(chosen());
            if (is_on[index]) works = has_gained = true;
        }
    }
    return works ? std::optional(chosen()) : std::nullopt;
}

}  // namespace gg::app
