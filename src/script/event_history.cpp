#include "script/event_history.hpp"

namespace gg::script {
namespace {

template <std::size_t... Index>
Json empty_event_lists(std::index_sequence<Index...> /*types*/) {
    Json lists;
    ((lists[std::string(std::variant_alternative_t<Index, Event>::kType)] = Json::array()), ...);
    return lists;
}

}  // namespace

const Json& EventHistory::by_type(const Rules& rules) {
    if (lists_.empty())
        lists_ = empty_event_lists(std::make_index_sequence<std::variant_size_v<Event>>{});
    for (; listed_ < events_.size(); ++listed_) {
        const auto& [tick, event] = events_[listed_];
        lists_[std::string(type_of(event))].push_back(event_json(event, tick, rules));
    }
    return lists_;
}

void EventHistory::on_game_started(const Simulation& /*simulation*/) {
    ++restarts_;
    events_.clear();
    taken_ = 0;
    for (Json& list : lists_) list.clear();
    listed_ = 0;
}

void EventHistory::after_step(const Simulation& simulation, const Input& /*input*/,
                              const Events& events) {
    for (const Event& event : events) events_.push_back({simulation.game().tick, event});
}

}  // namespace gg::script
