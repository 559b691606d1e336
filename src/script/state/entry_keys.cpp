#include "script/state/entry_keys.hpp"

#include <set>

#include "core/text.hpp"
#include "sim/events.hpp"

namespace gg::script {
namespace {

constexpr std::string_view kOptionalKeys =
    "name phase guard_down plates buried belly worth price rounds spare look upgrades degrees "
    "description";
constexpr std::string_view kOtherKeys =
    "action bag bounces bounty burning character class clips coins count curse digging dodging "
    "enabled falling flying fuel gathering gold goods hp id item keep key kind label line "
    "lodestone long max_hp motion offers on open page pile pile_gold player powerup presence "
    "prize rally rally_multiplier recalling reloading shield sidearm slain slot speaker speech "
    "state status talked_to text tick to type vx vy vz weapon weapons x y z";

template <class... Types>
void add_event_keys(std::set<std::string>& keys, const std::variant<Types...>* /*types*/) {
    const auto add = [&keys](std::string_view name, const auto& /*field*/) {
        if (name != "position") keys.emplace(name);  // it is written as x and y
    };
    (Types{}.for_each_field(add), ...);
}

std::vector<std::string> list_entry_keys() {
    std::set<std::string> keys;
    for (const std::string_view list : {kOptionalKeys, kOtherKeys}) {
        for (const std::string_view key : split(list, ' ')) keys.emplace(key);
    }
    add_event_keys(keys, static_cast<const Event*>(nullptr));
    return {keys.begin(), keys.end()};
}

}  // namespace

const std::vector<std::string>& entry_keys() {
    static const std::vector<std::string> keys = list_entry_keys();
    return keys;
}

bool is_optional_key(std::string_view key) {
    static const std::vector<std::string_view> keys = split(kOptionalKeys, ' ');
    return std::find(keys.begin(), keys.end(), key) != keys.end();
}

}  // namespace gg::script
