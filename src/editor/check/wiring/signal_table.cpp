#include "editor/check/wiring/signal_table.hpp"

#include "content/level/linked_levels.hpp"

namespace gg::check {

SignalTable::SignalTable(const WiredGame& game) : linked_(game.linked), signals_(game.maps.size()) {
    for (const WiredObject& wired : game.objects) {
        const auto add = [&](const std::string& key, FlagId flag) {
            Formula& all = signals_[wired.map][key];
            all = both(std::move(all), flag_on(flag));
        };
        if (!has_signal(wired.object.def)) continue;
        add(signal_key(wired.object.name), *wired.done);
        if (wired.object.is_referenced) add(reference_key(wired.object.id), *wired.done);
        for (std::size_t phase = 0; phase < wired.phases.size(); ++phase)
            add(phase_key(wired.object.name, phase + 1), wired.phases[phase]);
        const Dialogue* const dialogue = find_dialogue(wired.object.def, game.rules());
        for (std::size_t line = 0; line < wired.lines.size(); ++line) {
            if (wired.lines[line]) add(signal_key(dialogue->lines[line].sets), *wired.lines[line]);
        }
    }
}

const Formula* SignalTable::find(const ConditionTerm& term, std::size_t map) const {
    const std::optional<std::size_t> owner = term.map.empty() ? map : linked_->find(map, term.map);
    if (!owner) return nullptr;
    const auto found = signals_[*owner].find(term.signal);
    return found == signals_[*owner].end() ? nullptr : &found->second;
}

Formula SignalTable::formula_of(const SignalCondition& condition, std::size_t map) const {
    // Each operand is kept with its negation.
    std::vector<std::pair<Formula, Formula>> stack;
    for (const ConditionTerm& term : condition.terms) {
        if (term.op == ConditionOp::Signal) {
            const Formula* const signal = find(term, map);
            stack.emplace_back(signal ? *signal : Formula{}, signal ? negated(*signal) : Formula{});
        } else if (term.op == ConditionOp::Not) {
            std::swap(stack.back().first, stack.back().second);
        } else {
            const auto [right, not_right] = std::move(stack.back());
            stack.pop_back();
            auto& [left, not_left] = stack.back();
            const bool is_and = term.op == ConditionOp::And;
            left = (is_and ? both : either)(std::move(left), right);
            not_left = (is_and ? either : both)(std::move(not_left), not_right);
        }
    }
    return stack.empty() ? Formula{} : stack.back().first;
}

}  // namespace gg::check
