#include "script/state/entry_keys.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "sim/events.hpp"

namespace gg::script {
namespace {

struct EntryKeys {
    std::string_view list;
    std::string_view keys;
    // Each of these keys holds a stack, and "." stands for the entry itself.
    std::string_view stacks{};
};

constexpr std::string_view kStackKeys = "item count worth price rounds spare look upgrades";
constexpr std::string_view kStallKeys = "item count price offers x y name";

constexpr std::array kEntryKeys{
    EntryKeys{
        "players",
        "x y character hp max_hp shield fuel coins clips bag weapons flying falling reloading "
        "dodging gathering recalling lodestone presence pile pile_gold rally rally_multiplier "
        "keep digging goods",
        "weapon powerup weapons.sidearm weapons.long"},
    EntryKeys{"bag", "", "."},
    EntryKeys{"belly", "", "."},
    EntryKeys{"goods", "slot", "."},
    EntryKeys{"loot", "id x y z vx vy vz motion degrees name", "."},
    EntryKeys{"enemies",
              "id kind x y hp state max_hp bounty status burning phase guard_down plates buried "
              "belly name"},
    EntryKeys{"choices", kStallKeys},
    EntryKeys{"shop", kStallKeys},
    EntryKeys{"tombs", "id state prize prize.item prize.count curse x y"},
    EntryKeys{"chests", "id class x y state name"},
    EntryKeys{"graves", "id x y state name"},
    EntryKeys{"breakables", "id x y hp name"},
    EntryKeys{"barrels", "id x y hp name"},
    EntryKeys{"crates", "id x y name"},
    EntryKeys{"hazards", "id kind x y enabled state name"},
    EntryKeys{"slicks", "id x y burning name"},
    EntryKeys{"projectiles", "id kind x y bounces"},
    EntryKeys{"switches", "id on x y name"},
    EntryKeys{"plates", "id on gold x y name"},
    EntryKeys{"triggers", "on x y name"},
    EntryKeys{"doors", "id open key x y name"},
    EntryKeys{
        "npcs",
        "id talked_to speech speech.player speech.line speech.page speech.speaker speech.text "
        "x y name"},
    EntryKeys{"exits", "open to x y name"},
    EntryKeys{"scores", "rounds slain"},
    EntryKeys{"look", "label action x y description"},
};

void add_keys(std::vector<std::string>& keys, std::string_view names,
              const std::string& prefix = {}) {
    for (const std::string_view name : split(names, ' ')) {
        if (!name.empty()) keys.push_back(prefix + std::string(name));
    }
}

// It follows event_json.
template <class AnyEvent>
void add_event_keys(std::vector<std::string>& keys, std::string_view type) {
    if (AnyEvent::kType != type) return;
    add_keys(keys, "type tick");
    AnyEvent{}.for_each_field([&keys]<class Field>(std::string_view name, const Field& /*field*/) {
        if (name != "position") keys.emplace_back(name);
        if constexpr (std::is_same_v<Field, Vec2>)
            add_keys(keys, "x y", name == "position" ? "" : fmt::format("{}.", name));
    });
}

}  // namespace

std::vector<std::string> entry_keys(std::string_view list) {
    std::vector<std::string> keys;
    for (const EntryKeys& entry : kEntryKeys) {
        if (entry.list != list) continue;
        add_keys(keys, entry.keys);
        for (const std::string_view stack : split(entry.stacks, ' ')) {
            if (stack == ".") add_keys(keys, kStackKeys);
            if (stack.size() <= 1) continue;
            keys.emplace_back(stack);
            add_keys(keys, kStackKeys, fmt::format("{}.", stack));
        }
    }
    [&]<class... Types>(const std::variant<Types...>* /*types*/) {
        (add_event_keys<Types>(keys, list), ...);
    }(static_cast<const Event*>(nullptr));
    return keys;
}

}  // namespace gg::script
